// A letter that has puzzled the reader once is written in a way that it may have misjudged throughout.

import { listedWeeks } from "../../layout/clauses.js";
import { isEnglish, isPleasantry } from "../../words/english.js";
import { wordSet } from "../../words/sayings.js";
import { isName, quoted, type Token, withoutMarks } from "../../words/tokens.js";
import { type Draft, hasFreeWeek } from "../draft.js";
import { hasErrorOn, lineOf, type Notes } from "../notes.js";
import type { Doubt, Sentence } from "./own-sentence.js";
import { isOwnWords, opensWeek, type Part } from "./parts.js";
import { isForMonth, names, type Remark, signalsTaken } from "./talk.js";

const PARTICLES = wordSet("a an the to at of for with and in on my his please go goes then both weeks");
/** Fewer words than this, left over from a sentence, are a greeting, a title or an order's grammar. */
const WORDS_OF_TALK = 3;

/**
 * With "words" in doubt, no remark passes. After an "error", only a week that speaks for itself stands. Where something
 * is "astray" among talk, a numbered list may be one of choices. Where talk may "unsay" a week, it may unsay any.
 */
export type Puzzle = "words" | "error" | "astray" | "unsaid";

function hasTalk({ heeded }: Notes, sentences: readonly Sentence[]): boolean {
  const isTalk = (token: Token): boolean => !heeded.has(token) && !isPleasantry(token) && isEnglish(token);
  return sentences.some(({ remarks }) =>
    remarks.some(({ part }) => withoutMarks(part.tokens).filter(isTalk).length >= WORDS_OF_TALK),
  );
}

/** One flourish in one week is no puzzle. */
export function puzzleIn(
  notes: Notes,
  month: Draft,
  sentences: readonly Sentence[],
  doubts: readonly Doubt[],
): Puzzle | undefined {
  const hasClash = notes.clashes.length > 0;
  const isUnsaid = hasClash
    ? hasTalk(notes, sentences)
    : doubts.some(([part, { from }]) => from && !isForMonth(notes, part));
  if (isUnsaid) return "unsaid";
  const isAstray = hasClash || notes.astray.length > 0 || (notes.setAside.length > 0 && hasFreeWeek(month));
  const errors = notes.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 1 || (isAstray && hasTalk(notes, sentences))) return "astray";
  const isInProse = doubts.some(([part, { grave }]) => grave && part.clause.sentence && !isForMonth(notes, part));
  if (isAstray || isInProse || errors.length > 0 || doubts.some(([, { remarks }]) => remarks)) return "error";
  const isSeveral = new Set(doubts.map(([part]) => part)).size > 1;
  return isSeveral || doubts.some(([part, { grave }]) => grave || isForMonth(notes, part)) ? "words" : undefined;
}

/** Under its own label, on that label's line, and with no word to spare. */
function speaksForItself(notes: Notes, { tokens, clause }: Part, puzzle: Puzzle): boolean {
  const { name, sentence, line } = clause;
  const spare = withoutMarks(tokens).filter((token) => !notes.heeded.has(token) && !token.named && !token.money);
  return (
    (name?.style === "label" || (puzzle === "error" && name?.style === "number" && listedWeeks(clause).length === 1)) &&
    !sentence &&
    lineOf(clause.tokens) === line &&
    !hasErrorOn(notes, line) &&
    spare.every(({ word }) => PARTICLES.has(word))
  );
}

/** Whether any of the words is one by which a part gave its order. */
function echoesWording(notes: Notes, words: readonly Token[], part: Part): boolean {
  const forms = signalsTaken(notes, part).map(({ wording }) => wording.formStems);
  const isItsOwn = (token: Token): boolean =>
    isName(token) ||
    part.tokens.some(({ stem }) => stem === token.stem) ||
    forms.some((stems) => stems.has(token.stem));
  return names(
    notes,
    words.filter((token) => !token.hedge && isItsOwn(token)),
    part,
  );
}

/** A week that is only checked is played meanwhile, so it costs him little. */
function weeksToCheck(notes: Notes, puzzle: Puzzle, sentences: readonly Sentence[]): Doubt[] {
  const asides = sentences
    .flatMap(({ remarks }) => remarks.flatMap(({ part, unplaced }) => (unplaced.length > 0 ? part : [])))
    .filter((part) => !isForMonth(notes, part) && (!opensWeek(part) || part.clause.sentence));
  return sentences.flatMap(({ giving, doubts }) =>
    giving
      .filter((part) => !isForMonth(notes, part))
      .flatMap((part): Doubt[] => {
        // Words that name a week's order may say what he means by it: `"rest" = work`.
        const gloss = asides.find((aside) => aside !== part && echoesWording(notes, aside.tokens, part));
        if (gloss) return [[part, { remarks: [quoted(gloss.tokens)] }]];
        const isClear = puzzle === "words" || (puzzle !== "unsaid" && speaksForItself(notes, part, puzzle));
        return isClear && doubts.length === 0 ? [] : [[part, {}]];
      }),
  );
}

/** Any other order lapses unless he answers, so only those are held that may be part of a story, a song or a signature. */
function othersToHold(notes: Notes, puzzle: Puzzle, sentences: readonly Sentence[]): Doubt[] {
  const remarks = sentences.flatMap((sentence) => sentence.remarks);
  const firstWeek = remarks.find(({ part }) => part.clause.name)?.part.clause.line ?? Infinity;
  const strays = new Set([...notes.astray, ...notes.clashes].flatMap(({ tokens }) => tokens));
  const isOfStory = ({ part, unplaced }: Remark): boolean =>
    (puzzle !== "error" && part.tokens.some((token) => strays.has(token))) ||
    (unplaced.length > 0 && !opensWeek(part) && part.clause.line >= firstWeek);
  const stories = new Set((puzzle === "words" ? [] : remarks.filter(isOfStory)).map(({ part }) => part.clause));
  return sentences
    .flatMap(({ giving }) => giving)
    .filter((part) => isForMonth(notes, part) && !isOwnWords(part))
    .filter(
      (part) =>
        stories.has(part.clause) ||
        (puzzle === "astray" && hasErrorOn(notes, lineOf(part.tokens))) ||
        (opensWeek(part) && part.clause.name?.style === "label"),
    )
    .map((part) => [part, {}]);
}

/** What else must be asked about in such a letter. */
export function doubtsOfPuzzle(notes: Notes, puzzle: Puzzle, sentences: readonly Sentence[]): Doubt[] {
  return [...weeksToCheck(notes, puzzle, sentences), ...othersToHold(notes, puzzle, sentences)];
}
