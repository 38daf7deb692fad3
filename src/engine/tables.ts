import { z } from "zod";
import type { Id } from "./cast.js";
import { formulaSchema } from "./formula.js";
import { certain } from "./json.js";
import { MAX_SUM } from "./orders/slots.js";

/** The kinds of figure that tables hold, so that house rules are held to the same bounds everywhere. */
export const figure = {
  sum: z
    .int()
    .min(0)
    .max(MAX_SUM / 100),
  /** Status points or a modifier, for better or worse. */
  points: z.int().min(-1000).max(1000),
  count: z.int().min(0).max(1000),
  positive: z.int().min(1).max(100_000),
  percent: z.int().min(0).max(100),
  /** Quarters are exact in binary, so skills never drift. */
  quarters: z.number().min(0).max(1000).multipleOf(0.25),
  dice: formulaSchema,
  name: z.string().trim().min(1).max(60),
} as const;

/** A table whose entries house rules can change, add and remove by name. */
export function named<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<z.ZodString, Entry> {
  return z.record(figure.name.regex(/\p{L}/u, "A name needs at least one letter"), entry);
}

/** A slice with an entry for each character. */
export function perCharacter<Entry>(entry: z.ZodType<Entry>): z.ZodType<Record<Id, Entry>> {
  return z.record(z.string(), entry).prefault({});
}

export interface Band<Value> {
  readonly from: number;
  readonly gives: Value;
}

/** Rows that each run from their figure up to the next row's. */
export function bands<Value>(gives: z.ZodType<Value>): z.ZodType<readonly Band<Value>[]> {
  return z
    .array(z.strictObject({ from: z.int().min(-1000).max(MAX_SUM), gives }))
    .min(1)
    .refine(
      (rows) => rows.every((row, at) => row.from > (rows[at - 1]?.from ?? -Infinity)),
      "The rows must rise in order of `from`",
    );
}

/** Past either end of the table, that end is used. */
export function lookUp<Value>(rows: readonly Band<Value>[], figure: number): Value {
  return certain(rows.findLast(({ from }) => from <= figure) ?? rows[0], "a row").gives;
}

/** Each row's range in words, beside what it gives: for the rule book. */
export function spans<Value>(rows: readonly Band<Value>[]): [string, Value][] {
  return rows.map(({ from, gives }, at) => {
    const next = rows[at + 1];
    if (!next) return [`${from} or more`, gives];
    if (at === 0) return [`up to ${next.from - 1}`, gives];
    return [next.from - 1 === from ? String(from) : `${from} to ${next.from - 1}`, gives];
  });
}
