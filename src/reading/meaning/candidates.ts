import type { Clause } from "../layout/clauses.js";
import type { Fit } from "../phrases/fit.js";
import { signalsAt } from "../phrases/hits.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { runsIn } from "../phrases/parting.js";
import type { OrderWording } from "../phrases/patterns.js";
import { type Run, strayWords } from "../phrases/run.js";
import { isFirm, isMeant, isOnlyRider, isPurpose, isReport } from "../phrases/voice.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { endsSentence, isMark, isName, type Token } from "../words/tokens.js";
import { misplacedNames } from "./account/claims.js";
import type { Draft } from "./draft.js";
import { takeForMonth } from "./month-orders.js";
import { type Notes, remember, understand } from "./notes.js";
import { amended } from "./riders.js";

export const THEN = sayings(
  "then, followed by, after that|which, afterwards, finally, lastly, next, finish|finishes|finishing|ending, to finish",
);

export interface Candidate {
  readonly run: Run;
  readonly fit: Fit<OrderWording>;
  readonly isSequel: boolean;
}

export function strength({ run, fit }: Candidate): number {
  // In "toady to Morgan at his club" the club is only where it happens.
  const lead = run.found.tokens
    .slice(Math.max(0, (fit.signal?.from ?? 0) - 2), fit.signal?.from)
    .map(({ word }) => word);
  const isPlace = /^(at|in) (his|their|the)$/.test(lead.join(" ")) && fit.signal?.words.length === 1;
  return Number(isFirm(run, fit) && !isPlace) * 2 + Number(fit.missing.length === 0) - Number(isReport(run, fit)) * 1.5;
}

/** "Accept Teach's invitation to his party" is the week's order, though it opens like one for the month. */
export function forTheWeek(run: Run): Run {
  const strays = new Set(strayWords(run));
  const isUnexplained = ({ signal }: Fit<OrderWording>): boolean =>
    signal?.words.some((at) => strays.has(run.found.tokens[at] as Token)) === true;
  const isReason = run.fits[0] !== undefined && isPurpose(run, run.fits[0]);
  // "Carries on with the cutlass" has to step over two words to be "carry cutlass".
  const isStretched = run.fits[0]?.signal?.role === "cue" && run.fits[0].signal.gaps > 1;
  const weekly = run.fits.find(
    (fit) =>
      fit.wording.phrase.timing === "week" &&
      fit.missing.length === 0 &&
      (isReason || isStretched || (isFirm(run, fit) && isUnexplained(fit))),
  );
  const isLater = run.found.tokens.slice(0, run.from).some(endsSentence) && run.fits[0]?.missing.length === 0;
  return run.fits[0]?.wording.phrase.timing === "before" &&
    !isLater &&
    (isReason || !run.fits[0].wording.textSlot) &&
    weekly
    ? { ...run, fits: [weekly] }
    : run;
}

/** Sorts a week's runs: those for the month are taken at once, and chatter below the week's own line is dropped. */
export function candidatesIn(
  notes: Notes,
  draft: Draft,
  runs: readonly Run[],
  clause: Clause,
): { candidates: Candidate[]; others: Run[] } {
  const [candidates, others]: [Candidate[], Run[]] = [[], []];
  let [isBelow, isLater, hasWords] = [false, false, false];
  for (const [n, run] of runs.entries()) {
    const [fit] = run.fits;
    const isWeekly =
      fit &&
      (fit.wording.phrase.timing === "week" ||
        (fit.wording.phrase.timing === "either" && !isBelow && !run.found.tokens[fit.signal?.from ?? 0]?.aside));
    if (fit && isWeekly && !fit.signal?.denied) {
      const lead = [...(runs[n - 1]?.tokens.slice(-2) ?? []), ...run.found.tokens.slice(run.from, fit.signal?.from)];
      const isChatter =
        (isBelow || isLater || (clause.sentence !== undefined && isReport(run, fit))) && !isMeant(run, fit);
      const isNews = isBelow && candidates.length > 0 && misplacedNames(run, fit).length > 0;
      if (!isChatter && !isNews) candidates.push({ run, fit, isSequel: THEN.within(lead) });
      // On the week's own line it may yet be a rider.
      else if (isLater && !isBelow && !isReport(run, fit)) others.push(run);
    } else if (fit && !isWeekly && !isBelow && isPurpose(run, fit)) others.push(run);
    else if (fit && !isWeekly && (isBelow || fit.missing.length === 0 || runs.length === 1))
      takeForMonth(notes, draft, run, clause);
    else if (isBelow && !fit && candidates.length === 0) takeForMonth(notes, draft, run, clause);
    else others.push(run);
    hasWords ||= !run.tokens.every(isSmall);
    isLater ||= candidates.length > 0 && endsSentence(run.tokens.at(-1));
    isBelow ||= hasWords && isMark(run.tokens.at(-1), "\n");
  }
  return { candidates, others };
}

/** The strongest, unless it is only riders that another could carry. */
export function mainOf(lexicon: Lexicon, candidates: readonly Candidate[]): Candidate | undefined {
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
export function withoutReason(notes: Notes, tokens: Token[]): Token[] {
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
  // It is claimed as a reason only so far as it is made of names, the game's words and a plain "no".
  const isPlain = (token: Token): boolean =>
    token.mentions !== undefined ||
    token.named ||
    lexicon.usage.has(token.stem) ||
    /^(not|can|off|away|out|busy|but|cancelled)$/.test(token.word);
  understand(notes, tokens.slice(0, turn + 1).filter(isPlain));
  return rest;
}
