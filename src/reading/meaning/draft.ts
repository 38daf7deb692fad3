import { isLike } from "../../engine/orders/kinds.js";
import { type Args, type Branch, type Order, type Orders, unlined } from "../../engine/orders/order-set.js";
import { type Lexicon, wordingFor } from "../phrases/lexicon.js";

/** The month's orders, or the standing ones, as a message changes them. */
export interface Draft {
  /** What was on file, less whatever he has withdrawn. */
  kept: { before: Order[]; weeks: (readonly Branch[])[] };
  before: Order[];
  /** Null where what he wrote could not be taken, and undefined where he wrote nothing. */
  weeks: (readonly Branch[] | null | undefined)[];
  touched: boolean;
  /** For the standing orders: where one goes that cannot stand. */
  readonly thisMonth?: Draft;
}

export function withoutLines({ before, weeks }: Orders): Draft["kept"] {
  return {
    before: before.map(unlined),
    weeks: weeks.map((week) => week.map((branch) => ({ ...branch, order: unlined(branch.order) }))),
  };
}

export function draftOver(onFile: Orders): Draft {
  return {
    kept: withoutLines(onFile),
    before: [],
    weeks: [undefined, undefined, undefined, undefined],
    touched: false,
  };
}

export function weeksOf({ kept, weeks }: Draft): (readonly Branch[])[] {
  return weeks.map((week, at) => week ?? kept.weeks[at] ?? []);
}

export function vacate(draft: Draft, week: number): void {
  draft.weeks[week - 1] = undefined;
  draft.kept.weeks[week - 1] = [];
  draft.touched = true;
}

export function sameValue(a: unknown, b: unknown): boolean {
  const sorted = (key: string, value: unknown): unknown =>
    key === "line"
      ? undefined
      : value && typeof value === "object" && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
        : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

/** Whether two lots of arguments could be one order, said in two parts. */
export function agree(a: Args, b: Args): boolean {
  return Object.entries(b).every(([name, value]) => a[name] === undefined || sameValue(a[name], value));
}

export function areAlike(lexicon: Lexicon, a: Order, b: Order): boolean {
  return a.kind === b.kind && isLike(wordingFor(lexicon, a)?.phrase, a, b);
}

export function ordersOf(lexicon: Lexicon, draft: Draft): Orders {
  const kept = draft.kept.before.filter((old) => !draft.before.some((order) => areAlike(lexicon, old, order)));
  return { before: [...kept, ...draft.before], weeks: weeksOf(draft) };
}

export function hasFreeWeek(draft: Draft): boolean {
  return weeksOf(draft).some((week) => week.length === 0);
}
