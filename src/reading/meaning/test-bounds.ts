// Where an "if" or an "else" stands, and where its test ends.

import { signalsAt, slotHitsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { harmlessAt } from "../words/harmless.js";
import { sayings } from "../words/sayings.js";
import { endsSentence, isMark, isName, isPast, type Token } from "../words/tokens.js";

export const ELSE =
  sayings(`else, otherwise, or else|otherwise, failing that|which|this, or failing that, fallback, fall back, falling back, backup, back up plan,
  plan b, alternatively, alt|alternative :, o / w, in which case, second choice|preference, as a fallback|backup`);
const IF = sayings(
  "if, unless, provided, provided|providing|assuming that, providing, assuming, as|so long as, only if, should he|she|they|that|it|this",
);
export const REACH = 80;

/** Where the next "if" is that is no part of an order's own words, like "surrender if below 40". */
export function ifAt(lexicon: Lexicon, tokens: readonly Token[], at: number): number {
  const length = tokens[at]?.named
    ? 0
    : IF.at(tokens, at) || (tokens[at]?.word === "should" && tokens[at + 1]?.mentions ? 1 : 0);
  if (length === 0 || (tokens[at]?.word === "as" && harmlessAt(tokens, at) > 1)) return 0;
  const recent = Array.from({ length: Math.min(at, REACH / 2) + 1 }, (_, n) => at - n);
  const signals = recent.flatMap((from) => signalsAt(lexicon, lexicon.orders, tokens, from));
  const riders = [...new Set(signals.map(({ wording }) => wording))].flatMap((wording) =>
    recent.slice(0, 7).flatMap((from) => slotHitsAt(lexicon, wording, tokens, from)),
  );
  if ([...signals, ...riders].some(({ words }) => words.includes(at))) return 0;
  return length;
}

export function opensOrder(lexicon: Lexicon, tokens: readonly Token[], at: number): boolean {
  return signalsAt(lexicon, lexicon.orders, tokens, at).some(
    ({ words, wording }) => words[0] === at && wording.phrase.timing !== "before",
  );
}

/** With no "then" or comma to end it, a test ends where an order begins: "if I have a mistress visit her". */
export function endOfTest(lexicon: Lexicon, tokens: readonly Token[], from: number, leads: boolean): number {
  const ends = (at: number): boolean => {
    const token = tokens[at] as Token;
    return (
      !token.named &&
      (endsSentence(token) ||
        isMark(token, ",;:()|") ||
        (isMark(token, "-") && token.spaced) ||
        token.word === "then" ||
        ELSE.at(tokens, at) > 0)
    );
  };
  const isShort =
    /^(not|so)$/.test(tokens[from]?.word ?? "") &&
    (/^(i|hav|try)$/.test(tokens[from + 1]?.stem ?? "") ||
      (tokens[from + 1]?.word === "the" && opensOrder(lexicon, tokens, from + 2)) ||
      (isName(tokens[from + 1]) && tokens[from]?.word === "not") ||
      opensOrder(lexicon, tokens, from + 1));
  if (isShort) return from + 1;
  let end = from;
  while (end < Math.min(tokens.length, from + REACH) && !ends(end)) end++;
  // A comma further on may be only the order's own: "if that failed court Molly, spend 12".
  const opensSequel = (at: number): boolean =>
    /^(and|or|that|think|says?)$/.test(tokens[at - 1]?.word ?? "")
      ? false
      : (/^(i|he)$/.test(tokens[at]?.word ?? "") &&
          (tokens[at + 1]?.word === "will" || opensOrder(lexicon, tokens, at + 1))) ||
        (/^(fail|succeed|work)/.test(tokens[at - 1]?.word ?? "") && opensOrder(lexicon, tokens, at));
  for (let at = from + 2; leads && at < end; at++) if (opensSequel(at)) return at;
  const isClosed =
    tokens[end]?.word === "then" ||
    (isMark(tokens[end], ",:-\n") && ELSE.at(tokens, end + 1) + IF.at(tokens, end + 1) === 0);
  if (!leads || isClosed) return end;
  let reach = from + 1;
  for (let at = from; at < end; at++) {
    const isNoun =
      /^(a|the|no|my|his|any|of|at|in)$/.test(tokens[at - 1]?.word ?? "") &&
      !/^(to|say)$/.test(tokens[at - 2]?.stem ?? "");
    const isVerb =
      /^(take|takes|bring|brings|go|goes|head|heads|off)$/.test(tokens[at]?.word ?? "") &&
      tokens[at + 1]?.word !== "well";
    if (
      at >= reach &&
      isVerb &&
      !/^(i|he|she|they|it|that|to|will|not|can)$/.test(tokens[at - 1]?.word ?? "") &&
      !tokens[at - 1]?.mentions
    )
      return at;
    const isNamed =
      reach > from + 1 &&
      isName(tokens[at]) &&
      !/^(and|or|to|into|with|by|called|as)$/.test(tokens[at - 1]?.word ?? "");
    if (at >= reach && (isNamed || (opensOrder(lexicon, tokens, at) && !isPast(tokens[at] as Token))) && !isNoun)
      return at;
    for (const { to } of signalsAt(lexicon, lexicon.conditions, tokens, at)) reach = Math.max(reach, to);
  }
  return end;
}

/** The same, for a test that stands under no week, and so may be followed by any order. */
export function endOfMonthTest(lexicon: Lexicon, tokens: readonly Token[], from: number, leads: boolean): number {
  const end = endOfTest(lexicon, tokens, from, leads);
  const opensMonthOrder = (at: number): boolean =>
    !/^(i|he|to|not|can|will|a|the|my|and|or)$/.test(tokens[at - 1]?.word ?? "") &&
    signalsAt(lexicon, lexicon.orders, tokens, at).some(
      ({ role, fills, wording }) => role === "form" && fills.length > 0 && wording.phrase.timing === "before",
    );
  for (let at = from + 1; leads && at < end; at++) if (opensMonthOrder(at)) return at;
  return end;
}

/** "Everything else stays" offers no second choice. */
export function elseAt(tokens: readonly Token[], at: number): number {
  const isPronoun = /^(every|any|some|no)thing$|^(every|some)(one|body)$|^(all|what)$/.test(tokens[at - 1]?.word ?? "");
  return tokens[at]?.named || (isPronoun && tokens[at]?.word === "else") ? 0 : ELSE.at(tokens, at);
}

/** "Until she accepts" is a test like "unless", where "until closing time" is only a turn of speech. */
export function untilAt(lexicon: Lexicon, tokens: readonly Token[], at: number): number {
  if (!/^(until|till)$/.test(tokens[at]?.word ?? "")) return 0;
  const test = tokens.slice(at + 1, endOfTest(lexicon, tokens, at + 1, false));
  return Number(test.some((_, n) => signalsAt(lexicon, lexicon.conditions, test, n).length > 0));
}
