import { expect, test } from "vitest";
import { beginGame } from "../../../src/engine/desk.js";
import { seededDice } from "../../../src/engine/dice.js";
import { paris } from "../../../src/rulesets/paris/index.js";
import { bornInParis, parisWith } from "../../support/paris.js";

const member = { club: "Red Phillips" };
const meet = { Jean: "Week 1: club", Luc: "Week 1: club" };

test("PC-PROVINCE-01 a die places every man in one of six provinces", () => {
  const places = [1, 2, 3, 4, 5, 6].map(
    (die) => bornInParis({ Jean: {} }, { dice: { "/province/": die } }).show("Jean").province,
  );
  expect(places).toEqual(["Picardy", "Burgundy", "Normandy", "Provence", "Gascony", "Champagne"]);
});

test("PC-PROVINCE-01 every mistress whom the dice bring has a province too", () => {
  const { state } = beginGame(paris, "1680-03", seededDice("ladies"));
  expect(Object.keys(state.mistresses)).toHaveLength(3);
  expect(Object.keys(state.ladiesBirthplaces)).toEqual(Object.keys(state.mistresses));
});

test("PC-PROVINCE-02 a native has +2 to join his province's regiment", () => {
  // Level 2 is one above the regiment's base, and needs a 5.
  const order = "join Picardy Musketeers";
  const game = parisWith({ Jean: { sl: 2, province: "Picardy" }, Luc: { sl: 2, province: "Gascony" } });
  const month = game.play({ Jean: order, Luc: order }, { "application/": 3 });
  expect([month.show("Jean").regiment, month.show("Luc").regiment]).toEqual(["Picardy Musketeers", null]);
});

test.each([
  ["Picardy", "Burgundy", "4th Arquebusiers"],
  ["Burgundy", "Picardy", "Picardy Musketeers"],
  ["Normandy", "Provence", "27th Musketeers"],
  ["Provence", "Normandy", "13th Fusiliers"],
  ["Gascony", "Champagne", "53rd Fusiliers"],
  ["Champagne", "Gascony", "Gascon Regiment"],
])("PC-PROVINCE-03 PC-PROVINCE-05 a man of %s is refused by the ladies of %s, and by the %s", (his, hers, regiment) => {
  const game = parisWith({ Jean: { province: his } }, { mistresses: { Ninon: { sl: 4, province: hers } } });
  const month = game.play({ Jean: `join ${regiment}\nWeek 1: court Ninon` });
  expect(month.setbacks("Jean")).toContain(`will never take a native of ${his}`);
  expect(month.setbacks("Jean")).toContain(`will never have a native of ${his}`);
});

test("PC-PROVINCE-04 hostile natives who meet have cause, and the winner gains a point more", () => {
  const duelBetween = (province: string) =>
    parisWith({ Jean: { ...member, province: "Picardy", strength: 14 }, Luc: { ...member, province, strength: 8 } })
      .play(meet)
      .play({ Jean: "challenge Luc" })
      .play();
  expect(duelBetween("Burgundy").status("Jean", "duels")).toBe(3);
  // Without cause the challenge goes to a vote, and is withdrawn at a loss.
  expect(duelBetween("Gascony").status("Jean", "duels")).toBe(-2);
});

test.each([
  ["a churchman", { churchman: true }, {}],
  ["comrades", { regiment: "Royal Marines" }, { regiment: "Royal Marines" }],
])("PC-PROVINCE-06 there is no such cause for %s", (_, jean, luc) => {
  const cast = (one: object, other: object) => ({
    Jean: { ...member, province: "Picardy", ...one },
    Luc: { ...member, province: "Burgundy", ...other },
  });
  expect(parisWith(cast({}, {})).play(meet).state.grievances).not.toEqual({});
  expect(parisWith(cast(jean, luc)).play(meet).state.grievances).toEqual({});
});

test("house rules cannot name a province or a regiment that is not there", () => {
  expect(() => parisWith({}, { house: "provinces:\n  Picardy:\n    hostileTo: Brittany\n" })).toThrow(/Brittany/);
  expect(() => parisWith({}, { house: "provinces:\n  Picardy:\n    regiment: Picardy Pikes\n" })).toThrow(
    /Picardy Pikes/,
  );
});
