import { characterSheet } from "../../src/reports/character-sheet.js";
import { paris } from "../../src/rulesets/paris/index.js";
import { type Fields, type Opening, type Story, storyOf } from "./story.js";

// An orphaned first son of no province: no allowance, no news from home and no grudges, unless a test asks for them.
export const ORDINARY = {
  sl: 4,
  cash: 1000,
  strength: 10,
  constitution: 10,
  expertise: 10,
  class: "gentleman",
  sibling: "first",
  orphan: true,
  province: null,
};

/** For tests of what the dice give a newcomer. */
export function bornInParis(cast: Record<string, Fields>, opening?: Opening) {
  return storyOf(paris, {}, cast, opening);
}

export function parisWith(cast: Record<string, Fields>, opening?: Opening) {
  return storyOf(paris, ORDINARY, cast, opening);
}

/** The words of his private report's sheet. */
export function sheetOf(game: Story, name: string) {
  return JSON.stringify(characterSheet(game.ruleset, game.state, game.id(name)));
}
