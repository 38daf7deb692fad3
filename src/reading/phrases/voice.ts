// How a run speaks of its order: firmly or in passing, as his own deed or as news.
import { characters } from "../../engine/names.js";
import { isPleasantry } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { isMark, isPast, type Token } from "../words/tokens.js";
import type { Fit } from "./fit.js";
import { ownNameAt } from "./lexicon.js";
import type { OrderWording } from "./patterns.js";
import { type Run, strayWords } from "./run.js";

const AUXILIARY = /^(will|is|has|going|to|would|can|should|also|promised|offered)$/;
const URGING = sayings("wants|wanted|asks|asked|tells|told|urges|expects he to");

function signalWords({ found }: Run, { signal }: Fit<OrderWording>): Token[] {
  return (signal?.words ?? []).flatMap((at) => found.tokens[at] ?? []);
}

/** Signalled by more than one word that could be there by chance. */
export function isFirm(run: Run, fit: Fit<OrderWording>): boolean {
  const words = signalWords(run, fit);
  const isPlain = words.length > 0 && words.every(({ stem }) => fit.wording.formStems.has(stem));
  const hasNames = Object.values(fit.args).some((value) => typeof value !== "boolean");
  return words.length > 1 || (words.length > 0 && hasNames) || (isPlain && !words[0]?.misspelt);
}

/** Signalled only by words that may ride on another order: "gamble 20" means the club only if he names no other place. */
export function isOnlyRider({ found, from, to }: Run, { wording }: Fit<OrderWording>): boolean {
  const riders = found.slotHits(wording, from, to).filter(({ role }) => role === "slot");
  const opensRider = (at: number): boolean =>
    riders.some((rider) => rider.from <= at && at < rider.to) ||
    wording.slotPatterns.some(
      ({ slot = "", elements: [first] }) =>
        wording.phrase.slots[slot]?.type === "tally" &&
        typeof first === "object" &&
        first.stem === found.tokens[at]?.stem,
    );
  return found
    .signals(from, to)
    .every((hit) => hit.wording !== wording || hit.denied || (hit.role === "cue" && opensRider(hit.from)));
}

/** "Ready for my duel with Teach" speaks of the thing, and does not order it. */
export function isPurpose({ found }: Run, { signal }: Fit<OrderWording>): boolean {
  const lead = found.tokens.slice(Math.max(0, (signal?.from ?? 0) - 2), signal?.from).map(({ word }) => word);
  return /^(for|after|before|of|about) (my|his|the|that)$/.test(lead.join(" "));
}

/** "Anne will lend me 50" is what Anne does, though her name would also fit as the receiver. */
function hasOtherSubject({ found }: Run, lead: readonly Token[]): boolean {
  const at = lead.findLastIndex(({ word, named, mentions }) => mentions || !(named || AUXILIARY.test(word)));
  const subject = lead[at];
  const isOther = subject?.mentions?.some(({ names }) => names === characters) && !ownNameAt(found.lexicon, subject);
  return isOther === true && !/^(to|for|with|from|of)$/.test(lead[at - 1]?.word ?? "");
}

/** Said of somebody else, or of the past. */
export function isReport(run: Run, fit: Fit<OrderWording>): boolean {
  const at = fit.signal?.from ?? run.from;
  // In "Teach, who joins the Sea Dogs" the subject lies before the comma.
  const from = run.tokens[0]?.word === "who" ? run.from - 3 : run.from;
  const lead = run.found.tokens.slice(Math.max(0, from, at - 6), at);
  const strays = strayWords(run);
  const subject = lead.findLast(
    (token) =>
      token.mentions?.some(({ names }) => names === characters) ||
      /^(i|he|she|they|someone|somebody|nobody|people)$/.test(token.word),
  );
  const isOther =
    subject !== undefined &&
    !/^(i|he)$/.test(subject.word) &&
    (!subject.mentions ||
      strays.includes(subject) ||
      (!run.tokens.includes(subject) && !ownNameAt(run.found.lexicon, subject)));
  const isAsked = lead.some(({ word }) => /^(be|get|me|him)$/.test(word));
  return (
    isOther ||
    URGING.within(lead) ||
    hasOtherSubject(run, lead) ||
    (signalWords(run, fit).slice(0, 1).some(isPast) && !isAsked) ||
    lead.some(({ word }) => word === "already")
  );
}

/** Whether words under no week's label are worth a guess or an error. If not, they are talk. */
export function isMeant(run: Run, fit: Fit<OrderWording>): boolean {
  const { args, missing, wording, signal } = fit;
  if (args[wording.textSlot ?? ""] !== undefined) return true;
  const [words, strays] = [signalWords(run, fit), strayWords(run)];
  const hasValues = Object.values(args).some((value) => typeof value !== "boolean");
  const isWhole = missing.every((name) => name === wording.textSlot);
  if (isReport(run, fit)) return false;
  if (words.some(({ misspelt }) => misspelt) && (strays.length > Number(hasValues) || !isWhole)) return false;
  if (isWhole && (hasValues || words.length > 1)) return true;
  // "Leaving 139" is his sum.
  if (
    isWhole &&
    signal?.role === "cue" &&
    strays.some(({ type }) => type === "number") &&
    wording.phrase.timing === "before"
  )
    return false;
  // One word, or half an order, counts only where it opens a few words that speak of nothing else.
  const lead = run.found.tokens.slice(run.from, signal?.from);
  const opens = !strays.some((token) => lead.slice(lead.findLastIndex((one) => isMark(one, ":")) + 1).includes(token));
  const isNoun =
    /^(the|a|my|his|your|that|this|of|some)$/.test(lead.at(-1)?.word ?? "") &&
    !isMark(run.found.tokens[signal?.to ?? 0], ":");
  const isVague =
    run.tokens.some(({ word }) => /^(it|that|this|you|them|us|me)$/.test(word)) &&
    !(isWhole && signal?.role === "form");
  const isFirmEnough = isWhole
    ? !isNoun
    : isFirm(run, fit) && (hasValues || strays.length > 0 || words.some(({ stem }) => wording.formStems.has(stem)));
  return (
    opens &&
    isFirmEnough &&
    !isVague &&
    !strays.some(isPleasantry) &&
    strays.length <= (isFirm(run, fit) && (signal?.role === "form" || !isWhole) ? 3 : 1)
  );
}
