import { portRoyale } from "../../src/rulesets/port-royale/index.js";
import { type Fields, type Opening, storyOf } from "./story.js";

const ORDINARY = {
  sl: 4,
  cash: 1000,
  strength: 10,
  constitution: 10,
  expertise: 10,
  sailing: 3,
  medical: 3,
  pistol: 1,
};

export function portRoyaleWith(cast: Record<string, Fields>, opening?: Opening) {
  return storyOf(portRoyale, ORDINARY, cast, opening);
}
