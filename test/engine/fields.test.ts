import { expect, test } from "vitest";
import { portRoyaleWith } from "../support/port-royale.js";

const game = portRoyaleWith({ Jack: {} });

test.each([
  ["cash", "1.200", 1200],
  ["cash", "1,200", 1200],
  ["sl", "7.000", 7],
])("%s written %s is %d", (field, typed, value) => {
  expect(game.rule("Jack", { [field]: typed }).show("Jack")[field]).toBe(value);
});

test("a figure that could be thousands or decimals is refused, naming both", () => {
  expect(() => game.rule("Jack", { cash: "2.000" })).toThrow("could be 2 or 2000");
});
