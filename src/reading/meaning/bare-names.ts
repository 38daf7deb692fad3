// A name with no verb, where there is only one thing that he could do with it: "Sailor; CC1".

import { obstacle } from "../../engine/orders/obstacles.js";
import type { Order } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { back, forward } from "../layout/week-mentions.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import { isSmall } from "../words/english.js";
import { harmlessAt } from "../words/harmless.js";
import { stemOf } from "../words/stems.js";
import { isMark, type Token } from "../words/tokens.js";

const BESIDE = /^(the|please|pls)$/;

/** The orders outside the weeks that he could give now with this name alone, such as to join a club. */
export function ordersNaming({ orders, w, who }: Lexicon, { mentions = [] }: Token): Order[] {
  return mentions.flatMap(({ names, values: [value = ""], common }) =>
    (names.people || common ? [] : orders.all).flatMap(({ phrase }) =>
      Object.entries(phrase.timing === "before" ? phrase.slots : {}).flatMap(([name, slot]) => {
        const args = { [name]: value };
        const isOpen = slot.type === "name" && slot.required && slot.names === names && !obstacle(w, phrase, who, args);
        return isOpen ? [{ kind: phrase.kind, args }] : [];
      }),
    ),
  );
}

/** A clause above the weeks, with "join" put before each club or crew that is an item by itself, if he could join it. */
export function withNamesJoined(lexicon: Lexicon, clause: Clause): Clause {
  const { tokens } = clause;
  const isEdge = (at: number, step: number): boolean =>
    BESIDE.test(tokens[at]?.word ?? "") && !tokens[at]?.named
      ? isEdge(at + step, step)
      : !tokens[at] || (isJoint(tokens[at]) && !isMark(tokens[at], "?")) || (step < 0 && isMark(tokens[at], ":"));
  const verbFor = (token: Token, at: number): Token[] => {
    const [{ length = 0, names } = {}] = token.mentions ?? [];
    if (!names || token.hedge || !isEdge(at - 1, -1) || !isEdge(at + length, 1)) return [];
    const [order, other] = ordersNaming(lexicon, token);
    const verb = order && !other ? /^join\b/.exec(lexicon.w.print(order))?.[0] : undefined;
    // After "Join:" or "apply to X, or" it has its verb.
    const hasVerb = tokens
      .slice(Math.max(0, at - 12), at)
      .some((one) => one.line === token.line && one.stem === "join");
    // A crew's name alone may be news, but not with a post after it.
    const hasPost =
      isMark(tokens[at + length], ",") &&
      tokens[at + length + 1]?.mentions?.some((one) => /^(post|rank)$/.test(one.names.noun));
    return verb && !hasVerb && (names.noun === "club" || hasPost)
      ? lexicon.scan(verb, token.line).map((one) => ({ ...one, raw: "" }))
      : [];
  };
  return { ...clause, tokens: tokens.flatMap((token, at) => [...verbFor(token, at), token]) };
}

/** "Lodgings please", "CC1; lackey", "get a lackey": a thing that can be had, named alone, with its verb put back. */
export function withThingsBought(lexicon: Lexicon, clause: Clause): Clause {
  const { tokens } = clause;
  // The first order that names a thing is the one that gets it.
  const things = new Map(
    lexicon.orders.all.toReversed().flatMap((wording) => {
      const noun =
        wording.phrase.timing === "before" ? /^\w+ ([A-Z][a-z]+)$/.exec(wording.phrase.form)?.[1] : undefined;
      return noun ? [[stemOf(noun.toLowerCase()), wording] as const] : [];
    }),
  );
  const verbFor = (token: Token, at: number): Token[] => {
    const wording = token.named ? undefined : things.get(token.stem);
    if (!wording) return [];
    const isEnd = (one?: Token): boolean => isJoint(one) || isMark(one, "()");
    const from = back(tokens, at, 0, (one) => isEnd(one) || isMark(one, ":"));
    if (isMark(tokens[from - 1], ":") && !harmlessAt(tokens, from - 2)) return [];
    const others = tokens.slice(from, forward(tokens, at, isEnd)).filter((one) => one !== token);
    const isHad = others.some(
      ({ stem, word }, n) =>
        (/^(hav|be)$/.test(stem) && !/^(to|will)$/.test(others[n - 1]?.word ?? "")) ||
        /^(if|no|not|at|in|with|my|his|the|got|love|wish|hope)$/.test(word),
    );
    const isAlone = others.every((one) => isSmall(one) || one.named || ownNameAt(lexicon, one) > 0) && !isHad;
    const isSaid = others.some(({ stem }) => wording.stems.has(stem));
    const verb = isAlone && !isSaid && !(clause.name && from === 0) ? wording.phrase.form.replace(/ .*/, "") : "";
    return lexicon.scan(verb, token.line).map((one) => ({ ...one, raw: "", hedge: token.hedge }));
  };
  return { ...clause, tokens: tokens.flatMap((token, at) => [...verbFor(token, at), token]) };
}
