import type { Order, Value } from "../../engine/orders/order-set.js";
import type { Slot } from "../../engine/orders/slots.js";
import type { World } from "../../engine/world.js";
import { fitOf } from "../phrases/fit.js";
import { type Lexicon, ownNameAt, wordingFor } from "../phrases/lexicon.js";
import { survey } from "../phrases/survey.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import type { Token } from "../words/tokens.js";
import { sameValue } from "./draft.js";

export interface Amended {
  readonly order: Order;
  /** The words that did nothing to it. */
  readonly strays: readonly Token[];
  readonly changed: boolean;
}

export const ALSO = sayings("also, add, too, as well, always, another");

/** What a slot holds once it is changed. A list may be added to, and a new stake alone keeps its old count. */
function merged(slot: Slot<World> | undefined, old: Value | undefined, value: Value, tokens: readonly Token[]): Value {
  if (!Array.isArray(old) || !Array.isArray(value)) return value;
  if (ALSO.within(tokens)) return [...old.filter((one) => !value.some((other) => sameValue(one, other))), ...value];
  const isSizeAlone = tokens.filter(({ type }) => type === "number").length === 1 && old.length === 1;
  if (slot?.type !== "tally" || !isSizeAlone) return value;
  const counts = Object.keys(slot.parts).filter((part) => slot.parts[part]?.otherwise !== undefined);
  return value.map((lot) => ({ ...lot, ...Object.fromEntries(counts.map((part) => [part, old[0][part]])) }));
}

/** An order with whatever these words add to it or take from it: "but with the sabre", "no gambling". */
export function amended(lexicon: Lexicon, order: Order, tokens: readonly Token[]): Amended {
  const wording = wordingFor(lexicon, order);
  if (!wording) return { order, strays: tokens, changed: false };
  const found = survey(lexicon, lexicon.orders, tokens);
  const signals = found.signals(0, tokens.length).filter((hit) => hit.wording === wording && !hit.denied);
  const fit = fitOf(found, wording, signals, 0, tokens.length);
  const denied = tokens.filter(({ denial }) => denial).map(({ stem }) => stem);
  const dropped = wording.slotPatterns.flatMap(({ slot = "", elements: [first] }) =>
    typeof first === "object" && !isSmall(first) && denied.includes(first.stem) ? [slot] : [],
  );
  const kept = Object.entries(order.args).filter(
    ([name]) =>
      wording.phrase.slots[name]?.required ||
      wording.phrase.slots[name]?.type === "name" ||
      ![...dropped, ...fit.declined].some((gone) => gone === name || gone === wording.phrase.slots[name]?.qualifies),
  );
  const strays = tokens.filter(
    (token, at) =>
      !fit.used.has(at) &&
      !isSmall(token) &&
      !ownNameAt(lexicon, token) &&
      (!token.named || token.mentions) &&
      !token.denial &&
      tokens[at + 1]?.denial !== token &&
      !/^(add|place|places)$/.test(token.word) &&
      !wording.stems.has(token.stem),
  );
  const changed = Object.keys(fit.args).length > 0 || kept.length < Object.keys(order.args).length;
  const changes = Object.entries(fit.unclear ? {} : fit.args).map(([name, value]) => [
    name,
    merged(wording.phrase.slots[name], order.args[name], value, tokens),
  ]);
  return {
    order: { ...order, args: Object.fromEntries([...kept, ...changes]) },
    strays: fit.unclear ? tokens : strays,
    changed,
  };
}
