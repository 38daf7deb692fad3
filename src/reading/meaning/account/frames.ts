// Talk above some orders may make them something else: a draft, an example, another man's advice.

import { isSignOff } from "../../layout/line-starts.js";
import { ownNameAt } from "../../phrases/lexicon.js";
import { sayings } from "../../words/sayings.js";
import { isMark, type Token, withoutMarks } from "../../words/tokens.js";
import { lineOf, type Notes } from "../notes.js";
import { isOwnWords, lastLineOf, type Part } from "./parts.js";

const AFTERTHOUGHT = sayings("oh, also, and, btw, by the way, forgot, i forgot, nearly|almost forgot, 1 more, nb");

export function opensParagraph({ clause, tokens }: Part): boolean {
  return clause.opensParagraph && tokens[0] === clause.tokens[0];
}

function endOf({ tokens }: Part): Token | undefined {
  return tokens.findLast((token) => !isMark(token, "\n"));
}

export function endsInColon(part: Part): boolean {
  return isMark(endOf(part), ":");
}

/** It ends in a word or a figure, as a title does. */
export function lacksStop(part: Part): boolean {
  return endOf(part)?.type !== "mark";
}

/** It stands between quotation marks that open after some other words: 'She said: "Borrow 100. Join the Sailor."' */
export function isInSpeech({ heeded }: Notes, { tokens, clause }: Part): boolean {
  const marks = clause.tokens.slice(0, 500).flatMap((token, at) => (isMark(token, '"') ? [at] : []));
  const [opened, closed] = [
    marks[0] ?? 0,
    marks[1] ?? (isMark(clause.tokens[(marks[0] ?? 0) - 1], ":") ? Infinity : 0),
  ];
  const at =
    opened > 0
      ? clause.tokens.indexOf(tokens.find((token) => heeded.has(token) && !token.mentions && !token.named) as Token)
      : 0;
  const isAfterWords = clause.tokens.slice(0, opened).some(({ type }) => type !== "mark");
  return isAfterWords && opened < at && at < closed;
}

function namesAnotherMan({ lexicon }: Notes, tokens: readonly Token[]): boolean {
  return tokens.some((token) => token.mentions?.some(({ names }) => names.ofCast) && !ownNameAt(lexicon, token));
}

/** Where another man was the subject, or was named in a letter whose orders say "I", "he" may be that man. Gives each such part, and that talk. */
export function ofAnotherHe(notes: Notes, parts: readonly Part[], gives: ReadonlySet<Part>): (readonly [Part, Part])[] {
  const opensWith = ({ tokens }: Part, pronoun: RegExp): boolean => pronoun.test(tokens[0]?.raw ?? "");
  const isFirstPerson = parts.some((part) => gives.has(part) && opensWith(part, /^I\b/));
  let other: Part | undefined;
  return parts.flatMap((part) => {
    if (part.tokens.some((token) => ownNameAt(notes.lexicon, token))) other = undefined;
    const his = other && gives.has(part) && opensWith(part, /^he\b/i) ? [[part, other] as const] : [];
    if (namesAnotherMan(notes, isFirstPerson ? part.tokens : part.tokens.slice(0, 1))) other = part;
    return his;
  });
}

function isSigned({ lexicon }: Notes, { tokens }: Part, above: Part | undefined): boolean {
  const words = withoutMarks(tokens);
  const name = words.findIndex((token) => ownNameAt(lexicon, token));
  const isName = name >= 0 && name <= 1 && words.length <= name + ownNameAt(lexicon, words[name]);
  return lineOf(tokens) !== lastLineOf(above) && (isSignOff(tokens) || isName);
}

/** Orders below his farewell, in no postscript, may be a signature's slogans. Gives each, and the farewell. */
export function inSignature(notes: Notes, parts: readonly Part[], gives: ReadonlySet<Part>): (readonly [Part, Part])[] {
  let hasWeeks = false;
  let farewell: Part | undefined;
  return parts.flatMap((part, at) => {
    if (part.clause.replaces || AFTERTHOUGHT.at(part.tokens, 0) > 0) farewell = undefined;
    if (!gives.has(part) && hasWeeks && isSigned(notes, part, parts[at - 1])) farewell = part;
    hasWeeks ||= gives.has(part) && part.clause.name !== undefined;
    return farewell && gives.has(part) && !isOwnWords(part) ? [[part, farewell] as const] : [];
  });
}
