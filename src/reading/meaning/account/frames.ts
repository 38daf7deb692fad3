// Talk above some orders may make them something else: a draft, an example, another man's advice.

import { ownNameAt } from "../../phrases/lexicon.js";
import { isMark, type Token } from "../../words/tokens.js";
import type { Notes } from "../notes.js";
import type { Part } from "./parts.js";

export function opensParagraph({ clause, tokens }: Part): boolean {
  return clause.opensParagraph && tokens[0] === clause.tokens[0];
}

export function endsInColon({ tokens }: Part): boolean {
  return isMark(
    tokens.findLast((token) => !isMark(token, "\n")),
    ":",
  );
}

/** It stands between quotation marks that open after some other words: 'She said: "Borrow 100. Join the Sailor."' */
export function isInSpeech({ tokens, clause }: Part): boolean {
  const marks = clause.tokens.slice(0, 500).flatMap((token, at) => (isMark(token, '"') ? [at] : []));
  const [opened, closed] = [
    marks[0] ?? 0,
    marks[1] ?? (isMark(clause.tokens[(marks[0] ?? 0) - 1], ":") ? Infinity : 0),
  ];
  const at = opened > 0 ? clause.tokens.indexOf(tokens[0] as Token) : 0;
  return opened > 0 && opened < at && at < closed - 1;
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
