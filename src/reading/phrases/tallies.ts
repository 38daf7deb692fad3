import type { TallySlot } from "../../engine/orders/slots.js";
import { isMark, type Token } from "../words/tokens.js";
import type { Match } from "./match.js";

type Lot = Record<string, number>;

const MOST_LOTS = 20;

/** "3 x 10" and "10x3" may be either way round, where the plain "10 x3" may not. */
function isLooseProduct({ words }: Match, tokens: readonly Token[]): boolean {
  return words.some((at) => tokens[at]?.word === "x" && (!tokens[at]?.spaced || tokens[at + 1]?.spaced));
}

/** The count is the part that may be left unsaid. */
function lotOf({ parts }: TallySlot, size: number, count?: number): Lot {
  return Object.fromEntries(
    Object.entries(parts).map(([part, { otherwise }]) => [part, otherwise === undefined ? size : (count ?? otherwise)]),
  );
}

function isListJoint(token: Token | undefined): boolean {
  return isMark(token, ",/") || /^(and|then)$/.test(token?.word ?? "");
}

/** The places of the further figures in "bet 10, 20 and 40". One with a word after it counts something else. */
function figuresAfter(tokens: readonly Token[], from: number): number[] {
  const places: number[] = [];
  for (let at = from; places.length < MOST_LOTS && isListJoint(tokens[at]); at++) {
    at += isListJoint(tokens[at + 1]) ? 2 : 1;
    const next = tokens[at + 1];
    if (tokens[at]?.type !== "number" || (next?.type === "word" && !isListJoint(next))) break;
    places.push(at);
  }
  return places;
}

/** The lots that a tally's cue gives, and the places of the words that give them. */
export function lotsIn(slot: TallySlot, match: Match, tokens: readonly Token[]): { lots: Lot[]; words: number[] } {
  const figures = match.fills.map(({ value }) => Number(value));
  const words = [...match.words];
  const hasSum = match.fills.some(({ from }) => tokens[from]?.money);
  if (isLooseProduct(match, tokens) && !hasSum)
    return { lots: [lotOf(slot, Math.max(...figures), Math.min(...figures))], words };
  const said = new Map(match.fills.map(({ slot: part, value }) => [part, Number(value)]));
  const lot = Object.entries(slot.parts).map(([part, { otherwise = 0 }]) => [part, said.get(part) ?? otherwise]);
  const more = figures.length === 1 && match.fills[0]?.to === match.to ? figuresAfter(tokens, match.to) : [];
  return {
    lots: [Object.fromEntries(lot), ...more.map((at) => lotOf(slot, tokens[at]?.value ?? 0))],
    words: [...words, ...more],
  };
}
