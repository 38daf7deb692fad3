// Which names of weeks in a passage give orders, and which only speak of a week.

import { characters } from "../../engine/names.js";
import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { ownNameAt } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import { sayings } from "../words/sayings.js";
import { endsSentence, isMark, type Token } from "../words/tokens.js";
import { bareWeeksAt, numberAt, type WeekName, weekNameAt } from "./week-names.js";

export const DITTO =
  sayings(`ditto, same, likewise, repeat, repeats, again, as above|before|week|wk|w|per|in, idem, ibid, continue, continues,
  continued, continuing, cont, carry|carries on, more of the same, another go|try|attempt, keep|keeps trying, retry, "`);
const POINTS_BACK = sayings(
  "as|like|ditto|repeat|repeats|than|per|see|copy|not|before|until|till|after|by|since, ahead of, prior to, in time for, ready for, as|like in|for|per, instead of, as|like the, as|like in the",
);

export interface Placed extends WeekName {
  readonly from: number;
}

const REACH = 60;
const MOST_NAMES = 100;

/** Whether anything between two places signals a weekly order. */
export function hasAction(lexicon: Lexicon, tokens: readonly Token[], from: number, to: number): boolean {
  for (let at = from; at < Math.min(to, from + REACH); at++) {
    const isWeekly = signalsAt(lexicon, lexicon.orders, tokens, at).some(
      (hit) => hit.wording.phrase.timing !== "before" && hit.to <= to,
    );
    if (!tokens[at]?.hedge && (isWeekly || (tokens[at]?.type === "word" && DITTO.at(tokens, at) > 0))) return true;
  }
  return false;
}

export function back(tokens: readonly Token[], from: number, limit: number, stop: (token?: Token) => boolean): number {
  let at = from;
  while (at > Math.max(limit, from - REACH) && !stop(tokens[at - 1])) at--;
  return at;
}

export function forward(tokens: readonly Token[], from: number, stop: (token?: Token) => boolean): number {
  let at = from;
  while (at < Math.min(tokens.length, from + REACH) && !stop(tokens[at])) at++;
  return at;
}

export const isStop = (token?: Token): boolean => (endsSentence(token) && !token?.named) || isMark(token, ";");

/** "Henry is only there in week 3, so swap weeks 2 and 3": the first is another man's week. */
function isInNews(lexicon: Lexicon, tokens: readonly Token[], { from, to }: Placed): boolean {
  const sentence = tokens.slice(back(tokens, from, 0, isStop), from);
  const [subject] = sentence;
  const isOfAnother = subject?.mentions?.some(({ names }) => names === characters) && !ownNameAt(lexicon, subject);
  const end = forward(tokens, to, isStop);
  const so = forward(tokens, to, (token) => token?.word === "so");
  return isOfAnother === true && tokens.slice(so, end).some((_, n) => Array.isArray(weekNameAt(tokens, so + n)?.weeks));
}

/** "Challenge Teach in week 3": an order outside the weeks that has a place for one. */
function isTermOfOrder(
  lexicon: Lexicon,
  tokens: readonly Token[],
  { from, to, weeks }: Placed,
  limit: number,
): boolean {
  if (!Array.isArray(weeks) || weeks.length > 1) return false;
  const start = back(tokens, from, limit, (token) => isStop(token) || /^(and|then|but)$/.test(token?.word ?? ""));
  const takesWeek = (at: number): boolean =>
    signalsAt(lexicon, lexicon.orders, tokens, at).some(({ wording }) =>
      Object.values(wording.phrase.slots).some((slot) => slot.type === "number" && slot.namesWeek),
    );
  let at = start;
  while (at < from && !takesWeek(at)) at++;
  if (at === from) return false;
  const isLed = tokens.slice(Math.max(at, from - 2), from + 1).some(({ word }) => word === "in" || word === "for");
  // After a comma it may as well begin a week's order.
  return (
    (isLed && !tokens.slice(at, from).some(isJoint)) ||
    (!isMark(tokens[to], ":") && !hasAction(lexicon, tokens, to, forward(tokens, to, isJoint)))
  );
}

/** A week may be named without being given orders: "as week 3", "if week 1 failed", "rest, to be fresh for week 4". */
function isOnlyMentioned(
  lexicon: Lexicon,
  tokens: readonly Token[],
  name: Placed,
  earlier: readonly Placed[],
): boolean {
  const { from, to, style } = name;
  const limit = earlier.at(-1)?.to ?? 0;
  if (tokens[from]?.hedge && from > 0) return true;
  if (isTermOfOrder(lexicon, tokens, name, limit)) return true;
  if (earlier.length === 0 && isInNews(lexicon, tokens, name)) return true;
  // "He starts the month at the club (week 1)" says it twice.
  if (tokens[from]?.aside && String(earlier.at(-1)?.weeks) === String(name.weeks) && Array.isArray(name.weeks))
    return true;
  // After "weeks 1 and 2", "each week" is each of those.
  const above = earlier.at(-1)?.weeks;
  const isTrailing = (tokens[to]?.type ?? "mark") === "mark" && !isJoint(tokens[from - 1]);
  if (tokens[from]?.word === "each" && isTrailing && above && (!Array.isArray(above) || above.length > 1)) return true;
  if (from > 0 && signalsAt(lexicon, lexicon.conditions, tokens, from).some(({ role }) => role === "form")) return true;
  if ([1, 2, 3].some((n) => POINTS_BACK.at(tokens, from - n) === n)) return true;
  const phrase = back(tokens, from, limit, (token) => isStop(token) || isMark(token, ",:") || token?.word === "then");
  const isTested = tokens
    .slice(phrase, from)
    .some(({ word }) => /^(if|unless|assuming|provided|providing)$/.test(word));
  // A week cannot depend on a later one, so that is given an order: "if she says no try Rosa in week 2".
  const [last] = earlier.slice(-1);
  const isLater = Array.isArray(last?.weeks) && Array.isArray(name.weeks) && name.weeks[0] > Math.max(...last.weeks);
  if (
    isTested &&
    !(isLater && hasAction(lexicon, tokens, phrase, from)) &&
    (earlier.length > 0 || from - phrase <= 5 || !hasAction(lexicon, tokens, phrase + 4, from))
  )
    return true;
  // Under a label, "a week of rapier practice" is that same week.
  const isCount = typeof name.weeks === "object" && "count" in name.weeks;
  if (
    isCount &&
    earlier[0]?.style === "label" &&
    !tokens.slice(Math.max(limit, from - 3), to).some(({ word }) => /^(then|next|following|after)$/.test(word))
  )
    return true;
  const start = back(tokens, from, limit, isJoint);
  if (
    style === "label" &&
    (from === start || earlier.length === 0 || isMark(tokens[to], ":") || !tokens[from + 1]?.spaced)
  )
    return false;
  const isAfter = hasAction(lexicon, tokens, to, forward(tokens, to, isStop));
  const isBefore = hasAction(lexicon, tokens, back(tokens, from, limit, isStop), from);
  const isLabelled = earlier[0]?.from === 0 && earlier[0].style !== "prose";
  if (isLabelled)
    return !isAfter && (start === limit || !hasAction(lexicon, tokens, start, from)) && style !== "label"
      ? true
      : !isAfter && !hasAction(lexicon, tokens, start === limit ? from : start, from);
  const isDefinite = Array.isArray(name.weeks) && name.weeks.length < 4 && /^w/.test(tokens[to - 1]?.word ?? "");
  return !isAfter && !isBefore && !isDefinite && style !== "label" && !isMark(tokens[to], ":");
}

export function namesIn(lexicon: Lexicon, tokens: readonly Token[], lastNumber: number): Placed[] {
  const names: Placed[] = [];
  let expected = lastNumber + 1;
  for (let from = 0; from < tokens.length && names.length < MOST_NAMES; from++) {
    const last = names.at(-1);
    // "Week 2 rest, 3 and 4 rapier" drops the word after its first use.
    if (last?.style === "label" && Array.isArray(last.weeks)) expected = (last.weeks.at(-1) ?? 0) + 1;
    const isListed =
      last?.style === "number" ||
      (last?.style === "label" && isMark(tokens[from - 1], ",;") && tokens[from]?.value === expected && expected <= 4);
    const mayBeNumber =
      from === 0 ||
      isListed ||
      (isMark(tokens[from - 1], "/") && tokens[from - 1]?.spaced && tokens[from]?.value === 1) ||
      (isMark(tokens[from - 1], ".;") && isMark(tokens[from], "(") && tokens[from + 1]?.value === 1) ||
      (isMark(tokens[from - 1], ":.;,") &&
        tokens[from]?.value === 1 &&
        (isMark(tokens[from + 1], ").:") || isMark(tokens[from - 1], ".:;")));
    const numbered = mayBeNumber ? numberAt(tokens, from, from === 0 || isListed ? expected : 1) : undefined;
    const isSure =
      numbered &&
      (from === 0 ||
        hasAction(
          lexicon,
          tokens,
          numbered.to,
          forward(tokens, numbered.to, (token) => isJoint(token) || token?.type === "number"),
        ));
    const name = isSure ? numbered : (weekNameAt(tokens, from) ?? bareWeeksAt(tokens, from, last));
    if (!name) continue;
    if (name.style === "number" && Array.isArray(name.weeks)) expected = (name.weeks.at(-1) ?? 0) + 1;
    if (name.style === "number" || !isOnlyMentioned(lexicon, tokens, { ...name, from }, names))
      names.push({ ...name, from });
    from = name.to - 1;
  }
  return names;
}
