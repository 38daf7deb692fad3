// Words that gave no order, and may have been meant to.

import type { Order } from "../../../engine/orders/order-set.js";
import { type Clause, listedWeeks } from "../../layout/clauses.js";
import { type Hit, signalsAt } from "../../phrases/hits.js";
import { type Lexicon, ownNameAt } from "../../phrases/lexicon.js";
import type { OrderWording } from "../../phrases/patterns.js";
import { bearingOf } from "../../talk/bearing.js";
import { isSmall } from "../../words/english.js";
import { isMark, isPast, isQuantity, quoted, type Token, typed } from "../../words/tokens.js";
import { ordersNaming } from "../bare-names.js";
import { agree, type Draft, hasFreeWeek, ordersOf } from "../draft.js";
import { hold } from "../holding.js";
import { error, lineOf, type Notes, setAside, warn } from "../notes.js";
import { fromAnotherWorld } from "../other-worlds.js";
import { isOfNoOrder } from "./odds.js";
import { asTyped, type Part, partsOf } from "./parts.js";
import type { Remark } from "./talk.js";
import { ASKING, SHIFTS } from "./trust.js";

const DOER = /^(i|he|will|spends?)$/;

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
function askOfWeekNought(notes: Notes, month: Draft, { tokens, clause }: Part): void {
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
  const tokens = asTyped(part);
  const weekly = hasFreeWeek(month) ? hits.filter(({ wording }) => wording.phrase.timing === "week") : [];
  const isHisDeed = ({ from }: Hit<OrderWording>): boolean =>
    DOER.test(tokens[from - 1]?.word ?? "") && !isPast(tokens[from] as Token);
  // "..., so give him 20".
  const isBidden = ({ wording, from }: Hit<OrderWording>): boolean =>
    tokens[from - 1]?.word === "so" &&
    wording.phrase.form.startsWith(`${tokens[from]?.word} `) &&
    said.some(isQuantity);
  if (hits.some(isBidden) || weekly.some(isHisDeed)) return -Infinity;
  if (weekly.length > 0 && !part.runsOn && !part.tokens.some(isPast)) return ASKING.nearlyAnOrder;
  return said.some((token) => !isSmall(token) && isInSomeForm(lexicon, token)) ? ASKING.wordOfAnOrder : ASKING.anything;
}

/** "Note to Anne: ...". */
function isAddressed(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const at = tokens.slice(0, 4).findIndex(({ word }) => word === "to" || word === "for") + 1;
  const length = tokens[at]?.mentions?.find(({ names }) => names.ofCast)?.length;
  return at > 0 && length !== undefined && isMark(tokens[at + length], ":") && !ownNameAt(lexicon, tokens[at]);
}

/** `told` are the lines that he has heard about already. */
function askOfRemark(notes: Notes, month: Draft, { part, unplaced }: Remark, told: ReadonlySet<unknown>): undefined {
  const [{ lexicon }, tokens] = [notes, asTyped(part)];
  const line = lineOf(tokens) ?? 0;
  const said = unplaced.filter(({ hedge, denial }) => hedge !== "elsewhen" && !denial);
  const asserted = said.filter(({ hedge }) => !hedge);
  const foreign = unplaced.length <= 5 && fromAnotherWorld(notes, asserted);
  if (foreign) return error(notes, line, foreign);
  if (said.length === 0) return;
  if (isAddressed(lexicon, tokens))
    return hold(notes, { line, text: typed(tokens), because: 'To write to another player, begin "Letter to NAME:".' });

  const { asks } = bearingOf(notes, tokens, "below");
  const odds = asks + (isOfNoOrder(notes, tokens) ? SHIFTS.noRequest : 0);
  const isQuestion = isMark(tokens.at(-1), "?");
  const order = odds > ASKING.nearlyAnOrder && !isQuestion && !part.clause.name && orderHintedAt(notes, said);
  if (order && !isGiven(notes, month, order)) return offer(notes, tokens, order);
  if (told.has(line)) return;

  const hits = tokens.flatMap((token, at) =>
    said.includes(token) ? signalsAt(lexicon, lexicon.orders, tokens, at) : [],
  );
  if (odds > barFor(notes, month, part, said, hits)) {
    if (hits.some(({ wording }) => wording.phrase.timing === "week") || hasFreeWeek(month)) notes.astray.push(part);
    return hold(notes, { line, text: typed(tokens), because: "It asks for something, and I could not tell what." });
  }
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

/** Asks about talk that seems to want something done. */
export function askOfTalk(notes: Notes, month: Draft, clauses: readonly Clause[], talk: readonly Remark[]): void {
  for (const part of partsOf(clauses)) askOfWeekNought(notes, month, part);
  const told = new Set(notes.problems.map(({ line }) => line));
  for (const remark of talk) askOfRemark(notes, month, remark, told);
}
