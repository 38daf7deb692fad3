import { expect, test } from "vitest";
import { armyWith, FRONTIER, PM, quietly } from "../../support/army.js";

test("a private rises to colonel, and is mentioned, captured, ransomed and titled", () => {
  let month = quietly(armyWith({ Rene: { sl: 7, cash: 900 }, Louis: { cash: 2000 } }), { Rene: `join ${PM}` }, { application: 2 });
  const rene = () => month.show("Rene");
  expect(rene()).toMatchObject({ regiment: PM, rank: "Private" });

  // April and May: a commission by purchase, and a captaincy on the frontier.
  month = quietly(month, { Rene: "buy subaltern\nvolunteer" }, { commitment: 6, "promotion/rene": 5 });
  expect(rene()).toMatchObject({ rank: "Captain", front: FRONTIER, horses: 1 });
  month = quietly(month, { Rene: "buy major" }, { "operation/": 6 });
  expect(rene()).toMatchObject({ rank: "Major", front: null, horses: 3 });

  // June: he marches with the army, and buys the next step. The NPC colonel falls, and he is promoted in his place.
  month = quietly(month, { Rene: "buy lieutenant colonel" }, { "/officer-falls/": 6, "promotion/rene": 5 });
  expect(rene()).toMatchObject({ rank: "Colonel", command: "regiment", front: PM });

  // July: a mention as colonel, which the King will hear of.
  month = quietly(month, { Rene: "bravery +1" }, { "mention/rene": [5, 6], "award/rene": 4, "medal/rene": 1 });
  expect(rene().awards).toBe(1);

  // August: result 4 in the field makes a colonel's death number 10, and a 3 for his fate is capture.
  month = quietly(month, {}, { "battle/picardy-musketeers/": 3, "death/rene": 5, "fate/rene": 3 });
  expect(rene()).toMatchObject({ captured: "1680-08", rank: "Colonel" });

  const ransom = 200 * Number(rene().sl);
  month = quietly(month, { Louis: `ransom Rene for ${ransom}` }, { "ransom/rene": 75 });
  expect([rene().captured, month.cash("Louis", "captivity")]).toEqual([null, -ransom]);

  // Home in October, he enjoys his mention, and goes to the winter's ball.
  const living = { Rene: "Week 1: bawdy house" };
  month = quietly(month, living, { footpads: 1 });
  expect(month.status("Rene", "awards")).toBe(4);
  month = quietly(month, living, { footpads: 1 });
  month = quietly(month, living, { footpads: 1, "title/rene": 6 });
  expect(rene()).toMatchObject({ title: "Chevalier", rank: "Colonel", regiment: PM });
  expect(rene().sl).toBeGreaterThanOrEqual(9);
});
