import type { Branch, Order } from "../../../engine/orders/order-set.js";
import type { Held } from "../../reading.js";
import { type Token, typed } from "../../words/tokens.js";
import { MUSING } from "../../words/turning.js";
import { areAlike, type Draft, sameValue, weeksOf } from "../draft.js";
import { hold, release } from "../holding.js";
import { lineOf, type Notes, type Unplaced } from "../notes.js";
import { becauseOf } from "./doubts.js";

function copyOf(draft: Draft): Draft {
  const { kept, before, weeks } = draft;
  return {
    ...draft,
    kept: { before: [...kept.before], weeks: [...kept.weeks] },
    before: [...before],
    weeks: [...weeks],
  };
}

function ordersIn({ kept, before }: Draft): Order[] {
  return [...kept.before, ...before];
}

/** The weeks that differ, with those that have the same order together. */
function changedWeeks(old: Draft, draft: Draft): [readonly Branch[], number[]][] {
  const [was, changes] = [weeksOf(old), [] as [readonly Branch[], number[]][]];
  for (const [at, branches] of weeksOf(draft).entries()) {
    const isSame = branches === was[at] || (branches.length === 0 && was[at]?.length === 0);
    if (isSame || (old.weeks[at] === draft.weeks[at] && sameValue(branches, was[at]))) continue;
    if (old.weeks[at] && sameValue(branches, was[at])) continue;
    if (!changes.find(([other]) => sameValue(other, branches))?.[1].push(at + 1)) changes.push([branches, [at + 1]]);
  }
  return changes;
}

function together(doubts: readonly Unplaced[]): Unplaced {
  return {
    sentence: doubts.flatMap(({ sentence }) => sentence),
    phrases: doubts.flatMap(({ phrases }) => phrases),
    remarks: doubts.flatMap(({ remarks }) => remarks),
    grave: doubts.some(({ grave }) => grave),
  };
}

interface Query {
  readonly line: number;
  readonly text: string;
  readonly because: string;
  readonly standing: boolean;
  readonly musing?: boolean;
}

const EXCEPTING = /^\W*(except|apart from|save|other than)\b/i;
const WITHDRAWN = "I have taken it as withdrawn.";

/** What was added is held. So is what was withdrawn, since to do it against his wish is the worse mistake. */
function holdOrders(notes: Notes, old: Draft, draft: Draft, query: Query): void {
  const [was, now] = [ordersIn(old), ordersIn(draft)];
  const added = now.filter((order) => !was.includes(order));
  // What it would replace on file stays, but what it would replace in this message is as much in doubt.
  const gone = (added.length > 0 ? old.before : was).filter((order) => !now.includes(order));
  for (const order of gone) hold(notes, { ...query, order, because: `${query.because} ${WITHDRAWN}` });
  for (const order of added) hold(notes, { ...query, order });
  if (added.length === 0) return;
  draft.before = old.before.filter((order) => !gone.includes(order));
  draft.kept = { ...draft.kept, before: old.kept.before };
  draft.touched = old.touched;
}

function holdWeeks(notes: Notes, old: Draft, draft: Draft, query: Query, grave: boolean): void {
  const was = weeksOf(old);
  for (const [branches, weeks] of changedWeeks(old, draft)) {
    if (branches.length === 0) {
      // A week that he gave two orders has its own error.
      for (const week of weeks.filter((one) => !notes.undone.has(old.weeks[one - 1]?.[0]?.order.line ?? 0)))
        hold(notes, { ...query, weeks: [week], branches: was[week - 1], because: `${query.because} ${WITHDRAWN}` });
      continue;
    }
    // A guess that is played builds on the last one for those weeks, and one question does for both.
    const isOutdone = (held: Held): boolean =>
      !grave &&
      held.played &&
      query.standing === "standing" in held.orders &&
      held.weeks.every((week) => weeks.includes(week));
    const because = [...new Set([...notes.held.filter(isOutdone).map((held) => held.because), query.because])].join(
      " ",
    );
    release(notes, isOutdone);
    hold(notes, { ...query, because, weeks, branches, played: !grave });
    if (!grave) continue;
    draft.touched = old.touched;
    for (const at of weeks.map((week) => week - 1)) {
      // What is on file stays, unless it is the very thing in doubt.
      const isInDoubt = sameValue(old.kept.weeks[at], branches);
      // "Every week except the third" is no order for the third, whatever he meant to do in it.
      draft.weeks[at] = EXCEPTING.test(query.text) ? null : (old.weeks[at] ?? null);
      draft.kept.weeks[at] = isInDoubt ? [] : (old.kept.weeks[at] ?? []);
      draft.touched ||= isInDoubt;
    }
  }
}

/**
 * The one way into a draft. It notes which words the change rests on: those `said`, and all that `work` claims.
 * If their sentence is in doubt, the change is held. `weeksOnly` leaves other orders to the takings within `work`.
 */
export function taking<T>(notes: Notes, draft: Draft, said: readonly Token[], work: () => T, weeksOnly = false): T {
  const drafts = [draft, ...(draft.thisMonth && !weeksOnly ? [draft.thisMonth] : [])].map(
    (one) => [copyOf(one), one] as const,
  );
  const tokens = [...said];
  notes.claiming.push(tokens);
  const result = work();
  notes.claiming.pop();
  for (const [old, now] of drafts) {
    const weeks = changedWeeks(old, now).flatMap(([, some]) => some);
    const [was, orders] = weeksOnly ? [[], []] : [ordersIn(old), ordersIn(now)];
    const added = orders.filter((order) => !was.includes(order));
    const isWithdrawn = was.some((order) => !orders.includes(order));
    if (weeks.length + added.length === 0 && !isWithdrawn) continue;
    for (const token of tokens)
      if (notes.taken.get(token) !== "month") notes.taken.set(token, weeks.length > 0 ? "week" : "month");
    const replaces =
      isWithdrawn ||
      weeks.some((week) => weeksOf(old)[week - 1]?.length) ||
      added.some((order) => was.some((other) => areAlike(notes.lexicon, order, other)));
    const isFirst = old.before.length === 0 && weeks.every((week) => old.weeks[week - 1] === undefined);
    if (replaces) for (const token of tokens) notes.replacing.set(token, isFirst ? "on file" : "above");
    const standing = now.thisMonth !== undefined;
    const kindOf = (one: Draft, week: number): string | undefined => one.weeks[week - 1]?.[0]?.order.kind;
    const given = weeks.filter((week) => kindOf(old, week) && kindOf(old, week) !== kindOf(now, week));
    const isSettled = ({ weeks: its, orders: guessed }: Held): boolean =>
      standing === "standing" in guessed &&
      (its.length > 0
        ? its.every((week) => given.includes(week))
        : added.some((order) => sameValue(order, (guessed.standing ?? guessed).before[0])));
    release(notes, isSettled);
    const doubts = [...new Set(tokens.flatMap((token) => notes.doubts.get(token) ?? []))];
    if (doubts.length === 0) continue;
    const doubt = together(doubts);
    const query = {
      line: lineOf(doubt.sentence) ?? 0,
      text: typed(doubt.sentence),
      because: becauseOf(doubt),
      standing,
    };
    if (!weeksOnly) holdOrders(notes, old, now, { ...query, musing: MUSING.within(doubt.sentence) });
    holdWeeks(notes, old, now, query, doubt.grave);
  }
  return result;
}
