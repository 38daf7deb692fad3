import { expect, test } from "vitest";
import { portRoyaleWith } from "../support/port-royale.js";

test("PR-TRAIN-01 pistol practice needs pistols at 50, and adds a quarter a week", () => {
  const month = portRoyaleWith({ Jack: {}, Ned: {} }).play({
    Jack: "buy pistols\nWeeks 1-3: pistol practice",
    Ned: "Week 1: pistol practice",
  });
  expect([month.show("Jack").pistol, month.cash("Jack", "pistols"), month.show("Ned").pistol]).toEqual([1.75, -50, 1]);
  expect(month.setbacks("Ned")).toMatch(/buy pistols/);
});

test("PR-TRAIN-02 private practice adds a quarter, free with his default weapon and at his level with another", () => {
  const march = portRoyaleWith({ Jack: { sl: 5 } }).play({
    Jack: "Weeks 1-2: practise cutlass\nWeek 3: practise rapier",
  });
  expect(march.show("Jack")).toMatchObject({ cutlass: 10.5, rapier: 10.25, sabre: 10 });
  expect(march.cash("Jack", "fencing")).toBe(-5);
  expect(march.play({ Jack: "default weapon rapier\nWeek 1: practise rapier" }).cash("Jack", "fencing")).toBe(0);
});

test("PR-TRAIN-03 the school adds a half for 25", () => {
  const month = portRoyaleWith({ Jack: { cash: 60 } }).play({ Jack: "Weeks 1-3: practise sabre at school" });
  expect([month.show("Jack").sabre, month.cash("Jack", "fencing")]).toEqual([11, -50]);
  expect(month.setbacks("Jack")).toMatch(/needs 25 doubloons and you have 10/);
});

// A 1 on the d4 gives the Harbour Master an ability of 7.
const harbour = (sailing: number) => portRoyaleWith({ Jack: { sailing } }, { dice: { "desk/harbour-master/1": 1 } });

test("PR-TRAIN-05 the course is three weeks running for 50, and may span two months", () => {
  const march = harbour(3).play({ Jack: "Weeks 3-4: sailing course" });
  const april = march.play({ Jack: "Week 1: sailing course" }, { "learn-sailing": [1] });
  expect([march.cash("Jack", "seamanship"), april.cash("Jack", "seamanship"), april.show("Jack").sailing]).toEqual([
    -50, 0, 4,
  ]);
  expect(april.resolution.rolls.find(({ key }) => key.includes("learn-sailing"))?.secrecy).toBe("own:jack");
});

test("PR-TRAIN-05 a gap forfeits the fee", () => {
  const month = harbour(3).play({ Jack: "Weeks 1-2: sailing course\nWeek 4: sailing course" });
  expect([
    month.cash("Jack", "seamanship"),
    month.show("Jack").sailing,
    month.events("sailing-course-forfeited").length,
  ]).toEqual([-100, 3, 1]);
});

test.each([
  [0, 9],
  [1, 9],
  [2, 7],
  [4.5, 7],
  [5, 5],
  [7, 5],
  [8, 4],
  [9, 4],
])("PR-TRAIN-06 a pupil of %d under a teacher of 7 learns on 1 to %i", (ability, most) => {
  const after = (die: number) =>
    harbour(ability)
      .play({ Jack: "Weeks 1-3: sailing course" }, { "learn-sailing": [die] })
      .show("Jack").sailing;
  expect([after(most), after(most + 1)]).toEqual([ability + 1, ability]);
});

test("PR-TRAIN-08 strength training trades 5 of his best blade for 1 strength, and endurance follows", () => {
  const month = portRoyaleWith({ Jack: { expertise: 5, rapier: 11 } }).play({ Jack: "Weeks 1-3: strength training" });
  expect(month.show("Jack")).toMatchObject({ strength: 12, endurance: 110, rapier: 1, cutlass: 5 });
  expect(month.setbacks("Jack")).toMatch(/needs a skill of 6/);
});

test("PR-TURN-03 medical training costs 15 for a quarter, up to 10", () => {
  const month = portRoyaleWith({ Jack: { medical: 9.5 } }).play({ Jack: "Weeks 1-3: medical training" });
  expect([month.show("Jack").medical, month.cash("Jack", "medicine")]).toEqual([10, -30]);
});
