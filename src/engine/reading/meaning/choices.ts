import { signalsAt, slotHitsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/runs.js";
import { sayings } from "../words/sayings.js";
import { endsSentence, isMark, isName, type Token } from "../words/tokens.js";

/** One arm of a week's "if" and "else", before its words are understood. */
export interface Choice {
  readonly tokens: Token[];
  test?: readonly Token[];
  /** It came with "as long as" or the like, which may be only a turn of speech. */
  loose?: boolean;
  /** It came with "unless". */
  reversed?: boolean;
  /** It follows an "else". */
  readonly isFallback: boolean;
}

const ELSE =
  sayings(`else, otherwise, or else|otherwise, failing that|which|this, or failing that, fallback, fall back, falling back, backup, back up plan,
  plan b, alternatively, in which case, second choice, as a fallback|backup`);
const IF = sayings(
  "if, unless, provided, provided|providing|assuming that, providing, assuming, as|so long as, only if, should he|she|they|that|it|this",
);
const REACH = 80;

/** Where the next "if" is that is no part of an order's own words, like "surrender if below 40". */
export function ifAt(lexicon: Lexicon, tokens: readonly Token[], at: number): number {
  const length = tokens[at]?.named
    ? 0
    : IF.at(tokens, at) || (tokens[at]?.word === "should" && tokens[at + 1]?.mentions ? 1 : 0);
  if (length === 0) return 0;
  const recent = Array.from({ length: Math.min(at, REACH / 2) + 1 }, (_, n) => at - n);
  const signals = recent.flatMap((from) => signalsAt(lexicon, lexicon.orders, tokens, from));
  const riders = [...new Set(signals.map(({ wording }) => wording))].flatMap((wording) =>
    recent.slice(0, 7).flatMap((from) => slotHitsAt(lexicon, wording, tokens, from)),
  );
  if ([...signals, ...riders].some(({ words }) => words.includes(at))) return 0;
  return length;
}

function opensOrder(lexicon: Lexicon, tokens: readonly Token[], at: number): boolean {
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
        isMark(token, ",;:)|") ||
        (isMark(token, "-") && token.spaced) ||
        token.word === "then" ||
        ELSE.at(tokens, at) > 0)
    );
  };
  const isShort =
    /^(not|so)$/.test(tokens[from]?.word ?? "") &&
    (tokens[from + 1]?.stem === "i" || opensOrder(lexicon, tokens, from + 1));
  if (isShort) return from + 1;
  let end = from;
  while (end < Math.min(tokens.length, from + REACH) && !ends(end)) end++;
  const isClosed =
    tokens[end]?.word === "then" ||
    (isMark(tokens[end], ",:-\n") &&
      ELSE.at(tokens, end + 1) + IF.at(tokens, end + 1) === 0 &&
      opensOrderSoon(lexicon, tokens, end + 1, from, end));
  if (!leads || isClosed) return end;
  let reach = from + 1;
  for (let at = from; at < end; at++) {
    const isNoun = /^(a|the|no|my|his|any|of|at|in)$/.test(tokens[at - 1]?.word ?? "") && tokens[at - 2]?.word !== "to";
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
    if (at >= reach && (isNamed || opensOrder(lexicon, tokens, at)) && !isNoun) return at;
    for (const { to } of signalsAt(lexicon, lexicon.conditions, tokens, at)) reach = Math.max(reach, to);
  }
  return end;
}

/** The comma of "if I have a mistress go to the club, carouse" does not end the test. */
function opensOrderSoon(lexicon: Lexicon, tokens: readonly Token[], after: number, from: number, end: number): boolean {
  const isPlain = (at: number): boolean =>
    signalsAt(lexicon, lexicon.orders, tokens, at).some(
      ({ role, wording }) => role === "form" && wording.phrase.timing === "week",
    );
  const hasOwn = tokens
    .slice(from + 2, end)
    .some(
      (_, n) =>
        isPlain(from + 2 + n) && !/^(a|the|no|my|his|any|of|at|in|to|not)$/.test(tokens[from + 1 + n]?.word ?? ""),
    );
  return !hasOwn || isPlain(after);
}

/** In "visit her, or rest if she is away" the test is for the last order alone. Takes its words from the choice. */
function ownWordsOfTest(lexicon: Lexicon, { tokens }: Choice): Token[] {
  const recent = tokens.slice(-REACH);
  const starts = recent.flatMap((_, at) => (opensOrder(lexicon, recent, at) ? [at] : []));
  const joint = recent.findLastIndex((token, at) => isJoint(token) && at < (starts.at(-1) ?? 0));
  return joint > (starts[0] ?? Infinity) ? tokens.splice(joint + 1 - recent.length) : [];
}

export function choicesIn(lexicon: Lexicon, tokens: readonly Token[]): Choice[] {
  const choices: Choice[] = [{ tokens: [], isFallback: false }];
  let hasOrder = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const last = choices.at(-1) as Choice;
    const [otherwise, test] = [token.named ? 0 : ELSE.at(tokens, at), ifAt(lexicon, tokens, at)];
    if (otherwise > 0) {
      choices.push({ tokens: [], isFallback: true });
      [at, hasOrder] = [at + otherwise - 1, false];
    } else if (test > 0) {
      const before = tokens[at - 1];
      const isApart = isJoint(before) || isMark(before, "(");
      const end = endOfTest(lexicon, tokens, at + test, !hasOrder || isApart);
      const next = tokens
        .slice(end, end + 12)
        .findIndex((_, n) => signalsAt(lexicon, lexicon.orders, tokens, end + n).length > 0);
      const hasSequel =
        next >= 0 &&
        !tokens.slice(end, end + next).some((one, n) => isMark(one, ".;!?)") || ELSE.at(tokens, end + n) > 0);
      const opens: boolean = (hasOrder && (endsSentence(before) || (isApart && hasSequel))) || last.test !== undefined;
      const own = isApart ? [] : ownWordsOfTest(lexicon, last);
      if (opens || own.length > 0) choices.push({ tokens: own, isFallback: false });
      Object.assign(choices.at(-1) as Choice, {
        test: tokens.slice(at + test, end),
        reversed: token.word === "unless",
        loose: /^(as|so|should)$/.test(token.word),
      });
      hasOrder = own.length > 0 || (hasOrder && !opens);
      at = end - 1;
    } else if (token.word !== "endif") {
      last.tokens.push(token);
      hasOrder ||= signalsAt(lexicon, lexicon.orders, tokens, at).length > 0;
    }
  }
  return choices;
}
