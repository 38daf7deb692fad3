import type { Ruleset } from "../../engine/ruleset.js";
import { type Clause, listedWeeks } from "../layout/clauses.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { quoted, type Token, withoutMarks } from "../words/tokens.js";
import { doubtsIn } from "./account/doubts.js";
import { askOfTalk } from "./account/hints.js";
import { taking } from "./account/taking.js";
import { afterthoughtsIn } from "./afterthoughts.js";
import { alterEveryWeek, ownLine, swapWeeks } from "./alterations.js";
import { withNamesJoined, withThingsBought } from "./bare-names.js";
import { isWithdrawal } from "./denials.js";
import type { Draft } from "./draft.js";

import { blankNotes, error, type Notes, setAside, understand, warn } from "./notes.js";
import { withoutAsThisMonth, withoutRepeats } from "./repeats.js";
import { substitute } from "./substitutions.js";
import { type Loose, takeUnlabelled } from "./unlabelled.js";
import { takeForWeeks } from "./week-orders.js";

export interface Drafts {
  readonly month: Draft;
  readonly standing: Draft;
  /** He said to start again. */
  afresh: boolean;
}

const AFRESH =
  sayings(`start|starting again|over|afresh, from scratch, scratch|scrap|forget|ignore all that, cancel|scrap|withdraw|ignore|disregard|forget everything,
  cancel|scrap|withdraw|replace|replaces all orders|previous|my|earlier, ignore|disregard|scrap|cancel|forget|replace|replaces my|the previous|earlier|last|first|old orders|message|email|mail|set|lot,
  cancel|scrap|withdraw my orders, ignore|disregard|scrap|cancel previous|earlier orders`);

function clear(draft: Draft): void {
  Object.assign(draft, {
    kept: { before: [], weeks: [[], [], [], []] },
    before: [],
    weeks: draft.weeks.map(() => undefined),
    touched: true,
  });
}

/** Weekly orders with no week can be placed only if they make up the whole month. */
function placeLoose(notes: Notes, ruleset: Ruleset, draft: Draft, all: readonly Loose[]): void {
  const loose = all.length === 4 ? all : all.filter(({ isFaint }) => !isFaint);
  const free = [1, 2, 3, 4].filter((week) => draft.weeks[week - 1] === undefined);
  const isForEveryWeek = loose.length === 1 && loose[0]?.standing && free.length === 4;
  for (const [n, clause] of loose.entries()) {
    if (isForEveryWeek) takeForWeeks(notes, ruleset, draft, clause, free, new Map());
    else if (loose.length === 4 && free.length === 4) takeForWeeks(notes, ruleset, draft, clause, [n + 1], new Map());
    else {
      if (loose.length > 1) notes.clashes.push(clause);
      else if (free.length > 0) notes.astray.push(clause);
      (free.length > 0 ? error : warn)(
        notes,
        clause.line,
        `${quoted(clause.tokens)} takes a week, but names none. Write "Week ${free[0] ?? 1}:" or the like before it.`,
      );
    }
  }
}

function readInto(notes: Notes, ruleset: Ruleset, draft: Draft, clauses: readonly Clause[]): void {
  const claimed = new Map<number, number>();
  for (const week of clauses.flatMap(listedWeeks)) claimed.set(week, (claimed.get(week) ?? 0) + 1);
  const loose: Loose[] = [];
  const remaining: Clause[] = [];
  let cursor = 0;
  const general: Clause[] = [];
  const firstWeek = clauses.findIndex(({ name }) => name);
  for (const [at, given] of clauses.entries()) {
    const whole = withoutRepeats(notes, draft, at < firstWeek ? withNamesJoined(notes.lexicon, given) : given);
    const { clause, corrections, riders } = afterthoughtsIn(notes, draft, withThingsBought(notes.lexicon, whole));
    general.push(...riders.map((tokens) => ({ ...clause, name: undefined, tokens })));
    const { weeks } = clause.name ?? {};
    if (!weeks) for (const one of takeUnlabelled(notes, draft, clause)) loose.push(one);
    else if (weeks === "remaining") remaining.push(clause);
    else if ("count" in weeks) {
      // "Bawdy house, then three weeks of rapier".
      if (cursor === 0 && weeks.count < 4 && loose.length > 0 && loose.length + weeks.count <= 4)
        for (const one of loose.splice(0)) takeForWeeks(notes, ruleset, draft, one, [++cursor], claimed);
      const next = Array.from({ length: weeks.count }, (_, n) => (weeks.count === 4 ? 0 : cursor) + n + 1);
      // Weeks that could not be read are still spent, so that those after them keep their places.
      const problems = notes.problems.length;
      if (takeForWeeks(notes, ruleset, draft, clause, next, claimed) || notes.problems.length > problems)
        cursor = next.at(-1) ?? cursor;
    } else if (!taking(notes, draft, ownLine(clause.tokens), () => swapWeeks(notes, draft, clause, weeks))) {
      const isTaken = takeForWeeks(notes, ruleset, draft, clause, weeks, claimed);
      // "The following week" follows the one last named, even if that could not be read.
      if (isTaken || (weeks.length === 1 && clause.name?.style === "prose")) cursor = weeks.at(-1) ?? cursor;
    }
    for (const correction of corrections) if (!substitute(notes, draft, correction)) setAside(notes, correction.tokens);
    cursor = Math.max(cursor, draft.weeks[cursor] && !claimed.has(cursor + 1) ? cursor + 1 : 0);
  }
  for (const clause of remaining) {
    if (cursor === 0 && loose.length === 1) takeForWeeks(notes, ruleset, draft, loose.pop() as Clause, [1], claimed);
    takeForWeeks(
      notes,
      ruleset,
      draft,
      clause,
      [1, 2, 3, 4].filter((week) => draft.weeks[week - 1] === undefined),
      claimed,
    );
  }
  for (const rider of general) {
    if (!taking(notes, draft, rider.tokens, () => alterEveryWeek(notes, draft, rider.tokens)))
      loose.push(...takeUnlabelled(notes, draft, rider));
  }
  // Weeks named with nothing under them may be those of the orders that named none.
  if (loose.length === 4 && claimed.size > 1) notes.astray.push(...loose);
  placeLoose(notes, ruleset, draft, loose);
}

/** One reading, which holds only what `notes` has doubts about already. */
export function readOnce(notes: Notes, ruleset: Ruleset, drafts: Drafts, clauses: readonly Clause[]): void {
  const [month, standing]: [Clause[], Clause[]] = [[], []];
  for (const clause of clauses) {
    const words = withoutMarks(clause.tokens);
    const afresh = words.findIndex(
      (token, at) => AFRESH.at(words, at) > 0 && !token.hedge && words[at - 1]?.word !== "not",
    );
    const endsAll = (token: Token): boolean => isWithdrawal(token) || /^(none|no|nothing|clear)$/.test(token.word);
    const isCleared =
      words.some(endsAll) && words.every((token) => endsAll(token) || isSmall(token) || token.word === "standing");
    if (clause.standing && !clause.name && isCleared && !words.some(({ word }) => /^(change|new|more)/.test(word))) {
      clear(drafts.standing);
      understand(notes, words);
      continue;
    }
    if (afresh >= 0 && !clause.name && !clause.standing) {
      drafts.afresh = true;
      const said = new Set(words.slice(afresh, afresh + AFRESH.at(words, afresh)));
      understand(notes, [...said]);
      month.push({ ...clause, tokens: clause.tokens.filter((token) => !said.has(token)) });
    } else (clause.standing ? standing : month).push(clause);
  }
  readInto(notes, ruleset, drafts.month, month);
  readInto(notes, ruleset, drafts.standing, withoutAsThisMonth(notes, drafts.month, drafts.standing, standing));
}

/**
 * Reads a message's clauses into the month's orders and the standing ones. Only a whole reading shows which words
 * nothing claims, so if any order's sentence has some, the message is read again with that order held.
 */
export function readClauses(notes: Notes, ruleset: Ruleset, drafts: Drafts, clauses: readonly Clause[]): void {
  const { problems, held, understood } = notes;
  const trial = { ...blankNotes(notes), problems: [...problems], held: [...held], understood: new Set(understood) };
  const tried = structuredClone(drafts);
  readOnce(trial, ruleset, tried, clauses);
  const { byWord: doubts, untaken } = doubtsIn(trial, tried.month, clauses);
  if (doubts.size > 0) {
    readOnce(Object.assign(notes, { doubts }), ruleset, drafts, clauses);
    askOfTalk(notes, drafts.month, clauses, untaken);
  } else {
    Object.assign(notes, trial);
    Object.assign(drafts.month, tried.month);
    Object.assign(drafts.standing, tried.standing, { thisMonth: drafts.month });
    drafts.afresh = tried.afresh;
  }
}
