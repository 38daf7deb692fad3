import { parisSkills } from "../../src/rulesets/paris-skills/index.js";
import { ORDINARY } from "./paris.js";
import { type Fields, type Opening, storyOf } from "./story.js";

export function parisSkillsWith(cast: Record<string, Fields>, opening?: Opening) {
  return storyOf(parisSkills, { ...ORDINARY, horsemanship: 10, marksmanship: 10, pa: 1 }, cast, opening);
}
