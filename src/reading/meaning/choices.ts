import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import { endsSentence, isMark, isName, type Token } from "../words/tokens.js";
import { elseAt, endOfTest, ifAt, opensOrder, REACH, untilAt } from "./test-bounds.js";

/** One arm of a week's "if" and "else", before its words are understood. */
export interface Choice {
  readonly tokens: Token[];
  /** Its "else", its "if" and the like. */
  readonly joints: Token[];
  test?: readonly Token[];
  /** It came with "as long as" or the like, which may be only a turn of speech. */
  loose?: boolean;
  /** It came with "unless". */
  reversed?: boolean;
  /** The test comes after the order that it is for. */
  follows?: boolean;
  /** It follows an "else". */
  readonly isFallback: boolean;
}

/** In "visit her, or rest if she is away" the test is for the last order alone. Takes its words from the choice. */
function ownWordsOfTest(lexicon: Lexicon, { tokens }: Choice): Token[] {
  const recent = tokens.slice(-REACH);
  const followsOr = (at: number): boolean =>
    recent[at - (/^(to|with)$/.test(recent[at - 1]?.word ?? "") ? 2 : 1)]?.word === "or";
  const starts = recent.flatMap((_, at) =>
    opensOrder(lexicon, recent, at) || (followsOr(at) && isName(recent[at])) ? [at] : [],
  );
  const joint = recent.findLastIndex((token, at) => isJoint(token) && at < (starts.at(-1) ?? 0));
  return joint > (starts[0] ?? Infinity) ? tokens.splice(joint + 1 - recent.length) : [];
}

export function choicesIn(lexicon: Lexicon, tokens: readonly Token[]): Choice[] {
  const choices: Choice[] = [{ tokens: [], joints: [], isFallback: false }];
  let [hasOrder, isWaiting] = [false, false];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const last = choices.at(-1) as Choice;
    const until = untilAt(lexicon, tokens, at);
    const otherwise = isWaiting && token.word === "then" ? 1 : elseAt(tokens, at);
    const test = until || ifAt(lexicon, tokens, at);
    if (otherwise + test > 0) isWaiting = until > 0;
    if (otherwise > 0) {
      // "..., with Anne as a backup" names the second choice first.
      const isAfter =
        token.word === "as" &&
        (tokens[at + otherwise]?.type ?? "mark") === "mark" &&
        !isMark(tokens[at + otherwise], ":,-");
      const joint = isAfter ? last.tokens.findLastIndex(isJoint) : -1;
      const joints = tokens.slice(at - Number(tokens[at - 1]?.word === "or"), at + otherwise);
      choices.push({ tokens: joint > 0 ? last.tokens.splice(joint + 1) : [], joints, isFallback: true });
      [at, hasOrder] = [at + otherwise - 1, false];
    } else if (test > 0) {
      const before = tokens[at - 1];
      const isApart = isJoint(before) || isMark(before, "(");
      const end = endOfTest(lexicon, tokens, at + test, !hasOrder || isApart);
      const next = tokens
        .slice(end, end + 12)
        .findIndex((one, n) => isName(one) || signalsAt(lexicon, lexicon.orders, tokens, end + n).length > 0);
      const hasSequel =
        next >= 0 &&
        !tokens.slice(end, end + next).some((one, n) => isMark(one, ".;!?)") || elseAt(tokens, end + n) > 0);
      const opens: boolean = (hasOrder && (endsSentence(before) || (isApart && hasSequel))) || last.test !== undefined;
      // With an "else" to follow, the test is for all that goes before it, unless it shares a bracket with some of that.
      const hasElse = elseAt(tokens, end + Number(isMark(tokens[end], ",;"))) > 0;
      const bracket = token.aside === "brackets" ? last.tokens.findLastIndex((one) => isMark(one, "(,")) : -1;
      const own = isApart
        ? []
        : isMark(last.tokens[bracket], "(") && hasOrder && last.tokens[bracket + 1]?.word !== "or"
          ? last.tokens.splice(bracket)
          : hasElse
            ? []
            : ownWordsOfTest(lexicon, last);
      if (opens || own.length > 0)
        choices.push({
          tokens: own,
          joints: last.tokens.slice(-2).filter(({ word }) => /^(or|but)$/.test(word)),
          isFallback: false,
        });
      choices.at(-1)?.joints.push(...tokens.slice(at, at + test));
      Object.assign(choices.at(-1) as Choice, {
        test: tokens.slice(at + test, end),
        // "Practise, unless X, then Y" does Y when X holds.
        reversed:
          (token.word === "unless" &&
            !(opens && hasOrder && tokens.slice(end, end + 2).some(({ word }) => word === "then"))) ||
          until > 0,
        follows: hasOrder && !opens,
        loose: /^(as|so|should|until|till)$/.test(token.word),
      });
      hasOrder = own.length > 0 || (hasOrder && !opens);
      at = end - 1;
    } else if (token.word === "endif") last.joints.push(token);
    else {
      last.tokens.push(token);
      hasOrder ||= signalsAt(lexicon, lexicon.orders, tokens, at).length > 0;
    }
  }
  return choices;
}

/** "No FC -> bawdy house; otherwise rest", with its "if" put back. */
export function withArrowAsTest(lexicon: Lexicon, tokens: readonly Token[]): readonly Token[] {
  const from = tokens.findIndex(({ type }) => type !== "mark");
  const arrow = tokens
    .slice(0, from + 8)
    .findIndex((token, at) => at > from && isMark(token, ":") && /[=>→]$/.test(token.raw));
  const isTest =
    arrow > 0 &&
    !tokens.slice(0, arrow).some((_, at) => ifAt(lexicon, tokens, at) + elseAt(tokens, at) > 0) &&
    tokens.some((_, at) => at > arrow && elseAt(tokens, at) > 0) &&
    signalsAt(lexicon, lexicon.orders, tokens, from).length === 0;
  return isTest ? tokens.toSpliced(from, 0, ...lexicon.scan("if", tokens[from]?.line ?? 0)) : tokens;
}
