import { obstacle } from "../../engine/orders/obstacles.js";
import type { Order } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import type { Fit } from "../phrases/fit.js";
import { isAllText, type OrderWording } from "../phrases/patterns.js";
import { isSecondChoice, type Run } from "../phrases/run.js";
import { isMeant } from "../phrases/voice.js";
import { sayings } from "../words/sayings.js";
import { quoted, typed, withoutMarks } from "../words/tokens.js";
import { claimSayings } from "./account/claims.js";
import { taking } from "./account/taking.js";
import { agree, areAlike, type Draft, sameValue } from "./draft.js";
import { onceForEach } from "./ellipsis.js";
import { hold } from "./holding.js";
import { error, lineOf, type Notes, warn } from "./notes.js";
import { orderFrom } from "./orders.js";
import { eitherOf } from "./second-choices.js";
import { ELSE } from "./test-bounds.js";
import { withdraw } from "./withdrawals.js";

const MOST_ORDERS = 100;
const EACH = sayings("each, apiece");
const FURTHER = sayings("another, more, extra, further, additional, on top");

/** "Borrow another 50" adds to the loan on file. */
function addFurther(notes: Notes, draft: Draft, order: Order, { phrase }: OrderWording): void {
  const isLike = (other: Order): boolean => areAlike(notes.lexicon, other, order);
  const filed = draft.before.some(isLike) ? [] : draft.kept.before.filter(isLike);
  const sum = Object.keys(phrase.slots).find((name) => typeof order.args[name] === "number");
  draft.touched = true;
  if (!sum || !sameValue(filed.at(-1), order)) draft.before = [...draft.before, ...filed, order].slice(0, MOST_ORDERS);
  // Two lines alike would read as one order sent twice.
  else if (filed.length === 1)
    draft.before.push({ ...order, args: { ...order.args, [sum]: 2 * Number(order.args[sum]) } });
  else
    warn(notes, order.line, `A further "${notes.lexicon.w.print(order)}" is on file already, and was not added again.`);
}

function add(
  notes: Notes,
  draft: Draft,
  order: Order,
  { wording, signal }: Fit<OrderWording>,
  { replaces }: Clause,
  isSecond: boolean,
): void {
  const { lexicon } = notes;
  const { print } = lexicon.w;
  const like = draft.before.findLast(
    (other) =>
      areAlike(lexicon, other, order) &&
      ((replaces === "said" && !order.provided) || sameValue(other.provided, order.provided)),
  );
  const replace = (...others: Order[]): void => {
    draft.before = draft.before.flatMap((other) => (other === like ? others : [other]));
  };
  draft.touched = true;
  if (draft.before.length >= MOST_ORDERS)
    error(
      notes,
      undefined,
      `A message may hold at most ${MOST_ORDERS} orders beside the weeks. The rest were left out.`,
    );
  else if (!like || isAllText(wording.phrase)) draft.before.push(order);
  else if (isSecond && !wording.phrase.adds && !agree(like.args, order.args))
    replace(eitherOf(notes, wording, like, order));
  else if (replaces === "said" && like.line !== order.line) replace(order);
  else if (wording.phrase.adds) {
    const isRepeated = sameValue(like, order);
    if (isRepeated)
      warn(
        notes,
        order.line,
        `"${print(order)}" is there twice, and ${signal?.role === "form" ? "both count" : "was taken once"}.`,
      );
    else if (replaces)
      warn(
        notes,
        order.line,
        `"${print(order)}" was taken as well as "${print(like)}". Write "instead" if it was to replace it.`,
      );
    if (!isRepeated || signal?.role === "form") draft.before.push(order);
  } else if (agree(like.args, order.args)) replace({ ...like, args: { ...like.args, ...order.args } });
  else if (replaces) {
    replace(order);
    warn(notes, order.line, `"${print(order)}" was taken in place of "${print(like)}".`);
  } else {
    replace();
    error(
      notes,
      order.line,
      `"${print(order)}" contradicts "${print(like)}" on line ${like.line}, so neither was taken. Send the one that you mean.`,
    );
  }
}

/** Under a week's name, a loose word that makes an impossible order, or stands in a remark, was more likely about the week. */
function whyUnlikely(
  { lexicon: { w, who } }: Notes,
  run: Run,
  fit: Fit<OrderWording>,
  order: Order,
): string | undefined {
  const isInRemark = (fit.signal?.words.length ?? 0) <= 1 && withoutMarks(run.tokens).length - fit.used.size > 3;
  return (
    obstacle(w, fit.wording.phrase, who, order.args) ??
    (isInRemark ? `I could not place ${quoted(run.tokens)}.` : undefined)
  );
}

function takeOne(notes: Notes, draft: Draft, run: Run, clause: Clause): void {
  const [fit] = run.fits;
  if (!fit || fit.signal?.denied) withdraw(notes, draft, run, clause);
  else if (isMeant(run, fit)) {
    const order = orderFrom(notes, run, fit);
    const isUnderWeek = clause.name?.style === "label" && lineOf(run.tokens) === clause.line;
    const isUnlikely = order && isUnderWeek && fit.signal?.role === "cue" && whyUnlikely(notes, run, fit, order);
    if (isUnlikely) hold(notes, { line: clause.line, text: typed(run.tokens), order, because: isUnlikely });
    else if (order && draft.thisMonth && !fit.wording.phrase.standing) {
      warn(
        notes,
        order.line,
        `"${notes.lexicon.w.print(order).slice(0, 80)}" cannot be a standing order, and was taken as one for this month.`,
      );
      add(notes, draft.thisMonth, order, fit, clause, isSecondChoice(run));
    } else if (order) {
      const isSecond = draft.before.length > 0;
      const isFurther = fit.wording.phrase.adds && FURTHER.within(run.tokens);
      if (isFurther) claimSayings(notes, run.tokens, FURTHER);
      if (isFurther) addFurther(notes, draft, order, fit.wording);
      else add(notes, draft, order, fit, clause, isSecondChoice(run));
      if (isSecondChoice(run) && isSecond)
        claimSayings(notes, run.found.tokens.slice(Math.max(0, run.from - 4), run.to), ELSE);
    }
  }
}

/** Takes a run that is no week's order: one for the month, the withdrawal of one, or chatter. */
export function takeForMonth(notes: Notes, draft: Draft, run: Run, clause: Clause): void {
  const each = onceForEach(run);
  if (each.length > 1) claimSayings(notes, run.tokens, EACH);
  for (const one of each) taking(notes, draft, one.tokens, () => takeOne(notes, draft, one, clause));
}
