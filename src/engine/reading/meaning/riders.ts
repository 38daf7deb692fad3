import type { Order } from "../../orders/order-set.js";
import { fitOf } from "../phrases/fit.js";
import { survey } from "../phrases/hits.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isSmall } from "../words/english.js";
import type { Token } from "../words/tokens.js";

export interface Amended {
  readonly order: Order;
  /** The words that did nothing to it. */
  readonly strays: readonly Token[];
  readonly changed: boolean;
}

/** An order with whatever these words add to it or take from it: "but with the sabre", "no gambling". */
export function amended(lexicon: Lexicon, order: Order, tokens: readonly Token[]): Amended {
  const wording = lexicon.orders.all.find(({ phrase }) => phrase.kind === order.kind);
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
      ![...dropped, ...fit.declined].includes(name),
  );
  const strays = tokens.filter(
    (token, at) =>
      !fit.used.has(at) &&
      !isSmall(token) &&
      !ownNameAt(lexicon, token) &&
      (!token.named || token.mentions) &&
      !token.denial &&
      !wording.stems.has(token.stem),
  );
  const changed = Object.keys(fit.args).length > 0 || kept.length < Object.keys(order.args).length;
  return {
    order: { ...order, args: { ...Object.fromEntries(kept), ...(fit.unclear ? {} : fit.args) } },
    strays: fit.unclear ? tokens : strays,
    changed,
  };
}
