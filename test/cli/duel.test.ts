import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/command-line.js";

const EXAMPLE = readFileSync(new URL("../fixtures/duel.yaml", import.meta.url), "utf8");
const BY_SKILL = `rules: paris-skills
duellists:
  - { name: Jean, strength: 12, endurance: 120, swordsmanship: 24, moves: [disarm, flee], plan: "defensive; disarm if I can; flee below 30" }
  - { name: Jacques, strength: 14, constitution: 10, expertise: 19, weapon: sabre }
`;

test("the example is fought as its comment says", async () => {
  const f = scratchFolder();
  f.write("duel.yaml", EXAMPLE);
  expect(await f.json("duel", "duel.yaml")).toMatchObject({
    winner: "Jack",
    turns: [
      { turn: 1, actions: ["X", "X"], damage: [0, 0] },
      { turn: 2, actions: ["S", "X"], damage: [0, 72] },
      { turn: 3, actions: ["X", "SUR"], damage: [0, 0] },
    ],
  });
  expect(await f.text("duel", "duel.yaml")).toMatch(/Turn 2: Jack slashes .* for 72/);
  expect(await f.json("duel", "duel.yaml", "--trials", "1000000")).toMatchObject({
    trials: 1e6,
    wins: { Jack: 1, Edward: 0 },
    undecided: 0,
  });
});

test("a duel by skill repeats with its seed, and its odds sum to 1", async () => {
  const f = scratchFolder();
  f.write("duel.yaml", BY_SKILL);
  const first = await f.json("duel", "duel.yaml");
  expect(await f.json("duel", "duel.yaml", "--seed", first.seed)).toEqual(first);
  const { wins, undecided } = await f.json("duel", "duel.yaml", "--trials", "200", "--seed", "a");
  expect(wins.Jean + wins.Jacques + undecided).toBeCloseTo(1, 10);
  expect(Math.min(wins.Jean, wins.Jacques)).toBeGreaterThan(0);
});

test("house rules apply", async () => {
  const f = scratchFolder();
  f.write("house.yaml", "weapons: { cutlass: { slash: 5 } }");
  const { turns } = await f.json("duel", f.write("duel.yaml", EXAMPLE), "--house", "house.yaml");
  expect(turns[1].damage).toEqual([0, 90]);
});

test.each([
  ["plan: slash", "Plan: [Slash]"],
  ["weapon: cutlass\n    plan: slash", "weapon: Cutlass\n    plan: |\n      slash\n      slash"],
  ["strength: 18", 'STR: "18"'],
  ["duellists", "Duelists"],
  ["rules: port-royale", ""],
])("%j may be written %j", async (plain, other) => {
  const f = scratchFolder();
  expect(await f.json("duel", f.write("b.yaml", EXAMPLE.replace(plain, other)))).toEqual(
    await f.json("duel", f.write("a.yaml", EXAMPLE)),
  );
});

test.each([
  ["port-royale", "port-royal", /line 2: .*Did you mean "port-royale"/],
  ["strength: 18", "strenght: 18", /line 5: .*Did you mean "strength"/],
  ["strength: 18", "strength: -3", /line 5: strength must be a whole number/],
  ["    endurance: 140\n", "", /line 4: Jack has no endurance/],
  ["weapon: cutlass", "weapon: spoon", /line 8: There is no weapon called "spoon"/],
  ["weapon: cutlass", "weapon: pistols", /line 14: Give pistols to both/],
  ["plan: slash", "plan: riposte", /line 9: A riposte can only follow a parry/],
  ["plan: slash", "plan: slash, pirouette", /line 9: .*pirouette/],
  ["plan: slash", "plan: slash. Borrow 100", /line 9: .*borrow 100/i],
  ["name: Edward", "name: jack", /line 10: Both duellists are called Jack/],
  [/ {2}- name: Edward.*/s, "", /line 3: duellists must be at least 2 entries/],
])("%s written as %j is refused, with its line", async (sound, faulty, message) => {
  const f = scratchFolder();
  expect(await f.refusal("duel", f.write("duel.yaml", EXAMPLE.replace(sound, faulty)))).toMatch(message);
});
