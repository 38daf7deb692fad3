import fc from "fast-check";
import { expect } from "vitest";
import type { OrderSet } from "../../src/engine/orders/order-set.js";
import { readerOf } from "../../src/reading/read-orders.js";
import { jack, march } from "./cast.js";
import { TOPICS } from "./letters.js";

const UNKNOWN = ["zorbly", "Quuxling", "frangipane", "gribbet", "giraffe", "banana"];
/** None of these is among the reader's own denials and conditions. */
export const TURNING = [
  "nowise",
  "nary",
  "nowt",
  "forswearing",
  "contingently",
  "provisionally",
  "perchance",
  "howbeit",
  "peradventure",
  "insofar",
];

function ordersIn({ before, weeks, standing }: OrderSet): string[] {
  const plain = (value: unknown) => JSON.stringify(value, (key, part) => (key === "line" ? undefined : part));
  return [
    ...before.map(plain),
    ...weeks.flatMap((week, at) => (week.length > 0 ? `${at} ${plain(week)}` : [])),
    ...(standing ? ordersIn(standing).map((order) => `standing ${order}`) : []),
  ];
}

/** Puts a word that the reader cannot place into a line that files an order, wherever a space is, or at either end. */
export function withSurplusWords(numRuns: number) {
  const read = readerOf(march.ruleset, march.state);
  const lines = TOPICS.flatMap(({ letters }) => letters)
    .flatMap(({ rules, bytes, letter = "", text }) => (rules || bytes ? [] : `${letter}\n${text}`.split(/[\r\n]/)))
    .map((line) => line.trim())
    // One sentence, and none of his own words, in which anything may stand.
    .filter(
      (line) =>
        line !== "" && !/[.!?] +\S|^[>[]|\t/.test(line) && !/press|gazette|gm|challenge|satisfaction/i.test(line),
    );
  const distinct = [...new Set(lines)];
  const faults: string[] = [];
  fc.assert(
    fc.property(
      fc.nat().map((n) => distinct[n % distinct.length]),
      fc.nat(),
      fc.constantFrom(...UNKNOWN, ...TURNING),
      (line, place, word) => {
        const first = read(jack, line);
        fc.pre(ordersIn(first.set).length > 0 && first.problems.length === 0);
        const words = line.replace(/[.!]+(?=\)?$)/, "").split(" ");
        const changed = words.toSpliced(place % (words.length + 1), 0, word).join(" ");
        const { set, held, problems } = read(jack, changed);
        const [was, now] = [ordersIn(first.set), ordersIn(set)];
        const isAsked = (order: string) => held.some((query) => ordersIn(query.orders).includes(order));
        // Where the word breaks up a name or a cue, nothing is left to guess at, and he gets an error.
        if (held.length === 0 && (problems.length === 0 || now.length >= was.length)) faults.push(`silent: ${changed}`);
        if (!now.every((order) => was.includes(order) || isAsked(order))) faults.push(`another order: ${changed}`);
      },
    ),
    { seed: 1680, numRuns },
  );
  expect(faults).toEqual([]);
}
