// Orders that are in doubt only because others are.

import { listedWeeks } from "../../layout/clauses.js";
import { DITTO } from "../../layout/week-mentions.js";
import { isFamiliar } from "../../words/common-words.js";
import { isSmall } from "../../words/english.js";
import { quoted, type Token } from "../../words/tokens.js";
import { turnsOn } from "../../words/turning.js";
import { isForEveryWeek, ownLine } from "../alterations.js";
import { weekPointedAt } from "../ditto.js";
import { hasErrorOn, lineOf, type Notes } from "../notes.js";
import { type Doubt, type Sentence, untakenIn } from "./own-sentence.js";
import { opensWeek, type Part } from "./parts.js";
import { isForMonth, names } from "./talk.js";

/** Fewer everyday words than this, left over from a whole letter, are its greeting and signature. */
const WORDS_OF_TALK = 3;
/** Fewer unplaced words than this are a slip in one order. */
const WORDS_OF_A_STORY = 5;

/** The weeks that were counted from their neighbours, and not named, where some of those could not be read. */
function miscounted(notes: Notes, sentences: readonly Sentence[], isPuzzling: boolean): Part[] {
  const isCounted = (part: Part): boolean =>
    listedWeeks(part.clause).length === 0 && !isForMonth(notes, part) && !isForEveryWeek(notes.lexicon, part.tokens);
  return sentences.flatMap(({ giving, doubts }) =>
    isPuzzling || notes.problems.length > 0 || doubts.length > 0 ? giving.filter(isCounted) : [],
  );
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

/** More orders than weeks, in a letter with talk in it, are the mark of two sets. One may be a draft, or another man's. */
function hasTwoSets({ clashes, heeded }: Notes, sentences: readonly Sentence[]): boolean {
  const isTalk = (token: Token): boolean => !heeded.has(token) && !isSmall(token) && isFamiliar(token.word);
  const words = sentences.flatMap(({ remarks }) => remarks.flatMap(({ part }) => part.tokens));
  return clashes.length > 0 && words.filter(isTalk).length >= WORDS_OF_TALK;
}

/** Where some weeks could not be read, talk that names another may say what his words mean: `"rest" = work`. */
function glossed(notes: Notes, sentences: readonly Sentence[], weekly: readonly Part[]): Doubt[] {
  const idle = untakenIn(sentences);
  if (!idle.some(({ part }) => opensWeek(part) && hasErrorOn(notes, lineOf(part.tokens)))) return [];
  const talk = idle.filter(({ part }) => !part.clause.name);
  return weekly.flatMap((part): Doubt[] => {
    const gloss = talk.find(({ unplaced }) => names(notes, unplaced, part));
    return gloss ? [[part, { remarks: [quoted(gloss.part.tokens)] }]] : [];
  });
}

export function knockOn(
  notes: Notes,
  sentences: readonly Sentence[],
  doubts: readonly Doubt[],
  isPuzzling: boolean,
): Doubt[] {
  const giving = sentences.flatMap((sentence) => sentence.giving);
  const weekly = giving.filter((part) => !isForMonth(notes, part));
  const doubted = new Set(doubts.map(([part]) => part));
  const resting = [...miscounted(notes, sentences, isPuzzling), ...neighbours(notes, giving, doubts)];
  const remarks = notes.clashes.map(({ tokens, sentence }) => quoted(ownLine(sentence ?? tokens)));
  return [
    ...[...resting, ...echoes(weekly, new Set([...doubted, ...resting]))].map((part): Doubt => [part, {}]),
    ...glossed(notes, sentences, weekly),
    ...(hasTwoSets(notes, sentences) ? giving : []).map((part): Doubt => [part, { remarks }]),
  ];
}
