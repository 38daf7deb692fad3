import { MONTH_NAMES, monthOfYear, yearOf } from "../../engine/calendar.js";
import { fold } from "../../engine/spelling.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { isPleasantry, isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { isMark, sentencesOf, type Token } from "../words/tokens.js";
import { monthNamed } from "./asides.js";
import { opensWithWeek } from "./line-starts.js";

const LOOKING_BACK = sayings(
  "thanks, thank, missed, forgot, sorry, last, were, was, after, since, late, due, next, will, re, date, sent",
);
const OF_ORDERS = sayings("orders, order, turn, moves, plans, actions, month");
/** A year further off than this is the writer's own, and not the game's. */
const GAME_YEARS = 100;

function monthIn(lexicon: Lexicon, sentence: readonly Token[]): { month: number; year?: number } | undefined {
  const isYear = (token?: Token): boolean =>
    Math.abs((token?.value ?? 0) - yearOf(lexicon.w.month)) < GAME_YEARS && !token?.money;
  const town = fold(lexicon.w.setting.town).split(" ");
  const isFiller = (token: Token): boolean =>
    isSmall(token) ||
    token.mentions !== undefined ||
    token.named === true ||
    town.includes(token.word) ||
    isYear(token) ||
    /^(sl|en|garde|subject)$/.test(token.word) ||
    (token.value ?? 99) < 32;
  for (const [at, token] of sentence.entries()) {
    const [next, third] = [sentence[at + 1], sentence[at + 2]];
    const inFigures =
      isYear(token) && isMark(next, "-/")
        ? third?.value
        : isYear(third) && isMark(next, "-/")
          ? token.value
          : undefined;
    const month = inFigures ?? (token.mentions ? undefined : monthNamed(token));
    // "Jan, one query": the referee may be called April, or June.
    if (at <= 1 && isMark(next, ",-") && !isYear(third) && sentence.length > 6) continue;
    if (!month || month > 12 || LOOKING_BACK.within(sentence.slice(0, at))) continue;
    const year = [token, next, third].find(isYear)?.value;
    const others = sentence.filter((other) => other !== token && !isFiller(other));
    const isVerb =
      token.word === "may" &&
      next?.type === "word" &&
      !OF_ORDERS.at(sentence, at + 1) &&
      sentence[at - 1]?.word !== "for";
    const isOfOrders =
      OF_ORDERS.within(sentence) &&
      others.every((other) => other.type !== "number") &&
      others.length <= 2 &&
      !LOOKING_BACK.within(sentence);
    const isTitle =
      others.length === 0 &&
      !token.hedge &&
      !sentence.some(isPleasantry) &&
      (year !== undefined || sentence.some(({ mentions }) => mentions));
    if (!isVerb && (isOfOrders || isTitle)) return { month, year };
  }
  return undefined;
}

/** The month that a message is headed with, if it is not the open one. `lines` are those of its head. */
export function otherMonthIn(
  lexicon: Lexicon,
  lines: readonly (readonly Token[])[],
): { name: string; line: number } | undefined {
  const open = lexicon.w.month;
  const firstWeek = lines.findIndex(opensWithWeek);
  for (const tokens of lines.slice(0, firstWeek < 0 ? 6 : firstWeek + 1)) {
    for (const sentence of sentencesOf(tokens.slice(0, 60))) {
      const found = monthIn(lexicon, sentence);
      if (!found) continue;
      const { month, year = yearOf(open) } = found;
      const isOpen = month === monthOfYear(open) && year === yearOf(open);
      return isOpen
        ? undefined
        : { name: `${MONTH_NAMES[month - 1]} ${found.year ?? ""}`.trim(), line: tokens[0]?.line ?? 0 };
    }
  }
  return undefined;
}
