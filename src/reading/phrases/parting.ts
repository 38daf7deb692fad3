import { isSmall } from "../words/english.js";
import { wordSet } from "../words/sayings.js";
import { endsSentence, isMark, type Token } from "../words/tokens.js";
import { type Fit, fitOf, fitsIn } from "./fit.js";
import type { Lexicon } from "./lexicon.js";
import type { OrderWording } from "./patterns.js";
import { isSecondChoice, type Run, strayWords } from "./run.js";
import { type Survey, survey } from "./survey.js";

const JOINTS = wordSet("and but then so plus also or because while before after");
const MOST_PIECES = 16;
/** What it costs to suppose one more order. */
const THRIFT = 0.5;

export function isJoint(token: Token | undefined): boolean {
  return (
    token !== undefined &&
    !token.named &&
    (isMark(token, ",;.!?|/\n") || JOINTS.has(token.word) || (isMark(token, "-") && token.spaced))
  );
}

/** Where pieces end: after each comma, stop or "and" that is not inside some phrase. */
function pieceEnds(found: Survey<OrderWording>, inWeek: boolean): number[] {
  const { tokens } = found;
  const ends: number[] = [];
  const signalled = new Set<OrderWording>();
  let reach = 0;
  for (const [at, token] of tokens.entries()) {
    const signals = found.signals(at, at + 1);
    for (const { wording } of signals) signalled.add(wording);
    for (const { to } of [...signals, ...[...signalled].flatMap((wording) => found.slotHits(wording, at, at + 1))])
      reach = Math.max(reach, to);
    // A week's riders may follow in sentences of their own.
    if (inWeek ? isMark(token, "\n") : endsSentence(token) && !token.named) signalled.clear();
    // "Pistol practice (buy pistols first)", or "CC1 (CC2 if I have 120)".
    const opensAside =
      isMark(token, "(") &&
      found
        .signals(at + 1, at + 2)
        .some(
          ({ role, wording, words, to }) =>
            wording.phrase.timing === "before" &&
            (role === "form" ||
              (words.length > 0 && signalled.has(wording) && tokens[to]?.type === "number" && !tokens[to]?.spaced)),
        );
    if (((isJoint(token) || opensAside) && at >= reach) || at === tokens.length - 1) ends.push(at + 1);
  }
  return ends;
}

function isWhole(run: Run): boolean {
  return run.fits[0]?.missing.length === 0 && strayWords(run).length === 0;
}

function openingOf({ found }: Run, { signal }: Fit<OrderWording>): string | undefined {
  return signal && found.tokens[signal.from]?.stem;
}

/** "With sabre" would do for a week of practice, but after a challenge it names the blade. */
function isRiderOf({ wording }: Fit<OrderWording>, { found, from, to }: Run): boolean {
  return found
    .slotHits(wording, from, to)
    .some(
      (hit) =>
        hit.role === "slot" &&
        hit.from === from &&
        hit.to - from > 1 &&
        found.tokens.slice(hit.to, to).every(({ type }) => type === "mark"),
    );
}

function belongTogether(first: Run, next: Run, both: Run, inWeek: boolean): boolean {
  const [[before], [alone], [joined]] = [first.fits, next.fits, both.fits];
  const last = first.tokens.at(-1);
  const gain = (joined?.score ?? 0) - Math.max(0, before?.score ?? 0);
  const isBreak = endsSentence(last) || (isMark(last, ";") && !inWeek);
  if (!before) return !isBreak && (!alone || (joined?.score ?? 0) > alone.score + 0.3);
  if (before.signal?.denied) return !isBreak && !alone;
  if (!isBreak && before.wording.textSlot && before.args[before.wording.textSlot] === undefined)
    return !isWhole(next) || isRiderOf(before, next);
  if (
    !inWeek &&
    alone?.wording === before.wording &&
    alone.wording.phrase.timing === "week" &&
    (alone.signal?.role === "form" || openingOf(first, before) === openingOf(next, alone))
  )
    return false;
  if (!isBreak) return !alone || gain + THRIFT >= alone.score;
  if (joined?.wording !== before.wording || (alone?.signal?.role === "form" && alone.wording.phrase.timing !== "week"))
    return false;
  const strays = strayWords({ ...next, fits: both.fits }).length;
  return gain > 0.6 && gain + THRIFT >= (alone?.score ?? 0) && strays <= (inWeek && !isMark(last, "\n") ? 4 : 1);
}

/** "Apply for Aide, using my favour" is two orders, and the first also says what the second is about. */
function isAbout(first: Run, next: Run, both: Run): boolean {
  const [[before], [alone], [joined]] = [first.fits, next.fits, both.fits];
  if (!before || !alone || joined?.wording !== alone.wording || before.wording === alone.wording) return false;
  const isTied = next.tokens.some(({ word }) => /^(it|this|that|using|spending)$/.test(word));
  const areForMonth = [before, alone].every(
    ({ wording, signal }) => wording.phrase.timing === "before" && !signal?.denied,
  );
  const namesMore = Object.keys(joined.args).some(
    (name) => alone.args[name] === undefined && joined.wording.phrase.slots[name]?.type === "name",
  );
  return isTied && areForMonth && namesMore && alone.missing.length === 0 && before.missing.length === 0;
}

/** Parts a clause into runs, joining each piece to the last for as long as one order explains both. */
export function runsIn(lexicon: Lexicon, tokens: readonly Token[], inWeek: boolean): Run[] {
  const found = survey(lexicon, lexicon.orders, tokens);
  const bias = ({ phrase }: OrderWording): number => ((phrase.timing === "week") === inWeek ? 0.1 : 0);
  const run = (from: number, to: number): Run => ({
    found,
    from,
    to,
    tokens: tokens.slice(from, to),
    fits: fitsIn(found, from, to, bias),
  });
  const runs: Run[] = [];
  let pieces = 0;
  for (const end of pieceEnds(found, inWeek)) {
    const last = runs.at(-1);
    const next = run(last?.to ?? 0, end);
    const echo = last && echoOf(last, next);
    const both = last && !echo && pieces < MOST_PIECES ? run(last.from, end) : undefined;
    if (last && both && isAbout(last, next, both)) {
      runs.push(both);
      pieces = MOST_PIECES;
    } else if (last && both && belongTogether(last, next, both, inWeek)) {
      runs[runs.length - 1] = both;
      pieces++;
    } else {
      runs.push(echo ?? next);
      pieces = 1;
    }
  }
  return runs.flatMap((one) => parted(one, run, MOST_PIECES));
}

/** Two orders may follow one another with no mark between: "join sailor borrow 100". */
function parted(whole: Run, run: (from: number, to: number) => Run, tries: number): Run[] {
  const [fit] = whole.fits;
  if (!fit || fit.wording.textSlot || tries === 0) return [whole];
  // "Use my favour to petition for fewer brigades": one word serves both.
  const aim = whole.found
    .signals(whole.from + 1, whole.to)
    .find(
      ({ role, from, words, wording }) =>
        role === "form" &&
        wording !== fit.wording &&
        wording.phrase.timing === "before" &&
        from > (fit.signal?.from ?? 0) &&
        whole.found.tokens[from - 1]?.word === "to" &&
        fit.used.has(from) &&
        words.some((at) => !fit.used.has(at) && !isSmall(whole.found.tokens[at] as Token)),
    );
  if (aim && fit.wording.phrase.timing === "before") return [run(whole.from, aim.from + 1), run(aim.from, whole.to)];
  const starts = whole.found
    .signals(whole.from + 1, whole.to)
    .filter(({ role, denied, from }) => role === "form" && !denied && !isSmall(whole.found.tokens[from - 1] as Token));
  for (const { from } of starts.slice(0, 3)) {
    const [first, rest] = [run(whole.from, from), run(from, whole.to)];
    const apart = (first.fits[0]?.score ?? 0) + (rest.fits[0]?.score ?? 0);
    if (isWhole(first) && first.fits[0]?.signal?.role === "form" && apart > fit.score + 2 * THRIFT)
      return [first, ...parted(rest, run, tries - 1)];
  }
  return [whole];
}

/** The second half of "give 10 to Anne and 20 to Edward", or of "join the one, failing that the other". */
function echoOf({ fits: [before], tokens }: Run, next: Run): Run | undefined {
  const isSecond = isSecondChoice(next) && before?.wording.phrase.timing === "before";
  if (
    !before ||
    !(before.wording.phrase.adds || before.wording.phrase.about || isSecond) ||
    before.missing.length > 0 ||
    next.fits.some(({ signal }) => !isSecond || signal?.words.length) ||
    endsSentence(tokens.at(-1))
  )
    return undefined;
  const fit = { ...fitOf(next.found, before.wording, [], next.from, next.to), signal: before.signal };
  const echo = { ...next, fits: [fit] };
  const strays = strayWords(echo).filter(({ word }) => !/^(failing|otherwise)$/.test(word));
  return (Object.keys(fit.args).length > 1 || (isSecond && Object.keys(fit.args).length > 0)) &&
    fit.missing.length === 0 &&
    strays.length === 0
    ? echo
    : undefined;
}
