import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { isMark, isPast, type Token } from "../words/tokens.js";

export interface WeekName {
  readonly to: number;
  /** Which weeks; or so many from the last one named; or those that nothing else fills. */
  readonly weeks: readonly number[] | { readonly count: number } | "remaining";
  /** A "label" has the word and the figure, like "Week 2". A "number" is a figure alone, as in a list. */
  readonly style: "label" | "number" | "prose";
}

const ORDINALS = new Map(
  Object.entries({ first: 1, opening: 1, second: 2, third: 3, fourth: 4, forth: 4, last: 4, final: 4, fifth: 5 }),
);
const ROMAN = ["i", "ii", "iii", "iv"];
const RANGE = sayings("-, to, through, thru, till, until, through to");
const AND = sayings("and, n, /, and in, and also");
const IN_THE = sayings("the, in the");
const TITLE = sayings("action|actions|order|orders|activity :");
export const MOVE = sayings("move, moves, moved, moving, shift, postpone, push, bring forward");
const ONWARDS = sayings("onward|onwards");
const WHOLE_MONTH = sayings(
  "all month, all the month, whole|entire month, every|each week, all weeks, all 4, all 4 weeks, throughout the month, spend|spends|spending the|this month",
);
const REMAINING = sayings(
  "rest|remainder of the|this month|weeks|time, rest|remainder of month, remaining|other weeks|week, remaining|other 2|3 weeks, every other week, the rest is|are, each|every week after that, thereafter",
);
const OTHERS = sayings("other|remaining 2|3, the rest, in between");
const MIDDLE = sayings(
  "middle 2 weeks, 2 middle weeks, 2 weeks between, 2 weeks in between, middle weeks, middle fortnight",
);
const ALTERNATE = sayings("odd|even weeks, odd|even numbered weeks");
const NEXT = sayings("next|following week, week after, week after that");
const OPENING = sayings(
  "start|starts|begin|begins|open|opens the month by|with|at|in, kick|kicks off the month, kick|kicks off with|at|by, to start|begin with",
);
const CLOSING = sayings(
  "end|ends|ending|finish|finishes|finishing|close|closes the month, round|rounds|rounding|finish|finishes|see|sees|close|closes off|out the month, round|rounds|rounding|finish|finishes the month off",
);
const BOTH_ENDS = sayings("open|opens|start|starts|begin|begins and close|closes|end|ends|finish|finishes the month");
const HALVES = sayings(
  "first|second|last|latter|final half of the month, second|latter half, first|second|last|final fortnight",
);

function isWeek(token: Token | undefined): boolean {
  return /^(weeks?|wks?|wek)$/.test(token?.word ?? "");
}

function figureAt(tokens: readonly Token[], at: number): number | undefined {
  const token = tokens[at];
  if (!token || token.money) return undefined;
  const roman =
    (token.raw === token.raw.toUpperCase() || (at === 0 && isMark(tokens[1], ".)"))) &&
    (token.word !== "i" || isMark(tokens[at + 1], ":.-)"));
  if (roman && ROMAN.includes(token.word)) return ROMAN.indexOf(token.word) + 1;
  return Number.isInteger(token.value) && Math.abs(token.value ?? 0) < 10 ? Math.abs(token.value ?? 0) : undefined;
}

function span(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, n) => from + n);
}

/** "1", "2-4", "1, 2 & 3", "first and third". */
function listAt(
  tokens: readonly Token[],
  from: number,
  read: (at: number) => number | undefined,
): { weeks: number[]; to: number } | undefined {
  const first = read(from);
  if (first === undefined) return undefined;
  const weeks = [first];
  for (let to = from + 1; ; ) {
    const comma = isMark(tokens[to], ",") ? 1 : 0;
    const range = RANGE.at(tokens, to);
    let at = to + (range || comma + AND.at(tokens, to + comma));
    if (at === to) return { weeks, to };
    if (tokens[at]?.word === "the" && isWeek(tokens[at + 1])) at++;
    const isRepeated = isWeek(tokens[at]) || tokens[at]?.word === "w";
    if (tokens[at]?.word === "the" || (isRepeated && (!comma || from <= 1))) at++;
    const [last, next, after] = [weeks.at(-1) ?? first, read(at), tokens[at + 1]];
    // In "Week 1 - 3 bets of 10" the 3 counts bets.
    const counts = after?.type === "word" && !isWeek(after) && /^x$|[^s]s$/.test(after.word) && !isSmall(after);
    if (
      next === undefined ||
      next <= last ||
      (counts && !/s$/.test(tokens[from - 1]?.word ?? "s") && tokens[at]?.spaced)
    )
      return { weeks, to };
    weeks.push(...(range ? span(last + 1, next) : [next]));
    to = at + 1;
  }
}

function labelAt(tokens: readonly Token[], at: number): WeekName | undefined {
  // "2 week:" is how some other languages have it.
  const figure = at === 0 && tokens[1]?.word === "week" && isMark(tokens[2], ":-") ? figureAt(tokens, 0) : undefined;
  if (figure && figure > 1) return { weeks: [figure], to: 2, style: "label" };
  const isShort = tokens[at]?.word === "w" && tokens[at + 1]?.type === "number";
  const isMisspelt =
    tokens[at + 1]?.type === "number" && /^(weak|wee[a-z]?|we[a-z]k|weke|ewek|eek|wkk)s?$/.test(tokens[at]?.word ?? "");
  if (!isWeek(tokens[at]) && !isShort && !isMisspelt) return undefined;
  // In "move it from week 2 to week 3" only the last is given an order.
  if (tokens[at - 1]?.word === "from" && MOVE.within(tokens.slice(Math.max(0, at - 10), at))) return undefined;
  const ordinal = tokens[at + 1]?.word === "the" ? ORDINALS.get(tokens[at + 2]?.word ?? "") : undefined;
  if (ordinal && at === 0) return { weeks: [ordinal], to: 3, style: "label" };
  const from = at + (isMark(tokens[at + 1], ".-:") || /^(no?|nr|num|number)$/.test(tokens[at + 1]?.word ?? "") ? 2 : 1);
  const list = listAt(tokens, from, (place) => figureAt(tokens, place));
  if (!list) return undefined;
  const isFrom = tokens[at - 1]?.word === "from" && at === 1 && list.weeks.length === 1;
  const onwards = ONWARDS.at(tokens, list.to) || Number(isFrom && tokens[list.to]?.word === "on");
  return {
    weeks: onwards || isFrom ? span(list.weeks[0] ?? 1, 4) : list.weeks,
    to: list.to + onwards + Math.min(1, TITLE.at(tokens, list.to)),
    style: "label",
  };
}

function ordinalAt(tokens: readonly Token[], at: number): WeekName | undefined {
  const list = listAt(tokens, at, (place) => ORDINALS.get(tokens[place]?.word ?? ""));
  if (!list) return undefined;
  const { weeks, to } = list;
  const count = tokens[to]?.value;
  if (count && count <= 4 && isWeek(tokens[to + 1])) {
    const start = weeks[0] === 1 ? 1 : 5 - count;
    return { weeks: span(start, start + count - 1), to: to + 2, style: "prose" };
  }
  // "The first three weeks ..., and the last one".
  const isElided =
    count &&
    count < 4 &&
    /^\p{L}+$/u.test(tokens[to]?.raw ?? "") &&
    tokens[at - 1]?.word === "the" &&
    tokens.slice(Math.max(0, at - 25), at).some(isWeek);
  if (isElided && (count === 1 || weeks[0] === 4))
    return { weeks: count === 1 ? weeks : span(5 - count, 4), to: to + 1, style: "prose" };
  const isHeading = at === 0 && isMark(tokens[to + (isWeek(tokens[to]) ? 1 : 0)], ":-=|)");
  const hasArticle = /^(the|his|my)$/.test(tokens[at - 1]?.word ?? "");
  // "The first week and the second week".
  const more = isWeek(tokens[to]) && tokens[to + 1]?.word === "and" ? to + 2 + IN_THE.at(tokens, to + 2) : 0;
  const second = more > 0 && isWeek(tokens[more + 1]) && tokens[more + 2]?.type !== "word" && ordinalAt(tokens, more);
  if (second && Array.isArray(second.weeks)) return { ...second, weeks: [...weeks, ...second.weeks] };
  if (isWeek(tokens[to])) {
    const isRealLife =
      tokens[at]?.word === "last" &&
      !hasArticle &&
      !tokens
        .slice(Math.max(0, at - 15), at)
        .some(({ word }, n, lead) => word === "third" || (NEXT.at(lead, n) > 1 && word === "week")) &&
      !isHeading &&
      !isMark(tokens[to + 1], ":") &&
      !(
        isMark(tokens[at - 1], ".") &&
        tokens.slice(0, at).some(({ word }) => word === "first") &&
        !tokens.slice(to).some(isPast)
      ) &&
      !(at === 0 && isMark(tokens[to + 1], ",") && !/^(i|we|my|you)$/.test(tokens[to + 2]?.word ?? ""));
    return isRealLife
      ? undefined
      : { weeks, to: to + 1, style: isHeading || (at === 0 && !tokens[to + 1]) ? "label" : "prose" };
  }
  if (isHeading) return { weeks, to, style: "number" };
  const next = tokens[to];
  const standsAlone =
    !next ||
    next.mentions ||
    (isSmall(next) && !isMark(next, '"') && !/^(time|thing|of|day|night|order|turn|month|place)$/.test(next.word)) ||
    /ing$/.test(next.word);
  return hasArticle && standsAlone ? { weeks, to, style: "prose" } : undefined;
}

function opensCount(tokens: readonly Token[], at: number): boolean {
  return isWeek(tokens[at + 1]) || tokens.slice(at, at + 2).some(({ word }) => word === "fortnight");
}

/** The weeks named from this token on, in any of the ways that people name them. */
export function weekNameAt(tokens: readonly Token[], at: number): WeekName | undefined {
  const prose = (length: number, weeks: WeekName["weeks"]): WeekName | undefined =>
    length > 0 ? { weeks, to: at + length, style: "prose" } : undefined;
  const { word = "", value, named } = tokens[at] ?? {};
  if (named) return undefined;
  const isCount = (place: number): boolean => isWeek(tokens[place + 1]) && figureAt(tokens, place + 2) === undefined;
  const count = word === "next" ? tokens[at + 1]?.value : undefined;
  const length = HALVES.at(tokens, at);
  return (
    labelAt(tokens, at) ??
    prose(length, word === "first" ? [1, 2] : [3, 4]) ??
    ordinalAt(tokens, at) ??
    prose(
      /^(from|starting)$/.test(tokens[at + REMAINING.at(tokens, at)]?.word ?? "") ? 0 : REMAINING.at(tokens, at),
      "remaining",
    ) ??
    prose(
      word === "all" && tokens[at + 1]?.value && !isWeek(tokens[at + 2]) && !isMark(tokens[at + 2], ":")
        ? 0
        : WHOLE_MONTH.at(tokens, at),
      [1, 2, 3, 4],
    ) ??
    prose(
      tokens[at + 2]?.type === "word" ||
        (word === "the" &&
          (at === 0 ||
            !/^(for|\w{4,})$/.test(tokens[at - 1]?.word ?? "") ||
            /^(needs?|and|with|enjoys?)$/.test(tokens[at - 1]?.word ?? "")))
        ? 0
        : OTHERS.at(tokens, at),
      "remaining",
    ) ??
    prose(BOTH_ENDS.at(tokens, at), [1, 4]) ??
    prose(ALTERNATE.at(tokens, at), word === "odd" ? [1, 3] : [2, 4]) ??
    // In "starts the month with a week at the play" the count says which.
    prose(opensCount(tokens, at + OPENING.at(tokens, at)) ? 0 : OPENING.at(tokens, at), [1]) ??
    prose(
      word === "to" && tokens[at + 1]?.word === "finish" && isMark(tokens[at + 2], ".") ? 2 : CLOSING.at(tokens, at),
      [4],
    ) ??
    prose(word === "week" && /^(the|next)$/.test(tokens[at + 2]?.word ?? "") ? 0 : NEXT.at(tokens, at), { count: 1 }) ??
    prose(MIDDLE.at(tokens, at), [2, 3]) ??
    prose(count && count <= 4 && isCount(at + 1) ? 3 : 0, { count: count ?? 0 }) ??
    prose(value && Number.isInteger(value) && value > 0 && value <= 4 && isCount(at) ? 2 : 0, { count: value ?? 0 }) ??
    prose(
      word === "a" && isWeek(tokens[at + 1]) && /^(of|at|in|with|on)$|ing$/.test(tokens[at + 2]?.word ?? "") ? 2 : 0,
      { count: 1 },
    ) ??
    prose(word === "fortnight" ? 1 : 0, { count: 2 })
  );
}

/** "2)", "3.", "1-2:", or just "4" where that is the figure that a list would have next. */
export function numberAt(tokens: readonly Token[], at: number, expected: number): WeekName | undefined {
  const isTitled =
    at === 0 && /^(turn|action|move|no|number|slot|semaine)$/.test(tokens[0]?.word ?? "") && isMark(tokens[2], ":-.)");
  const from = at + (isMark(tokens[at], "(") || isTitled ? 1 : 0);
  const list = listAt(tokens, from, (place) =>
    tokens[place]?.word === "i" && at > 0 ? undefined : figureAt(tokens, place),
  );
  if (!list || (isWeek(tokens[list.to]) && figureAt(tokens, list.to + 1) === undefined)) return undefined;
  const next = tokens[list.to];
  if (isMark(next, ").:-|/") && (at === 0 || list.weeks[0] === expected))
    return { weeks: list.weeks, to: list.to + 1, style: "number" };
  // "..., 2 small bets of 10" counts bets.
  const [, thing, of, each] = tokens.slice(list.to, list.to + 4);
  const isCount =
    at > 0 && (thing?.word === "bets" || (thing?.word.endsWith("s") && of?.word === "of" && each?.type === "number"));
  const isBare =
    !isCount &&
    list.weeks[0] === expected &&
    (/\d/.test(tokens[from]?.raw ?? "") || (at === 0 && /^I[IV]/.test(tokens[0]?.raw ?? ""))) &&
    !/^x$|^[a-z]{2,4}[^s]s$/.test(next?.word ?? "");
  return isBare && (next || at === 0) && next?.type !== "number" ? { ...list, style: "number" } : undefined;
}

/** "Rapier in weeks 1 and 2, and rest in 3 and 4": the word is dropped after its first use. */
export function bareWeeksAt(tokens: readonly Token[], at: number, last: WeekName | undefined): WeekName | undefined {
  const list =
    last?.style === "label" && tokens[at - 1]?.word === "in"
      ? listAt(tokens, at, (place) => figureAt(tokens, place))
      : undefined;
  const isEnded = list && ((tokens[list.to]?.type ?? "mark") === "mark" || tokens[list.to]?.word === "and");
  return isEnded && list.weeks.every((week) => week <= 4) ? { ...list, style: "prose" } : undefined;
}
