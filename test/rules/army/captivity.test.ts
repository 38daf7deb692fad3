import { expect, test } from "vitest";
import {
  armyWith,
  commands,
  gazetteOf,
  numbers,
  officer,
  PM,
  quietly,
  quietlyFor,
  summerWith,
} from "../../support/army.js";
import type { Fields, Played } from "../../support/story.js";

const TAKEN = { captured: "1680-02" };
const isFree = (month: Played, name = "Rene") => month.show(name).captured === null;
const odds = (month: Played) => month.events("breakout-roll").map(({ data }) => data);

test("EL-CAPTURE-01 after three months a prisoner is killed or let go, on even chances", () => {
  const april = quietlyFor(2, armyWith({ Rene: TAKEN }), { Rene: "Week 1: practise rapier" });
  expect([isFree(april), april.setbacks("Rene")]).toEqual([false, expect.stringMatching(/a prisoner of the enemy/)]);
  expect(quietly(april, {}, { captors: 50 }).show("Rene").alive).toBe(false);
  expect(quietly(april, {}, { captors: 51 }).show("Rene")).toMatchObject({ alive: true, captured: null, sl: 4 });
});

test.each([
  ["ransom Rene", 50, -400],
  ["ransom Rene for 400", 51, 0],
  ["ransom Rene for 800", 75, -800],
  ["ransom Rene for 800", 76, 0],
])("EL-CAPTURE-02 %s, on %i, costs %i", (Louis, die, cash) => {
  const month = quietly(armyWith({ Rene: TAKEN, Louis: {} }), { Louis }, { "ransom/rene": die });
  expect([isFree(month), month.cash("Louis", "captivity")]).toEqual([cash < 0, cash]);
});

test("EL-CAPTURE-02 only one offer is heard, the highest, and none that is too small", () => {
  const game = armyWith({ Rene: TAKEN, Louis: {}, Henri: {} });
  expect(quietly(game, { Louis: "ransom Rene for 399" }).setbacks("Louis")).toMatch(
    /400 crowns for a 50% chance or 800/,
  );
  const refused = quietly(game, { Henri: "ransom Rene", Louis: "ransom Rene for 800" }, { "ransom/rene": [100] });
  expect(refused.setbacks("Henri")).toMatch(/went before yours/);
  expect(quietly(refused, { Henri: "ransom Rene for 800" }).setbacks("Henri")).toMatch(/hears only one/);
});

test.each([
  [{}, 9],
  [{ strength: 15 }, 8],
  [officer("Major"), 10],
  [{ rank: "General", sl: 10 }, 11],
])("EL-CAPTURE-03 %j escapes on %i", (fields: Fields, needs) => {
  const game = armyWith({ Rene: { ...fields, ...TAKEN } });
  const escapes = (total: number) => isFree(quietly(game, { Rene: "escape" }, { "escape/": [5, total - 5] }));
  expect([escapes(needs), escapes(needs - 1)]).toEqual([true, false]);
});

test("EL-CAPTURE-03 only those who order it go together, and a bad failure wounds them", () => {
  const game = armyWith({ Rene: TAKEN, Louis: TAKEN, Henri: TAKEN });
  const month = quietly(game, { Rene: "escape", Louis: "escape" }, { "escape/": 4 });
  expect(["Rene", "Louis", "Henri"].map((name) => isFree(month, name))).toEqual([true, true, false]);
  expect(quietly(game, { Rene: "escape" }, { "escape/": [2, 3], maimed: 1 }).show("Rene").endurance).toBe(25);
});

test("EL-CAPTURE-04 EL-CAPTURE-06 a rescuer pays nothing and counts no status, and success brings a mention", () => {
  const month = quietly(
    armyWith({ Rene: TAKEN, Louis: { club: "Red Phillips" } }),
    { Louis: "rescue Rene" },
    { "rescue/": 4 },
  );
  expect([isFree(month), month.cash("Louis"), month.status("Louis"), month.show("Louis").awards]).toEqual([
    true,
    0,
    0,
    1,
  ]);
});

test("EL-CAPTURE-04 an officer above captain who leaves his command worsens its result, and is blamed for a defeat", () => {
  const game = summerWith({ Rene: { captured: "1680-07" }, Louis: officer("Major") }, { start: "1680-08" });
  const month = quietly(game, { Louis: "rescue Rene" }, { "rescue/": 3, "battle/picardy-musketeers-first": 3 });
  expect([commands(month)[`${PM}, first battalion`]?.result, numbers(month, "Louis")]).toEqual([5, {}]);
  const home = quietly(month);
  expect([home.status("Louis", "captivity"), quietly(home).status("Louis", "captivity")]).toEqual([-5, 0]);
});

test("EL-CAPTURE-05 numbers, ability and strength help a rescue; rank and an escape hinder it", () => {
  const game = armyWith({ Rene: officer("Major", TAKEN), Louis: { ma: 6 }, Henri: { strength: 15 }, Paul: {} });
  const all = { Louis: "rescue Rene", Henri: "rescue Rene", Paul: "rescue Rene" };
  expect(odds(quietly(game, all, { "rescue/": 6 }))).toMatchObject([{ needs: 8, odds: 2 }]);
  expect(odds(quietly(game, { Paul: "rescue Rene", Rene: "escape" }, { "rescue/": 6 }))).toMatchObject([{ odds: -2 }]);
});

test("EL-CAPTURE-06 in a disaster a rescuer may join the prisoners", () => {
  const game = armyWith({ Rene: TAKEN, Louis: {}, Henri: {} });
  const month = quietly(
    game,
    { Louis: "rescue Rene", Henri: "rescue Rene" },
    { "rescue/": 2, "rescuer/louis": 4, "rescuer/henri": 3 },
  );
  expect([isFree(month, "Louis"), isFree(month, "Henri")]).toEqual([false, true]);
  expect(month.news()).toMatch(/Henri outrode the pursuit.*Louis was run down/s);
  expect(isFree(quietly(month, { Henri: "rescue Rene" }, { "rescue/": 6 }), "Louis")).toBe(true);
});

test("EL-CAPTURE-07 next month the rescued go to the front if their regiment is there, and otherwise to Paris", () => {
  const taken = { captured: "1680-05" };
  const july = quietly(
    quietly(
      summerWith({ Rene: officer("Private", taken), Henri: taken, Louis: {} }),
      { Louis: "rescue Rene" },
      { "rescue/": 6 },
    ),
  );
  expect(["Rene", "Henri", "Louis"].map((name) => july.show(name).front)).toEqual([PM, null, null]);
});

test("EL-CAPTURE-02 a ransom that is accepted makes an escape and a rescue needless", () => {
  const game = armyWith({ Rene: TAKEN, Louis: {}, Henri: {} });
  const month = quietly(game, { Rene: "escape", Louis: "ransom Rene", Henri: "rescue Rene" }, { "ransom/rene": 1 });
  expect([month.setbacks("Rene"), month.setbacks("Henri")]).toEqual(
    Array(2).fill(expect.stringMatching(/had been ransomed/)),
  );
  expect(odds(month)).toEqual([]);
});

test("EL-CAPTURE-01 the gazette gives a prisoner's term and his price, until it has been refused", () => {
  const game = armyWith({ Rene: TAKEN, Louis: {} });
  expect(gazetteOf(game)).toMatch(/"Rene","[^"]+","May 1680","400 or 800"/);
  expect(gazetteOf(quietly(game, { Louis: "ransom Rene" }, { "ransom/rene": 51 }))).toContain('"May 1680","refused"');
});
