// How to tell him of unplaced words, and whether a week may be played on the guess meanwhile.

import { signalsAt } from "../../phrases/hits.js";
import { isJoint } from "../../phrases/parting.js";
import { isSmall } from "../../words/english.js";
import { isMark, isQuantity, ORDINALS, quoted, type Token, typed } from "../../words/tokens.js";
import { RETRACTING, turnsOn } from "../../words/turning.js";
import type { Notes } from "../notes.js";
import { asTyped, type Part } from "./parts.js";

const MARK_NAMES: Readonly<Record<string, string>> = {
  "?": "the question mark",
  '"': "the ditto marks",
  ":": "the colon",
};
const DESCRIBING = /(?:ly|ous|ful|less|ish)$/;

/** Each unplaced word with the unclaimed words about it, so that he can see which phrase is meant. */
export function phrasesOf({ heeded }: Notes, part: Part, words: readonly Token[]): string[] {
  const stretches: Token[][] = [[]];
  const unplaced = new Set(words);
  const own = new Set(part.tokens);
  for (const token of asTyped(part).includes(words[0] as Token) ? asTyped(part) : part.tokens) {
    if (!unplaced.has(token) && (heeded.has(token) || !own.has(token) || isMark(token, ",;:()|"))) stretches.push([]);
    else stretches.at(-1)?.push(token);
  }
  return stretches.flatMap((stretch) => {
    if (!stretch.some((token) => unplaced.has(token))) return [];
    const from = stretch.findIndex((token) => unplaced.has(token) || !isJoint(token));
    const to = stretch.findLastIndex(
      (token) => unplaced.has(token) || !isSmall(token) || /^(me|it|her|him)$/.test(token.word),
    );
    return typed(stretch) === "" ? (MARK_NAMES[words[0]?.word ?? ""] ?? []) : quoted(stretch.slice(from, to + 1));
  });
}

/** Whether they name another lady, host or weapon than the one that the order was given. */
function namesAnother({ heeded }: Notes, { tokens }: Part, words: readonly Token[]): boolean {
  const chosen = tokens.flatMap((token) => (heeded.has(token) ? (token.mentions ?? []) : []));
  return words.some(({ mentions = [] }) =>
    mentions.some(
      ({ names, values, common }) =>
        (common && tokens.some(({ word }, at) => /^(my|his)$/.test(word) && tokens[at + 1]?.mentions === mentions)) ||
        chosen.some((one) => one.names === names && one.values[0] !== values[0]),
    ),
  );
}

/** Whether they order something else for the week, or put a second figure beside the one that was taken. */
function rivals({ lexicon, heeded }: Notes, { tokens, clause }: Part, words: readonly Token[]): boolean {
  const hits = tokens.flatMap((_, at) => signalsAt(lexicon, lexicon.orders, tokens, at));
  const chosen = hits.filter(({ from }) => heeded.has(tokens[from] as Token)).map(({ wording }) => wording);
  const isFigure = (token: Token): boolean =>
    (token.type === "number" || isQuantity(token)) &&
    !/^(weeks?|wk|w)$/.test(tokens[tokens.indexOf(token) - 1]?.word ?? "");
  // Under a label, "to pay for the party" is only a remark. In prose it may be what the week was named for.
  const isProse = (clause.name?.style ?? "prose") === "prose";
  const isAnother = hits.some(
    ({ wording, from }) =>
      wording.phrase.timing === "week" &&
      (isProse ||
        (wording.phrase.form.match(/^\w+/)?.[0] === tokens[from]?.word &&
          !/^(a|the|my|his|her)$/.test(tokens[from - 1]?.word ?? ""))) &&
      !chosen.includes(wording) &&
      words.includes(tokens[from] as Token),
  );
  return (
    isAnother ||
    (isProse && words.some(({ word }) => ORDINALS.includes(word))) ||
    (words.some(isFigure) && tokens.some((token) => isFigure(token) && heeded.has(token)))
  );
}

/** Whether the words could change the action itself: they deny it, set a condition, or stand where its verb would. */
export function isGrave(notes: Notes, part: Part, words: readonly Token[]): boolean {
  const { near } = notes;
  return (
    namesAnother(notes, part, words) ||
    rivals(notes, part, words) ||
    RETRACTING.within(words) ||
    turnsOn(part.tokens, words) ||
    words.some((token) => (near.get(token) ?? "close") !== "close" && !DESCRIBING.test(token.word))
  );
}
