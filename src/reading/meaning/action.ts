import type { Order } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { runsIn } from "../phrases/parting.js";
import { strayWords } from "../phrases/run.js";
import { isFirm, isOnlyRider } from "../phrases/voice.js";
import { endsSentence, isQuantity, type Token } from "../words/tokens.js";
import { claimDenied, claimFor, claimRun } from "./account/claims.js";
import { type Candidate, candidatesIn, forTheWeek, mainOf, strength, withoutReason } from "./candidates.js";
import { markDenials } from "./denials.js";
import { agree, type Draft, sameValue } from "./draft.js";
import { error, lineOf, type Notes } from "./notes.js";
import { orderFrom } from "./orders.js";
import { amended } from "./riders.js";

/** The one thing that some words tell a man to do with a week. */
export interface Action {
  /** Null when he has been told what is wrong with it, and undefined when there is none. */
  readonly order: Order | null | undefined;
  /** Orders that came after it with a "then", and may be meant for the weeks that follow. */
  readonly sequels: readonly Order[];
}

/** What he really said: without his questions and his plans for other months, and with what he denied marked. */
export function asserted(tokens: readonly Token[]): Token[] {
  const said = tokens.filter((token) => !token.hedge || endsSentence(token));
  markDenials(said);
  return said;
}

export function actionIn(notes: Notes, draft: Draft, tokens: readonly Token[], clause: Clause): Action {
  const { lexicon } = notes;
  const { candidates, others } = candidatesIn(
    notes,
    draft,
    runsIn(lexicon, withoutReason(notes, asserted(tokens)), true).map(forTheWeek),
    clause,
  );
  const main = mainOf(lexicon, candidates);
  if (!main) return { order: undefined, sequels: [] };
  let order = orderFrom(notes, main.run, main.fit);
  if (!order) return { order: null, sequels: [] };

  const [sequels, riders]: [Order[], Candidate[]] = [[], []];
  for (const one of candidates) {
    if (one === main) continue;
    const rider = amended(lexicon, order, one.run.tokens);
    const isSame = one.fit.wording === main.fit.wording && !one.isSequel;
    if (
      isSame
        ? agree(order.args, one.fit.args)
        : rider.changed &&
          rider.strays.length === 0 &&
          (!isFirm(one.run, one.fit) || (!one.isSequel && isOnlyRider(one.run, one.fit)))
    ) {
      order = rider.order;
      riders.push(one);
    } else if (strength(one) < 3 || (!one.isSequel && strayWords(one.run).length > 1)) others.push(one.run);
    else if (one.isSequel) sequels.push(...[orderFrom(notes, one.run, one.fit) ?? []].flat());
    else {
      // On a line of its own it may be meant for any week.
      if (lineOf(one.run.tokens) !== lineOf(main.run.tokens))
        notes.clashes.push({ ...clause, name: undefined, tokens: [...one.run.tokens] });
      const both = [order, { kind: one.fit.wording.phrase.kind, args: one.fit.args }].map(
        (each) => `"${lexicon.w.print(each)}"`,
      );
      error(
        notes,
        lineOf(one.run.tokens),
        `A week has room for one thing, and this has both ${both.join(" and ")}. Choose one, or put "otherwise" before your second choice.`,
      );
      return { order: null, sequels: [] };
    }
  }
  for (const run of others) {
    const rider = amended(lexicon, order, run.tokens);
    const changes = Object.entries(rider.order.args).filter(([name, value]) => !sameValue(value, order?.args[name]));
    // "Rapier and sabre" names two where there is room for one.
    const isClash = !clause.replaces && changes.some(([name, value]) => typeof value === "string" && order?.args[name]);
    // A list of guests or bets is plain enough to be taken from among other talk.
    const isList = lineOf(run.tokens) === clause.line && changes.some(([, value]) => Array.isArray(value));
    const isPlain =
      rider.strays.length <= 1 || (isList && !rider.strays.some((token) => token.mentions || isQuantity(token)));
    if (rider.changed && !isClash && isPlain) order = rider.order;
    const isDenied = run.fits[0]?.signal?.denied && run.fits[0].wording !== main.fit.wording;
    if (!isClash && isPlain) claimFor(notes, order, run.tokens);
    if (isDenied) claimDenied(notes, run);
  }
  // Its riders may have come later: "gamble. Three bets of 10".
  claimRun(notes, main.run, main.fit, order);
  for (const { run } of riders) claimFor(notes, order, run.tokens);
  return { order, sequels };
}
