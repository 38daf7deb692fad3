import { expect, test } from "vitest";
import { addMonths, seasonOf } from "../../src/engine/calendar.js";
import { portRoyale } from "../../src/rulesets/port-royale/index.js";
import { portRoyaleWith } from "../support/port-royale.js";
import { type Script, storyOf } from "../support/story.js";

const rolled = (dice: Script, set = {}) => storyOf(portRoyale, {}, { Jack: set }, { dice }).show("Jack");

test("PR-CHAR-01 strength, constitution and weapon skill are 3d6, and one roll starts every blade", () => {
  const jack = rolled({ "strength/jack": [6, 5, 1], "constitution/jack": [2, 2, 3], "expertise/jack": [4, 4, 6] });
  expect(jack).toMatchObject({ strength: 12, constitution: 7, cutlass: 14, rapier: 14, dagger: 14, sabre: 14 });
});

test("PR-CHAR-02 endurance is five times strength and constitution, and follows values that are set", () => {
  expect(rolled({}, { strength: 12, constitution: 11 }).endurance).toBe(115);
  expect(rolled({}, { endurance: 140, strength: 12 }).endurance).toBe(140);
});

test("PR-CHAR-03 sailing and medicine are 1d6, and pistol skill 1d4-1", () => {
  expect(rolled({ "sailing/jack": [6], "medical/jack": [2], "pistol/jack": [4] })).toMatchObject({
    sailing: 6,
    medical: 2,
    pistol: 3,
  });
  expect(rolled({ "pistol/jack": [1] }).pistol).toBe(0);
});

test("PR-CHAR-04 social level starts at 1d4+1", () => {
  expect([1, 4].map((die) => rolled({ "level/jack": [die] }).sl)).toEqual([2, 5]);
});

test("PR-CHAR-05 funds are 20 x 2d8, and no allowance follows", () => {
  expect(rolled({ "funds/jack": [8, 3] }).cash).toBe(220);
  expect(
    portRoyaleWith({ Jack: {} })
      .play()
      .why("Jack")
      .cash.lines.filter(({ amount }) => amount > 0),
  ).toEqual([]);
});

test("initials must be unique, whatever their case or accents", () => {
  expect(() => portRoyaleWith({ "Émile Roux": {}, "edward rackham": {} })).toThrow(/share the initials/);
  expect(portRoyaleWith({ "Seán O'Malley": {} }).show("sean omalley").name).toBe("Seán O'Malley");
});

test("a value that is set is checked, and a misspelt field or club gets a suggestion", () => {
  expect(() => rolled({}, { sl: 0 })).toThrow(/whole number from 1/);
  expect(() => rolled({}, { strenght: 9 })).toThrow(/Did you mean "strength"/);
  expect(() => rolled({}, { club: "The Salior" })).toThrow(/Did you mean "The Sailor"/);
  expect(rolled({}, { Cash: "1,500", club: "rat & parrot", rapier: "10,25" })).toMatchObject({
    cash: 1500,
    club: "Rat and Parrot",
    rapier: 10.25,
  });
});

test("PR-TURN-01 a turn is a month of four weeks, and seasons begin in March, June, September and December", () => {
  const month = portRoyaleWith({ Jack: {} }, { start: "1680-12" }).play({ Jack: "Weeks 1-4: rest" });
  expect(month.events("rest").map(({ phase }) => phase)).toEqual([1, 2, 3, 4]);
  expect(month.state.month).toBe("1681-01");
  expect(Array.from({ length: 12 }, (_, n) => seasonOf(addMonths("1680-03", n)))).toEqual(
    ["spring", "summer", "autumn", "winter"].flatMap((season) => [season, season, season]),
  );
});

test("the reports call a woman she", () => {
  expect(
    portRoyaleWith({ Anne: { woman: true } })
      .play()
      .news("Anne"),
  ).toContain("so she did only what duty required");
});

test("the GM cannot give a man wounds that would have killed him", () => {
  expect(rolled({}, { endurance: 80, wounds: 79 }).endurance).toBe(1);
  expect(() => rolled({}, { endurance: 80, wounds: 80 })).toThrow("less than his full endurance of 80");
});
