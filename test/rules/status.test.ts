import { expect, test } from "vitest";
import { portRoyaleWith } from "../support/port-royale.js";

/** The bawdy house gives 1 SP and spares him the penalty, so the month comes to exactly `sp`. */
const levelAfter = (sl: number, sp: number) =>
  portRoyaleWith({ Jack: { sl } })
    .rule("Jack", { sp: sp - 1 })
    .play({ Jack: "Week 1: bawdy house" })
    .show("Jack").sl;

test("PR-STATUS-01 three times the next level raises him by one, and no more", () => {
  expect([14, 15, 100].map((sp) => levelAfter(4, sp))).toEqual([4, 5, 5]);
});

test("PR-STATUS-02 less than his level lowers him by one, never below 1", () => {
  expect([levelAfter(4, 4), levelAfter(4, 3), levelAfter(4, -20), levelAfter(1, 0)]).toEqual([4, 3, 3, 1]);
});

test("PR-STATUS-03 support is twice the level with which he began the month", () => {
  const month = portRoyaleWith({ Jack: { sl: 7 } }).play();
  expect([month.cash("Jack"), month.show("Jack").sl]).toEqual([-14, 6]);
});

test.each([
  [1, 12, 1],
  [2, 20, 2],
  [3, 36, 3],
])("PR-STATUS-04 consumption %i costs %i in all at level 4, for %i SP", (level, cost, sp) => {
  const month = portRoyaleWith({ Jack: {} }).play({ Jack: `consumption ${level}\nWeeks 1-2: bawdy house` });
  expect([month.cash("Jack", "support"), month.status("Jack", "support")]).toEqual([-cost, sp]);
});

test("PR-STATUS-05 consumption lapses to normal support without carousing", () => {
  const month = portRoyaleWith({ Jack: { club: "The Sailor" } }).play({ Jack: "consumption 3\nWeek 1: club" });
  expect([month.cash("Jack", "support"), month.status("Jack", "support")]).toEqual([-8, 0]);
  expect(month.setbacks("Jack")).toMatch(/carousing/);
});

test("consumption that he cannot pay for is not borrowed for", () => {
  const month = portRoyaleWith({ Jack: { cash: 30 } }).play({ Jack: "consumption 3\nWeek 1: bawdy house" });
  expect(month.show("Jack")).toMatchObject({ cash: 14, debt: 0 });
});

test("Jack joins The Sailor and carouses all month: 6 SP, 159 doubloons, level 4", () => {
  const month = portRoyaleWith({ Jack: { cash: 200 } }).play({
    Jack: "join The Sailor\nconsumption 2\nWeeks 1-4: club, carouse",
  });
  const { sp, cash } = month.why("Jack");
  expect(sp.lines.map(({ amount }) => amount)).toEqual([1, 1, 1, 1, 2, 2, -2]);
  expect(cash.lines.map(({ amount }) => amount)).toEqual([-4, -4, -4, -4, -5, -20]);
  expect([sp.total, cash.opening, cash.closing, month.show("Jack").sl]).toEqual([6, 200, 159, 4]);
});

test("a column of the gazette does not repeat itself", () => {
  const names = ["Anne", "Bart", "Cole", "Dirk", "Enid", "Finn", "Gwen", "Hugh"];
  const fallen = portRoyaleWith(Object.fromEntries(names.map((name) => [name, {}])))
    .play()
    .events("level-fell");
  expect(new Set(fallen.map(({ text }, at) => text.replace(names[at] ?? "", ""))).size).toBe(8);
});

test("PR-STATUS-04 consumption may take his last coin, and there is no level 4", () => {
  const month = (order: string) =>
    portRoyaleWith({ Jack: { cash: 8 + 36 } }).play({ Jack: `${order}\nWeek 1: bawdy house` });
  expect(month("consumption 3").show("Jack")).toMatchObject({ cash: 0, debt: 0 });
  expect(month("consumption 4").setbacks("Jack")).toContain("goes up to level 3");
});
