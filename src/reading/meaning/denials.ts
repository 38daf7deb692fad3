import { isJoint } from "../phrases/parting.js";
import { sayings } from "../words/sayings.js";
import { isMark, type Token } from "../words/tokens.js";

const DENIAL =
  sayings(`not, no, never, without, nor, neither, skip, skips, skipping, avoid, avoids, avoiding, instead of, rather than, sans,
  in place of, leave|cut|miss out, stop|stops, steer|steers|steering clear, stay|stays|staying away, decided against, minus, except, zero,
  refuse|refuses|decline|declines to, anything|anywhere|everything but`);
const WITHDRAWAL = sayings(
  "cancel, cancels, cancelled, canceled, withdraw, scrap, scratch, forget, ignore, disregard, delete, remove, drop, undo, scrub, bin, axe",
);
const NO_DENIAL =
  sayings(`no|not more|less|fewer than, no|not more and no|not less|fewer than, not forget, why not, not only, no matter, no doubt,
  not to mention, without fail|delay, no expense, not wait, no wait, no choice|option but, stop|stops when|if|once|after|loss|at`);
const NIL = /^(n|no|none|nil|nope|na|nothing|0|false|nobody|tbd|unchanged)$/;

export function isWithdrawal(denial: Token | undefined): boolean {
  return denial !== undefined && WITHDRAWAL.at([denial], 0) > 0;
}

/** "Take the gambling out of week 2". */
function takenOutAt(tokens: readonly Token[], at: number): number {
  if (tokens[at + 3]?.word !== "out") return 0;
  const words = [0, 1, 3, 4].map((n) => tokens[at + n]?.word).join(" ");
  return Number(/^(take|leave|cut) the out of$/.test(words));
}

/** How many tokens from here deny what follows them. */
export function denialAt(tokens: readonly Token[], at: number): number {
  return takenOutAt(tokens, at) || DENIAL.at(tokens, at) || WITHDRAWAL.at(tokens, at);
}

function isUnanswered(tokens: readonly Token[], colon: number): boolean {
  let at = colon + 1;
  while (isMark(tokens[at], '-()":') && at < colon + 12) at++;
  const isNil = NIL.test(tokens[at]?.word ?? "");
  const next = tokens[at + (isNil ? 1 : 0)];
  if (isNil)
    return !next || next.type === "mark" || /^(thanks|this|needed|yet)$/.test(next.word) || isMark(tokens[at + 2], ":");
  if (/^not$/.test(next?.word ?? "") && /^(this|yet|now|applicable)$/.test(tokens[at + 1]?.word ?? "")) return true;
  return isMark(tokens[colon], ":") && (!next || isMark(next, "\n,"));
}

/** Marks what he says that he will not do, and the fields of a form that he left empty or answered with a no. */
export function markDenials(tokens: readonly Token[]): void {
  let denial: Token | undefined;
  let reach = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const ends = (isJoint(token) && !/^(or|\/)$/.test(token.word)) || isMark(token, "):") || token.type === "text";
    // "Except the first is dagger" says what he will do.
    const isClause = denial?.word === "except" && /^(that|is|are|be)$/.test(token.word);
    if (ends || isClause || at > reach) denial = undefined;
    token.denial = denial;
    const harmless = NO_DENIAL.at(tokens, at) || Number(token.word === "stop" && tokens[at + 1]?.type === "number");
    const isPlainWord = !harmless && !token.named && !token.mentions;
    const length = isPlainWord ? denialAt(tokens, at) : takenOutAt(tokens, at);
    if (length > 0) [denial, reach] = [token, at + (token.word === "no" ? 4 : 40)];
    for (const skipped of tokens.slice(at + 1, at + (harmless || length))) skipped.denial = undefined;
    at += Math.max(0, (harmless || length) - 1);

    if (isMark(token, ":?-|") && isUnanswered(tokens, at)) {
      let from = at;
      while (from > Math.max(0, at - 8) && !isMark(tokens[from - 1], ",;.:|\n")) from--;
      const title = tokens.slice(from, at);
      const isFilled = title.some(({ type, mentions }) => type === "number" || mentions);
      if (!isFilled) for (const word of title) word.denial = token;
    }
  }
}
