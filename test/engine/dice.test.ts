import { expect, test } from "vitest";
import { commitmentTo, dieValue } from "../../src/engine/dice.js";

// printf 'secret:1680-03/week-2/court/jack-rackham/1' | sha256sum
test("a die is 1 + the first twelve hex digits of SHA-256(SECRET:KEY), mod its sides", () => {
  const key = "1680-03/week-2/court/jack-rackham/1";
  expect([6, 10, 100].map((sides) => dieValue("secret", key, sides))).toEqual(
    [6, 10, 100].map((sides) => 1 + (0x758c0db64ca4 % sides)),
  );
});

test("a commitment is the SHA-256 of the secret's text", () => {
  expect(commitmentTo("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});
