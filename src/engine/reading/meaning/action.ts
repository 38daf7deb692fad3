import type { Order } from "../../orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import type { Fit } from "../phrases/fit.js";
import { signalsAt } from "../phrases/hits.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import type { OrderWording } from "../phrases/patterns.js";
import { type Run, runsIn, strayWords } from "../phrases/runs.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { endsSentence, isMark, isName, isQuantity, quoted, type Token } from "../words/tokens.js";
import { isWithdrawal, markDenials } from "./denials.js";
import { agree, type Draft, sameValue } from "./draft.js";
import { takeForMonth } from "./month-orders.js";
import { error, lineOf, type Notes, remember, setAside, understand, warn } from "./notes.js";
import { orderFrom } from "./orders.js";
import { amended } from "./riders.js";
import { isFirm, isOnlyRider, isPurpose, isReport, weigh } from "./weighing.js";

/** The one thing that some words tell a man to do with a week. */
export interface Action {
  /** Null when he has been told what is wrong with it, and undefined when there is none. */
  readonly order: Order | null | undefined;
  /** Orders that came after it with a "then", and may be meant for the weeks that follow. */
  readonly sequels: readonly Order[];
}

const THEN = sayings(
  "then, followed by, after that|which, afterwards, finally, lastly, next, finish|finishes|finishing|ending, to finish",
);

/** What he really said: without what he only supposed, and with what he denied marked. */
export function asserted(notes: Notes, tokens: readonly Token[]): Token[] {
  const supposed = tokens.filter(({ hedge }) => hedge === "supposed");
  for (const run of supposed.length > 0 ? runsIn(notes.lexicon, supposed, false) : []) {
    const [fit] = run.fits;
    if (fit && fit.missing.length === 0 && isFirm(run, fit) && strayWords(run).length <= 3) setAside(notes, run.tokens);
  }
  const said = tokens.filter((token) => !token.hedge || endsSentence(token));
  markDenials(said);
  return said;
}

interface Candidate {
  readonly run: Run;
  readonly fit: Fit<OrderWording>;
  readonly isSequel: boolean;
}

function strength({ run, fit }: Candidate): number {
  // In "toady to Morgan at his club" the club is only where it happens.
  const lead = run.found.tokens
    .slice(Math.max(0, (fit.signal?.from ?? 0) - 2), fit.signal?.from)
    .map(({ word }) => word);
  const isPlace = /^(at|in) (his|their|the)$/.test(lead.join(" ")) && fit.signal?.words.length === 1;
  return Number(isFirm(run, fit) && !isPlace) * 2 + Number(fit.missing.length === 0) - Number(isReport(run, fit)) * 1.5;
}

/** "Accept Teach's invitation to his party" is the week's order, though it opens like one for the month. */
function forTheWeek(run: Run): Run {
  const strays = new Set(strayWords(run));
  const isUnexplained = ({ signal }: Fit<OrderWording>): boolean =>
    signal?.words.some((at) => strays.has(run.found.tokens[at] as Token)) === true;
  const isReason = run.fits[0] !== undefined && isPurpose(run, run.fits[0]);
  const weekly = run.fits.find(
    (fit) =>
      fit.wording.phrase.timing === "week" &&
      fit.missing.length === 0 &&
      (isReason || (isFirm(run, fit) && isUnexplained(fit))),
  );
  return run.fits[0]?.wording.phrase.timing === "before" && (isReason || !run.fits[0].wording.textSlot) && weekly
    ? { ...run, fits: [weekly] }
    : run;
}

/** Sorts a week's runs: those for the month are taken at once, and chatter below the week's own line is dropped. */
function candidatesIn(
  notes: Notes,
  draft: Draft,
  runs: readonly Run[],
  clause: Clause,
): { candidates: Candidate[]; others: Run[] } {
  const [candidates, others]: [Candidate[], Run[]] = [[], []];
  let [isBelow, hasWords] = [false, false];
  for (const [n, run] of runs.entries()) {
    const [fit] = run.fits;
    const isWeekly =
      fit && (fit.wording.phrase.timing === "week" || (fit.wording.phrase.timing === "either" && !isBelow));
    if (fit && isWeekly && !fit.signal?.denied) {
      const lead = [...(runs[n - 1]?.tokens.slice(-2) ?? []), ...run.found.tokens.slice(run.from, fit.signal?.from)];
      const isChatter =
        (isBelow || (clause.sentence !== undefined && isReport(run, fit))) && weigh(run, fit) !== "order";
      if (!isChatter) candidates.push({ run, fit, isSequel: THEN.within(lead) });
    } else if (fit && !isWeekly && !isBelow && isPurpose(run, fit)) others.push(run);
    else if (fit && !isWeekly && (isBelow || fit.missing.length === 0 || runs.length === 1))
      takeForMonth(notes, draft, run, clause);
    else if (isBelow && !fit && candidates.length === 0) takeForMonth(notes, draft, run, clause);
    else others.push(run);
    hasWords ||= !run.tokens.every(isSmall);
    isBelow ||= hasWords && isMark(run.tokens.at(-1), "\n");
  }
  return { candidates, others };
}

/** The strongest, unless it is only riders that another could carry. */
function mainOf(lexicon: Lexicon, candidates: readonly Candidate[]): Candidate | undefined {
  const best = candidates.reduce<Candidate | undefined>(
    (sofar, one) => (!sofar || (strength(one) > strength(sofar) && !one.isSequel) ? one : sofar),
    undefined,
  );
  if (!best || candidates.length === 1 || !isOnlyRider(best.run, best.fit)) return best;
  const carries = ({ run, fit, isSequel }: Candidate): boolean =>
    !isSequel &&
    fit.missing.length === 0 &&
    !isOnlyRider(run, fit) &&
    amended(lexicon, { kind: fit.wording.phrase.kind, args: {} }, best.run.tokens).strays.length === 0;
  return candidates.find(carries) ?? best;
}

/** In "Morgan's party is off, so bawdy house" what comes first only says why. */
function withoutReason(notes: Notes, tokens: Token[]): Token[] {
  const { lexicon } = notes;
  const turn = tokens.findIndex(({ word, named }) => /^(so|but)$/.test(word) && !named);
  const [reason, rest] = [tokens.slice(0, Math.max(0, turn)), tokens.slice(turn + 1)];
  const subject = reason.findIndex((token) => isName(token) && !ownNameAt(lexicon, token));
  const isNews =
    subject >= 0 &&
    !reason.slice(0, subject).some((_, at) => signalsAt(lexicon, lexicon.orders, reason, at).length > 0) &&
    reason.slice(subject).some(({ stem, word }) => /^(be|hav|can|will)$/.test(stem) && word !== "am") &&
    reason[subject]?.mentions?.some(({ names }) => names.people) &&
    !reason.some((token) => token.word === "i" || (endsSentence(token) && !token.named));
  const isOrder = ({ fits: [fit], ...run }: Run): boolean =>
    fit?.wording.phrase.timing === "week" &&
    fit.missing.length === 0 &&
    !fit.signal?.denied &&
    !isOnlyRider({ ...run, fits: [fit] }, fit);
  if (!isNews || !runsIn(lexicon, rest, true).some(isOrder)) return tokens;
  remember(notes, reason);
  understand(notes, reason);
  return rest;
}

export function actionIn(notes: Notes, draft: Draft, tokens: readonly Token[], clause: Clause): Action {
  const { lexicon } = notes;
  const { candidates, others } = candidatesIn(
    notes,
    draft,
    runsIn(lexicon, withoutReason(notes, asserted(notes, tokens)), true).map(forTheWeek),
    clause,
  );
  const main = mainOf(lexicon, candidates);
  if (!main) return { order: undefined, sequels: [] };
  let order = orderFrom(notes, main.run, main.fit);
  if (!order) return { order: null, sequels: [] };

  const sequels: Order[] = [];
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
      understand(notes, one.run.tokens);
    } else if (strength(one) < 3 || (!one.isSequel && strayWords(one.run).length > 1)) others.push(one.run);
    else if (one.isSequel) sequels.push(...[orderFrom(notes, one.run, one.fit) ?? []].flat());
    else {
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
    const strays = strayWords({ ...run, fits: [] }).filter(({ denial, aside }) => !denial && !aside);
    const changes = Object.entries(rider.order.args).filter(([name, value]) => !sameValue(value, order?.args[name]));
    // "Rapier and sabre" names two where there is room for one.
    const isClash = !clause.replaces && changes.some(([name, value]) => typeof value === "string" && order?.args[name]);
    // A list of guests or bets is plain enough to be taken from among other talk.
    const isList = lineOf(run.tokens) === clause.line && changes.some(([, value]) => Array.isArray(value));
    if (rider.changed && !isClash && !rider.strays.some((token) => !isList || token.mentions || isQuantity(token))) {
      order = rider.order;
      understand(notes, run.tokens);
    } else if (
      isClash ||
      (strays.some((token) => !isWithdrawal(token)) &&
        ((run.fits[0] && strays.length <= 3 && !run.tokens.some(({ word }) => /^(was|were)$/.test(word))) ||
          (run.fits[0] && strays.some(isName)) ||
          (strays.length <= 4 && strays.some((token) => token.money || main.fit.wording.stems.has(token.stem)))))
    ) {
      warn(
        notes,
        lineOf(run.tokens),
        `This was read as "${lexicon.w.print(order).slice(0, 120)}", which takes no account of ${quoted(run.tokens)}.`,
      );
    }
  }
  return { order, sequels };
}
