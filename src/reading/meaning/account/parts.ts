import type { Clause } from "../../layout/clauses.js";
import { endsSentence, sentencesOf, type Token } from "../../words/tokens.js";

/** A sentence, or so much of one as is about the same weeks. */
export interface Part {
  readonly tokens: readonly Token[];
  readonly clause: Clause;
  /** It is of one sentence with the part before it. */
  readonly runsOn: boolean;
  /** It is a form's question, and the answer follows: "Buy pistols? Yes". */
  readonly isAnswered: boolean;
}

export function partsOf(clauses: readonly Clause[]): Part[] {
  return clauses
    .flatMap((clause, n) =>
      sentencesOf(clause.tokens).map((tokens, at, all) => ({
        isAnswered: all[at + 1]?.slice(0, 3).some(({ word }) => /^(y|yes|:)$/.test(word)) === true,
        tokens,
        clause,
        runsOn: at === 0 && clause.runsOn && !endsSentence(clauses[n - 1]?.tokens.at(-1)),
      })),
    )
    .filter(({ tokens }) => tokens.some(({ type }) => type !== "mark"));
}

export function sentencesIn(parts: readonly Part[]): Part[][] {
  const sentences: Part[][] = [];
  for (const part of parts) if (!part.runsOn || !sentences.at(-1)?.push(part)) sentences.push([part]);
  return sentences;
}

/** With its week's name put back, where that stood within it. */
export function asTyped({ tokens, clause }: Part): readonly Token[] {
  return sentencesOf(clause.sentence ?? []).find((sentence) => sentence.includes(tokens.at(-1) as Token)) ?? tokens;
}

/** It is what he wrote for a week, and not a remark that follows that. */
export function opensWeek({ tokens, clause }: Part): boolean {
  return clause.name !== undefined && tokens[0] === clause.tokens[0];
}

export function lastLineOf(part: Part | undefined): number | undefined {
  return part?.tokens.findLast(({ type }) => type !== "mark")?.line;
}

/** It is press, a letter or a note, which costs him nothing and is read by a human. */
export function isOwnWords({ tokens }: Part): boolean {
  return tokens.some(({ type }) => type === "text");
}
