import type { Id } from "../../engine/cast.js";
import type { Order, OrderSet } from "../../engine/orders/order-set.js";
import { printOrders } from "../../engine/orders/print.js";
import { type Reader, readerOf } from "../../engine/reading/read-orders.js";
import { completed } from "../../engine/receipt/rehearsal.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { State, World } from "../../engine/world.js";

interface Delivery {
  readonly set: OrderSet;
  /** Where the reader complained, or understood something other than was meant. */
  readonly misread: readonly string[];
}

/** A letter in a form in which two that mean the same are the same. */
function linesOf(ruleset: Ruleset, view: World, who: Id, { before, weeks }: OrderSet): string[] {
  const inFull = (order: Order): Order => completed(ruleset, view, who, order);
  return printOrders(ruleset, view, {
    before: before.map(inFull),
    weeks: weeks.map((week) => week.map(({ order }) => ({ order: inFull(order) }))),
  }).split("\n");
}

/**
 * Sends bots' orders as text through the real reader. Reading is the dearest part of a simulation, so a letter is
 * spared it if every line has already come back as it was meant: `understood` keeps those for one game.
 */
export function postbag(
  ruleset: Ruleset,
  state: State,
  understood: Set<string>,
): (view: World, who: Id, meant: OrderSet) => Delivery {
  let read: Reader | undefined;
  return (view, who, meant) => {
    const keys = [...meant.before, ...meant.weeks].map((line) => JSON.stringify(line));
    if (keys.every((key) => understood.has(key))) return { set: meant, misread: [] };
    read ??= readerOf(ruleset, state);
    const letter = printOrders(ruleset, view, meant);
    const { set, problems } = read(who, letter);
    const misread = problems.flatMap(({ severity, line, message }) =>
      severity === "error" ? [`"${letter.split("\n")[(line ?? 0) - 1] ?? letter}": ${message}`] : [],
    );
    const [sent, taken] = [linesOf(ruleset, view, who, meant), linesOf(ruleset, view, who, set)];
    const [lost, found] = [sent.filter((line) => !taken.includes(line)), taken.filter((line) => !sent.includes(line))];
    if (misread.length === 0 && lost.length + found.length > 0)
      misread.push(`"${lost.join("; ")}" was read as "${found.join("; ")}".`);
    if (misread.length === 0) for (const key of keys) understood.add(key);
    return { set, misread };
  };
}
