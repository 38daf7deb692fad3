import { expect, test } from "vitest";
import { receiptFor } from "../../../src/engine/receipt/receipt.js";
import { inSpring } from "../../support/sea.js";

function problems(text: string, severity: string) {
  const story = inSpring({ Jack: {} }, { dice: { muster: 6 } });
  const { receipt } = receiptFor(story.ruleset, story.state, story.id("Jack"), text);
  return receipt.problems.flatMap((problem) => (problem.severity === severity ? [problem.message] : [])).join("\n");
}

test("a man who joins a ship is warned of his chance of dying, and that she sails", () => {
  const text = "Apply to join the Scurvy Crew as a crewhand.\nBravery 9, Cowardice 7.\nWeek 1: practise";
  expect(problems(text, "error")).toBe("");
  expect(problems(text, "warning")).toMatch(/31\.0% chance of dying.*sails in March 1680/);
});

test("a bosun's berth is open in every new game, and its holder may seek an appointment at once", () => {
  expect(
    problems("Join the Salty Brethren as Bosun, and apply for the appointment of Brotherhood Clerk.", "error"),
  ).toBe("");
});

test.each([
  ["join Scurvy Crew\nbuy captain", "only after your first month"],
  ["join Slaughterers", "You could join the Salty Brethren, the Sea Dogs or the Scurvy Crew."],
  ["join Sea Dogs as carpenter", "You could join them as Crewhand or Bosun."],
  ["bravery to 7, cowardice to 9", "contradicts"],
])("%j is an error that says what would work", (text, message) => {
  expect(problems(text, "error")).toContain(message);
});

test.each([
  ["bravery 2", '"bravery +2"'],
  ["cowardice 2", '"cowardice -2"'],
])('"%s" is queried as a modifier that has lost its sign', (text, mended) => {
  expect(problems(text, "warning")).toContain(mended);
});
