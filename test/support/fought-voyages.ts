import { seededDice } from "../../src/engine/dice.js";
import { resolveMonth } from "../../src/engine/month.js";
import { portRoyaleWith } from "./port-royale.js";
import type { Fields } from "./story.js";

export const FOUGHT = "foughtVoyages: { inForce: true }";
export const BROTHERHOODS = ["Salty Brethren", "Sea Dogs", "Scurvy Crew", "Keel Haulers", "Slaughterers"];

/** The same March, in which every ship sails, under a player captain of this ability, so many times over. */
export function marchesAtSea(
  house: string | undefined,
  sailing: number,
  times: number,
  others: Record<string, Fields> = {},
) {
  const captains = BROTHERHOODS.map((brotherhood, at) => [
    `${"ABCDE"[at]} Zouche`,
    { brotherhood, post: "Captain", sailing },
  ]);
  const { ruleset, state } = portRoyaleWith({ ...Object.fromEntries(captains), ...others }, { house });
  const results: number[] = [];
  for (let time = 0; time < times; time++) {
    const { events } = resolveMonth(ruleset, state, {}, seededDice(`march ${time}`));
    for (const { kind, data } of events) if (kind === "voyage") results.push(data.result);
  }
  return { results, mean: results.reduce((sum, result) => sum + result, 0) / results.length };
}
