import { nameOf } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { post } from "../../../engine/ledger.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import { refuse } from "../../../engine/orders/outcomes.js";
import { fold } from "../../../engine/spelling.js";
import * as events from "./events.js";
import { claimPenName, TAKEN, whyNotPenName } from "./pen-names.js";
import { type Item, isSigned, type Press } from "./world.js";

export const WORDS = { type: "text", block: true, maxLength: 20_000, required: true } as const;

function print(w: Press, { who, args, order }: Claim<Item>): void {
  // The GM's prize is laid over the order when the month is run. It is no slot, so no player can write it.
  const { prize } = order.args;
  const { text, anonymous, penName, to, title } = args;
  const data = { text, anonymous, penName, to, title, isBest: prize === undefined ? undefined : (true as const) };
  record(w, events.printed, { who: isSigned(args) ? [who] : [], data });
  if (!isSigned(args)) record(w, events.unmasked, { who: [who], data });
  else if (typeof prize === "number") post(w, who, { sp: prize }, events.prized, null);
}

/** Items that are not signed come last, in an order that their words alone decide. */
function printAll(w: Press, claims: readonly Claim<Item>[]): void {
  const signed = claims.filter(({ args }) => isSigned(args));
  for (const claim of signed) print(w, claim);
  for (const who of new Set(signed.map((claim) => claim.who)))
    post(w, who, { sp: w.tables.press.status }, events.paid, null);

  const wordsOf = ({ args }: Claim<Item>): string => JSON.stringify([args.text, args.penName, args.title, args.to]);
  const unsigned = claims.filter(({ args }) => !isSigned(args)).sort((a, b) => (wordsOf(a) < wordsOf(b) ? -1 : 1));
  const users = unsigned.flatMap(({ who, args: { penName } }) => (penName ? [{ who, penName }] : []));
  for (const claim of unsigned) {
    const { penName } = claim.args;
    if (penName && !claimPenName(w, claim.who, penName, users)) refuse(w, claim, TAKEN);
    else print(w, claim);
  }
}

export const press = defineOrder<Press, Item>({
  kind: "press",
  timing: "before",
  help: "Have a letter or notice printed in the gazette. It is never read as orders.",
  form: 'Press[ ({anonymous})][ as {penName}][ (to {to})][ "{title}"]: {text}',
  scenery: ["print", "publish"],
  cues: [
    "press",
    "for the gazette",
    "announcement",
    "gazette",
    "press release",
    "for the press",
    "to the press",
    "for publication",
    "letter to the editor",
    "letter to the gazette",
    "open letter",
  ],
  slots: {
    text: WORDS,
    anonymous: { type: "flag", cues: ["anonymous"] },
    penName: { type: "text", maxLength: 60 },
    to: { type: "text", maxLength: 60 },
    title: { type: "text", maxLength: 100 },
  },
  adds: true,
  choices: () => [{ text: "My compliments to the company." }],
  check: (w, who, { penName }) => (penName === undefined ? undefined : whyNotPenName(w, who, penName)),
  caution: (w, who, { text, anonymous, penName }) => {
    const signed = /(?:^|\n|[.!?"] )[-–—~]+ ?(\p{L}[^\n]{1,59})$/u.exec(text.trim())?.[1];
    const isHis = fold(nameOf(w, who))
      .split(" ")
      .some((part) => fold(signed ?? "").includes(part));
    return signed && !isHis && !anonymous && !penName
      ? `This will be printed as coming from ${nameOf(w, who)}. To hide that, begin it "Press as ${signed}:".`
      : undefined;
  },
  together: printAll,
});
