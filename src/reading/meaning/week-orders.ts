import { obstacle } from "../../engine/orders/obstacles.js";
import { listed } from "../../engine/prose.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { Clause } from "../layout/clauses.js";
import { weekNameAt } from "../layout/week-names.js";
import { type Hit, signalsAt } from "../phrases/hits.js";
import { isJoint } from "../phrases/parting.js";
import type { ConditionWording } from "../phrases/patterns.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { quoted, sentencesOf, type Token, typed, withoutMarks } from "../words/tokens.js";
import { claimSayings } from "./account/claims.js";
import { taking } from "./account/taking.js";
import { alterWeeks, movedHere, ownLine } from "./alterations.js";
import { planIn } from "./branches.js";
import { THEN } from "./candidates.js";
import { isWithdrawal } from "./denials.js";
import { type Draft, vacate } from "./draft.js";
import { alterEarlierWeeks, withLastVerb } from "./ellipsis.js";
import { giveWeek } from "./give-week.js";
import { hold } from "./holding.js";
import { error, type Notes, understand, warn } from "./notes.js";
import { fromAnotherWorld } from "./other-worlds.js";

const NO_ORDER = sayings(
  "none, nil, away, na, blank, empty, tbd, tba, tbc, no order|orders|action|actions, unchanged, no change, stands, stay|stays the same, as before, to follow|come, to be decided|confirmed|advised, not yet decided",
);

/** "Weeks 1-4: at sea" says where he expects to be, and orders nothing. */
function isWhereabouts({ lexicon }: Notes, words: readonly Token[]): boolean {
  const isState = ({ wording }: Hit<ConditionWording>): boolean => wording.phrase.form.startsWith("I am at ");
  return words.length <= 5 && words.some((_, at) => signalsAt(lexicon, lexicon.conditions, words, at).some(isState));
}

/** The weekly orders that he could give now with no more than a name that is among these words. */
function offersFor({ lexicon: { orders, w, who } }: Notes, words: readonly Token[]): string[] {
  const people = words.flatMap(({ mentions = [], denial }) =>
    denial ? [] : mentions.filter(({ names }) => names.people),
  );
  return orders.all.flatMap(({ phrase }) =>
    Object.entries(phrase.timing === "week" ? phrase.slots : {}).flatMap(([name, slot]) => {
      const [value] = people.find(({ names }) => slot.type === "name" && names === slot.names)?.values ?? [];
      const args = { [name]: value };
      return value && value !== who && !obstacle(w, phrase, who, args)
        ? [`"${w.print({ kind: phrase.kind, args })}"`]
        : [];
    }),
  );
}

function complain(
  notes: Notes,
  draft: Draft,
  clause: Clause,
  weeks: readonly number[],
  isNamedElsewhere: boolean,
): void {
  const tokens = ownLine(clause.tokens);
  const { style, weeks: named } = clause.name ?? {};
  const words = withoutMarks(tokens).filter(
    (token) => (style !== "prose" || !isSmall(token)) && token.aside !== "column",
  );
  const isVague = style === "prose" && (!Array.isArray(named) || named.length === 4);
  if (
    words.length === 0 ||
    NO_ORDER.within(tokens) ||
    isWhereabouts(notes, withoutMarks(tokens)) ||
    ((style !== "label" || clause.sentence) && (isNamedElsewhere || words.every(({ hedge }) => hedge)))
  )
    return;
  if (tokens[0]?.line !== clause.line && notes.understood.has(tokens[0]?.line ?? 0)) return;
  // "Two weeks of rapier (weeks 1 and 2), then" only says again which they are.
  if (words.every(isJoint) && weeks.every((week) => draft.weeks[week - 1])) return;
  const cause = words.some(({ hedge }) => hedge === "asked")
    ? "is a question, so it was not taken"
    : words.some(({ denial }) => denial)
      ? "says only what not to do"
      : "is not an order that could be read";
  const offers = offersFor(notes, words).slice(0, 3);
  const offer = offers.length > 0 ? ` Did you mean ${listed(offers, "or")}?` : "";
  const message =
    fromAnotherWorld(notes, tokens) ??
    `${quoted(ownLine(clause.sentence ?? tokens))} ${cause}.${offer} Say what to do in week${weeks.length > 1 ? "s" : ""} ${listed(weeks.map(String))}, or write "Week ${weeks[0]}: GM: ..." for something outside the rules.`;
  if (isNamedElsewhere || (clause.sentence && !isVague)) notes.astray.push(clause);
  if (isVague || isNamedElsewhere) warn(notes, clause.line, message);
  else if (words.some(({ denial }) => denial))
    hold(notes, {
      line: clause.line,
      text: typed(ownLine(clause.sentence ?? tokens)),
      because: message,
      weeks,
      standing: draft.thisMonth !== undefined,
    });
  else error(notes, clause.line, message);
  if (!isVague) for (const week of weeks) draft.weeks[week - 1] ??= null;
}

/** "Week 1: sailing course for three weeks". */
function lasting(
  notes: Notes,
  clause: Clause,
  [first, ...others]: readonly number[],
  claimed: ReadonlyMap<number, number>,
): number[] {
  if (first === undefined) return [];
  const tokens = ownLine(clause.tokens);
  const at = tokens.findLastIndex(({ word }) => word === "for") + 1;
  const { weeks, to } = (at > 0 && weekNameAt(tokens, at + (tokens[at]?.word === "the" ? 1 : 0))) || {};
  const count = typeof weeks === "object" && "count" in weeks ? weeks.count : 1;
  if (count > 1) understand(notes, tokens.slice(at, to));
  const following = Array.from({ length: count - 1 }, (_, n) => first + n + 1).filter((week) => !claimed.has(week));
  return [first, ...(others.length > 0 ? others : following)];
}

function readWeeks(
  notes: Notes,
  ruleset: Ruleset,
  draft: Draft,
  clause: Clause,
  given: readonly number[],
  claimed: ReadonlyMap<number, number>,
): boolean {
  const named = lasting(notes, clause, given, claimed);
  const weeks = named.filter((week) => week >= 1 && week <= 4);
  const words = withoutMarks(ownLine(clause.tokens));
  if (alterWeeks(notes, draft, clause, weeks, claimed.size < 3 || weeks.every((week) => draft.weeks[week - 1])))
    return true;
  const [ordersBefore, problemsBefore] = [new Set(draft.before), notes.problems.length];
  const { branches, sequels } = planIn(notes, draft, withLastVerb(notes, draft, clause), weeks);
  if (branches?.length === 0 && words.some(isWithdrawal)) {
    for (const week of weeks) vacate(draft, week);
    understand(notes, words.filter(isWithdrawal));
    return false;
  }
  if (branches?.length === 0) {
    // Only what stands on the week's own line can excuse it: the lines below may be other orders.
    const fresh = [
      ...draft.before.filter((order) => !ordersBefore.has(order)),
      ...notes.problems.slice(problemsBefore),
    ];
    const isForMonth = fresh.some(({ line }) => line === words[0]?.line) && !words.some(({ hedge }) => hedge);
    const isOneWeek = clause.name?.style === "label" || (clause.name?.style === "prose" && weeks.length === 1);
    if (isForMonth && isOneWeek && draft.before.at(-1)?.line === clause.line)
      warn(
        notes,
        clause.line,
        `That takes no week: it is done before the month begins, and week ${weeks[0]} is still free.`,
      );
    if (!isForMonth && weeks.length > 0)
      complain(
        notes,
        draft,
        clause,
        weeks,
        weeks.every((week) => (claimed.get(week) ?? 0) > 1),
      );
    return false;
  }
  if (branches && named.includes(0)) notes.clashes.push(clause);
  if (weeks.length < named.length) notes.astray.push(clause);
  if (weeks.length < named.length)
    error(
      notes,
      clause.line,
      `A month has four weeks, so there is no week ${named.find((week) => !weeks.includes(week))}.`,
    );
  if (!branches)
    for (const week of weeks) draft.weeks[week - 1] = clause.replaces ? null : (draft.weeks[week - 1] ?? null);
  else
    for (const week of weeks)
      giveWeek(notes, ruleset, draft, week, movedHere(notes, draft, clause, week, branches), clause);
  if (branches) notes.understood.add(clause.line);
  if (branches && weeks.length === 1) alterEarlierWeeks(notes, draft, clause, weeks[0] ?? 1);
  if (sequels.length > 0) claimSayings(notes, clause.tokens, THEN);
  for (const [n, order] of sequels.entries()) {
    const week = (weeks.at(-1) ?? 4) + n + 1;
    const isFree = week <= 4 && !claimed.has(week);
    giveWeek(notes, ruleset, draft, isFree ? week : (weeks.at(-1) ?? 4), [{ order }], {
      ...clause,
      replaces: undefined,
    });
  }
  return true;
}

/** `claimed` counts the clauses that name each week. */
export function takeForWeeks(
  notes: Notes,
  ruleset: Ruleset,
  draft: Draft,
  clause: Clause,
  given: readonly number[],
  claimed: ReadonlyMap<number, number>,
): boolean {
  const said = sentencesOf(clause.tokens).find((sentence) => sentence.some(({ type }) => type !== "mark")) ?? [];
  return taking(notes, draft, said, () => readWeeks(notes, ruleset, draft, clause, given, claimed), true);
}
