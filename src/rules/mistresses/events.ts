import type { EventKind } from "../../engine/events.js";
import { type Entry, entry } from "../../engine/ledger.js";
import { counted, listed } from "../../engine/prose.js";

type Lady = { readonly lady: string };
const courting = { rule: "mistresses.courting", audience: "everyone" } as const;
const rivals = { rule: "mistresses.rivals", audience: "everyone" } as const;

export const courted: EventKind<Lady & { readonly won: boolean }> = {
  ...courting,
  kind: "courtship",
  tell: ({ lady, won }, say) =>
    won
      ? say.oneOf(
          `${say.who} paid court to ${lady}, and won her.`,
          `${lady} listened to ${say.who}, and liked what she heard: she is now ${say.his} mistress.`,
          `${say.who} came with flowers, and ${lady} is ${say.his} mistress.`,
        )
      : say.oneOf(
          `${say.who} paid court to ${lady}, in vain.`,
          `${lady} kept the presents, and showed ${say.who} the door.`,
          `${say.who} sighed under the window of ${lady}, who closed it.`,
        ),
};

export const spent = entry<Lady & { needs: number; bonus: number; die: number }>(
  "courting-cost",
  "mistresses.courting",
  ({ lady, needs, bonus, die }) =>
    `Courting ${lady}: rolled ${die}${bonus === 0 ? "" : ` ${bonus > 0 ? "+" : "-"} ${Math.abs(bonus)}`}, needing ${needs}${die === 1 ? " (a 1 always fails)" : ""}`,
);

export const metOnDoorstep: EventKind<Lady> = {
  ...rivals,
  kind: "doorstep",
  tell: ({ lady }, say) => `${listed(say.all)} met on the doorstep of ${lady}. Words passed, and nobody was let in.`,
};

export const foundHerEngaged: EventKind<Lady> = {
  ...rivals,
  kind: "suitor-turned-away",
  tell: ({ lady }, say) => `${say.who} called on ${lady}, and found her with ${say.other}.`,
};

export const stolen: EventKind<Lady> = {
  ...rivals,
  kind: "mistress-stolen",
  tell: ({ lady }, say) =>
    say.oneOf(
      `${say.who} has lost ${lady} to ${say.other}.`,
      `${say.who} was the last to hear that ${lady} now prefers ${say.other}.`,
    ),
};

export const parted: EventKind<Lady> = {
  rule: "mistresses.keeping",
  audience: "everyone",
  kind: "mistress-left",
  tell: ({ lady }, say) =>
    say.oneOf(`${say.who} has broken with ${lady}.`, `All is over between ${say.who} and ${lady}.`),
};

export const visited: EventKind<Lady> = {
  rule: "mistresses.companionship",
  audience: "everyone",
  kind: "mistress-visited",
  tell: ({ lady }, say) =>
    say.oneOf(`${say.who} spent the week with ${lady}.`, `${lady} was at home to ${say.who}, and to nobody else.`),
};

export const upkeep = entry<Lady>("mistress-upkeep", "mistresses.keeping", ({ lady }) => `Upkeep of ${lady}`);

export const kept = entry<Lady>("kept-by-mistress", "mistresses.keeping", ({ lady }) => `From the purse of ${lady}`);

export const admired = entry<Lady & { above: number; beauty: boolean }>(
  "mistress-status",
  "mistresses.status",
  ({ lady, above, beauty }) =>
    [`Lover of ${lady}`, above > 0 && `${counted(above, "level")} above`, beauty && "a beauty"]
      .filter(Boolean)
      .join(", "),
);

export const lonely: Entry<{ months: number }> = {
  ...entry<{ months: number }>(
    "no-companionship",
    "mistresses.companionship",
    ({ months }) => `No female companionship${months > 1 ? ` for ${months} months running` : ""}`,
  ),
  caution: () =>
    "You may have no female companionship this month, which costs status points. The bawdy house, or a week with a mistress, would give it.",
};
