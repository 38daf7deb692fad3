import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice.js";
import { resolveMonth } from "../../src/engine/month.js";
import { BROTHERHOODS, FOUGHT, marchesAtSea } from "../support/fought-voyages.js";
import { portRoyaleWith } from "../support/port-royale.js";

const SPRINGS = process.env.SOAK === "short" ? 100 : 1000;

/** A crewhand in each ship, under a non-player captain, through the three months of spring. */
function springsAtSea(house: string | undefined) {
  const hands = BROTHERHOODS.map((brotherhood, at) => [`${"ABCDE"[at]} Hand`, { brotherhood, post: "Crewhand" }]);
  const { ruleset, state: march } = portRoyaleWith(Object.fromEntries(hands), { house });
  const tally = { months: 0, deaths: 0, results: [0, 0, 0, 0, 0, 0] };
  for (let spring = 0; spring < SPRINGS; spring++) {
    let state = march;
    for (let month = 0; month < 3; month++) {
      const resolution = resolveMonth(ruleset, state, {}, seededDice(`spring ${spring}`));
      state = resolution.state;
      for (const { kind, data } of resolution.events) {
        if (kind === "at-sea") tally.months++;
        if (kind === "killed-at-sea") tally.deaths++;
        if (kind === "voyage") tally.results[data.result - 1]++;
      }
    }
  }
  return { ...tally, rate: tally.deaths / tally.months };
}

test("fought voyages give all six results, and a death rate within a quarter of the table's", () => {
  const [rolled, fought] = [springsAtSea(undefined), springsAtSea(FOUGHT)];
  console.log({ rolled, fought });
  expect(Math.min(...fought.results)).toBeGreaterThan(0);
  expect(Math.abs(fought.rate / rolled.rate - 1)).toBeLessThan(0.25);
});

test("a better captain brings home a better result", () => {
  const means = [1, 3, 6, 9].map((sailing) => marchesAtSea(FOUGHT, sailing, SPRINGS).mean);
  console.log({ means });
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});
