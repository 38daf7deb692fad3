import { expect, test } from "vitest";
import { receiptFor } from "../../../src/engine/receipt/receipt.js";
import { armyWith, officer, PM, quietly, summerWith } from "../../support/army.js";
import type { Story } from "../../support/story.js";

const receipt = (game: Story, text: string) => receiptFor(game.ruleset, game.state, game.id("Rene"), text).receipt;
const said = (game: Story, text: string, severity: string) =>
  receipt(game, text)
    .problems.flatMap((problem) => (problem.severity === severity ? problem.message : []))
    .join("\n");

test("a receipt calls an impossible purchase or volunteering an error, with the way to qualify", () => {
  const game = armyWith({ Rene: officer("Subaltern") }, { full: true });
  expect(said(game, "buy major", "error")).toMatch(/No rank can be skipped.*buy Captain/);
  expect(said(game, "volunteer my battalion", "error")).toMatch(/only by the man who commands it.*go alone/);
  expect(said(game, "volunteer for the RNHR", "error")).toMatch(/promoted in the field or mentioned/);
});

test("a receipt takes an application that the dice may refuse, and warns of the front", () => {
  const game = summerWith({ Rene: {} });
  const text = `join ${PM} as captain\njoin 13th Fusiliers\nWeek 1: academy`;
  expect(said(game, text, "error")).toBe("");
  expect(said(game, text, "warning")).toMatch(/at the front with the Picardy Musketeers until the end of August 1680/);
});

test("a receipt does not change with another man's military ability", () => {
  const game = summerWith({ Rene: officer("Private"), Gaston: officer("Colonel", { ma: 1 }) });
  expect(receipt(game.rule("Gaston", { ma: 10 }), "bravery to 9")).toEqual(receipt(game, "bravery to 9"));
});

test("the dispatches give each regiment a row, and the matrix each man", () => {
  const month = quietly(
    summerWith({ Rene: officer("Colonel"), Louis: officer("Private") }),
    {},
    { "promotion/louis": 6, "plunder/louis": 6, "loot/louis": 2 },
  );
  const rows = (kind: string) =>
    month
      .events(kind)
      .flatMap(({ detail = [] }) => detail.flatMap((block) => (block.type === "table" ? block.rows : [])));
  expect(rows("dispatch")).toContainEqual([PM, "Rene", "field operations", 3, "3, 3, 3"]);
  expect(rows("campaign-matrix")).toEqual([
    ["Colonel Rene", PM, 3, "unhurt", "", "", ""],
    ["Private Louis", expect.stringMatching(/Picardy Musketeers, \w+ battalion/), 3, "unhurt", "", "Subaltern", 200],
  ]);
});

test("house rules can reprice a commission, and are told of a regiment's missing enemy or brigade", () => {
  const game = armyWith({ Rene: officer("Private") }, { house: "commissions:\n  7:\n    Subaltern: { price: 10 }" });
  expect(quietly(game, { Rene: "buy subaltern" }).cash("Rene", "regiments.buying")).toBe(-10);
  expect(() => armyWith({}, { house: "regiments:\n  Royal Marines:\n    enemies: [Swiss Guard]" })).toThrow(
    /no regiment called "Swiss Guard"/,
  );
  expect(() => armyWith({}, { house: "regiments:\n  Royal Marines:\n    brigade: Navy" })).toThrow(
    /no brigade called "Navy"/,
  );
});
