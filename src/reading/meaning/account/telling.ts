// Words and marks that are harmless in most places, and tell against an order where they stand.

import { forward } from "../../layout/week-mentions.js";
import { signalsAt } from "../../phrases/hits.js";
import { isJoint } from "../../phrases/parting.js";
import { isSmall } from "../../words/english.js";
import { harmlessAt, takesObject } from "../../words/harmless.js";
import { sayings } from "../../words/sayings.js";
import { isMark, type Token } from "../../words/tokens.js";
import { RETRACTING, turnAt } from "../../words/turning.js";
import type { Notes } from "../notes.js";

/** Each looks at one place in a sentence. */
type Sign = (notes: Notes, tokens: readonly Token[], at: number) => boolean;

const AIM = sayings("so as to, in order to");

function anyClaimed({ heeded }: Notes, tokens: readonly Token[]): boolean {
  return tokens.some((token) => heeded.has(token));
}

function opensForm({ lexicon }: Notes, tokens: readonly Token[], at: number, timing: string): boolean {
  return signalsAt(lexicon, lexicon.orders, tokens, at).some(
    ({ role, wording }) => role === "form" && wording.phrase.timing === timing,
  );
}

export function isNamed({ mentions = [] }: Token): boolean {
  return mentions.some(({ names, partial, common }) => names.people || !(partial || common));
}

/** The "is" of "the school is too dear", where the order's words are only what he talks about. */
export const isSaidOfOrder: Sign = ({ heeded }, tokens, at) => {
  if (
    !/^(is|are|was|being)$/.test(tokens[at]?.word ?? "") ||
    !heeded.has(tokens[at - 1] as Token) ||
    harmlessAt(tokens, at) > 1
  )
    return false;
  if (tokens[at - 1]?.mentions?.some(({ names }) => names.ofCast)) return false;
  const said = tokens.slice(at + 1, forward(tokens, at, isJoint)).find((token) => !isSmall(token) || heeded.has(token));
  return said !== undefined && !heeded.has(said) && !heeded.has(tokens[at] as Token);
};

/** "Borrow 100, on second thoughts". */
const takesBack: Sign = (notes, tokens, at) =>
  RETRACTING.at(tokens, at) > 1 && !notes.heeded.has(tokens[at] as Token) && anyClaimed(notes, tokens.slice(0, at));

/** "A break from work", "get a rapier". */
const standsForVerb: Sign = ({ near, heeded }, tokens, at) => {
  const token = tokens[at] as Token;
  if (near.get(token) === "verb") return takesObject(tokens, at);
  return (
    near.get(token) === "pivotal" && !heeded.has(token) && (tokens[at + 1]?.word === "from" || token.word === "nothing")
  );
};

/** "Work" may lead up to an order, but after one it is another. */
const isSecondOrder: Sign = (notes, tokens, at) =>
  (tokens[at + 1]?.type ?? "mark") === "mark" &&
  !/^(the|of|his|my|some|hard|at|to)$/.test(tokens[at - 1]?.word ?? "") &&
  opensForm(notes, tokens, at, "week") &&
  !anyClaimed(notes, tokens.slice(at));

/** In "he wants to go to sea, so he joins" the first is only why. */
const isWish: Sign = (notes, tokens, at) => {
  if (!/^wants?$/.test(tokens[at]?.word ?? "")) return false;
  const so = forward(tokens, at, (token) => token?.word === "so");
  return isMark(tokens[so - 1], ",") && anyClaimed(notes, tokens.slice(at, so)) && anyClaimed(notes, tokens.slice(so));
};

/** "So as to buy pistols" is what he hopes to do. */
const isAim: Sign = ({ taken, heeded }, tokens, at) => {
  const verb = tokens[at + AIM.at(tokens, at)] as Token;
  return verb !== tokens[at] && heeded.has(verb) && taken.get(verb) === "month";
};

/** Whether the word here may not pass as harmless. */
export const isTelling: Sign = (notes, tokens, at) =>
  notes.telling.has(tokens[at] as Token) ||
  isNamed(tokens[at] as Token) ||
  [isSaidOfOrder, takesBack, standsForVerb, isSecondOrder, isWish, isAim].some((sign) => sign(notes, tokens, at));

/** The denial of "don't borrow 100, buy pistols" may or may not end at the comma. */
const deniesList: Sign = (notes, tokens, at) => {
  if (!/^(not|never|neither)$/.test(tokens[at]?.word ?? "")) return false;
  const comma = forward(tokens, at, isJoint);
  const next = tokens[comma + 1] as Token;
  return (
    isMark(tokens[comma], ",") &&
    [at, comma].every((place) => opensForm(notes, tokens, place + 1, "before")) &&
    notes.taken.has(next) &&
    !next.denial &&
    !tokens.slice(comma, comma + 12).some(({ word }) => word === "instead")
  );
};

/** In "borrow 300, challenge Morgan: none of that is for me" the words after the colon may be no reason for a challenge. */
const endsList: Sign = ({ lexicon, taken }, tokens, at) => {
  const [{ type, raw, line }, name] = [tokens[at] as Token, tokens[at - 2]];
  return (
    type === "text" &&
    (name?.mentions !== undefined || name?.named === true) &&
    tokens.slice(0, at).some((token) => isMark(token, ",") && taken.get(token) === "month") &&
    turnAt(lexicon.scan(raw.slice(0, 40), line), 0) > 0
  );
};

/** Whether the word here was claimed by one order, and may be about the others of its sentence too. */
export const reachesFurther: Sign = (notes, tokens, at) => deniesList(notes, tokens, at) || endsList(notes, tokens, at);

/** "Challenge Teach:" is a form's field, left empty. */
const isLeftEmpty: Sign = ({ heeded, taken }, tokens, at) =>
  tokens[at]?.raw === ":" &&
  taken.get(tokens[0] as Token) === "month" &&
  tokens.every((one, place) =>
    place < at ? heeded.has(one) || one.named || (isSmall(one) && !isJoint(one)) : one.type === "mark",
  );

/** The marks of `" sabre "` each repeat the word above them, which the reader cannot see. */
const isDittoOfAColumn: Sign = (_, tokens, at) => {
  const isLoose = (one: Token, place: number): boolean =>
    isMark(one, '"') && one.spaced && (tokens[place + 1]?.spaced ?? true);
  return (
    isLoose(tokens[at] as Token, at) && tokens.filter(isLoose).length > 1 && tokens.some(({ type }) => type === "word")
  );
};

export const isTellingMark: Sign = (notes, tokens, at) =>
  isLeftEmpty(notes, tokens, at) || isDittoOfAColumn(notes, tokens, at);
