import type { Value } from "../../engine/orders/order-set.js";
import type { NameListSlot, NameSlot, NumberSlot, Slot } from "../../engine/orders/slots.js";
import type { World } from "../../engine/world.js";
import { ARTICLES } from "../words/english.js";
import { isMark, type Token } from "../words/tokens.js";
import type { Lexicon } from "./lexicon.js";

/** A slot's value, found at some tokens. */
export interface Found {
  readonly value: Value;
  readonly to: number;
  /** Counts against it where the tokens could fill another slot. */
  readonly doubt?: number;
  /** The words fit all of these. */
  readonly rivals?: readonly string[];
}

const LONGEST_LIST = 200;

const PARTS = new Map(Object.entries({ half: 2, third: 3, quarter: 4 }));

/** "Half", "a third", "1/4", "50%". */
export function shareAt(tokens: readonly Token[], at: number): { share: number; to: number } | undefined {
  const [{ word = "", value } = {}, next, third] = tokens.slice(at, at + 3);
  const parts = PARTS.get(word);
  if (parts) return { share: 1 / parts, to: at + 1 };
  if (value === undefined) return undefined;
  const counted = PARTS.get(next?.word.replace(/s$/, "") ?? "");
  if (counted && value < counted) return { share: value / counted, to: at + 2 };
  if (next?.word === "percent") return { share: value / 100, to: at + 2 };
  const isFraction = isMark(next, "/") && !next?.spaced && value < (third?.value ?? 0) && (third?.value ?? 0) <= 4;
  return isFraction ? { share: value / (third?.value ?? 1), to: at + 3 } : undefined;
}

function numberAt(
  { w, who }: Lexicon,
  slot: NumberSlot<World>,
  tokens: readonly Token[],
  at: number,
): Found | undefined {
  const token = tokens[at] as Token;
  const part = shareAt(tokens, at);
  if (part && slot.whole) return { value: Math.round(part.share * slot.whole(w, who)), to: part.to };
  if (part && tokens[at + 1]?.word === "percent") return undefined;
  const { value } = token;
  // The 1 of "before week 1: borrow the maximum" is no sum.
  const isOfWeek = /^(week|wk)$/.test(tokens[at - 1]?.word ?? "") && (value ?? 0) <= 4 && !token.money;
  if (value === undefined || (isOfWeek && !slot.namesWeek && !slot.cues?.includes("week {}"))) return undefined;
  const wrongSign = /^[-+]/.test(token.raw) !== Boolean(slot.signed);
  const outOfRange = value < slot.min || value > slot.max;
  const wrongUnit = token.money && !slot.money && slot.max < 1000;
  return wrongUnit ? undefined : { value, to: at + 1, doubt: (wrongSign ? 0.3 : 0) + (outOfRange ? 0.2 : 0) };
}

function nameAt(
  { who }: Lexicon,
  slot: NameSlot<World> | NameListSlot<World>,
  tokens: readonly Token[],
  at: number,
): (Found & { value: string }) | undefined {
  const token = tokens[at];
  const mayBeHimself = slot.type === "name" && slot.self;
  const mention = token?.mentions?.find(({ names }) => names === slot.names);
  if (!mention)
    return mayBeHimself && /^(my|i)$/.test(token?.stem ?? "") ? { value: who, to: at + 1, doubt: 0.4 } : undefined;
  const values = mention.values.filter((value) => mayBeHimself || !slot.names.people || value !== who);
  if (values[0] === undefined) return undefined;
  const rivals = values.length > 1 ? values : undefined;
  return { value: values[0], to: at + mention.length, rivals, doubt: mention.partial ? 0.1 : 0 };
}

function listAt(
  lexicon: Lexicon,
  slot: NameListSlot<World>,
  tokens: readonly Token[],
  from: number,
  endsList: (at: number) => boolean,
): Found | undefined {
  const values: string[] = [];
  let [to, rivals]: [number, Found["rivals"]] = [from, undefined];
  const isBetween = (token?: Token): boolean =>
    isMark(token, slot.sequence ? ",-/():|" : ",/") ||
    ARTICLES.has(token?.word ?? "") ||
    (slot.sequence ? /^(and|then)$/ : /^(and|or|plus)$/).test(token?.word ?? "");
  for (let at = from; values.length < LONGEST_LIST && at <= to + 3; ) {
    const found = nameAt(lexicon, slot, tokens, at);
    if (found && endsList(at)) break;
    if (!found) {
      if (at === from || !isBetween(tokens[at++])) break;
      continue;
    }
    const [first, second] = [tokens[found.to], tokens[found.to + 1]];
    const count = first?.word === "x" ? second?.value : second?.word === "times" ? first?.value : undefined;
    const repeats = slot.sequence && count && Number.isInteger(count) && count > 0 && count <= 20 ? count : undefined;
    values.push(...Array<string>(repeats ?? 1).fill(found.value));
    rivals ??= found.rivals;
    at = to = found.to + (repeats ? 2 : 0);
  }
  return values.length > 0 ? { value: slot.sequence ? values : [...new Set(values)], to, rivals } : undefined;
}

/** Flags and tallies have no value apart from their cues. */
export function valueAt(
  lexicon: Lexicon,
  slot: Slot<World>,
  tokens: readonly Token[],
  at: number,
  endsList: (at: number) => boolean,
): Found | undefined {
  const token = tokens[at];
  if (!token) return undefined;
  if (slot.type === "number") return numberAt(lexicon, slot, tokens, at);
  if (slot.type === "name") return nameAt(lexicon, slot, tokens, at);
  if (slot.type === "names") return listAt(lexicon, slot, tokens, at, endsList);
  return slot.type === "text" && token.type === "text" ? { value: token.raw, to: at + 1 } : undefined;
}
