import type { Order } from "../../orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { type Run, strayWords } from "../phrases/runs.js";
import { isSmall } from "../words/english.js";
import { quoted } from "../words/tokens.js";
import { isWithdrawal } from "./denials.js";
import { agree, type Draft } from "./draft.js";
import { lineOf, type Notes, understand, warn } from "./notes.js";

/** "cancel the loan", or "don't borrow after all". Returns whether an order was withdrawn. */
export function withdraw(notes: Notes, draft: Draft, run: Run, { standing }: Clause): boolean {
  const [fit] = run.fits;
  const denied = run.tokens.filter((token) => token.denial?.type === "word" && !isSmall(token));
  const isSaid = isWithdrawal(denied[0]?.denial);
  const isPlain =
    fit !== undefined &&
    strayWords(run).length === 0 &&
    !run.tokens.some(({ word }) => /^(more|again|else)$/.test(word));
  if (denied.length === 0 || !(isSaid || isPlain)) return false;

  // One word of an order is enough to take it back: "cancel press", "never challenge".
  const byWord = notes.lexicon.orders.all
    .filter(({ formStems }) => (standing || !fit) && denied.every(({ stem }) => formStems.has(stem)))
    .map((wording) => ({ wording, args: {} }));
  for (const { wording, args } of [...run.fits, ...byWord]) {
    const isMeant = (order: Order): boolean => order.kind === wording.phrase.kind && agree(order.args, args);
    if (![...draft.before, ...draft.kept.before].some(isMeant)) continue;
    draft.before = draft.before.filter((order) => !isMeant(order));
    draft.kept.before = draft.kept.before.filter((order) => !isMeant(order));
    draft.touched = true;
    understand(notes, run.tokens);
    return true;
  }
  if (fit && (isSaid || standing)) {
    draft.touched ||= standing;
    warn(notes, lineOf(run.tokens), `${quoted(run.tokens)} fits none of your orders, so nothing was withdrawn.`);
  }
  return false;
}
