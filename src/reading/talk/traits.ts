// What a remark is judged by. Names, figures and cues count by their kind, so that one table serves every game.

import { monthOfYear } from "../../engine/calendar.js";
import { fold } from "../../engine/spelling.js";
import { monthNamed } from "../layout/asides.js";
import { weekNameAt } from "../layout/week-names.js";
import { signalsAt } from "../phrases/hits.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isFamiliar } from "../words/common-words.js";
import { harmlessAt } from "../words/harmless.js";
import { stemOf } from "../words/stems.js";
import { endsSentence, isMark, isQuantity, type Token, withoutMarks } from "../words/tokens.js";
import { RETRACTING, turnAt } from "../words/turning.js";

/** Where a remark stands: before the orders, after them, or in an order's own sentence. */
export type Place = "above" | "below" | "within";

/** What the reading has made of the words so far. */
export interface Claims {
  readonly lexicon: Lexicon;
  readonly heeded: ReadonlySet<Token>;
  readonly taken: ReadonlyMap<Token, "week" | "month">;
}

/** It opens the trait of each word, and alone is the trait of a word that was never met. */
export const WORD = "~";

/** Nobody chats for longer without a stop, and it keeps the cost of a sentence bounded. */
const LONGEST = 80;

/** A word that no order has claimed is seldom a slip for one of the game's. */
export function asSpelt({ misspelt, raw, word }: Token): string {
  return misspelt ? fold(raw) : word;
}

function spellingAt(lexicon: Lexicon, tokens: readonly Token[], at: number): string {
  const token = tokens[at] as Token;
  const { names } = token.mentions?.find(({ names, partial, common }) => names.people || !(partial || common)) ?? {};
  if (names) return ownNameAt(lexicon, token) ? "@self" : names.ofCast ? "@man" : names.people ? "@lady" : "@place";
  if (token.named) return "";
  const { value = 0, word, raw } = token;
  if (token.type === "number")
    return value > 1500 ? "@year" : value > 4 ? "@sum" : isQuantity(token) ? "@few" : fold(raw);
  const month = word === "may" && raw !== "May" ? undefined : monthNamed(token);
  if (month) return month === monthOfYear(lexicon.w.month) ? "@now" : "@month";
  if (/^\p{Lu}\p{Ll}/u.test(raw) && !isFamiliar(fold(raw))) return "@name";
  return isMark(token, "\n") ? "" : asSpelt(token);
}

function kindsAt(lexicon: Lexicon, tokens: readonly Token[], at: number): string[] {
  const kinds = [
    tokens[at]?.hedge,
    weekNameAt(tokens, at) && "week-name",
    turnAt(tokens, at) > 0 && "turn",
    RETRACTING.at(tokens, at) > 0 && "retraction",
    ...signalsAt(lexicon, lexicon.orders, tokens, at).flatMap(({ wording: { phrase }, role, fills }) => [
      phrase.timing,
      `${phrase.timing}-${role}${fills.length > 0 ? "-filled" : ""}`,
    ]),
  ];
  return kinds.flatMap((kind) => (kind ? `#${kind}` : []));
}

/** Its words, its pairs of words, and what kinds of thing it speaks of. Most count once more for their place. */
export function traitsOf({ lexicon, heeded, taken }: Claims, remark: readonly Token[], place: Place): string[] {
  const tokens = remark.slice(0, LONGEST);
  const isClaimed = (token: Token): boolean => place === "within" && heeded.has(token);
  // All that the order itself has claimed is one word, and the marks in the midst of it go too.
  const order = tokens.some((token) => taken.get(token) === "month") ? "@order" : "@week";
  const words = tokens
    .map((token, at) => (isClaimed(token) ? order : spellingAt(lexicon, tokens, at)))
    .filter(Boolean)
    .join(" ")
    .replace(/(@order|@week)(?:(?: \W)* \1)+/g, "$1")
    .split(" ");
  const said = withoutMarks(tokens).filter((token) => !isClaimed(token));
  const last = tokens.findLast((token) => !isMark(token, "\n"));
  const stems = words.map(stemOf);
  const pairs = ["^", ...words].map((word, at) => `${word} ${words[at] ?? "$"}`);
  const single = [
    `#length-${Math.round(Math.log2(words.length + 1) * 1.5)}`,
    ...tokens.flatMap((token, at) => (isClaimed(token) ? [] : kindsAt(lexicon, tokens, at))),
    ...stems.map((stem) => WORD + stem),
    ...(said.every((token) => harmlessAt(tokens, tokens.indexOf(token))) ? ["#all-harmless"] : []),
    ...(said.length <= 4 && !endsSentence(last) && /^\p{Lu}/u.test(said[0]?.raw ?? "") ? ["#title"] : []),
  ];
  return [
    ...new Set([
      `${place}/`,
      ...single,
      ...pairs,
      ...stems.slice(2).map((stem, at) => `${stems[at]} _ ${stem}`),
      ...[...single, pairs[0], pairs.at(-1)].map((trait) => `${place}/${trait}`),
    ]),
  ];
}

/** What its commas and dashes part a remark into, if they part it at all. */
export function piecesOf(remark: readonly Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of remark.slice(0, LONGEST))
    if (isMark(token, ",;") || (isMark(token, "-") && token.spaced)) pieces.push([]);
    else pieces.at(-1)?.push(token);
  const said = pieces.filter((piece) => withoutMarks(piece).length > 0);
  return said.length > 1 ? said : [];
}
