// The odds that some talk changes an order: what the table says of its words, and what the letter adds.

import { monthOfYear } from "../../../engine/calendar.js";
import { monthNamed } from "../../layout/asides.js";
import { IF_ASHORE, listedWeeks } from "../../layout/clauses.js";
import { type Hit, signalsAt } from "../../phrases/hits.js";
import { ownNameAt } from "../../phrases/lexicon.js";
import { wordsOf } from "../../phrases/patterns.js";
import { bearingOf } from "../../talk/bearing.js";
import { type Place, piecesOf } from "../../talk/traits.js";
import { isFamiliar } from "../../words/common-words.js";
import { isSmall } from "../../words/english.js";
import { isMark, isName, isQuantity, type Token, withoutMarks } from "../../words/tokens.js";
import { DENYING, RETRACTING, turnAt, turnsOn } from "../../words/turning.js";
import { hasErrorOn, lineOf, type Notes } from "../notes.js";
import { fromAnotherWorld } from "../other-worlds.js";
import { endsInColon, lacksStop } from "./frames.js";
import { asTyped, lastLineOf, type Part } from "./parts.js";
import { isForMonth, names, type Remark, signalsTaken, unsaysSome } from "./talk.js";
import { SHIFTS, type Trust } from "./trust.js";

const SALUTING = /^(dear|hi|hello|thanks|thx|ta|cheers|regards|yours)$/;
/** Only so many remarks are added up, or any long letter would be held for its length. */
const MOST_SUMMED = 3;

/** "Dear Marjorie", "Ta", "J.R.": names and good manners, and no word that could be about anything. */
function isSalute(words: readonly Token[]): boolean {
  const isGreeted = SALUTING.test(words[0]?.word ?? "");
  const isOfSalute = ({ word, raw, mentions }: Token): boolean =>
    SALUTING.test(word) ||
    (isGreeted && words.length <= 3 && raw.length === 1) ||
    (/^\p{Lu}/u.test(raw) && (isGreeted || word.length === 1 || !(mentions || isFamiliar(word))));
  return (
    words.length <= 4 && words.every((one, at) => isOfSalute(one) && !turnAt(words, at) && !RETRACTING.at(words, at))
  );
}

/** There are no odds on a remark that was all applied, or is itself an order gone wrong. */
function byItsWords(notes: Notes, { part, unplaced }: Remark, place: Place): number {
  const words = withoutMarks(part.tokens);
  const isApplied = unplaced.length === 0 && words.some((token) => notes.heeded.has(token));
  if (
    isApplied ||
    (isSalute(words) && !(place === "above" && words.some((token) => isOtherMonth(notes, token)))) ||
    (words.length <= 5 && (hasErrorOn(notes, lineOf(words)) || fromAnotherWorld(notes, words)))
  )
    return -Infinity;
  // Idle words must not drown the rest: "Scratch the servant, I have done my sums".
  const pieces = piecesOf(asTyped(part)).map((piece) => bearingOf(notes, piece, place).changes + SHIFTS.piece);
  return Math.max(bearingOf(notes, asTyped(part), place).changes, ...pieces);
}

/** Whether it speaks of some order only to turn it down, put it off, suppose it or tell of another man's. */
export function isOfNoOrder({ lexicon }: Notes, tokens: readonly Token[]): boolean {
  const isAnothers = tokens[0]?.mentions?.some(({ names }) => names.ofCast) && !ownNameAt(lexicon, tokens[0]);
  const isUnsaid = ({ from, role, fills, wording }: Hit): boolean =>
    (role === "form" || fills.length > 0 || wording.formStems.has(tokens[from]?.stem ?? "")) &&
    (isAnothers ||
      tokens[from]?.denial !== undefined ||
      tokens[from]?.hedge === "elsewhen" ||
      tokens[0]?.word === "if");
  return tokens.some((_, at) => signalsAt(lexicon, lexicon.orders, tokens, at).some(isUnsaid));
}

const stemsOfRiders = new WeakMap<Part, ReadonlySet<string>>();

function ridersOf(notes: Notes, part: Part): Set<string> {
  const hits = signalsTaken(notes, part);
  return new Set(hits.flatMap(({ wording }) => wording.slotPatterns.flatMap(wordsOf).map(({ stem }) => stem)));
}

/** "Week 1: party. Drinks are on me": on a week's own line, and in the words of its riders. */
function mayBeRider(notes: Notes, { part: { tokens, clause }, unplaced }: Remark, orders: readonly Part[]): boolean {
  const own = orders.findLast(
    (part) =>
      part.clause === clause &&
      lastLineOf(part) === lineOf(tokens) &&
      part.tokens.some((one) => notes.taken.get(one) === "week"),
  );
  if (!own) return false;
  const stems = stemsOfRiders.get(own) ?? ridersOf(notes, own);
  stemsOfRiders.set(own, stems);
  return unplaced.some((one) => !one.hedge && (isQuantity(one) || (!isSmall(one) && stems.has(one.stem))));
}

/** What the table cannot know: where the remark stands among these orders, and whether it speaks of one of them. */
function byItsLetter(notes: Notes, remark: Remark, orders: readonly Part[]): number {
  const [{ tokens }, unplaced] = [remark.part, remark.unplaced];
  const [line, words] = [lineOf(tokens), withoutMarks(tokens)];
  const monthly = orders.filter((part) => isForMonth(notes, part));
  const hardBy = monthly.filter((part) => lineOf(part.tokens) === line || lastLineOf(part) === line);
  const figures = unplaced.filter(({ type }) => type === "number");
  const isBare = figures.length === words.length && (figures[0]?.value ?? 0) < 1500;
  const hasSum = (isBare ? monthly : hardBy).some((part) => part.tokens.some(isQuantity));
  if (hasSum && (isBare || figures.some(isQuantity))) return SHIFTS.rivalFigure;
  // "*3" or "3 times", straight under a week.
  const isUnderWeek = orders.some((part) => !isForMonth(notes, part) && lastLineOf(part) === (line ?? 0) - 1);
  if (isUnderWeek && (figures[0]?.value ?? 1500) < 1500 && words.length <= 2) return SHIFTS.rivalFigure;
  if (mayBeRider(notes, remark, orders)) return SHIFTS.rider;
  const isOnLine = orders.some((part) => lastLineOf(part) === line);
  if ((isOnLine && words.length === 1 && DENYING.at(words, 0) > 0) || unsaysSome(words)) return SHIFTS.flatDenial;
  const inQuotes = tokens.filter((_, at) => isMark(tokens[at - 1], '"'));
  if (orders.some((part) => names(notes, inQuotes, part))) return SHIFTS.quotesHisOrder;
  const isNamed = orders.some((part) => names(notes, unplaced, part));
  const subject = isNamed ? SHIFTS.ofHisOrder : isOfNoOrder(notes, tokens) ? SHIFTS.ofNoOrder : 0;
  return subject + (hardBy.length > 0 ? SHIFTS.hardBy : 0);
}

function isOtherMonth({ lexicon }: Notes, token: Token): boolean {
  return (monthNamed(token) ?? monthOfYear(lexicon.w.month)) !== monthOfYear(lexicon.w.month);
}

/** A heading should deny or suppose nothing, unless that he is in town, where alone weeks are played. */
function asHeading(notes: Notes, { part, unplaced }: Remark, next: Part): number {
  const isIdle = !isForMonth(notes, next) && IF_ASHORE.within(part.tokens);
  const isTurned = turnsOn(part.tokens, unplaced) && !part.tokens.some((token) => notes.heeded.has(token));
  const isHardOn = lastLineOf(part) === (lineOf(next.tokens) ?? 0) - 1;
  // "April", or "For week 3, best first:".
  const isOfOtherTime =
    (endsInColon(part) && listedWeeks(part.clause).length === 1 && part.clause !== next.clause) ||
    (isHardOn && withoutMarks(part.tokens).length <= 2 && part.tokens.some((token) => isOtherMonth(notes, token)));
  if (isOfOtherTime || (endsInColon(part) && isTurned && !isIdle)) return SHIFTS.turnedHeading;
  const isHeading = isHardOn && (endsInColon(part) || lacksStop(part) || isForMonth(notes, next));
  const isWordy = unplaced.filter((token) => isFamiliar(token.word) && !isSmall(token)).length > 1;
  return isHeading && isWordy ? SHIFTS.wordyHeading : 0;
}

export interface Weighed {
  /** Those that count most, the heaviest first. None if they are idle even when taken together. */
  readonly telling: readonly Remark[];
  readonly odds: number;
}

/** Weighs a stretch of talk against the letter's `orders`. `next` is the one below it, where that is what it may change. */
export function weighed(
  notes: Notes,
  talk: readonly (readonly [Remark, Place])[],
  { orders, next, trust }: { orders: readonly Part[]; next?: Part; trust: Trust },
): Weighed {
  const signed = next ? -1 : talk.findIndex(([{ part }]) => isSalute(withoutMarks(part.tokens)));
  const each = talk
    .map(([remark, place], at) => {
      const { clause, tokens } = remark.part;
      const isSignature = signed >= 0 && at > signed && !clause.replaces && !tokens.some(isName);
      const shift = next ? asHeading(notes, remark, next) : isSignature ? SHIFTS.underSignature : 0;
      return { remark, odds: byItsWords(notes, remark, place) + byItsLetter(notes, remark, orders) + shift };
    })
    .sort((a, b) => b.odds - a.odds || 0);
  // While they are small, the odds that any changes an order are the sum of the odds on each.
  const odds = Math.log(each.slice(0, MOST_SUMMED).reduce((sum, one) => sum + Math.exp(one.odds), 0));
  const telling = odds > trust.talk ? each.filter((one, at) => at === 0 || one.odds > trust.talk) : [];
  return { telling: telling.map(({ remark }) => remark), odds };
}
