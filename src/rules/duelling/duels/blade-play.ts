// What the two systems of swordplay share: the words of a plan, surrender, and who has won.

import type { EventKind, Voice } from "../../../engine/events.js";
import { nth, times } from "../../../engine/prose.js";
import { fullEnduranceOf } from "../../character/physique/index.js";
import type { Pair } from "./duels.js";

export type Side = 0 | 1;
export const SIDES: Pair<Side> = [0, 1];

export const DUEL_PLAN_CUES: readonly string[] = [
  ...["duel", "duelling", "dueling"].flatMap((duel) =>
    ["plan", "orders", "routine", "sequence", "tactics", "instructions"].map((plan) => `${duel} ${plan}`),
  ),
  ...["duel", "fight"].flatMap((affair) => [`if it comes to a ${affair}`, `should it come to a ${affair}`]),
  ...["in any duel", "in a duel", "in duels", "duelling"].map((when) => `${when}: {routines}`),
  "surrender below {below}",
  "give up below {below}",
  "never surrender",
  "never give up",
  "my routine",
  "duel orders just in case",
  "duel plan just in case",
  "plan is {routines}",
  "if anyone duels me: {routines}",
];

/** The part of any duel plan that says when to give up. */
export interface Yielding {
  below?: number;
  never?: boolean;
}

export const surrenderRiders = {
  below: {
    type: "number",
    min: 0,
    max: 10_000,
    whole: fullEnduranceOf,
    cues: [
      "surrender below {}",
      "surrender at {}",
      "surrender under {}",
      "surrender if below {}",
      "surrender when below {}",
      "yield below {}",
      "yield at {}",
      "throw in the towel below {}",
      "give up at {}",
      "give up below {}",
    ],
  },
  never: {
    type: "flag",
    cues: ["never surrender", "no surrender", "never give up", "to the death", "fight to the death"],
  },
} as const;

export function whyNotYield({ below, never }: Yielding): string | undefined {
  return never && below ? `You cannot both surrender below ${below} and never surrender. Keep one.` : undefined;
}

export function yieldsAtOnce({ below = 0 }: Yielding, endurance: number): string | undefined {
  return below > endurance
    ? `Your endurance is ${endurance}, so you would surrender at once, which counts as refusing.`
    : undefined;
}

export function meetingInWords([his, theirs]: Pair<string>, say: Voice): string {
  const arms = his === theirs ? `with the ${his}` : `${his} against ${theirs}`;
  return say.oneOf(
    `${say.who} and ${say.other} fought a duel at dawn, ${arms}.`,
    `${say.who} met ${say.other} in a duel behind the churchyard, ${arms}.`,
    `The duel between ${say.who} and ${say.other} was fought in a thin rain, ${arms}.`,
    `${say.who} and ${say.other} settled their affair in a duel by lantern light, ${arms}.`,
    `Half the town rose early for the duel between ${say.who} and ${say.other}, ${arms}.`,
    `${say.who} and ${say.other} took their duel outside the walls, ${arms}.`,
  );
}

/** A man's endurance in the course of a fight. */
interface Condition {
  readonly began: number;
  readonly endurance: number;
}

/** The endurance below which he surrenders. `share` is the percentage for a man who has not said. */
export function yieldingOf({ below, never }: Yielding, began: number, share: number): number {
  return never ? 0 : (below ?? (began * share) / 100);
}

export function isYielding(man: Condition & { readonly yieldsBelow: number }): boolean {
  return man.endurance < man.yieldsBelow;
}

/** Who has won once a man is dead or has given up. Of two who give up, the one with the greater share left. */
export function decide([a, b]: Pair<Condition>, gaveUp: Pair<boolean>): Side | undefined {
  if (a.endurance <= 0 || b.endurance <= 0) return a.endurance > 0 ? 0 : b.endurance > 0 ? 1 : undefined;
  if (gaveUp[0] !== gaveUp[1]) return gaveUp[0] ? 1 : 0;
  const lead = gaveUp[0] ? a.endurance * b.began - b.endurance * a.began : 0;
  return lead === 0 ? undefined : lead > 0 ? 0 : 1;
}

/** What a turn's wounds come to in a duel to first blood, where nobody dies and the man hurt less has won. */
export function firstBloodIn(
  [a, b]: Pair<Condition>,
  dealt: Pair<number>,
): { taken: Pair<number>; winner: Side | undefined } {
  const taken: Pair<number> = [Math.min(dealt[0], a.endurance - 1), Math.min(dealt[1], b.endurance - 1)];
  return { taken, winner: dealt[0] === dealt[1] ? undefined : dealt[0] < dealt[1] ? 0 : 1 };
}

export function firstBloodInWords(winner: Side | null, say: Voice): string {
  return winner === null
    ? "both were blooded alike, and the seconds declared a draw"
    : `first blood was drawn, and ${say.all[winner]} won`;
}

const MET_BEFORE: NonNullable<EventKind<unknown>["recall"]> = {
  pair: true,
  about: () => "",
  tell: (count, say) =>
    say.oneOf(
      `It was the ${nth(count)} meeting of these old enemies.`,
      `The same blades have now crossed ${times(count)}.`,
    ),
};

/** Such a duel's event, but for its words: those depend on the rules that it was fought by. */
export const BLADE_DUEL = {
  kind: "duel",
  recall: MET_BEFORE,
  rule: "duels.blades",
  audience: "everyone",
  column: "Affairs of honour",
} as const;
