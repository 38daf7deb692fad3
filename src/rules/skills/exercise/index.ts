import { z } from "zod";
import type { Id } from "../../../engine/cast.js";
import { ruling, section } from "../../../engine/document.js";
import { type EventKind, record } from "../../../engine/events.js";
import { defineOrder } from "../../../engine/orders/define.js";
import type { Subject } from "../../../engine/subject.js";
import { figure } from "../../../engine/tables.js";
import { bodyOf, changeBody, type Physique } from "../../character/physique/index.js";
import {
  bestExpertiseOf,
  bladeNames,
  defaultWeaponOf,
  expertiseOf,
  type Fencing,
  gainExpertise,
} from "../../duelling/fencing/index.js";

const strengthTraining = z.strictObject({
  place: figure.name,
  gain: figure.count.describe("Strength gained in a week"),
  skillLost: figure.count.describe("Taken from his best blade"),
});

export type Exercise = Fencing &
  Physique & { readonly tables: { readonly strengthTraining: z.infer<typeof strengthTraining> } };

const seenLifting: EventKind<null> = {
  kind: "strength-training",
  rule: "exercise.strength",
  audience: "everyone",
  tell: (_, say) =>
    say.oneOf(
      `${say.who} was seen heaving cannonballs about.`,
      `${say.who} hauled sacks up and down, for ${say.his} health.`,
      `${say.who} carried an anvil to and fro, and would not say why.`,
      `${say.who} wrestled with a full barrel, and had the better of it.`,
    ),
};

const grewStronger: EventKind<{ readonly strength: number; readonly blade: string; readonly skill: number }> = {
  kind: "strength-gained",
  rule: "exercise.strength",
  audience: "concerned",
  tell: ({ strength, blade, skill }, say) =>
    `${say.who} now has strength ${strength}, but ${say.his} skill with the ${blade} has dropped to ${skill}.`,
};

function bladeToNeglect(w: Exercise, who: Id): string {
  const best = bladeNames.all(w).filter((blade) => expertiseOf(w, who, blade) === bestExpertiseOf(w, who));
  return best.find((blade) => blade !== defaultWeaponOf(w, who)) ?? defaultWeaponOf(w, who);
}

export const trainStrength = defineOrder<Exercise>({
  kind: "strength-training",
  timing: "week",
  help: "Gain strength, at the price of some skill with your best blade.",
  form: "strength training",
  scenery: ["common"],
  cues: [
    "strength training",
    "train strength",
    "strength",
    "lift weights",
    "weight training",
    "work out",
    "build muscle",
    "get stronger",
    "build strength",
    "work on strength",
    "improve strength",
    "weights",
    "weightlifting",
    "exercise",
    "gym",
    "str training",
    "bodybuilding",
    "muscles",
  ],
  slots: {},
  check: (w, who) => {
    const [best, needed] = [bestExpertiseOf(w, who), w.tables.strengthTraining.skillLost + 1];
    return best >= needed
      ? undefined
      : `It needs a skill of ${needed} with some blade, and your best is ${best}. Practise first.`;
  },
  each: (w, { who }) => {
    const { place, gain, skillLost } = w.tables.strengthTraining;
    const [blade, strength] = [bladeToNeglect(w, who), bodyOf(w, who).strength + gain];
    changeBody(w, who, { strength });
    record(w, seenLifting, { who: [who], place, data: null });
    record(w, grewStronger, { who: [who], data: { strength, blade, skill: gainExpertise(w, who, blade, -skillLost) } });
  },
});

export const exercise: Subject<Exercise> = {
  title: "Exercise",
  tables: { strengthTraining },
  orders: [trainStrength],
  events: [seenLifting, grewStronger],
  book: ({
    tables: {
      strengthTraining: { place, gain, skillLost },
    },
  }) => [
    section(
      "exercise.strength",
      "Strength training",
      `A week of heavy work at ${place} adds ${gain} to your strength, and takes ${skillLost} from your best blade.`,
      ruling(
        `That blade must stand at ${skillLost + 1} or more. Where several are equal, your default weapon is spared. Endurance rises with strength.`,
      ),
    ),
  ],
};
