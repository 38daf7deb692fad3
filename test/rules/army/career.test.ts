import { expect, test } from "vitest";
import { armyWith, FRONTIER, PM, quietly } from "../../support/army.js";

test("a private rises to colonel, and is mentioned, captured, ransomed and titled", () => {
  const town = armyWith({ Rene: { sl: 9, cash: 900 }, Louis: { cash: 2000 } }, { start: "1680-01" });
  let month = quietly(town, { Rene: `join ${PM}` }, { application: 2 });
  const rene = () => month.show("Rene");
  expect(rene()).toMatchObject({ regiment: PM, rank: "Private" });

  // February: a commission by purchase, and a captaincy won on the frontier.
  month = quietly(month, { Rene: "buy subaltern\nvolunteer" }, { "promotion/rene": 5, "operation/": 6 });
  expect(month.news()).toContain(FRONTIER);
  expect(rene()).toMatchObject({ rank: "Captain", horses: 1 });

  month = quietly(month, { Rene: "buy major" });
  expect(rene()).toMatchObject({ rank: "Major", horses: 3 });

  // April: he talks his colonel into taking the regiment to the front. The colonel falls, and he succeeds him.
  const april = { "petition/rene": 6, "/officer-falls/": 6, "promotion/rene": 5, commitment: 6 };
  month = quietly(month, { Rene: "buy lieutenant colonel\nvolunteer my regiment" }, april);
  expect(rene()).toMatchObject({ rank: "Colonel", command: "regiment", front: PM });
  month = quietly(month, {}, { "operation/": 6 });

  // June, with the summer's army: a mention as colonel, which the King will hear of.
  month = quietly(month, { Rene: "bravery +1" }, { "mention/rene": [5, 6], "award/rene": 4, "medal/rene": 1 });
  expect(rene().awards).toBe(1);

  // July: result 4 in the field makes a colonel's death number 10, and a 3 for his fate is capture.
  month = quietly(month, {}, { "battle/picardy-musketeers/": 3, "death/rene": 5, "fate/rene": 3 });
  expect(rene()).toMatchObject({ captured: "1680-07", rank: "Colonel" });

  // Two lean months in town have left him at level 7.
  month = quietly(month, { Louis: "ransom Rene for 1400" }, { "ransom/rene": 75 });
  expect([rene().captured, rene().front, month.cash("Louis", "captivity")]).toEqual([null, null, -1400]);

  // September's ball.
  month = quietly(month, {}, { "title/rene": 6 });
  expect(month.status("Rene", "awards")).toBe(4);
  expect(rene()).toMatchObject({ title: "Chevalier", rank: "Colonel", regiment: PM, sl: 10 });
});
