import type { Names } from "../../engine/names.js";
import type { Orders } from "../../engine/orders/order-set.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { World } from "../../engine/world.js";
import type { Clause } from "../layout/clauses.js";
import { hasAction } from "../layout/week-mentions.js";
import type { Lexicon } from "../phrases/lexicon.js";
import type { Held, OtherWorld, Problem } from "../reading.js";
import { quoted, type Token } from "../words/tokens.js";

/**
 * A "close" word is among an order's own. A "leading" one stands before its verb, and a "verb" where it has none.
 * A "pivotal" one is part of a name or a test. All but the first could change the action itself.
 */
export type Nearness = "close" | "leading" | "verb" | "pivotal";

/** What is in doubt about a sentence that gave an order. */
export interface Unplaced {
  readonly sentence: readonly Token[];
  /** Its own words that nothing claimed, in quotes. */
  readonly phrases: readonly string[];
  /** Sentences beside it that may take it back, in quotes. */
  readonly remarks: readonly string[];
  /** They could change the action itself, so that not even a week is played on the guess. */
  readonly grave: boolean;
}

/** What the reader keeps as it goes through one message. */
export interface Notes {
  readonly ruleset: Ruleset;
  readonly lexicon: Lexicon;
  readonly otherWorlds: readonly OtherWorld[];
  readonly lastMonth?: Orders;
  /** His standing orders. */
  readonly inForce: Orders;
  /** By the line of each footnote, the lines that carry its sign. */
  readonly footnotes?: ReadonlyMap<number, readonly number[]>;
  readonly problems: Problem[];
  readonly held: Held[];
  /** The lines that something was taken from. */
  readonly understood: Set<number>;
  /** The words that something has claimed. */
  readonly heeded: Set<Token>;
  /** The words claimed so far by each taking that is under way, the innermost last. */
  readonly claiming: Token[][];
  /** The words that some change to his orders rests on. */
  readonly taken: Map<Token, "week" | "month">;
  /** Those of them whose change took the place of another order, and where that was. */
  readonly replacing: Map<Token, "on file" | "above">;
  /** Clauses that gave a week a second order, or had no week to go to. */
  readonly clashes: Clause[];
  /** Words that wanted something, or named a week, and were given no place in the month. */
  readonly astray: { readonly tokens: readonly Token[] }[];
  /** Words that looked like a week's order, and gave none. */
  readonly setAside: (readonly Token[])[];
  /** The lines that had given those weeks their first order. */
  readonly undone: Set<number | undefined>;
  /** Words in the midst of an order. */
  readonly near: Map<Token, Nearness>;
  /** Words that are harmless elsewhere, but may matter where they stand. */
  readonly telling: Set<Token>;
  /** By each word of the sentence. Empty until the message has been read once. */
  readonly doubts: ReadonlyMap<Token, Unplaced>;
  /** What "her", "him" and "there" would stand for now. */
  readonly lastNamed: Map<Names<World>, string>;
  /** Corrected spellings that an order rests on. */
  readonly corrected: Set<Token>;
}

export function blankNotes(
  given: Pick<Notes, "ruleset" | "lexicon" | "otherWorlds" | "lastMonth" | "inForce" | "footnotes">,
): Notes {
  return {
    ...given,
    problems: [],
    held: [],
    understood: new Set(),
    heeded: new Set(),
    claiming: [],
    taken: new Map(),
    replacing: new Map(),
    clashes: [],
    astray: [],
    setAside: [],
    undone: new Set(),
    near: new Map(),
    telling: new Set(),
    doubts: new Map(),
    lastNamed: new Map(),
    corrected: new Set(),
  };
}

export function error(notes: Notes, line: number | undefined, message: string): undefined {
  notes.problems.push({ severity: "error", line: line ?? null, message });
}

export function warn(notes: Notes, line: number | undefined, message: string): undefined {
  notes.problems.push({ severity: "warning", line: line ?? null, message });
}

/** Claims words. Give it only those that were applied: any other in the sentence must be left to hold the order. */
export function understand(notes: Notes, tokens: readonly Token[]): void {
  for (const token of tokens) {
    if (token.type === "mark") continue;
    notes.heeded.add(token);
    notes.claiming.at(-1)?.push(token);
    notes.understood.add(token.line);
  }
}

export function setAside(notes: Notes, tokens: readonly Token[]): void {
  if (hasAction(notes.lexicon, tokens, 0, tokens.length)) notes.setAside.push(tokens);
  warn(
    notes,
    lineOf(tokens),
    `${quoted(tokens)} was not taken as an order. If it is one, write it plainly on a line of its own.`,
  );
}

/** Where two are named in one breath, "him" stands for neither. */
export function remember({ lastNamed, lexicon }: Notes, tokens: readonly Token[]): void {
  const named = new Map<Names<World>, Set<string>>();
  for (const { mentions = [], denial } of tokens)
    for (const {
      names,
      values: [value, other],
    } of mentions) {
      if (!value || other || value === lexicon.who || (denial && named.has(names))) continue;
      const all = named.get(names) ?? new Set();
      if (!denial) named.set(names, all.add(value));
      if (all.size > 1) lastNamed.delete(names);
      else lastNamed.set(names, value);
    }
}

export function lineOf(tokens: readonly Token[]): number | undefined {
  return (tokens.find(({ type }) => type !== "mark") ?? tokens[0])?.line;
}

export function hasErrorOn({ problems }: Notes, line: number | undefined): boolean {
  return problems.some((problem) => problem.severity === "error" && problem.line === line);
}
