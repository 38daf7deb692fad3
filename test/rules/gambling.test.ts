import { expect, test } from "vitest";
import { portRoyaleWith } from "../support/port-royale.js";

const town = (cash = 1000) => portRoyaleWith({ Jack: { club: "The Sailor", cash } });
const WINNING = { "bet-house/jack": 1, "bet/jack": 6 };

test("PR-GAMBLE-01 nine bets a week at a club or the bawdy house, however they are split", () => {
  const month = town().play(
    {
      Jack: "Week 1: club, bet 10 x9\nWeek 2: bawdy house, bet 1 x5, bet 700 x4\nWeek 3: club, carouse, bet 10 x5, bet 20 x5",
    },
    WINNING,
  );
  expect(month.events("bet").map(({ phase }) => phase)).toEqual([...Array(9).fill(1), ...Array(9).fill(2)]);
  expect(month.setbacks("Jack")).toMatch(/9 bets in a week, not 10/);
  expect(month.events("club-visit")).toHaveLength(2);
});

test("PR-CLUB-01 stakes must be within the house's limits", () => {
  const month = town().play(
    { Jack: "Week 1: club, bet 9 x1\nWeek 2: club, bet 51 x1\nWeek 3: club, bet 50 x1" },
    WINNING,
  );
  expect(month.cash("Jack", "gambling")).toBe(50);
  expect(month.setbacks("Jack").match(/stakes of 10 to 50/g)).toHaveLength(2);
});

test("PR-GAMBLE-02 PR-GAMBLE-04 the higher die wins evens and 1 SP; a tie or lower loses both", () => {
  const month = town().play(
    { Jack: "Week 1: club, bet 20 x3" },
    { "bet-house/jack": [3, 3, 3], "bet/jack": [4, 3, 2] },
  );
  expect(month.events("bet").map(({ cash, sp }) => [cash, sp])).toEqual([
    [20, 1],
    [-20, -1],
    [-20, -1],
  ]);
  expect(month.news()).toContain("won 1 of 3 bets");
});

test("PR-GAMBLE-03 a cut must be ordered, and loses half the stake, rounded up", () => {
  const month = town().play(
    { Jack: "Week 1: club, bet 15 x3, cut on 5\nWeek 2: club, bet 15 x1" },
    { "bet-house/jack": [5, 6, 4, 6], "bet/jack": 5 },
  );
  expect(month.events("bet").map(({ cash, sp }) => [cash, sp])).toEqual([
    [-8, -1],
    [-8, -1],
    [15, 1],
    [-15, -1],
  ]);
});

test("PR-GAMBLE-05 each week's stakes over the divisor are gained in status, rounded down", () => {
  const month = town().play(
    { Jack: "Week 1: club, bet 50 x8\nWeek 2: club, bet 50 x2\nWeek 3: bawdy house, bet 250 x4" },
    WINNING,
  );
  expect(month.events("high-stakes").map(({ phase, sp }) => [phase, sp])).toEqual([
    [1, 2],
    [3, 2],
  ]);
});

test("he stops when he cannot cover the next stake", () => {
  const month = town(120).play({ Jack: "Week 1: club, bet 50 x9" }, { "bet-house/jack": 6 });
  expect([month.cash("Jack", "gambling"), month.events("bets-stopped").length]).toEqual([-100, 1]);
});

test("he may stake his last coin, and one stake outside the limits stops them all", () => {
  const bets = (cash: number, order: string) =>
    portRoyaleWith({ Jack: { cash, club: "The Sailor" } })
      .play({ Jack: `Week 1: club, ${order}` })
      .events("bet").length;
  expect([bets(20, "bet 20 x1"), bets(19, "bet 20 x1"), bets(500, "bet 20 x1, bet 51 x1")]).toEqual([1, 0, 0]);
});
