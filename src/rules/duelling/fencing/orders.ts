import type { Id } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { post } from "../../../engine/ledger.js";
import { defineOrder } from "../../../engine/orders/define.js";
import { levelOf } from "../../character/status/index.js";
import * as events from "./events.js";
import { bladeNames, defaultWeaponOf, type Fencing, gainExpertise, nameWeapon } from "./fencing.js";

interface Practice {
  weapon?: string;
  school?: boolean;
}

function feeFor(w: Fencing, who: Id, { weapon = defaultWeaponOf(w, who), school }: Practice): number {
  if (school) return w.tables.fencing.school?.fee ?? 0;
  return weapon === w.links.freeWeapon(who) ? 0 : w.tables.fencing.practice.costPerLevel * levelOf(w, who);
}

/** A week's gain with a blade: in private unless another gain is given. */
export function drill(w: Fencing, who: Id, blade: string, gain: number = w.tables.fencing.practice.gain): void {
  record(w, events.practised, { who: [who], data: { blade, gain, skill: gainExpertise(w, who, blade, gain) } });
}

export const practise = defineOrder<Fencing, Practice>({
  kind: "practice",
  timing: "week",
  help: "Improve your skill with a blade.",
  form: "practise[ {weapon}][ {school}]",
  scenery: ["regimental", "skill", "yard"],
  cues: [
    "practise",
    "practice",
    "prac",
    "weapon practice",
    "sword practice",
    "fence",
    "fencing",
    "train",
    "drill",
    "spar",
    "{weapon}",
    "{weapon} practice",
    "{weapon} training",
    "{weapon} lessons",
    "work on {weapon}",
    "exercise with {weapon}",
    "swordplay",
    "gym {weapon}",
    "fencing school",
    "fencing lessons",
    "fencing academy",
    "flashing blades",
  ],
  slots: {
    weapon: { type: "name", names: bladeNames },
    school: {
      type: "flag",
      cues: [
        "at school",
        "school",
        "lessons",
        "flashing blades",
        "flashing blades school",
        "academy",
        "fencing school",
      ],
      offered: (w) => w.tables.fencing.school !== null,
    },
  },
  complete: (w, who, args) => ({ ...args, weapon: args.weapon ?? defaultWeaponOf(w, who) }),
  choices: (w) => bladeNames.all(w).flatMap((weapon) => [{ weapon }, { weapon, school: true }]),
  check: (w, _who, { school }) =>
    school && !w.tables.fencing.school ? "There is no fencing school here. Practise in private." : undefined,
  cost: feeFor,
  each: (w, { who, args }) => {
    const blade = args.weapon ?? defaultWeaponOf(w, who);
    const school = args.school ? w.tables.fencing.school : null;
    post(w, who, { cash: -feeFor(w, who, args) }, events.paidToPractise, { blade, school: school?.name });
    if (school) {
      w.fencingPupils.push(who);
      record(w, events.tookLessons, { who: [who], place: school.name, data: { blade } });
    }
    drill(w, who, blade, school?.gain);
  },
});

export const defaultWeapon = defineOrder<Fencing, { weapon: string }>({
  kind: "default-weapon",
  timing: "before",
  help: "Name the blade that you carry.",
  form: "default weapon {weapon}",
  cues: [
    "default weapon",
    "default",
    "weapon of choice",
    "preferred weapon",
    "chosen weapon",
    "main weapon",
    "weapon: {weapon}",
    "carry {weapon}",
    "usual weapon",
    "standard weapon",
    "favoured weapon",
    "duelling weapon",
    "default blade",
    "def weapon",
    "fight with {weapon}",
  ],
  slots: { weapon: { type: "name", names: bladeNames, required: true } },
  choices: (w) => bladeNames.all(w).map((weapon) => ({ weapon })),
  each: (w, { who, args }) => {
    nameWeapon(w, who, args.weapon);
    record(w, events.namedWeapon, { who: [who], data: { blade: args.weapon } });
  },
});
