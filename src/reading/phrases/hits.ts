import type { Slot } from "../../engine/orders/slots.js";
import type { World } from "../../engine/world.js";
import { isSmall } from "../words/english.js";
import type { Token } from "../words/tokens.js";
import { ORDINALS } from "../words/tokens.js";
import { type Lexicon, ownNameAt, type Phrasebook } from "./lexicon.js";
import { type Match, matchAt, slotValueAt } from "./match.js";
import type { Pattern, Wording } from "./patterns.js";
import { lotsIn } from "./tallies.js";

/** Some words that speak for one order or condition. A "bare" one is a name or a figure with no cue. */
export interface Hit<T extends Wording = Wording> extends Match {
  readonly wording: T;
  readonly role: Pattern["role"] | "bare";
  readonly contrary?: boolean;
  readonly denied: boolean;
}

export function isSignal({ role }: Hit): boolean {
  return role === "form" || role === "cue";
}

const BARE = { role: "bare" } as const;

function hitOf<T extends Wording>(
  wording: T,
  pattern: Pick<Hit, "role" | "contrary"> & Pick<Pattern, "slot">,
  match: Match,
  tokens: readonly Token[],
): Hit<T> {
  const { role, slot: name = "", contrary } = pattern;
  const slot = wording.phrase.slots[name];
  const { from, gaps } = match;
  let { to, words, fills } = match;
  if (slot?.type === "flag") fills = [{ slot: name, value: !contrary, from, to }];
  if (slot?.type === "tally") {
    const tally = lotsIn(slot, match, tokens);
    [words, to] = [tally.words, Math.max(to, (tally.words.at(-1) ?? 0) + 1)];
    fills = [{ slot: name, value: tally.lots, from, to }];
  }
  // The "no" of "no quarter" is part of the phrase, and denies nothing.
  const denied = tokens[from]?.denial !== undefined && (!contrary || role !== "slot");
  return { wording, role, from, to, words, fills, gaps, denied, contrary };
}

/** Whether a name or a figure may fill this slot with no cue to say so. */
function takesBare(wording: Wording, name: string, slot: Slot<World>, tokens: readonly Token[], at: number): boolean {
  const token = tokens[at] as Token;
  const isInForm = wording.phrase.form.includes(`{${name}}`);
  if (slot.type === "name" || slot.type === "names") {
    const isWanted = slot.required || isInForm || !slot.cues || !slot.names.people;
    return token.mentions !== undefined && isWanted;
  }
  if (slot.type !== "number") return slot.type === "text";
  if (slot.required || (slot.money && token.money)) return true;
  // "Anne's 50" is her money, and no other kind of figure.
  if (!slot.money && tokens[at - 1]?.raw.endsWith("'s")) return false;
  if (/^[-+]/.test(token.raw) && (!slot.signed || !isInForm))
    return (
      slot.signed === true &&
      token.raw.startsWith("+") &&
      "timing" in wording.phrase &&
      wording.phrase.timing === "week"
    );
  const isStray = (other?: Token): boolean =>
    other?.type === "word" && !isSmall(other) && !other.mentions && !other.named && !wording.stems.has(other.stem);
  // What he needs is a roll of the die.
  const isRoll = tokens.slice(Math.max(0, at - 2), at).some(({ stem }) => stem === "need");
  const isAlone = !isStray(tokens[at - 1]) && !isStray(tokens[at + 1]) && token.aside !== "column" && !isRoll;
  return isAlone && /\d/.test(token.raw) && (slot.money === true || isInForm);
}

/** A cheap test, which spares most patterns from being tried at most tokens. */
function couldOpen({ phrase }: Wording, { elements: [first] }: Pattern, token: Token): boolean {
  if (typeof first === "object")
    return first.stem === token.stem || (first.stem === "i" && token.mentions !== undefined) || first.type === "mark";
  const slot = phrase.slots[first ?? ""];
  if (!slot || slot.type === "number") return token.type === "number";
  if (slot.type !== "name" && slot.type !== "names") return true;
  return token.mentions?.some(({ names }) => names === slot.names) ?? (slot.type === "name" && slot.self === true);
}

export function signalsAt<T extends Wording>(
  lexicon: Lexicon,
  book: Phrasebook<T>,
  tokens: readonly Token[],
  at: number,
): Hit<T>[] {
  const token = tokens[at];
  if (!token || token.type === "mark") return [];
  const hits: Hit<T>[] = [];
  for (const key of [ownNameAt(lexicon, token) ? "i" : token.stem, ""]) {
    for (const [wording, pattern] of book.signals.get(key) ?? []) {
      if (key !== "" && isAnothersDeed(lexicon, wording, tokens[at - 1], token)) continue;
      if (key === "" && !couldOpen(wording, pattern, token)) continue;
      const match = matchAt(lexicon, wording, pattern, tokens, at);
      // The "club" of "Club Bouncer" is no cue.
      const isInName =
        match?.fills.length === 0 && match.words.every((place) => tokens[place]?.named) && isPartOfName(tokens, match);
      if (match && !isInName && !cutsName(tokens, match)) hits.push(hitOf(wording, pattern, match, tokens));
    }
  }
  return hits;
}

/** In "Teach's challenge" or "Teach's wedding" the word is a noun, and orders nothing. */
function isAnothersDeed(lexicon: Lexicon, { phrase }: Wording, before: Token | undefined, { word }: Token): boolean {
  if (!before?.raw.endsWith("'s") || !("timing" in phrase)) return false;
  // A week's own noun, as in "the Harbour Master's sailing course", does order it.
  const isVerbMadeNoun =
    word.endsWith("ing") && word.startsWith(phrase.form.split(/\W/)[0] ?? "") && !phrase.form.includes(word);
  if (phrase.timing !== "before" && !isVerbMadeNoun) return false;
  return !ownNameAt(lexicon, before) && (before.mentions !== undefined || before.named === true);
}

/** "Go to The Sea Monster" is not "go to sea". */
function cutsName(tokens: readonly Token[], { words, to }: Match): boolean {
  return words.some((at) => tokens[at]?.mentions?.some(({ length, common }) => !common && at + length > to));
}

function isPartOfName(tokens: readonly Token[], { from, to }: Match): boolean {
  const length = tokens[from]?.mentions?.[0]?.length;
  return length === undefined || length > to - from;
}

export function slotHitsAt<T extends Wording>(
  lexicon: Lexicon,
  wording: T,
  tokens: readonly Token[],
  at: number,
): Hit<T>[] {
  const token = tokens[at];
  // The "and" of "F and P with mistress" opens no rider.
  if (!token || token.type === "mark" || (token.named && !token.mentions && isSmall(token))) return [];
  const hits: Hit<T>[] = [];
  for (const pattern of wording.slotPatterns) {
    if (!couldOpen(wording, pattern, token)) continue;
    const match = matchAt(lexicon, wording, pattern, tokens, at);
    if (match) hits.push(hitOf(wording, pattern, match, tokens));
  }
  for (const [name, slot] of tokens[at + 1]?.word === "week" ? Object.entries(wording.phrase.slots) : []) {
    // "In the third week".
    const value = slot.type === "number" && slot.namesWeek ? ORDINALS.indexOf(token.word) + 1 : 0;
    const match = {
      from: at,
      to: at + 2,
      words: [at + 1],
      fills: [{ slot: name, value, from: at, to: at + 1 }],
      gaps: 0,
    };
    if (value) hits.push(hitOf(wording, { role: "slot" }, match, tokens));
  }
  if (token.type === "word" && !token.mentions) return hits;
  for (const [name, slot] of Object.entries(wording.phrase.slots)) {
    const found = takesBare(wording, name, slot, tokens, at)
      ? slotValueAt(lexicon, wording, name, tokens, at)
      : undefined;
    if (!found) continue;
    const fills = [{ ...found, slot: name, from: at }];
    hits.push(hitOf(wording, BARE, { from: at, to: found.to, words: [], fills, gaps: 0 }, tokens));
  }
  return hits;
}
