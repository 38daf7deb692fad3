import type { Branch } from "../../engine/orders/order-set.js";
import { printWeek } from "../../engine/orders/print.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { type Clause, listedWeeks } from "../layout/clauses.js";
import { agree, type Draft, sameValue } from "./draft.js";
import { error, type Notes, warn } from "./notes.js";

/** Gives a week its order, unless it has another from this same message. */
export function giveWeek(
  notes: Notes,
  ruleset: Ruleset,
  draft: Draft,
  week: number,
  branches: readonly Branch[],
  clause: Clause,
): void {
  const earlier = draft.weeks[week - 1];
  const print = (some: readonly Branch[]): string => `"${printWeek(ruleset, notes.lexicon.w, some).slice(0, 120)}"`;
  const [old, fresh] = [
    earlier?.length === 1 ? earlier[0] : undefined,
    branches.length === 1 ? branches[0] : undefined,
  ];
  // A third order does not settle a quarrel between two.
  if (earlier === null && !clause.replaces && notes.clashes.some((one) => listedWeeks(one).includes(week))) return;
  draft.touched = true;
  draft.weeks[week - 1] = branches;
  if (!earlier?.length || sameValue(earlier, branches) || clause.replaces === "said") return;
  if (
    old &&
    fresh &&
    !old.when &&
    !fresh.when &&
    old.order.kind === fresh.order.kind &&
    agree(old.order.args, fresh.order.args)
  ) {
    draft.weeks[week - 1] = [{ order: { ...old.order, args: { ...old.order.args, ...fresh.order.args } } }];
  } else if (earlier.every(({ when }) => when) && branches.every(({ when }) => when))
    draft.weeks[week - 1] = [...earlier, ...branches].slice(0, 12);
  else if (clause.replaces)
    warn(notes, clause.line, `${print(branches)} was taken for week ${week} in place of ${print(earlier)}.`);
  else {
    draft.weeks[week - 1] = null;
    notes.clashes.push(clause);
    notes.undone.add(earlier[0]?.order.line);
    error(
      notes,
      clause.line,
      `Week ${week} has two different orders: ${print(earlier)} on line ${earlier[0]?.order.line}, and ${print(branches)}. Send the one that you mean.`,
    );
  }
}
