// A remark says why an order is given, or how. It is a phrase of innocent words that stands clear of the order's own.

import { back, forward } from "../../layout/week-mentions.js";
import { type Hit, signalsAt } from "../../phrases/hits.js";
import { isJoint } from "../../phrases/parting.js";
import type { OrderWording } from "../../phrases/patterns.js";
import { isInnocent } from "../../talk/bearing.js";
import { asSpelt } from "../../talk/traits.js";
import { isFamiliar } from "../../words/common-words.js";
import { isSmall } from "../../words/english.js";
import { sayings } from "../../words/sayings.js";
import { isMark, isQuantity, ORDINALS, type Token, withoutMarks } from "../../words/tokens.js";
import { RETRACTING, turnAt } from "../../words/turning.js";
import type { Notes } from "../notes.js";
import type { Part } from "./parts.js";
import { isNamed, isSaidOfOrder } from "./telling.js";

/** Any adverb may qualify an order: "provisionally". */
const QUALIFYING = /ly$|^(all|almost|seldom|rather|nothing|tomorrow|later|should|although|though|once|when|whenever)$/;
/** A week is played in its turn, so these cannot move it. */
const OF_TIME = /^(before|after|until|till|while)$/;

const GIVES_REASON = sayings("because, since, so he can, so that he can");
const OPENS_NOUN = /^(a|an|the|my|his|her|some|to|for|on|at|in|with|of|from|i|he|am|is)$/;

function isEnd(token: Token | undefined): boolean {
  return (isJoint(token) && token?.type === "mark") || isMark(token, "():");
}

function isTurned(tokens: readonly Token[], at: number): boolean {
  return [0, 1, 2].some((back) => Math.max(turnAt(tokens, at - back), RETRACTING.at(tokens, at - back)) > back);
}

function mayBeRemark(notes: Notes, { tokens, clause }: Part, token: Token, isWeek: boolean): boolean {
  const { lexicon, near, heeded } = notes;
  const at = tokens.indexOf(token);
  const isBound = (one?: Token): boolean => isEnd(one) || (heeded.has(one as Token) && !isSmall(one as Token));
  const [from, to] = [back(tokens, at, 0, isBound), forward(tokens, at, isBound)];
  const [phrase, after] = [withoutMarks(tokens.slice(from, to)), withoutMarks(tokens.slice(at + 1, to))];
  // What stands before a "so" only says why, and may name anyone and deny anything: "Teach is in town, so toady to him".
  const so = tokens.findIndex(({ word }) => word === "so");
  const isReason = at < so && !tokens.slice(0, so).some((one) => heeded.has(one));
  const isOfReason = token.named || token.mentions || token.type === "number" || /^(not|no|only)$/.test(token.word);
  if (isReason && so > 3 && (isOfReason || (!isTurned(tokens, at) && isFamiliar(token.word)))) return true;
  // So may what follows a "because" or a "so I can", but that denies nothing.
  const why = tokens.findLastIndex((_, n) => n <= at && GIVES_REASON.at(tokens, n) > 0);
  const isWhy = why > 0 && !tokens.slice(why, forward(tokens, at, isEnd)).some((one) => heeded.has(one));
  if (isWhy && !isTurned(tokens, at) && (token.named || token.mentions || lexicon.cueWords.has(token.word)))
    return true;
  if (phrase.length < 2 || token.word.length < 2 || isTurned(tokens, at) || QUALIFYING.test(asSpelt(token)))
    return false;
  // In "work (sweeping the yard at the school)" what was claimed is part of the remark.
  const isAmong =
    from > 0 &&
    to < tokens.length &&
    !isEnd(tokens[to]) &&
    !after.some((one) => isJoint(one) || /^(i|he)$/.test(one.word));
  // In a week's later sentence, what runs into a rider may be its subject: "Let the others carouse".
  const isSubject =
    from === 0 &&
    !isEnd(tokens[to]) &&
    heeded.has(tokens[to] as Token) &&
    !after.some(isJoint) &&
    clause.tokens.slice(0, Math.max(0, clause.tokens.indexOf(token))).some((one) => heeded.has(one));
  // In "I bet 50 you roll me a hangover" the order's words only lead in another sentence.
  const isObject =
    heeded.has(tokens[from - 1] as Token) &&
    (/^(you|they|she|we|that)$/.test(tokens[from]?.word ?? "") ||
      (tokens[from]?.word === "of" && tokens[from - 1]?.type === "number"));
  // Under a label, "to pay for the party" is only a remark. In prose it may be an order that found no week.
  const isOrder = ({ role, fills, wording }: Hit<OrderWording>): boolean =>
    role === "form" || fills.length > 0 || (wording.phrase.timing === "week" && clause.name?.style !== "label");
  return (
    token.type === "word" &&
    !phrase.some((one) => one.stem === "spend" && near.get(one) === "close") &&
    (!near.has(token) || (isWeek && near.get(token) === "leading" && phrase.length > 3 && after.length > 0)) &&
    !(isAmong && tokens.slice(0, at).some((one) => heeded.has(one))) &&
    !isSubject &&
    !isObject &&
    (!OF_TIME.test(token.word) || (isWeek && after.length > 1)) &&
    !isSaidOfOrder(notes, tokens, at) &&
    !isQuantity(token) &&
    !ORDINALS.includes(token.word) &&
    !isNamed(token) &&
    (token.misspelt || !signalsAt(lexicon, lexicon.orders, tokens, at).some(isOrder)) &&
    isInnocent(token)
  );
}

/** Whether a part's unplaced words could all be remarks. Its sentence must still be weighed. */
export function mayBeRemarks(notes: Notes, part: Part, unplaced: readonly Token[], isWeek: boolean): boolean {
  const [only, other] = unplaced;
  // One word alone is no phrase, unless it ends one: "for luck".
  const at = part.tokens.indexOf(only as Token);
  const lead = part.tokens.slice(Math.max(0, at - (part.tokens[at + 1]?.type === "word" ? 1 : 2)), at);
  const isStray = only && !other && !lead.some(({ word }) => OPENS_NOUN.test(word));
  return !isStray && unplaced.every((token) => mayBeRemark(notes, part, token, isWeek));
}
