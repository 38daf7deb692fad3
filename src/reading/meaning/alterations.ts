import type { Branch } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { MOVE } from "../layout/week-names.js";
import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { runsIn } from "../phrases/parting.js";
import { strayWords } from "../phrases/run.js";
import { isOnlyRider } from "../phrases/voice.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { isMark, isName, isQuantity, quoted, type Token, withoutMarks } from "../words/tokens.js";
import { claimFor, claimSayings } from "./account/claims.js";
import { markDenials } from "./denials.js";
import { weekPointedAt } from "./ditto.js";
import { agree, type Draft, vacate, weeksOf } from "./draft.js";
import { error, lineOf, type Notes, understand } from "./notes.js";
import { ALSO, amended } from "./riders.js";

const SWAP = sayings("swap, switch, exchange, other way round|around");
const EVERY_TIME = sayings("always, whenever, wherever, each|every time, both weeks|times, all of them, all");

export function ownLine(tokens: readonly Token[]): Token[] {
  const from = tokens.findIndex(({ type }) => type !== "mark");
  const end = tokens.findIndex((token, at) => at > from && isMark(token, "\n"));
  return from < 0 ? [] : tokens.slice(from, end < 0 ? undefined : end);
}

/** "Swap weeks 1 and 3". */
export function swapWeeks(notes: Notes, draft: Draft, clause: Clause, named: readonly number[]): boolean {
  const { lexicon } = notes;
  if (!SWAP.within(clause.tokens)) return false;
  const words = withoutMarks(clause.tokens);
  // What comes before a "so" only says why.
  const request = words.slice(words.findLastIndex(({ word }, at) => word === "so" && SWAP.within(words.slice(at))) + 1);
  const { week, rest } = weekPointedAt(request);
  const [a, b, third] = [...named, ...(week ? [week] : [])];
  const isOnlySwap = rest.every((_, at) => signalsAt(lexicon, lexicon.orders, rest, at).length === 0);
  if (!a || !b || third || a > 4 || b > 4 || !isOnlySwap) return false;
  const weeks = weeksOf(draft);
  [draft.weeks[a - 1], draft.weeks[b - 1]] = [weeks[b - 1], weeks[a - 1]];
  draft.touched = true;
  claimSayings(notes, clause.tokens, SWAP);
  understand(
    notes,
    request.filter((token) => !rest.includes(token)),
  );
  return true;
}

/** "Move the bawdy house to week 4" takes the order, riders and all, from the week that had it. */
export function movedHere(
  notes: Notes,
  draft: Draft,
  { tokens }: Clause,
  week: number,
  said: readonly Branch[],
): readonly Branch[] {
  const [only, ...others] = said;
  if (!only || others.length > 0 || !MOVE.within(tokens)) return said;
  const weeks = weeksOf(draft);
  const [source, rival] = weeks.flatMap(([first], at) =>
    at + 1 !== week && first?.order.kind === only.order.kind && agree(first.order.args, only.order.args) ? [at] : [],
  );
  if (source !== undefined) claimSayings(notes, tokens, MOVE, SWAP);
  const from = tokens.findIndex(
    (_, at) => tokens[at - 1]?.word === "from" && tokens[at + 1]?.value === (source ?? NaN) + 1,
  );
  if (from >= 0) understand(notes, tokens.slice(from, from + 2));
  if (source === undefined || rival !== undefined) return said;
  vacate(draft, source + 1);
  if (SWAP.within(tokens)) draft.weeks[source] = weeks[week - 1];
  return (weeks[source] ?? []).map((branch) => ({ ...branch, order: { ...branch.order, line: only.order.line } }));
}

/** The kinds of order that these words signal, if they are all riders: "bet 20", but not "club, bet 20". */
function riddenOn(lexicon: Lexicon, tokens: readonly Token[]): string[] | undefined {
  const fits = runsIn(lexicon, tokens, true).flatMap((run) =>
    run.fits.slice(0, 1).flatMap((fit) => (fit.signal?.denied ? [] : [{ run, fit }])),
  );
  // "Luc at Blue Gables" is only names, and the club alone does not explain them.
  if (fits.length === 1 && fits.every(({ run, fit }) => fit.signal?.words.length === 0 && strayWords(run).some(isName)))
    return [];
  return fits.every(({ run, fit }) => isOnlyRider(run, fit))
    ? fits.map(({ fit }) => fit.wording.phrase.kind)
    : undefined;
}

/** "Week 1: also bet 20", said of a week that has its order already. `isPatch` is false where he sends the month anew. */
export function alterWeeks(
  notes: Notes,
  draft: Draft,
  clause: Clause,
  weeks: readonly number[],
  isPatch: boolean,
): boolean {
  const { lexicon } = notes;
  if (weeks.every((week) => !weeksOf(draft)[week - 1]?.length)) return false;
  const tokens = ownLine(clause.tokens).filter(({ word, hedge }) => !hedge && !/^(always|change)$/.test(word));
  if (tokens.length > 40 || tokens.some(({ word }) => word === "if")) return false;
  markDenials(tokens);
  const kinds = riddenOn(lexicon, tokens);
  const isAlso = ALSO.within(clause.tokens);
  const isTalk = isPatch && (clause.replaces === "said" || clause.sentence !== undefined);
  const isRider = (kind: string): boolean => kinds?.every((one) => isTalk && one === kind) === true;
  const isGeneral = weeks.length === 4 && draft.weeks.every(Boolean);
  const tries = weeks.flatMap((week) => {
    const [only, ...others] = weeksOf(draft)[week - 1] ?? [];
    if (!only || others.length > 0 || !(isAlso || isGeneral || isRider(only.order.kind))) return [];
    return [{ week, only, ...amended(lexicon, { ...only.order, line: clause.line }, tokens) }];
  });
  const isChatty = kinds !== undefined && (isAlso || isTalk);
  const changes = tries.filter(
    ({ changed, strays }) =>
      changed &&
      !strays.some(
        (token) => !isChatty || token.mentions || isQuantity(token) || lexicon.orders.signals.has(token.stem),
      ),
  );
  for (const { week, only, order } of changes) draft.weeks[week - 1] = [{ ...only, order }];
  draft.touched ||= changes.length > 0;
  // Read as a new order, "make that 2 bets" would sweep away the rest of the week.
  const isLost = changes.length === 0 && tries.length > 0 && isTalk && Boolean(kinds?.length);
  if (isLost)
    error(
      notes,
      clause.line,
      `It is not clear how ${quoted(ownLine(clause.sentence ?? clause.tokens))} changes week ${weeks[0]}, which stays as it was. Send that week's order again in full.`,
    );
  for (const { order } of changes) claimFor(notes, order, tokens);
  if (changes.length > 0) claimSayings(notes, tokens, ALSO);
  return changes.length > 0 || isLost;
}

function withoutEveryTime(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ word }) => !/^(always|whenever|wherever|every)$/.test(word));
}

/** "Always carouse", "all practice is at the school": a rider for every week that can carry it. */
export function isForEveryWeek(lexicon: Lexicon, sentence: readonly Token[]): boolean {
  if (sentence.length > 20 || !EVERY_TIME.within(sentence) || sentence.some(({ hedge }) => hedge)) return false;
  const tokens = withoutEveryTime(sentence);
  const every = sentence.findIndex((_, at) => EVERY_TIME.at(sentence, at) > 0);
  // "All welcome" and "all drinks on me" belong to the week above them.
  const isOfAll =
    EVERY_TIME.at(sentence, every) > 1 ||
    sentence[every]?.word !== "all" ||
    signalsAt(lexicon, lexicon.orders, sentence, every + 1).some(({ role }) => role === "form");
  return (
    isOfAll &&
    lexicon.orders.all.some(({ phrase: { kind, timing } }) => {
      const change = timing === "week" ? amended(lexicon, { kind, args: {} }, tokens) : undefined;
      return (
        change?.strays.every(isSmall) && Object.values(change.order.args).some((value) => typeof value !== "string")
      );
    })
  );
}

export function alterEveryWeek(notes: Notes, draft: Draft, sentence: readonly Token[]): boolean {
  const tokens = withoutEveryTime(sentence);
  markDenials(tokens);
  let isTaken = false;
  const alter = (branch: Branch): Branch => {
    const { order, changed, strays } = amended(notes.lexicon, branch.order, tokens);
    if (!changed || strays.length > 0) return branch;
    isTaken = true;
    claimFor(notes, order, tokens);
    return { ...branch, order: { line: lineOf(sentence), ...order } };
  };
  draft.kept.weeks = draft.kept.weeks.map((branches, at) => (draft.weeks[at] ? branches : branches.map(alter)));
  draft.weeks = draft.weeks.map((branches) => (branches ? branches.map(alter) : branches));
  if (isTaken) claimSayings(notes, sentence, EVERY_TIME);
  draft.touched ||= isTaken;
  return isTaken;
}
