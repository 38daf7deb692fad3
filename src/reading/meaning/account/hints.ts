// Words that gave no order, and may have been meant to.

import { obstacle } from "../../../engine/orders/obstacles.js";
import type { Order } from "../../../engine/orders/order-set.js";
import { listedWeeks } from "../../layout/clauses.js";
import { type Hit, signalsAt } from "../../phrases/hits.js";
import type { Lexicon } from "../../phrases/lexicon.js";
import type { OrderWording } from "../../phrases/patterns.js";
import { bearingOf } from "../../talk/bearing.js";
import { isSmall } from "../../words/english.js";
import { isMark, isPast, quoted, type Token, typed } from "../../words/tokens.js";
import { agree, type Draft, ordersOf, weeksOf } from "../draft.js";
import { hold } from "../holding.js";
import { error, lineOf, type Notes, setAside, warn } from "../notes.js";
import { fromAnotherWorld } from "../other-worlds.js";
import { isOfNoOrder } from "./odds.js";
import { asTyped, type Part } from "./parts.js";
import type { Remark } from "./talk.js";
import { ASKING, SHIFTS } from "./trust.js";

/** The orders outside the weeks that he could give now with this name alone, such as to join a club. */
function ordersNaming({ orders, w, who }: Lexicon, { mentions = [] }: Token): Order[] {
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

/** "Have my name written up at The Sailor": no cue of ours, but there is only one thing to be done with that name. */
function orderHintedAt({ lexicon }: Notes, said: readonly Token[]): Order | undefined {
  const [order, other] = said.flatMap((token) => ordersNaming(lexicon, token));
  return other ? undefined : order;
}

function isInSomeForm({ orders }: Lexicon, { stem }: Token): boolean {
  return orders.all.some(({ formStems, phrase }) => phrase.timing === "before" && formStems.has(stem));
}

/** Whether he has given, or been asked about, that order or one that names the same. */
function isGiven({ lexicon, held }: Notes, month: Draft, order: Order): boolean {
  const known = [...ordersOf(lexicon, month).before, ...held.flatMap(({ orders }) => orders.before)];
  return known.some(({ kind, args }) => kind === order.kind && agree(args, order.args));
}

function offer(notes: Notes, tokens: readonly Token[], order: Order): undefined {
  hold(notes, {
    line: lineOf(tokens) ?? 0,
    text: typed(tokens),
    order,
    because: `I could not place ${quoted(tokens)}.`,
  });
}

/** "0. Loan 100; Sailor": before the weeks, a club's bare name is one to join. */
export function askOfWeekNought(notes: Notes, month: Draft, { tokens, clause }: Part): void {
  for (const [at, token] of listedWeeks(clause).includes(0) ? tokens.entries() : [])
    for (const order of token.denial ? [] : ordersNaming(notes.lexicon, token))
      if (!isGiven(notes, month, order)) offer(notes, tokens.slice(at, at + (token.mentions?.[0]?.length ?? 1)), order);
}

/** The odds above which these words are asked about. They are lower where the words are an order's. */
function barFor(
  { lexicon }: Notes,
  month: Draft,
  part: Part,
  said: readonly Token[],
  hits: readonly Hit<OrderWording>[],
): number {
  if (isMark(part.tokens.at(-1), "?")) return ASKING.anything;
  const hasFreeWeek = weeksOf(month).some((week) => week.length === 0);
  const isWeekly = hits.some(({ wording }) => wording.phrase.timing === "week");
  if (hasFreeWeek && isWeekly && !part.runsOn && !part.tokens.some(isPast)) return ASKING.nearlyAnOrder;
  return said.some((token) => !isSmall(token) && isInSomeForm(lexicon, token)) ? ASKING.wordOfAnOrder : ASKING.anything;
}

/** Asks about talk that seems to want something done. `told` are the lines that he has heard about already. */
export function askOfTalk(
  notes: Notes,
  month: Draft,
  { part, unplaced }: Remark,
  told: ReadonlySet<unknown>,
): undefined {
  const [{ lexicon }, tokens] = [notes, asTyped(part)];
  const line = lineOf(tokens) ?? 0;
  const said = unplaced.filter(({ hedge, denial }) => hedge !== "elsewhen" && !denial);
  const asserted = said.filter(({ hedge }) => !hedge);
  const foreign = unplaced.length <= 5 && fromAnotherWorld(notes, asserted);
  if (foreign) return error(notes, line, foreign);
  if (said.length === 0) return;

  const { asks } = bearingOf(notes, tokens, "below");
  const odds = asks + (isOfNoOrder(notes, tokens) ? SHIFTS.noRequest : 0);
  const isQuestion = isMark(tokens.at(-1), "?");
  const order = odds > ASKING.nearlyAnOrder && !isQuestion && !part.clause.name && orderHintedAt(notes, said);
  if (order && !isGiven(notes, month, order)) return offer(notes, tokens, order);
  if (told.has(line)) return;

  const hits = tokens.flatMap((token, at) =>
    said.includes(token) ? signalsAt(lexicon, lexicon.orders, tokens, at) : [],
  );
  if (odds > barFor(notes, month, part, said, hits))
    return hold(notes, { line, text: typed(tokens), because: "It asks for something, and I could not tell what." });
  if (isQuestion && said.some((token) => !isSmall(token) && lexicon.cueWords.has(token.word)))
    return warn(
      notes,
      line,
      `${quoted(tokens)} is a question, and was not passed on. To ask the GM, begin its line "GM:".`,
    );
  const isWhole = hits.some(({ role, fills }) => role === "form" && fills.length > 0);
  const isCurt = tokens.length <= 4 && hits.some(({ from, words }) => from === 0 && words.length > 0);
  if (((isWhole && asks > ASKING.nearlyAnOrder) || isCurt) && !tokens.some(isPast)) setAside(notes, tokens);
}
