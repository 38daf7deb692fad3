import type { Id } from "../../engine/cast.js";
import type { EventKind } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { counted } from "../../engine/prose.js";
import { type Evening, onHisArm } from "../clubs/index.js";

export const toadied = entry<{ host: Id; gap: number }>(
  "toadying-status",
  "toadying.guest",
  ({ host, gap }, say) => `Seen with ${say.name(host)}, ${counted(gap, "level")} above`,
);

export const aboveHisStation = entry<{ club: string }>(
  "better-club",
  "toadying.club",
  ({ club }, say) => `Seen at ${club}, a better club than ${say.he} could join`,
);

export const received = entry<{ guest: Id; gap: number }>(
  "hosting-status",
  "toadying.host",
  ({ guest, gap }, say) => `Received ${say.name(guest)}, ${gap === 0 ? "an equal" : `${counted(gap, "level")} below`}`,
);

export const attended: EventKind<Evening> = {
  kind: "toadying",
  rule: "toadying.guest",
  audience: "everyone",
  tell: (evening, say) => {
    const manner = evening.caroused
      ? say.oneOf("and drank every toast", "and matched the company glass for glass")
      : say.oneOf("and laughed in all the right places", "and agreed with every word");
    return `${say.who} came as the guest of ${say.other}${onHisArm(evening, say)}, ${manner}.`;
  },
};

export const gaveParty: EventKind<{ readonly guests: number; readonly paid: boolean; readonly companion?: string }> = {
  kind: "party",
  rule: "toadying.parties",
  audience: "everyone",
  tell: (party, say) => {
    if (party.guests === 0) return `${say.who} gave a party${onHisArm(party, say)}, and nobody came.`;
    const gave = say.oneOf("gave a party for", "threw open the doors to", "feasted");
    return `${say.who} ${gave} ${counted(party.guests, "guest")}${onHisArm(party, say)}${party.paid ? ", and paid the whole reckoning" : ""}.`;
  },
};

export const wentToParty: EventKind<{ readonly companion?: string }> = {
  kind: "party-guest",
  rule: "toadying.parties",
  audience: "everyone",
  tell: (guest, say) =>
    `${say.who} ${say.oneOf("made merry at", "was among the company at", "stayed late at")} ${say.other}'s party${onHisArm(guest, say)}.`,
};

export const stoodTreat = entry<{ guests: number }>(
  "party-reckoning",
  "toadying.parties",
  ({ guests }) => `Drink for ${counted(guests, "guest")}`,
);
