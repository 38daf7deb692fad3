// Orders that are in doubt only because others are.

import { listedWeeks } from "../../layout/clauses.js";
import { DITTO } from "../../layout/week-mentions.js";
import { isSmall } from "../../words/english.js";
import { sayings } from "../../words/sayings.js";
import { quoted } from "../../words/tokens.js";
import { turnsOn } from "../../words/turning.js";
import { isForEveryWeek } from "../alterations.js";
import { weekPointedAt } from "../ditto.js";
import { type Draft, hasFreeWeek } from "../draft.js";
import { hasErrorOn, lineOf, type Notes } from "../notes.js";
import { ELSE } from "../test-bounds.js";
import { type Doubt, type Sentence, untakenIn } from "./own-sentence.js";
import { asTyped, isOwnWords, opensWeek, type Part } from "./parts.js";
import { isForMonth } from "./talk.js";

/** Fewer unplaced words than this are a slip in one order. */
const WORDS_OF_A_STORY = 5;

const IN_FRONT = sayings("first, before that|all|those|them|any, beforehand, in front, to begin|start with");

/** The weeks that were counted from their neighbours, and not named, where some of those could not be read. */
function miscounted(notes: Notes, sentences: readonly Sentence[], isPuzzling: boolean): Part[] {
  const isCounted = (part: Part): boolean =>
    listedWeeks(part.clause).length === 0 && !isForMonth(notes, part) && !isForEveryWeek(notes.lexicon, part.tokens);
  // Figures that found no use may be the weeks' own: "When | 4 | 1 | 2 | 3".
  const figures = untakenIn(sentences).flatMap(({ unplaced }) =>
    unplaced.filter(({ value = 0 }) => value > 0 && value <= 4),
  );
  const isUnsure = isPuzzling || figures.length > 2 || notes.problems.length > 0;
  return isUnsure || sentences.some(({ doubts }) => doubts.some(([part]) => isCounted(part)))
    ? sentences.flatMap(({ giving }) => giving.filter(isCounted))
    : [];
}

/** "This is my second week in the game. Theatre, please": the week was named in one sentence, and ordered in the next. */
function namedInPassing({ heeded }: Notes, weekly: readonly Part[]): Doubt[] {
  const isStory = (part: Part): boolean =>
    opensWeek(part) && !part.tokens.some((token) => heeded.has(token)) && part.tokens.some((token) => !isSmall(token));
  return weekly
    .filter((part) => part.clause.sentence && isStory(part))
    .map((part): Doubt => [part, { phrases: [quoted(asTyped(part))] }]);
}

/** "And a week of rest before all that" was counted on from the last week, and would move them all. */
function putInFront(weekly: readonly Part[]): Doubt[] {
  const late = weekly
    .slice(1)
    .find(({ clause, tokens }) => listedWeeks(clause).length === 0 && IN_FRONT.within(tokens));
  return late ? weekly.map((part): Doubt => [part, { remarks: [quoted(asTyped(late))] }]) : [];
}

/** What is said of one order outside the weeks, from another line, may be said of all in its paragraph. */
function listedWith(notes: Notes, giving: readonly Part[], doubts: readonly Doubt[]): Doubt[] {
  const told = doubts.filter(([part, { from }]) => from === part.clause && isForMonth(notes, part));
  return giving.flatMap((part): Doubt[] => {
    const [, doubt] = (isForMonth(notes, part) && told.find(([{ clause }]) => clause === part.clause)) || [];
    return doubt && !isOwnWords(part) ? [[part, doubt]] : [];
  });
}

/** The weeks that repeat one which is in doubt. */
function echoes(weekly: readonly Part[], doubted: ReadonlySet<Part>): Part[] {
  const found = new Set<Part>();
  for (const [at, part] of weekly.entries()) {
    const { week } = weekPointedAt(part.tokens);
    const source = week ? weekly.find(({ clause }) => listedWeeks(clause).includes(week)) : weekly[at - 1];
    if (source && (doubted.has(source) || found.has(source)) && (week || DITTO.within(part.tokens))) found.add(part);
  }
  return [...found];
}

/** In a paragraph, what could not be read of one order may be the story that the next is part of. A condition is its own order's. */
function neighbours(notes: Notes, giving: readonly Part[], doubts: readonly Doubt[]): Part[] {
  const tangled = doubts.flatMap(([part, { phrases, grave }]) =>
    (phrases ?? []).join(" ").split(" ").length >= WORDS_OF_A_STORY &&
    (grave || isForMonth(notes, part)) &&
    !turnsOn(part.tokens, part.tokens)
      ? [lineOf(part.tokens)]
      : [],
  );
  return giving.filter(({ tokens, clause }) => {
    const line = lineOf(tokens);
    return clause.sentence
      ? tangled.includes(line) || notes.undone.has(line) || hasErrorOn(notes, line)
      : !clause.name && tangled.includes(line);
  });
}

/** In prose that leaves weeks empty, a sentence that opens "Otherwise" may be about those. */
function loneFallbacks(month: Draft, weekly: readonly Part[]): Doubt[] {
  return (hasFreeWeek(month) ? weekly : []).flatMap((part): Doubt[] => {
    const opening = part.tokens.slice(0, ELSE.at(part.tokens, 0));
    const isLone = opening.length > 0 && part.clause.sentence && !part.clause.tokens.some(({ word }) => word === "if");
    return isLone ? [[part, { phrases: [quoted(opening)] }]] : [];
  });
}

export function knockOn(
  notes: Notes,
  month: Draft,
  sentences: readonly Sentence[],
  doubts: readonly Doubt[],
  isPuzzling: boolean,
): Doubt[] {
  const giving = sentences.flatMap((sentence) => sentence.giving);
  const weekly = giving.filter((part) => !isForMonth(notes, part));
  const doubted = new Set(doubts.map(([part]) => part));
  const resting = [...miscounted(notes, sentences, isPuzzling), ...neighbours(notes, giving, doubts)];
  return [
    ...[...resting, ...echoes(weekly, new Set([...doubted, ...resting]))].map((part): Doubt => [part, {}]),

    ...loneFallbacks(month, weekly),
    ...putInFront(weekly),
    ...namedInPassing(notes, weekly),
    ...listedWith(notes, giving, doubts),
  ];
}
