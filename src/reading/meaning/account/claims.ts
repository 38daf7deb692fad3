// Which words an order answers for.
import { characters } from "../../../engine/names.js";

import type { Order } from "../../../engine/orders/order-set.js";
import { fold } from "../../../engine/spelling.js";
import { type Fit, fitOf } from "../../phrases/fit.js";
import { ownNameAt, wordingFor } from "../../phrases/lexicon.js";
import { isJoint } from "../../phrases/parting.js";
import { type OrderWording, type Wording, wordsOf } from "../../phrases/patterns.js";
import type { Run } from "../../phrases/run.js";
import { survey } from "../../phrases/survey.js";
import { shareAt } from "../../phrases/values.js";
import { isEnglish, isSmall } from "../../words/english.js";
import { lazily, type Sayings, sayings } from "../../words/sayings.js";
import { stemOf } from "../../words/stems.js";
import { isMark, isQuantity, type Token, withoutMarks } from "../../words/tokens.js";
import { turnAt } from "../../words/turning.js";
import { denialAt } from "../denials.js";
import { type Nearness, type Notes, understand } from "../notes.js";

const JOINS_IN = sayings("i will go|attend|come, i go|attend, i will be there, i am going|invited");
const PRICE = sayings("cost|costs|costing|paying|fee|dues|price|sl");
const OR_MORE = sayings("or more|better|higher|above|over");
const TITLE = /^(captain|capt|major|colonel|lieutenant|general|lord|lady|mistress|doctor|dr|old)$/;
const HOME = /^(house|mansion)$/;
const PAYS = sayings("pay|pays|paying the");
const PREPOSITION = /^(to|for|as|at|in|on|with|from|by|since|towards|i|he)$/;
const PLACE_OR_FAVOUR =
  /^(place|house|home|door|table|club|side|company|expense|invitation|invite|hand|heart|favou?rs?|affections?|charms)$/;

export function claimSayings(notes: Notes, tokens: readonly Token[], ...lists: Sayings[]): void {
  for (const at of tokens.keys())
    for (const list of lists) understand(notes, tokens.slice(at, at + list.at(tokens, at)));
}

export function claimName(notes: Notes, tokens: readonly Token[], at: number): void {
  understand(notes, tokens.slice(at, at + (tokens[at]?.mentions?.[0]?.length ?? 1)));
}

function personAt(tokens: readonly Token[], at: number): number {
  return tokens[at]?.mentions?.find(({ names }) => names.people)?.length ?? 0;
}

/** A name with no cue of its own must stand where the order has it: not so in "take Fifi to court", or "give 50 from Anne". */
export function misplacedNames({ found, from, to }: Run, { wording, signal, used }: Fit<OrderWording>): number[] {
  const { tokens } = found;
  const verb = signal?.words[0] ?? -1;
  const cued = [...found.signals(from, to), ...found.slotHits(wording, from, to)].filter(
    (hit) => hit.words.length > 0 && (hit.wording === wording || hit.from < (hit.fills[0]?.from ?? 0)),
  );
  return [...used].flatMap((at) => {
    const length = personAt(tokens, at);
    // "With Hautefort" may be the man or the lady, where no verb says which.
    const people = tokens[at]?.mentions?.filter(({ names, partial }) => names.people && partial) ?? [];
    const [man] = people.find(({ names }) => names === characters)?.values ?? [];
    const isShared = man !== undefined && people.some(({ names, values }) => !names.ofCast && !values.includes(man));
    if (isShared && !wording.formStems.has(tokens[verb]?.stem ?? "") && !ownNameAt(found.lexicon, tokens[at]))
      return Array.from({ length }, (_, n) => at + n);
    if (length === 0 || ownNameAt(found.lexicon, tokens[at]) || cued.some((hit) => hit.from <= at && at < hit.to))
      return [];
    const isSubject =
      at < verb &&
      !tokens.slice(Math.max(from, at - 2), at).some((one) => !isSmall(one) && wording.stems.has(one.stem)) &&
      !/^(on|upon)$/.test(tokens[at - 1]?.word ?? "") &&
      !tokens.slice(at + length, verb).some(({ type }) => type === "mark") &&
      !tokens[at + length - 1]?.raw.endsWith("'s") &&
      !JOINS_IN.within(tokens.slice(verb, verb + 30));
    const lead = tokens[at - 1];
    // A party "for" Teach is not one of his.
    const isTurned =
      /^(from|by|for)$/.test(lead?.word ?? "") &&
      ((wording.phrase.action === "party" && lead?.word === "for") || !wording.stems.has(lead?.stem ?? ""));
    // "I refuse Morgan's" and "accept Teach's invitation" answer no challenge.
    const isOwner =
      /'s$/i.test(tokens[at + length - 1]?.raw ?? "") &&
      wording.phrase.timing === "before" &&
      !used.has(at + length) &&
      /^(for|invitation|invite)$/.test(tokens[at + length]?.word ?? "");
    return isSubject || isTurned || isOwner ? Array.from({ length }, (_, n) => at + n) : [];
  });
}

/** A flag or a tally spans its whole cue, with any stray word that the cue stepped over: "at the other school". */
function gapsIn({ found, from, to }: Run, { wording }: Fit<OrderWording>): number[] {
  const hits = [...found.signals(from, to), ...found.slotHits(wording, from, to)].filter(
    (hit) => hit.wording === wording,
  );
  const isStray = (token: Token, at: number): boolean =>
    token.type === "word" &&
    !token.mentions &&
    !token.named &&
    !wording.stems.has(token.stem) &&
    !hits.some(({ words }) => words.includes(at));
  return hits
    .flatMap(({ fills }) => fills.filter(({ slot }) => /^(flag|tally)$/.test(wording.phrase.slots[slot]?.type ?? "")))
    .flatMap((fill) =>
      found.tokens
        .slice(fill.from, fill.to)
        .flatMap((token, n) => (isStray(token, fill.from + n) ? fill.from + n : [])),
    );
}

/** The words of the riders that it has, or of the tallies that it lacks. */
function riderStems({ slotPatterns, phrase }: Wording, { args }: Order, has: boolean): string[] {
  return slotPatterns
    .filter(({ slot = "" }) => (args[slot] !== undefined) === has && (has || phrase.slots[slot]?.type === "tally"))
    .flatMap(wordsOf)
    .flatMap((token) => (has || !isSmall(token) ? token.stem : []));
}

/** The words that may say an order again: "loan" beside "borrow 100", "at sea" beside an order that counts only there. */
function vocabularyOf({ lexicon }: Notes, wording: OrderWording, order: Order): Set<string> {
  const { signals, phrase } = wording;
  const nouns = Object.values(phrase.slots).flatMap((slot) =>
    "names" in slot && !slot.names.people ? slot.names.noun : [],
  );
  // "Her guest at the Sailor" is more than a week at that club.
  const isLacking = (stem: string): boolean =>
    phrase.timing === "week" &&
    !wording.formStems.has(stem) &&
    wording.slotPatterns.some(
      (pattern) =>
        phrase.slots[pattern.slot ?? ""]?.type === "names" && wordsOf(pattern).some((one) => one.stem === stem),
    );
  const presumed = lexicon.conditions.all.filter((one) => phrase.presumes?.includes(one.phrase.kind));
  return new Set([
    ...signals.flatMap(wordsOf).flatMap(({ stem }) => (isLacking(stem) ? [] : stem)),
    ...riderStems(wording, order, true),
    ...[...nouns, ...(phrase.scenery ?? [])].map(stemOf),
    ...presumed.flatMap(({ stems }) => [...stems]),
  ]);
}

/** A denial is applied if it takes off a rider, or names what he has put something else in place of. */
function isApplied(wording: Wording, { args }: Order, token: Token): boolean {
  const slots = Object.entries(wording.phrase.slots);
  if (token.type === "number") return Object.values(args).some((one) => typeof one === "number" && one !== token.value);
  const isOffered = token.mentions?.some(({ names, values }) =>
    slots.some(([name, slot]) => {
      const chosen = [args[name] ?? []].flat();
      const isOfItsKind = "names" in slot && slot.names === names;
      return isOfItsKind && chosen.length > 0 && !chosen.some((one) => values.includes(String(one)));
    }),
  );
  const isRider = wording.slotPatterns.some(
    (pattern) =>
      !args[pattern.slot ?? ""] &&
      !isSmall(token) &&
      wordsOf(pattern).some(({ stem, word }) => stem === token.stem || token.mentions?.[0]?.names.noun === word),
  );
  return isOffered || isRider;
}

/** A sum that only says what the order costs, or a figure from his sheet: "buy pistols (50)", "+2 SP". */
function isReckoning({ wording: { phrase }, used }: Fit<OrderWording>, tokens: readonly Token[], at: number): boolean {
  const sums = Object.values(phrase.slots).filter((slot) => slot.type === "number" && slot.money);
  const lead = tokens[at - 1]?.word ?? "";
  // "(x2)", "(and 3)" and "(sorry, 4)" are no prices.
  const isSmallCount = (tokens[at]?.value ?? 0) <= 4 && !tokens[at]?.money && /^(x|and|or|,)$/.test(lead);
  // Nor is the 6 of "(6 to begin with and 12 on top)", where another figure in the brackets was taken.
  const isRival = [...used].some((n) => tokens[n]?.aside === "brackets" && tokens[n]?.type === "number");
  const isAside =
    tokens[at]?.aside !== undefined &&
    !isSmallCount &&
    !(isRival && !tokens[at]?.money) &&
    !sums.some(({ required }) => required);
  const isPrice = sums.length === 0 && lead !== "with" && (/^(for|the)$/.test(lead) || tokens[at]?.money === true);
  const isTallied = Object.values(phrase.slots).some(({ type }) => type === "tally");
  return isAside || tokens[at + 1]?.word === "sp" || (isPrice && !isTallied) || PRICE.at(tokens, at - 1) > 0;
}

/** Notes the words that stand so near an order that, if they stay unplaced, they may well be part of it. */
function markNear(notes: Notes, { found: { tokens }, from, to }: Run, fit: Fit<OrderWording>): void {
  const { signal, used, wording } = fit;
  if (!signal) return;
  const isBreak = (at: number): boolean => isJoint(tokens[at]) || isMark(tokens[at], ":()");
  const mark = (at: number, how: Nearness): unknown => tokens[at] && notes.near.set(tokens[at], how);
  const isName = signal.words.length === 0;
  // "Drowns his sorrows at the bawdy house" is done there, whatever it is.
  const isThere = /^(at|in)$/.test(tokens[signal.from - (tokens[signal.from - 1]?.word === "the" ? 2 : 1)]?.word ?? "");
  const hasVerb = signal.role === "form" || used.size > 1;
  if (wording.phrase.timing === "before" || isName)
    for (
      let at = signal.from;
      at < to && !isBreak(at) && (used.has(at) || !PREPOSITION.test(tokens[at]?.word ?? ""));
      at++
    )
      mark(at, isName ? "pivotal" : "close");
  const isSubject = (at: number): boolean =>
    /^(i|he)$/.test(tokens[at]?.word ?? "") || ownNameAt(notes.lexicon, tokens[at]) > 0;
  // In "earn back what the bawdy house cost" something else is done, and the order is only its object.
  const isObject = tokens[signal.from - 1]?.word === "the" && !PREPOSITION.test(tokens[signal.from - 2]?.word ?? "");
  for (let at = signal.from - 1; at >= from && !isBreak(at) && !isSubject(at); at--)
    if (!isThere || personAt(tokens, at) > 0) mark(at, hasVerb && !isObject ? "leading" : "verb");
  // "A break from work", "give Jack 20".
  if (tokens[signal.from - 1]?.word === "from") mark(signal.from - 2, "pivotal");
  if (
    ownNameAt(notes.lexicon, tokens[signal.from + 1]) &&
    wording.phrase.about &&
    !tokens[signal.from + 1]?.raw.endsWith("'s")
  )
    mark(signal.from + 1, "pivotal");
  // "Anne, give me 20".
  if (tokens[signal.from + 1]?.word === "me" && wording.phrase.about && !used.has(signal.from + 1))
    notes.telling.add(tokens[signal.from + 1] as Token);
  for (const at of used) {
    const end = at + personAt(tokens, at);
    if (end > at && tokens[at - 1]?.word === "of" && PLACE_OR_FAVOUR.test(tokens[at - 2]?.word ?? ""))
      understand(notes, tokens.slice(at - 2, at));
    if (end === at || !/'s$/i.test(tokens[end - 1]?.raw ?? "")) continue;
    // "Teach's place" will do for Teach, and "Teach's tailor" will not.
    if (
      PLACE_OR_FAVOUR.test(tokens[end]?.word ?? "") &&
      !Object.values(fit.args).some((value) => Array.isArray(value) && typeof value[0] === "string")
    )
      understand(notes, tokens.slice(end, end + 1));
    else mark(end, "pivotal");
  }
}

/** Claims the words of a run that went to make this order, or that only say again what it says. */
export function claimRun(notes: Notes, run: Run, fit: Fit<OrderWording>, order: Order): void {
  const { tokens } = run.found;
  const { wording } = fit;
  const misplaced = misplacedNames(run, fit);
  const vocabulary = vocabularyOf(notes, wording, order);
  // "Gamble", with no stake, has not been done.
  const given = new Set(riderStems(wording, order, true));
  const wanting = riderStems(wording, order, false).filter((stem) => !given.has(stem));
  const values: unknown[] = Object.values(order.args).flat();
  markNear(notes, run, fit);
  for (const at of misplaced) notes.near.set(tokens[at] as Token, "pivotal");
  // A week may name what it is chosen over. "Petition the captain not to sail" is another matter.
  const rejected = run.found
    .signals(run.from, run.to)
    .filter((hit) => hit.denied && hit.wording !== wording && tokens[hit.from - 1]?.word !== "to");
  const gaps = gapsIn(run, fit);
  const spellings = spellingsOf(notes, wording, order);
  for (let at = run.from; at < run.to; at++) {
    const token = tokens[at] as Token;
    if (misplaced.includes(at) || gaps.includes(at)) continue;
    // "Nothing" is a week's rest only where he says little more.
    if (token.word === "nothing" && fit.used.size === 1 && withoutMarks(run.tokens).length > 3) {
      notes.near.set(token, "pivotal");
      continue;
    }
    // "The maximum of charm" is no sum, and "100 worth" no count.
    const isOfOther =
      token.type === "word"
        ? tokens[at + 1]?.word === "of" && !fit.used.has(at + 2)
        : tokens[at + 1]?.word === "worth" &&
          !Object.values(wording.phrase.slots).some((slot) => slot.type === "number" && slot.money);
    if (isQuantity(token) && isOfOther) {
      notes.near.set(token, "pivotal");
      continue;
    }
    if (token.misspelt && fit.used.has(at)) notes.corrected.add(token);
    // The "no" of "no quarter" is part of the phrase.
    if (
      token.denial &&
      !fit.signal?.denied &&
      !(fit.used.has(at) && fit.used.has(tokens.lastIndexOf(token.denial, at)))
    ) {
      const isDeclined = fit.used.has(at) && !token.mentions && (fit.declined.length > 0 || values.includes(false));
      const isRejected = rejected.some(
        ({ words, fills }) => words.includes(at) || fills.some(({ from, to }) => from <= at && at < to),
      );
      const isItsName = wording.formStems.has(token.stem) && !token.mentions;
      if (isItsName || (!isDeclined && !isRejected && !isApplied(wording, order, token))) continue;
      claimName(notes, tokens, at);
      claimDenial(notes, tokens, token);
    } else if (wanting.includes(token.stem) && !token.named && !fit.signal?.denied) notes.near.set(token, "close");
    else if (fit.used.has(at)) understand(notes, tokens.slice(at, at + 1 + unitAfter(notes, wording, tokens, at)));
    else if (token.mentions?.some((mention) => mention.values.some((one) => values.includes(one))))
      claimName(notes, tokens, at);
    else if (isTitle(tokens, at, fit)) claimName(notes, tokens, at);
    else if (token.type === "number") {
      if (isReckoning(fit, tokens, at) && PAYS.at(tokens, at - 2)) understand(notes, tokens.slice(at - 2, at));
      if (isReckoning(fit, tokens, at))
        understand(
          notes,
          tokens.slice(at, at + (tokens[at + 1]?.spaced === false || tokens[at + 1]?.word === "sp" ? 2 : 1)),
        );
    } else if (
      !isSmall(token) &&
      !turnAt(tokens, at) &&
      !(tokens[at - 1]?.word === "my" && HOME.test(token.word) && !wording.stems.has(token.stem)) &&
      (token.misspelt || !vocabulary.has(token.stem) ? isSlipFor(token, spellings) : true)
    )
      understand(notes, [token]);
    // What may be half a rider is no mere remark: "as much as helps".
    else if ((!isSmall(token) || token.stem === "spend") && wording.stems.has(token.stem) && !notes.near.has(token))
      notes.near.set(token, "close");
  }
}

/** The "Captain" of "Captain Morgan", and the "JP" of "JP Dubois". */
function isTitle(tokens: readonly Token[], at: number, { used }: Fit<OrderWording>): boolean {
  const isShort =
    /^\p{Lu}{2}$/u.test(tokens[at]?.raw ?? "") && /\p{Ll}/u.test(tokens[at + 1]?.raw ?? "") && !turnAt(tokens, at);
  return (isShort || TITLE.test(tokens[at]?.word ?? "")) && used.has(at + 1) && personAt(tokens, at + 1) > 0;
}

/** How many words after a figure only say what it is: "30 endurance", "cut on 4 or more". */
function unitAfter({ lexicon }: Notes, { phrase }: Wording, tokens: readonly Token[], at: number): number {
  if (tokens[at]?.type !== "number" && shareAt(tokens, at)?.to !== at + 1 && shareAt(tokens, at - 1)?.to !== at + 1)
    return 0;
  const figures = Object.values(phrase.slots).filter((slot) => slot.type === "number");
  const of = tokens[at + 1]?.word === "of" ? 2 : 0;
  if (figures.some(({ whole }) => whole) && lexicon.conditions.signals.has(tokens[at + 1 + of]?.stem ?? ""))
    return 1 + of;
  const isFloor = figures.some(({ cues = [] }) => cues.some((cue) => cue.includes("{} or ")));
  return isFloor && (tokens[at]?.value ?? 0) <= 6 ? OR_MORE.at(tokens, at + 1) : 0;
}

/** The words of the order as it is printed. */
function spellingsOf({ lexicon }: Notes, { textSlot = "" }: Wording, order: Order): () => string[] {
  return lazily(() => fold(lexicon.w.print({ ...order, args: { ...order.args, [textSlot]: undefined } })).split(" "));
}

/** "Hse", "Parot": one of them with letters left out. */
function isSlipFor(token: Token, spellings: () => string[]): boolean {
  const typed = fold(token.raw);
  if (!/^[a-z]{3,12}$/.test(typed) || (!token.misspelt && (isEnglish(token) || token.mentions))) return false;
  const letters = new RegExp(`^${[...typed].join(".{0,4}")}$`);
  return spellings().some((word) => letters.test(word) || word.startsWith(typed));
}

/** Claims the words that deny this one. */
export function claimDenial(notes: Notes, tokens: readonly Token[], denied: Token): void {
  const [from, to] = [tokens.indexOf(denied.denial as Token), tokens.indexOf(denied)];
  if (from < 0) return;
  // A form's field is denied by the "no" after its colon.
  understand(notes, tokens.slice(from, from + (from > to ? 3 : denialAt(tokens, from))));
  if (tokens[to + 1]?.word === "out") understand(notes, tokens.slice(to + 1, to + 2));
}

/** The same, for words that were added to an order after it was read. */
export function claimFor(notes: Notes, order: Order, tokens: readonly Token[]): void {
  const { lexicon } = notes;
  const wording = wordingFor(lexicon, order);
  if (!wording) return;
  const found = survey(lexicon, lexicon.orders, tokens);
  const signals = found.signals(0, tokens.length).filter((hit) => hit.wording === wording && !hit.denied);
  const fit = fitOf(found, wording, signals, 0, tokens.length);
  claimRun(notes, { found, from: 0, to: tokens.length, tokens, fits: [fit] }, fit, order);
}

/** Claims what he says that he will not do, where that is some order whole: "don't borrow 100". */
export function claimDenied(notes: Notes, run: Run): void {
  const [fit] = run.fits;
  const verb = run.found.tokens[fit?.signal?.from ?? -1];
  if (!fit?.signal?.denied || !verb) return;
  claimRun(notes, run, fit, { kind: fit.wording.phrase.kind, args: fit.args });
  claimDenial(notes, run.found.tokens, verb);
}
