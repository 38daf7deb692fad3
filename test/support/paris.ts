import { paris } from "../../src/rulesets/paris/index.js";
import { type Fields, type Opening, storyOf } from "./story.js";

const ORDINARY = { sl: 4, cash: 1000, strength: 10, constitution: 10, expertise: 10 };

export function parisWith(cast: Record<string, Fields>, opening?: Opening) {
  return storyOf(paris, ORDINARY, cast, opening);
}
