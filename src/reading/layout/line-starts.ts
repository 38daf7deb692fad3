import { signalsAt, slotHitsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import type { OrderWording } from "../phrases/patterns.js";
import { sayings } from "../words/sayings.js";
import { isMark, mark, type Token, withoutMarks } from "../words/tokens.js";
import { numberAt, weekNameAt } from "./week-names.js";

export const POSTSCRIPT = sayings("ps, pps, postscript, edit, update, correction");
export const STANDING = sayings(
  "standing, standing order|orders|instructions, standing order|orders please, as standing order|orders, and as standing order|orders, my standing order|orders, new standing order|orders, nmr, nmr|default|fallback|contingency order|orders, my nmr|default order|orders, orders if|for|on nmr, if|on nmr, in case of nmr",
);
const SECTION = sayings(
  "pre, premonth, premonthly, before, orders, my orders, weekly, the weeks, other, misc, monthly, also, end of month, after the month",
);
const SIGN_OFF = sayings(
  "cheers, thanks, thank you, many thanks, ta, regards, kind|best|warm regards|wishes, all the best, best, ttfn",
);

/** The line from its first word or figure, past any bullet or rule. */
export function unbulleted(tokens: readonly Token[]): readonly Token[] {
  const letter = Number(isMark(tokens[0], "("));
  const lettered = /^[a-h]$/.test(tokens[letter]?.word ?? "") && isMark(tokens[letter + 1], ")") ? letter + 2 : 0;
  const from = tokens.findIndex((token, at) => at >= lettered && !isMark(token, "-:|/."));
  if (from < 0) return [];
  // "[Week 1]" and "[Standing orders]" are labels like any other.
  const close = weekNameAt(tokens, from + 1)?.to ?? from + 1 + STANDING.at(tokens, from + 1);
  const isBracketed = isMark(tokens[from], "(") && close > from + 1 && isMark(tokens[close], ")");
  return isBracketed ? tokens.with(close, mark(":", tokens[close]?.line ?? 0)).slice(from + 1) : tokens.slice(from);
}

export function opensWithWeek(tokens: readonly Token[]): boolean {
  const name = weekNameAt(tokens, 0);
  return name?.style === "label" || name?.style === "number" || numberAt(tokens, 0, 0) !== undefined;
}

/** "Week 3: ...", where "Week 3 will find me at home" is only a sentence. */
export function opensWithWeekLabel(tokens: readonly Token[]): boolean {
  const name = weekNameAt(tokens, 0);
  return name?.style === "label" && (name.to === tokens.length || isMark(tokens[name.to], ":-.)|"));
}

export function opensWithOrder(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  // An order may be printed as a rider alone, like "bravery +1".
  const isRider = (wording: OrderWording): boolean =>
    wording.phrase.timing === "before" && slotHitsAt(lexicon, wording, tokens, 0).some(({ role }) => role === "slot");
  return signalsAt(lexicon, lexicon.orders, tokens, 0).some(
    ({ role, gaps, wording }) => (role === "form" && gaps === 0) || isRider(wording),
  );
}

/** "I vote against Teach", "I will borrow 50". */
export function opensWithOwnDeed(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const verb = tokens[1]?.word === "will" ? 2 : 1;
  return (
    tokens[0]?.word === "i" &&
    signalsAt(lexicon, lexicon.orders, tokens, verb).some(({ wording }) => wording.phrase.timing === "before")
  );
}

/** "1 duty", with no mark after its figure. */
export function opensList(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const isWeekly = signalsAt(lexicon, lexicon.orders, tokens, 1).some(
    ({ wording }) => wording.phrase.timing === "week",
  );
  return isWeekly && numberAt(tokens, 0, 1) !== undefined;
}

/** A line of a form: a short title, and a colon. */
export function isField(tokens: readonly Token[]): boolean {
  const colon = tokens.slice(0, 14).findIndex((token) => isMark(token, ":"));
  const title = tokens.slice(0, Math.max(0, colon));
  const bracket = title.findIndex((token) => isMark(token, "("));
  return colon > 0 && (bracket < 0 ? colon : bracket) <= 5 && !title.some((token) => isMark(token, ",."));
}

export function opensSection(tokens: readonly Token[]): boolean {
  return (
    SECTION.at(tokens, 0) > 0 &&
    (isField(tokens) || withoutMarks(tokens).length <= 3 || tokens[0]?.word.startsWith("pre") === true)
  );
}

export function isSignOff(tokens: readonly Token[]): boolean {
  const length = SIGN_OFF.at(tokens, 0);
  const isAlone = tokens[length]?.type !== "word" || /^(m|mate|all|again|folks)$/.test(tokens[length]?.word ?? "");
  return length > 0 && withoutMarks(tokens).length <= length + 2 && isAlone;
}

/** A line that cannot be the tail of the one above. */
export function startsAfresh(tokens: readonly Token[]): boolean {
  return (
    opensWithWeek(tokens) ||
    POSTSCRIPT.at(tokens, 0) > 0 ||
    STANDING.at(tokens, 0) > 0 ||
    isField(tokens) ||
    isSignOff(tokens)
  );
}

/** An order with a condition, as a receipt prints it: "if I have a mistress then ...". */
export function opensWithTest(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const isPlain = (): boolean => signalsAt(lexicon, lexicon.conditions, tokens, 1).some(({ role }) => role === "form");
  return tokens[0]?.raw === "if" && tokens.some(({ word }) => word === "then") && isPlain();
}
