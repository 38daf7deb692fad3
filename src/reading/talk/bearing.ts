// No list holds every way of taking an order back, so remarks are weighed by a table that was learnt from examples.

import { readFileSync } from "node:fs";
import { isFamiliar } from "../words/common-words.js";
import { lazily } from "../words/sayings.js";
import { stemOf } from "../words/stems.js";
import type { Token } from "../words/tokens.js";
import { asSpelt, type Claims, type Place, traitsOf, WORD } from "./traits.js";

/** The log odds that a remark changes the orders beside it, and that it asks for something of its own. */
export interface Bearing {
  readonly changes: number;
  readonly asks: number;
}

/** `npm run learn-talk` writes it: a sorted line for each trait, with its two weights in hundredths. */
export const TABLE_FILE = new URL("../../../data/talk.tsv", import.meta.url);
/** It opens the line of a stem that idle remarks use, which says how often. */
export const INNOCENT = "=";

const TIMES_FOR_A_RARE_WORD = 3;

const lines = lazily(() => readFileSync(TABLE_FILE, "utf8").trimEnd().split("\n"));

/** The lines are searched where they lie, since to index them all takes longer than to read a letter. */
function weightsOf(trait: string): number[] | undefined {
  const [all, key] = [lines(), `${trait}\t`];
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((all[middle] as string) < key) low = middle + 1;
    else high = middle;
  }
  return all[low]?.startsWith(key) ? all[low]?.split("\t").slice(1).map(Number) : undefined;
}

export function bearingOf(claims: Claims, remark: readonly Token[], place: Place): Bearing {
  const rows = traitsOf(claims, remark, place).map(
    (trait) => weightsOf(trait) ?? (trait.startsWith(WORD) ? weightsOf(WORD) : undefined),
  );
  const total = (column: number): number => rows.reduce((sum, row) => sum + (row?.[column] ?? 0), 0) / 100;
  return { changes: total(0), asks: total(1) };
}

/** Whether the examples have this word in idle remarks, and not mostly in telling ones. */
export function isInnocent(token: Token): boolean {
  const [times = 0] = weightsOf(INNOCENT + stemOf(asSpelt(token))) ?? [];
  return times >= (isFamiliar(asSpelt(token)) ? 1 : TIMES_FOR_A_RARE_WORD);
}
