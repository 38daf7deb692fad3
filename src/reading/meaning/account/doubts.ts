// The account: an order stands only if every word of its sentence is placed, and no sentence beside it unsays it.

import { listed } from "../../../engine/prose.js";
import type { Clause } from "../../layout/clauses.js";
import { isForAnother } from "../../layout/writer.js";
import { quoted, type Token } from "../../words/tokens.js";
import type { Draft } from "../draft.js";
import { lineOf, type Notes, type Unplaced } from "../notes.js";
import { inSignature, ofAnotherHe } from "./frames.js";
import { askOfTalk } from "./hints.js";
import { knockOn } from "./knock-on.js";
import { accountOf, type Doubt, type Sentence, untakenIn } from "./own-sentence.js";
import { asTyped, lastLineOf, type Part, partsOf, sentencesIn } from "./parts.js";
import { doubtsOfPuzzle, puzzleIn } from "./puzzled.js";
import { suspicionsIn } from "./suspicions.js";
import type { Remark } from "./talk.js";
import { TRUSTING, type Trust, WARY } from "./trust.js";

const MOST_PHRASES = 3;
/** How far down a letter its title may stand. */
const TITLE_PARTS = 3;

export function becauseOf({ phrases, remarks }: Unplaced): string {
  const some = (all: readonly string[]): string => listed([...new Set(all)].slice(0, MOST_PHRASES), "or");
  if (phrases.length + remarks.length === 0) return "I ask because other words of yours were not clear to me.";
  return [
    ...(phrases.length > 0 ? [`I could not place ${some(phrases)}.`] : []),
    ...(remarks.length > 0 ? [`You also wrote ${some(remarks)}, which may take it back or change it.`] : []),
  ].join(" ");
}

export interface Doubts {
  /** For each word of a sentence, what is in doubt about the order that it gives. */
  readonly byWord: Map<Token, Unplaced>;
  /** The sentences that gave none. */
  readonly untaken: readonly Remark[];
}

function accountWith(
  notes: Notes,
  parts: readonly Part[],
  accounts: readonly ((trust: Trust) => Sentence)[],
  trust: Trust,
): { sentences: Sentence[]; doubts: Doubt[] } {
  const sentences = accounts.map((account) => account(trust));
  const giving = sentences.flatMap((sentence) => sentence.giving);
  const gives = new Set(giving);
  const title = parts.slice(0, TITLE_PARTS).find(({ tokens }) => isForAnother(notes.lexicon, tokens));
  const suspicions = [
    ...suspicionsIn(notes, sentences, trust).map(([part, remark, grave]) => [part, remark.part, grave] as const),
    ...[...ofAnotherHe(notes, parts, gives), ...inSignature(notes, parts, gives)].map(
      (pair) => [...pair, true] as const,
    ),
    ...(title ? giving.map((part) => [part, title, true] as const) : []),
  ];
  return {
    sentences,
    doubts: [
      ...sentences.flatMap(({ doubts }) => doubts),
      ...suspicions.map(
        ([part, other, grave]): Doubt => [
          part,
          {
            remarks: [quoted(asTyped(other))],
            grave,
            from: lineOf(other.tokens) === lastLineOf(part) ? undefined : other.clause,
          },
        ],
      ),
    ],
  };
}

function byWordOf(doubts: readonly Doubt[]): Map<Token, Unplaced> {
  const byPart = new Map<Part, Unplaced>();
  for (const [part, more] of doubts) {
    const { phrases = [], remarks = [], grave = false, sentence = asTyped(part) } = byPart.get(part) ?? {};
    byPart.set(part, {
      sentence,
      phrases: [...phrases, ...(more.phrases ?? [])].slice(0, MOST_PHRASES),
      remarks: [...remarks, ...(more.remarks ?? [])].slice(0, MOST_PHRASES),
      grave: grave || more.grave === true,
    });
  }
  return new Map([...byPart].flatMap(([{ tokens }, unplaced]) => tokens.map((token) => [token, unplaced] as const)));
}

/** It also puts the questions about talk, since they are one more sign of a puzzling letter. */
export function doubtsIn(notes: Notes, month: Draft, clauses: readonly Clause[]): Doubts {
  const parts = partsOf(clauses);
  // With its week's name taken out, "in nearly week 2" would pass for a remark.
  for (const { sentence = [], tokens } of clauses) {
    const last = sentence[sentence.findIndex((token, at) => token !== tokens[at]) - 1];
    if (last && !notes.near.has(last)) notes.near.set(last, "close");
  }
  const accounts = sentencesIn(parts).map((sentence) => accountOf(notes, sentence));
  const first = accountWith(notes, parts, accounts, TRUSTING);
  const untaken = untakenIn(first.sentences);
  askOfTalk(notes, month, clauses, untaken);
  const puzzle = puzzleIn(notes, month, first.sentences, first.doubts);
  const { sentences, doubts } = puzzle ? accountWith(notes, parts, accounts, WARY) : first;
  const further = puzzle ? doubtsOfPuzzle(notes, puzzle, sentences) : [];
  const all = [...doubts, ...further];
  all.push(...knockOn(notes, month, sentences, all, puzzle !== undefined));
  // Once some orders are held, a second reading may find one in words that this account took for talk.
  const unaccounted = (all.length > 0 ? untaken : []).map(({ part }): Doubt => [part, {}]);
  return { byWord: byWordOf([...all, ...unaccounted]), untaken };
}
