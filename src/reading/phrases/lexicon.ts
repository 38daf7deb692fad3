import { MONTH_NAMES } from "../../engine/calendar.js";
import type { Id } from "../../engine/cast.js";
import { characters, type Names } from "../../engine/names.js";
import type { OrderKind } from "../../engine/orders/kinds.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { fold } from "../../engine/spelling.js";
import type { World } from "../../engine/world.js";
import { corrector } from "../words/corrections.js";
import { type Directory, directories, spotNames } from "../words/directory.js";
import { isEnglish } from "../words/english.js";
import { NUMBER_WORDS, withFigures } from "../words/figures.js";
import { isOrdinary } from "../words/harmless.js";
import { longhand } from "../words/shorthand.js";
import { stemOf } from "../words/stems.js";
import { type Token, tokenise } from "../words/tokens.js";
import {
  type ConditionWording,
  type OrderWording,
  type Pattern,
  type Wording,
  wordingOf,
  wordsOf,
} from "./patterns.js";

/** Wordings, with their signals filed by first word. One that opens with a slot is filed under "". */
export interface Phrasebook<T extends Wording> {
  readonly all: readonly T[];
  readonly signals: ReadonlyMap<string, readonly (readonly [T, Pattern])[]>;
}

interface Vocabulary {
  readonly orders: Phrasebook<OrderWording>;
  readonly conditions: Phrasebook<ConditionWording>;
  /** How many orders use each word. */
  readonly usage: ReadonlyMap<string, number>;
  readonly cueWords: ReadonlySet<string>;
  readonly directoryOf: (w: World, kinds: Iterable<Names<World>>) => Directory;
}

/** All the words that one man's message may use in one game. */
export interface Lexicon extends Vocabulary {
  readonly w: World;
  readonly who: Id;
  /** One line, with its spelling corrected and its figures and names marked. */
  readonly scan: (text: string, line: number, named?: (tokens: Token[]) => Token[]) => Token[];
  /** Marks names again, once lines have been joined. */
  readonly spot: (tokens: readonly Token[]) => void;
}

const READERS_OWN = `week weeks first second third fourth ditto same again otherwise unless standing cancel instead
  change month orders except remaining replace correction repeat before thanks ${MONTH_NAMES.join(" ").toLowerCase()}`.split(
  /\s+/,
);

function phrasebook<T extends Wording>(all: readonly T[]): Phrasebook<T> {
  const signals = new Map<string, (readonly [T, Pattern])[]>();
  for (const wording of all) {
    for (const pattern of wording.signals) {
      const first = pattern.elements.find((element) => typeof element === "string" || element.type !== "mark");
      const key = typeof first === "object" ? first.stem : "";
      signals.set(key, [...(signals.get(key) ?? []), [wording, pattern]]);
    }
  }
  return { all, signals };
}

/** Rulesets that differ by a chapter or a house file share most of their orders. */
const wordings = new WeakMap<OrderKind<World>, OrderWording>();

function orderWording(kind: OrderKind<World>): OrderWording {
  const wording = wordings.get(kind) ?? wordingOf(kind);
  wordings.set(kind, wording);
  return wording;
}

const vocabularies = new WeakMap<Ruleset["orders"], Vocabulary>();

function vocabularyOf(ruleset: Ruleset): Vocabulary {
  const known = vocabularies.get(ruleset.orders);
  if (known) return known;
  const orders = phrasebook([...ruleset.orders.values()].map(orderWording));
  const conditions = phrasebook(
    [...ruleset.conditions.values()].map((kind) => wordingOf(kind, kind.opposite, kind.against)),
  );
  const usage = new Map<string, number>();
  for (const { stems } of orders.all) for (const stem of stems) usage.set(stem, (usage.get(stem) ?? 0) + 1);
  const cues = [...orders.all, ...conditions.all].flatMap(({ signals, slotPatterns }) => [...signals, ...slotPatterns]);
  const cueWords = new Set(cues.flatMap(wordsOf).map(({ word }) => word));
  const vocabulary = { orders, conditions, usage, cueWords, directoryOf: directories((stem) => usage.has(stem)) };
  vocabularies.set(ruleset.orders, vocabulary);
  return vocabulary;
}

export function namesUsedBy({ orders, conditions }: Ruleset): Set<Names<World>> {
  const slots = [...orders.values(), ...conditions.values()].flatMap((phrase) => Object.values(phrase.slots));
  return new Set([characters, ...slots.flatMap((slot) => ("names" in slot ? [slot.names] : []))]);
}

function correctorFor(
  { cueWords }: Vocabulary,
  directory: Directory,
  others: readonly string[],
): (token: Token) => void {
  const entries = [...directory.values()].flat();
  const names = entries.flatMap(({ words }) => words.map(({ word }) => word));
  const firstNames = new Set(entries.flatMap(({ before }) => before ?? []));
  return corrector([...cueWords, ...names, ...others], names, [...firstNames]);
}

/** The same for every writer. Listing the game's names costs more than reading a message, so many may share one. */
export function lexiconOf(ruleset: Ruleset, w: World): Omit<Lexicon, "who"> {
  const vocabulary = vocabularyOf(ruleset);
  const directory = vocabulary.directoryOf(w, namesUsedBy(ruleset));
  const coins = [w.setting.coin, ...w.setting.coinAliases].map(fold).flatMap((coin) => [coin, `${coin}s`]);
  const others = [...coins, ...NUMBER_WORDS, ...READERS_OWN, ...fold(w.setting.town).split(" ")];
  // Orders in the plain form have no strange word, and so never pay for a corrector.
  let correct: ((token: Token) => void) | undefined;
  const isStrange = (token: Token): boolean =>
    token.type === "word" &&
    !vocabulary.usage.has(token.stem) &&
    !READERS_OWN.includes(token.word) &&
    !directory.has(token.stem) &&
    !isOrdinary(token) &&
    !isEnglish(token);
  const inFull = longhand(w.setting.shorthand);
  const coinStems = new Set(coins.map(stemOf));
  const spot = (tokens: readonly Token[]): void => {
    spotNames(directory, tokens);
    // A line may have been wrapped between a sum and its coin.
    for (const [at, token] of tokens.entries()) {
      const figure = tokens[at - 1];
      if (figure?.type === "number" && coinStems.has(token.stem)) figure.money = token.money = true;
    }
  };
  const scan: Lexicon["scan"] = (text, line, named = (tokens) => tokens) => {
    const spelt = named(inFull(tokenise(text, line)));
    // "Gill" and "Jon", alone at the end of a line, are signatures and no slips.
    const isSigned = /(^|[.!] +)\p{Lu}\p{Ll}{1,4}\s*$/u.test(text.slice(-12));
    for (const token of spelt.slice(0, isSigned ? -1 : undefined).filter(isStrange)) {
      correct ??= correctorFor(vocabulary, directory, others);
      correct(token);
    }
    const tokens = withFigures(spelt, coinStems);
    spot(tokens);
    return tokens;
  };
  return { ...vocabulary, w, scan, spot };
}

export function wordingFor({ orders }: Lexicon, { kind }: { readonly kind: string }): OrderWording | undefined {
  return orders.all.find(({ phrase }) => phrase.kind === kind);
}

/** How many tokens from here are the writer's own name, or 0. */
export function ownNameAt({ who }: Lexicon, token: Token | undefined): number {
  return token?.mentions?.find(({ names, values }) => names === characters && values.includes(who))?.length ?? 0;
}
