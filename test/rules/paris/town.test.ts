import { expect, test } from "vitest";
import { parisWith } from "../../support/paris.js";

test("DB-STATUS-01 DB-EXAMPLE-01 level 4 needs 15 SP to reach 5, and rises no further in a month", () => {
  // The week at the bawdy house earns 1.
  const level = (sp: number) =>
    parisWith({ Jean: { sp: sp - 1 } })
      .play({ Jean: "Week 1: bawdy house" })
      .show("Jean").sl;
  expect([14, 15, 90].map(level)).toEqual([4, 5, 5]);
});

test("DB-STATUS-02 fewer SP than his level lose him one, and none are carried over", () => {
  const earning = (sp: number) => parisWith({ Jean: { sp: sp - 1 } }).play({ Jean: "Week 1: bawdy house" });
  expect([3, 4].map((sp) => earning(sp).show("Jean").sl)).toEqual([3, 4]);
  expect(earning(14).play({ Jean: "Week 1: bawdy house" }).show("Jean").sl).toBe(3);
});

test("DB-MONEY-04 the shylock lends 100 a level, in lots of 100", () => {
  const month = parisWith({ Jean: {}, Luc: {}, Marc: {} }).play({
    Jean: "borrow 400",
    Luc: "borrow 500",
    Marc: "borrow 150",
  });
  expect(["Jean", "Luc", "Marc"].map((name) => month.show(name).debt)).toEqual([440, 0, 0]);
  expect(month.setbacks("Marc")).toContain("lots of 100");
});

test("DB-EXAMPLE-06 100 crowns borrowed in January are 110 due at the end of July", () => {
  const june = parisWith({ Jean: {} }, { start: "1681-01" }).play({ Jean: "borrow 100" }).playFor(5);
  expect(june.show("Jean").loans).toBe("110 due 1681-07");
  const july = june.play();
  expect([july.cash("Jean", "money.loans"), july.show("Jean").debt]).toEqual([-110, 0]);
});

test("DB-MONEY-02 a man who runs short borrows the least lot, and is disgraced if he cannot", () => {
  const month = parisWith({ Jean: { cash: 3 }, Luc: { cash: 3, debt: 440 } }).play();
  expect(month.show("Jean")).toMatchObject({ cash: 95, debt: 110, disgrace: null });
  expect(month.show("Luc")).toMatchObject({ cash: 0, debt: 445, disgrace: "debt" });
});

test("DB-MONEY-03 a loan between players is made only if both order the same one", () => {
  const game = parisWith({ Jean: {}, Luc: {} });
  const moved = (orders: Record<string, string>) =>
    ["Jean", "Luc"].map((name) => game.play(orders).cash(name, "lending"));
  expect(moved({ Jean: "lend 150 to Luc", Luc: "borrow 150 from Jean" })).toEqual([-150, 150]);
  expect(moved({ Jean: "lend 150 to Luc", Luc: "borrow 200 from Jean" })).toEqual([0, 0]);
  expect(game.play({ Jean: "lend 150 to Luc" }).setbacks("Jean")).toContain("Luc did not order that loan");
  const unmet = game.play({ Luc: "borrow 100 from Jean" });
  expect([unmet.setbacks("Luc"), unmet.show("Luc").debt]).toEqual([expect.stringContaining("did not lend"), 0]);
});

test("DB-MONEY-06 a salary comes at the month's end, too late to be spent in it", () => {
  const minister = { cash: 0, sl: 8, title: "Chevalier", appointment: "Commissioner" };
  const month = parisWith({ Jean: minister }).play({ Jean: "Week 4: bawdy house" });
  expect(month.setbacks("Jean")).toContain("you have 0");
  expect(month.cash("Jean", "appointments")).toBe(50);
});

test("DB-MONEY-07 all pay support, and consumption earns status without any carousing", () => {
  const month = parisWith({ Jean: {}, Luc: {} }).play({ Luc: "consumption 2" });
  expect([month.cash("Jean", "support"), month.cash("Luc", "support"), month.status("Luc", "support")]).toEqual([
    -8, -20, 2,
  ]);
});

test("DB-MONEY-08 a mistress costs three times her level until dismissed, and a wealthy one pays his support", () => {
  const ladies = { Ninon: { sl: 6 }, Odile: { sl: 6, wealth: true } };
  const game = parisWith({ Jean: { mistress: "Ninon" }, Luc: { mistress: "Odile" } }, { mistresses: ladies });
  expect(["Jean", "Luc"].map((name) => game.play().cash(name, "mistresses"))).toEqual([-18, 8]);
  expect(game.play({ Jean: "leave mistress" }).cash("Jean", "mistresses")).toBe(0);
});

test.each([
  [10, 6],
  [9, 5],
  [8, 5],
  [7, 4],
  [5, 4],
  [4, 3],
  [2, 3],
  [1, 2],
])("a man of level 4 courts a lady of %i at three times that, and needs %i", (sl, needs) => {
  const suit = (die: number) =>
    parisWith({ Jean: {} }, { mistresses: { Ninon: { sl } } }).play({ Jean: "Week 1: court Ninon" }, { "court/": die });
  expect([suit(needs - 1).show("Jean").mistress, suit(needs).show("Jean").mistress]).toEqual([null, "Ninon"]);
  expect(suit(1).cash("Jean", "mistresses.courting")).toBe(-3 * sl);
});

test.each([
  ["Bothwell's", 12, 30, 8],
  ["Hunter's", 9, 20, 6],
  ["Blue Gables", 7, 15, 4],
  ["Frog & Peach", 5, 10, 3],
  ["Red Phillips", 3, 5, 2],
])("%s needs level %i, costs %i and gives %i SP", (club, sl, dues, sp) => {
  const month = parisWith({ Jean: { sl }, Luc: { sl: sl - 1 } }).play({ Jean: `join ${club}`, Luc: `join ${club}` });
  expect([month.cash("Jean", "clubs"), month.status("Jean", "clubs"), month.show("Luc").club]).toEqual([
    -dues,
    sp,
    null,
  ]);
});

test("footpads take a man's winnings on a 6, and nothing that he left at home", () => {
  const robbed = (orders: string, dice: object) =>
    parisWith({ Jean: {} }).play({ Jean: orders }, dice).cash("Jean", "footpads");
  const winning = { "bet-house/": 1, "bet/": 6 };
  expect(robbed("Week 1: bawdy house, bet 50 x2", { ...winning, footpads: 6 })).toBe(-100);
  expect(robbed("Week 1: bawdy house, bet 50 x2", { ...winning, footpads: 5 })).toBe(0);
  expect(robbed("Week 1: bawdy house", { footpads: 6 })).toBe(0);
});

test("a title opens the government, and a full year in it earns a title roll", () => {
  const game = parisWith({
    Jean: { sl: 8, title: "Baron", medals: "Légion d'Honneur, Étoile de France" },
    Luc: { sl: 8 },
  });
  const order = "apply for Minister without Portfolio";
  const march = game.play({ Jean: order, Luc: order }, { "application/": 6 });
  expect([march.status("Jean", "appointments"), march.cash("Jean", "appointments")]).toEqual([10, 50]);
  expect(march.show("Luc").appointment).toBe(null);
  const february = march.playFor(11, { Jean: "Week 1: bawdy house" });
  expect(february.events("service-noted")[0]?.text).toContain("a year as Minister without Portfolio");
  expect(february.play({}, { "title/": 5 }).show("Jean")).toMatchObject({ title: "Vicomte", appointment: null });
});

test("DB-MONEY-03 a man cannot lend the same crowns twice", () => {
  const month = parisWith({ Jean: { cash: 200 }, Luc: {}, Marc: {} }).play({
    Jean: "lend 150 to Luc\nlend 150 to Marc",
    Luc: "borrow 150 from Jean",
    Marc: "borrow 150 from Jean",
  });
  expect([month.cash("Jean", "lending"), month.cash("Luc", "lending") + month.cash("Marc", "lending")]).toEqual([
    -150, 150,
  ]);
});
