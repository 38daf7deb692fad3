// Talk is whatever gave no order. It leaves the orders beside it alone only if it is plainly idle.

import { type Hit, signalsAt } from "../../phrases/hits.js";
import { type OrderWording, wordsOf } from "../../phrases/patterns.js";
import { isSmall } from "../../words/english.js";
import { sayings } from "../../words/sayings.js";
import { stemOf } from "../../words/stems.js";
import { isMark, isName, isQuantity, type Token, withoutMarks } from "../../words/tokens.js";
import { DENYING, RETRACTING, turnsOn } from "../../words/turning.js";
import { lineOf, type Notes } from "../notes.js";
import { isOwnWords, opensWeek, type Part } from "./parts.js";

/** It points into the letter. */
const POINTING =
  sayings(`above, line|lines, list, item|items, number|numbers, former, latter, none|all|any|some|most|1 of it|that|this|them|those|these, that lot, mine,
  the 1, the first|last, first|second|third|last|other|middle 1|2|3|bit|part|thing|order|paragraph, everything, real|proper|actual|final orders|ones|thing, what i wrote|said|put|had|sent, i wrote|typed|put`);
const MOVING = sayings(
  "swap|switch|reverse|flip|exchange|shift|move|push, other|wrong way, back to front, change|trade places",
);

const EVERYWHERE = sayings("at all, anywhere, this month, all month, any week, throughout");

export interface Remark {
  readonly part: Part;
  readonly unplaced: readonly Token[];
}

/** An order's part, the talk that may alter it, and whether that is likely enough for a week not to be played. */
export type Suspicion = readonly [Part, Remark, boolean];

export function isForMonth({ taken }: Notes, { tokens }: Part): boolean {
  return tokens.some((token) => taken.get(token) === "month");
}

/** The cues and forms by which a part gave its order. */
export function signalsTaken({ lexicon, taken }: Notes, { tokens }: Part): Hit<OrderWording>[] {
  return tokens.flatMap((token, at) => (taken.has(token) ? signalsAt(lexicon, lexicon.orders, tokens, at) : []));
}

const waysOfNaming = new WeakMap<Part, ReadonlySet<string>>();

/** The cues of the order that a part gave, as stems, and the names in it. */
function waysFor(notes: Notes, part: Part): Set<string> {
  const hits = signalsTaken(notes, part);
  const cues = [...new Set(hits.map(({ wording }) => wording))].flatMap(({ signals, slotPatterns, phrase }) => {
    const riders = slotPatterns.filter(({ elements }) => elements.length === 1 && phrase.timing === "week");
    return [...[...signals, ...riders].flatMap(wordsOf).map(({ stem }) => stem), ...(phrase.scenery ?? []).map(stemOf)];
  });
  const named = part.tokens.flatMap(({ mentions = [] }) => mentions.flatMap(({ values }) => values));
  return new Set([...cues, ...named.flatMap((value) => (value === notes.lexicon.who ? [] : `=${value}`))]);
}

/** Whether any of the words could be his way of speaking of the order that a part gave. */
export function names(notes: Notes, words: readonly Token[], part: Part): boolean {
  const ways = waysOfNaming.get(part) ?? waysFor(notes, part);
  waysOfNaming.set(part, ways);
  return words.some((token) =>
    token.mentions
      ? token.mentions.some(({ values }) => values.some((one) => ways.has(`=${one}`)))
      : ways.has(token.stem) && (!isSmall(token) || token.stem === "spend") && !token.misspelt,
  );
}

function retracts(words: readonly Token[]): boolean {
  return words.some(
    (token, at) =>
      !token.misspelt &&
      RETRACTING.at(words, at) + MOVING.at(words, at) > 0 &&
      !/^(not|never|can|i)$/.test(words[at - 1]?.word ?? ""),
  );
}

/** "One of those is a joke". */
export function unsaysSome(words: readonly Token[]): boolean {
  return POINTING.within(words) && retracts(words);
}

function speaksOfWeeks({ lexicon }: Notes, words: readonly Token[]): boolean {
  return words.some(
    (token, at) =>
      /^(weeks?|fortnight|earlier|later)$/.test(token.word) ||
      signalsAt(lexicon, lexicon.orders, words, at).some(
        ({ wording, words: places }) => wording.phrase.timing === "week" && places.length > 0 && !token.misspelt,
      ),
  );
}

/** The orders that some remarks may change. `last` are those of the sentence just before their stretch of talk. */
export function suspectedBy(
  notes: Notes,
  remarks: readonly Remark[],
  above: readonly Part[],
  last: readonly Part[],
): Suspicion[] {
  const [remark, end] = [remarks[0], last.at(-1)];
  if (!remark || !end) return [];
  const words = withoutMarks(remarks.flatMap(({ part }) => part.tokens).filter((token) => !notes.heeded.has(token)));
  // "That 2 should be a 4" may be any week's label.
  const labels = words.filter((token) => isQuantity(token) && (token.value ?? 5) <= 4 && !token.money);
  const [isSweeping, isRetracted] = [
    POINTING.within(words) || MOVING.within(words) || labels.length > 1,
    retracts(words),
  ];
  const named = above.filter((part) => names(notes, words, part));
  const isOnLine = !isMark(end.tokens.at(-1), "\n") && end.tokens.at(-1)?.line === remark.part.tokens[0]?.line;
  const isAddendum =
    !isSweeping && words.length <= (named.length > 0 ? 14 : 8) && named.every((part) => last.includes(part));
  // "Only if she votes for me", hard by an order, is about that one alone.
  const isOfLast = isForMonth(notes, end)
    ? isOnLine || remark.part.clause === end.clause
    : isOnLine && !isRetracted && (named.length > 0 || !DENYING.at(words, 0));
  const isTurned = isRetracted || named.length > 0 || turnsOn(words, words) || words.every(({ mentions }) => mentions);
  const isOnItsLine = (part: Part): boolean => isForMonth(notes, part) && lineOf(part.tokens) === lineOf(end.tokens);
  if (isAddendum && isOfLast)
    return above.flatMap((part) =>
      last.includes(part) || isOnItsLine(part) ? [[part, remark, isTurned] as const] : [],
    );
  const isOfMonth =
    named.some((part) => isForMonth(notes, part)) &&
    named.every(
      (part) =>
        isForMonth(notes, part) ||
        !names(
          notes,
          words.filter((word) => isName(word) || part.tokens.some(({ stem }) => stem === word.stem)),
          part,
        ),
    ) &&
    !isSweeping &&
    !speaksOfWeeks(notes, words);
  return above.flatMap((part): Suspicion[] => {
    const [isNamed, isLast] = [named.includes(part), last.includes(part)];
    // His own words cost him nothing, and a note for the GM is read by a human.
    const isText = isOwnWords(part);
    if (isText ? !isNamed && !isSweeping && !isLast : isOfMonth && !isForMonth(notes, part)) return [];
    const isHardBy = isAddendum && isLast && isTurned && (isOnLine || words.length <= 4);
    return [[part, remark, (isRetracted && (isSweeping || isNamed)) || isHardBy]];
  });
}

/** The same for the words of an order's own sentence: "Week 1: rest, and forget the loan". */
export function unsaidBy(notes: Notes, remark: Remark, above: readonly Part[]): Suspicion[] {
  const { lexicon, replacing, taken } = notes;
  const { tokens } = remark.part;
  // The "gamble" of "carouse, but don't gamble" is the week's own affair.
  const denied = tokens.filter((token, at) => {
    const hits = token.denial && taken.get(token) !== "month" ? signalsAt(lexicon, lexicon.orders, tokens, at) : [];
    return hits.length > 0 && hits.every(({ wording }) => wording.phrase.timing === "before");
  });
  const { unplaced } = remark;
  const isOfThem =
    !(opensWeek(remark.part) && remark.part.clause.name?.style !== "prose") &&
    unplaced.some(({ word }) => /^(them|those|these)$/.test(word));
  const isOfAll =
    !opensWeek(remark.part) &&
    !isForMonth(notes, remark.part) &&
    tokens.some(({ denial }) => denial) &&
    EVERYWHERE.within(tokens);
  const isSweeping =
    isOfAll ||
    ((unplaced.length > 1 || isOfThem) &&
      ([POINTING, MOVING].some((list) => list.within(tokens.filter((token) => !notes.heeded.has(token)))) ||
        retracts(unplaced) ||
        isOfThem));
  const isTurned = isSweeping || retracts(tokens) || turnsOn(tokens, unplaced);
  const isApplied = (): boolean => [...replacing.keys()].some(({ line }) => line >= (tokens[0]?.line ?? 0));
  const words = [...denied, ...(isTurned ? unplaced : [])];
  // A second loan that is in doubt may be the first, said again.
  const isLike = (part: Part): boolean =>
    unplaced.length > 0 &&
    isForMonth(notes, remark.part) &&
    ![...tokens, ...part.tokens].some(isName) &&
    tokens.some(({ type }) => type === "number") &&
    names(
      notes,
      tokens.filter((token) => notes.heeded.has(token) && lexicon.orders.signals.has(token.stem)),
      part,
    );

  return above.flatMap((part): Suspicion[] =>
    isSweeping ||
    (isForMonth(notes, part) && (isLike(part) || (words.length > 0 && names(notes, words, part) && !isApplied())))
      ? [[part, remark, false]]
      : [],
  );
}

/** A footnote may change the lines that carry its sign, unless it was read as theirs. */
export function annotatedBy({ footnotes, taken }: Notes, remark: Remark, above: readonly Part[]): Suspicion[] {
  const { tokens, clause } = remark.part;
  const lines = tokens.flatMap((token) =>
    token.type === "mark" || taken.get(token) === "month" ? [] : (footnotes?.get(token.line) ?? []),
  );
  const isRead = tokens.some((token) => taken.has(token));
  const parts = (lines.length > 0 ? above : []).filter(
    (part) => !(isRead && part.clause === clause) && withoutMarks(part.tokens).some(({ line }) => lines.includes(line)),
  );
  // Straight under another week, it is read as part of that one.
  return [...parts, ...(isRead && parts.length > 0 ? [remark.part] : [])].map((part) => [part, remark, true]);
}

/** A name left by itself may be meant for one of its kind: "*sabre", under "practise rapier". */
export function rivalledBy(remark: Remark, above: readonly Part[]): Suspicion[] {
  const [name, other] = remark.unplaced.filter((token) => token.type !== "mark" && !token.named && !isSmall(token));
  if (!name?.mentions || name.word.length < 2 || other || name.denial || opensWeek(remark.part)) return [];
  // A man's first name is more often a signature.
  const isSigned = name.mentions.some(({ names, values }) => names.ofCast && values[0]?.startsWith(name.word));
  const kinds = isSigned ? [] : name.mentions.filter(({ names, partial }) => names.people || !partial);
  const isRival = ({ mentions = [] }: Token): boolean =>
    mentions.some((its) => kinds.some(({ names, values }) => names === its.names && `${values}` !== `${its.values}`));
  return above.flatMap((part): Suspicion[] =>
    part.tokens.some(isRival) ? [[part, remark, part.clause === remark.part.clause]] : [],
  );
}
