import { FILLERS, isSmall } from "../words/english.js";
import { isMark, isName, type Token } from "../words/tokens.js";
import { type Lexicon, ownNameAt } from "./lexicon.js";
import type { Element, Pattern, Wording } from "./patterns.js";
import { type Found, shareAt, valueAt } from "./values.js";

export interface Fill extends Found {
  readonly slot: string;
  readonly from: number;
}

/** A pattern, found in some tokens. */
export interface Match {
  readonly from: number;
  readonly to: number;
  /** The places of its fixed words. */
  readonly words: readonly number[];
  readonly fills: readonly Fill[];
  /** How many stray words it had to step over. */
  readonly gaps: number;
}

const MOST_GAPS = 2;
const MOST_SKIPS = 5;
const LINKS = /^(with|of|in|on|to|at|for|up|is|are|be|will|level|about|around|only|just)$/;

/** A list ends where a rider begins, even if its first word could be in the list: "lunge, surrender below 40". */
export function slotValueAt(
  lexicon: Lexicon,
  wording: Wording,
  name: string,
  tokens: readonly Token[],
  at: number,
): Found | undefined {
  const { slots } = wording.phrase;
  const opensRider = (place: number): boolean =>
    wording.slotPatterns.some(
      (pattern) =>
        slots[pattern.slot ?? ""]?.type !== "names" &&
        typeof pattern.elements[0] === "object" &&
        matchAt(lexicon, wording, pattern, tokens, place),
    );
  const slot = slots[name];
  return slot && valueAt(lexicon, slot, tokens, at, opensRider);
}

function fillAt(
  lexicon: Lexicon,
  wording: Wording,
  pattern: Pattern,
  name: string,
  tokens: readonly Token[],
  at: number,
): Found | undefined {
  const owner = wording.phrase.slots[pattern.slot ?? ""];
  if (owner?.type === "tally") {
    const { value, money } = tokens[at] ?? {};
    const isCount = owner.parts[name]?.otherwise !== undefined;
    return value === undefined || (money && isCount) || tokens[at + 1]?.word === "percent"
      ? undefined
      : { value, to: at + 1 };
  }
  const slot = wording.phrase.slots[name];
  if (slot?.type !== "flag") return slotValueAt(lexicon, wording, name, tokens, at);
  let best: Found | undefined;
  for (const cue of wording.slotPatterns) {
    const to = cue.slot === name ? matchAt(lexicon, wording, cue, tokens, at)?.to : undefined;
    if (to !== undefined && to > (best?.to ?? 0)) best = { value: !cue.contrary, to };
  }
  return best;
}

/** 0 for what may always stand inside a phrase, 1 for a stray word, and undefined for what breaks it. */
function costOfSkipping(lexicon: Lexicon, token: Token, next: Element): number | undefined {
  if (isMark(token, ':-"()|') || (isMark(token, "/") && !token.spaced) || FILLERS.has(token.word)) return 0;
  if (ownNameAt(lexicon, token) || (token.named && !token.mentions)) return 0;
  if (token.type !== "word" || isName(token) || /^(and|or|but|then|if|so|not|no)$/.test(token.word)) return undefined;
  if (LINKS.test(token.word) || token.stem === "i") return 1;
  return typeof next === "string" || isSmall(next) || lexicon.usage.has(token.stem) ? undefined : 1;
}

const SINKING =
  /^(if|when|once|whenever|my|his|i|he|am|is|are|have|has|it|falls?|drops?|goes|go|gets?|sinks?|reduced|down|less|lower|ever|a|an|of)$/;
const BELOW = /^(below|under|than|to|at|on|reach|reaches|hits?)$/;

/** "below" has many longer forms: "if my endurance drops to", "when down to". Gives the place of the figure. */
function thresholdEnd({ conditions }: Lexicon, tokens: readonly Token[], from: number): number | undefined {
  let isBelow = false;
  for (const [n, token] of tokens.slice(from, from + 10).entries()) {
    if (token.type === "number" || shareAt(tokens, from + n)) return isBelow ? from + n : undefined;
    isBelow ||= BELOW.test(token.word);
    if (
      !BELOW.test(token.word) &&
      !SINKING.test(token.word) &&
      !isMark(token, ":") &&
      !conditions.signals.has(token.stem)
    )
      break;
  }
  return undefined;
}

export function matchAt(
  lexicon: Lexicon,
  wording: Wording,
  pattern: Pattern,
  tokens: readonly Token[],
  from: number,
): Match | undefined {
  const words: number[] = [];
  const fills: Fill[] = [];
  let [at, gaps] = [from, 0];
  for (const [n, element] of pattern.elements.entries()) {
    const before = pattern.elements[n - 1];
    // "Guest of Teach" is the very opposite of "guests: Teach".
    if (typeof before === "object" && before.word === ":" && tokens[at]?.word === "of") return undefined;
    // "Anne's do" is a noun, and "Anne is doing" is not.
    if (typeof before === "string" && typeof element === "object" && element.word === "do" && tokens[at]?.word !== "do")
      return undefined;
    if (typeof element !== "string" && element.type === "mark") {
      if (at > from && isMark(tokens[at], ",;:")) at++;
      continue;
    }
    const threshold =
      at > from && typeof element !== "string" && element.word === "below"
        ? thresholdEnd(lexicon, tokens, at)
        : undefined;
    if (threshold) {
      for (; at < threshold; at++) words.push(at);
      continue;
    }
    // "No mistresses" at his party is not "no mistress" on his own arm.
    const isPlural = pattern.contrary && typeof element === "object" && element.word.endsWith("sses");
    if (isPlural && tokens[at]?.word !== element.word) return undefined;
    for (let skips = 0; ; skips++, at++) {
      const token = tokens[at];
      if (!token) return undefined;
      if (typeof element === "string") {
        const found = fillAt(lexicon, wording, pattern, element, tokens, at);
        if (found) {
          fills.push({ ...found, slot: element, from: at });
          at = found.to;
          break;
        }
      } else if (token.stem === element.stem || (element.stem === "i" && ownNameAt(lexicon, token))) {
        words.push(at);
        at += token.stem === element.stem ? 1 : ownNameAt(lexicon, token);
        break;
      }
      // "With Molly" is as good as "with mistress".
      const standIn =
        pattern.role === "slot" && typeof element !== "string" && at > from
          ? token.mentions?.find(
              ({ names, values }) =>
                names.people &&
                names.noun === element.word &&
                values.some((value) => names.isHis?.(lexicon.w, lexicon.who, value) ?? true),
            )
          : undefined;
      if (standIn) {
        words.push(...Array.from({ length: standIn.length }, (_, n) => at + n));
        at += standIn.length;
        break;
      }
      // "As my guest" is the very opposite of "as guest".
      if (token.word === "my" && tokens[at - 1]?.word === "as") return undefined;
      const cost = at === from || skips === MOST_SKIPS ? undefined : costOfSkipping(lexicon, token, element);
      if (cost === undefined || gaps + cost > MOST_GAPS) return undefined;
      gaps += cost;
    }
  }
  const to = Math.max((words.at(-1) ?? -1) + 1, fills.at(-1)?.to ?? 0);
  return to > from ? { from, to, words, fills, gaps } : undefined;
}
