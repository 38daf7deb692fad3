import { expect, test } from "vitest";
import { parisWith } from "../../support/paris.js";

const son = { orphan: false, father: "Wealthy", allowance: 100 };
const loses = (whom: number) => ({ "family-death": 1, "family-loss": whom });
const allWell = { "family-death": 6 };

test("DB-MONEY-01 the allowance comes first, in time to be spent", () => {
  const month = parisWith({ Jean: { ...son, cash: 0 }, Luc: {} }).play({ Jean: "give 100 to Luc" }, allWell);
  expect(month.why("Jean").cash.lines[0]).toMatchObject({ rule: "birth.allowance", amount: 100 });
  expect(month.cash("Luc", "money.gifts")).toBe(100);
});

test("DB-FAMILY-01 only a 2 on 2d6 is a death", () => {
  const game = parisWith({ Jean: son });
  expect(game.play({}, { "family-death": [1, 2] }).show("Jean").orphan).toBe(false);
  expect(game.play({}, loses(4)).show("Jean").orphan).toBe(true);
});

test("DB-FAMILY-02 DB-FAMILY-03 PC-BIRTH-06 a brother's death makes a second son the first, with a tenth more", () => {
  const month = parisWith({ Jean: { ...son, sibling: "second" } }).play({}, loses(3));
  expect(month.show("Jean")).toMatchObject({ sibling: "first", allowance: 110 });
  expect(month.news()).toContain("an older brother, of social level 5");
});

test.each(["first", "bastard"])("DB-FAMILY-02 it means nothing to a %s son", (sibling) => {
  const month = parisWith({ Jean: { ...son, sibling } }).play({}, loses(1));
  expect(month.show("Jean")).toMatchObject({ sibling, allowance: 100, orphan: false });
  expect(month.events("brother-died")).toEqual([]);
});

test.each([
  ["first", 4000],
  ["third", 1333],
  ["bastard", 0],
])("DB-FAMILY-04 his father's death ends a %s son's allowance, and brings him %i", (sibling, sum) => {
  const month = parisWith({ Jean: { ...son, sibling } }).play({}, loses(6));
  expect([month.cash("Jean", "birth.deaths"), month.show("Jean").allowance]).toEqual([sum, 0]);
});

test("DB-FAMILY-04 a first son succeeds to the title and its level, unless he has a higher", () => {
  const heir = { ...son, class: "noble", fathersTitle: "Vicomte", sl: 9 };
  const month = parisWith({ Jean: heir, Luc: { ...heir, title: "Duc" } }).play({}, loses(5));
  expect(month.show("Jean")).toMatchObject({ title: "Vicomte", sl: 12 });
  expect(month.status("Jean", "honours")).toBe(0);
  expect(month.show("Luc").title).toBe("Duc");
});

test("DB-STATUS-05 land makes a gentleman of a commoner", () => {
  const game = parisWith({ Jean: { class: "commoner", cash: 2500 }, Luc: { class: "commoner" }, Marc: { cash: 2500 } });
  const month = game.play({ Jean: "buy estate", Luc: "buy estate", Marc: "buy estate" });
  expect([month.show("Jean").class, month.cash("Jean", "birth.class")]).toEqual(["gentleman", -2000]);
  expect(month.setbacks("Luc")).toContain("needs 2000 crowns");
  expect(month.setbacks("Marc")).toContain("gentle rank already");
});

test("PC-BIRTH-11 an estate makes a gentleman of his father, and so of a lawful son", () => {
  const commoner = { class: "commoner", orphan: false, cash: 2500 };
  const order = "buy estate for father";
  const month = parisWith({ Jean: commoner, Luc: { ...commoner, sibling: "bastard" } }).play(
    { Jean: order, Luc: order },
    allWell,
  );
  expect([month.show("Jean").class, month.show("Luc").class]).toEqual(["gentleman", "commoner"]);
  expect(month.play({ Jean: order }).setbacks("Jean")).toContain("a gentleman already");
});

test("PC-BIRTH-12 a father who is offered enough legitimises his bastard, for a fee of 10", () => {
  const game = parisWith({ Jean: { ...son, sibling: "bastard", class: "gentleman" } });
  const order = { Jean: "ask to be legitimised, offer 200" };
  const granted = game.play(order, { legitimise: 4, ...allWell });
  expect(granted.show("Jean")).toMatchObject({ sibling: "fifth", class: "noble" });
  expect(granted.cash("Jean", "birth.legitimising")).toBe(-210);

  const refused = game.play(order, { legitimise: 3, ...allWell });
  expect([refused.show("Jean").sibling, refused.cash("Jean", "birth.legitimising")]).toEqual(["bastard", -200]);
  expect(refused.play(order, allWell).setbacks("Jean")).toContain("Ask again in June 1680");
});
