// What an order's own sentence leaves in doubt.

import { type Clause, listedWeeks } from "../../layout/clauses.js";
import { bearingOf } from "../../talk/bearing.js";
import { withoutTurnsOfSpeech } from "../../words/harmless.js";
import { lazily, sayings } from "../../words/sayings.js";
import { isMark, type Token, withoutMarks } from "../../words/tokens.js";
import { RETRACTING, turnsOn } from "../../words/turning.js";
import { lineOf, type Notes, type Unplaced } from "../notes.js";
import { claimSayings } from "./claims.js";
import { isInSpeech } from "./frames.js";
import { isGrave, phrasesOf } from "./gravity.js";
import { opensWeek, type Part } from "./parts.js";
import { mayBeRemarks } from "./remarks.js";
import { isForMonth, type Remark } from "./talk.js";
import { type Bounds, SHIFTS, SURE, type Trust } from "./trust.js";
import { unplacedIn } from "./unplaced.js";

/** They are applied when an order takes the place of another. */
const CORRECTING =
  sayings(`correction, correct, increase, reduce, raise, lower, bump, replace|replaces|replacing, swap, switch,
  amend|amendment|revised|edit|update|override, scrap|scratch|scrub|forget, except, apart from, but, after all, no, meant, said, sent,
  when, only, should, not need|want|bother`);

const PRONOUN = /^(i|he|she|it|me|him|that|is)$/;

/** `from` is the clause of the words in doubt, if they are on another line than the order and so may be about others too. */
export type Doubt = readonly [Part, Partial<Omit<Unplaced, "sentence">> & { readonly from?: Clause }];

/** A sentence's parts with their unplaced words, and the doubts that those cast on the parts that gave orders. */
export interface Sentence {
  readonly remarks: readonly Remark[];
  readonly giving: readonly Part[];
  readonly doubts: readonly Doubt[];
  /** What stands before its colon, if that has unplaced words. It is talk too: "The real ones: join The Sailor". */
  readonly leadIn?: Remark;
}

/** A part's unplaced words, the order that answers for them, and the odds that they change it. */
interface Leftover {
  readonly part: Part;
  readonly strange: readonly Token[];
  readonly owner: Part | undefined;
  readonly odds: () => number;
}

/** The parts of the sentences that gave no order. */
export function untakenIn(sentences: readonly Sentence[]): Remark[] {
  return sentences.flatMap(({ giving, remarks }) => (giving.length === 0 ? remarks : []));
}

function gives({ taken }: Notes, { tokens }: Part): boolean {
  return tokens.some((token) => taken.has(token));
}

/** For each part, the order that answers for it. Words that lead up to one are its, and an unread week has been told of. */
export function ownersIn(notes: Notes, sentence: readonly Part[]): (Part | undefined)[] {
  const isGiving = (part: Part): boolean => gives(notes, part);
  return sentence.map((part, at) =>
    isGiving(part) || !opensWeek(part) ? (sentence.slice(at).find(isGiving) ?? sentence.findLast(isGiving)) : undefined,
  );
}

export function wordsOwnedBy(owner: Part, sentence: readonly Part[], owners: readonly (Part | undefined)[]): Token[] {
  return sentence.flatMap(({ tokens }, at) => (owners[at] === owner ? tokens : []));
}

/** Words that are each harmless, if they say something together: "leave the club as it is". */
function tellingIn({ heeded }: Notes, tokens: readonly Token[], odds: () => number, bounds: Bounds): Token[] {
  const isLeft = (token: Token | undefined): boolean =>
    token !== undefined && token.type !== "mark" && !heeded.has(token) && token.aside !== "column";
  const left = withoutTurnsOfSpeech(tokens).filter(isLeft);
  const end = tokens.findLastIndex((token) => heeded.has(token));
  const trailing = left.filter((token) => tokens.indexOf(token) > end && !token.hedge);
  const isClause = trailing.length > 1 && trailing.some(({ word }) => PRONOUN.test(word));
  if (isClause && odds() > bounds.trailing) return trailing;
  const hasPhrase = left.some((token, at) => at > 0 && tokens[tokens.indexOf(token) - 1] === left[at - 1]);
  return hasPhrase && odds() > bounds.harmless ? left : [];
}

/** A sentence's words are placed and weighed once. What they leave in doubt depends on how far the letter is trusted. */
export function accountOf(notes: Notes, sentence: readonly Part[]): (trust: Trust) => Sentence {
  const { replacing } = notes;
  const giving = sentence.filter((part) => gives(notes, part));
  if (giving.some(({ tokens }) => tokens.some((token) => replacing.has(token))))
    for (const { tokens } of sentence) claimSayings(notes, tokens, CORRECTING, RETRACTING);
  const owners = ownersIn(notes, sentence);
  const oddsOn = (owner: Part): number =>
    bearingOf(notes, wordsOwnedBy(owner, sentence, owners), "within").changes +
    (owner.tokens.some((token) => replacing.get(token) === "on file") ? SHIFTS.revision : 0);
  const leftovers = sentence.map((part, at): Leftover => {
    const owner = owners[at];
    return { part, strange: unplacedIn(notes, part, sentence), owner, odds: lazily(() => oddsOn(owner ?? part)) };
  });
  return (trust) => judged(notes, giving, leftovers, trust);
}

function judged(notes: Notes, giving: readonly Part[], leftovers: readonly Leftover[], trust: Trust): Sentence {
  const doubts: Doubt[] = giving
    .filter((part) => isInSpeech(notes, part))
    .map((part) => [part, { phrases: ["the quotation marks"], grave: true }]);
  let leadIn: Remark | undefined;
  const remarks = leftovers.map(({ part, strange, owner, odds }, at): Remark => {
    const { tokens } = part;
    if (!owner) return { part, unplaced: strange };
    const isWeek = !isForMonth(notes, owner);
    const bounds = isWeek && listedWeeks(owner.clause).length > 0 ? trust.week : trust.month;
    // One word is too little to carry a remark: "I refuse to blame the dog".
    const isSlight = !isWeek && withoutMarks(owner.tokens).filter((token) => notes.heeded.has(token)).length < 2;
    const isRemark =
      !isSlight && strange.length > 0 && mayBeRemarks(notes, part, strange, isWeek) && odds() < bounds.remark;
    const unplaced = isRemark ? [] : strange.length > 0 ? strange : tellingIn(notes, tokens, odds, bounds);
    if (unplaced.length === 0) return { part, unplaced };
    const grave = odds() > SURE || (strange.length > 0 && isGrave(notes, part, unplaced));
    const colon = tokens.findIndex((token) => isMark(token, ":"));
    const isLeadIn = at === 0 && colon > 0 && unplaced.some((token) => tokens.indexOf(token) < colon);
    if (isLeadIn) leadIn = { part: { ...part, tokens: tokens.slice(0, colon + 1) }, unplaced };
    const isOfAll = isLeadIn || (turnsOn(tokens, unplaced) && (part.clause.name?.style ?? "prose") === "prose");
    const own =
      isWeek && owner.clause.name?.style === "label" && !owner.clause.sentence
        ? lineOf(owner.clause.tokens)
        : tokens.find((token) => notes.heeded.has(token))?.line;
    const isFromAfar = unplaced[0]?.line !== own && (!isWeek || !opensWeek(part) || grave);
    for (const one of isOfAll ? giving : [owner])
      doubts.push([
        one,
        { phrases: phrasesOf(notes, part, unplaced), grave, from: isFromAfar ? part.clause : undefined },
      ]);
    return { part, unplaced };
  });
  return { remarks, giving, doubts, leadIn };
}
