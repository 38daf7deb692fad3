import type { Subject } from "../../engine/subject.js";
import { type Awards, awards, awardsOf } from "../../rules/awards/index.js";
import type { Clubs } from "../../rules/clubs/index.js";
import { type Duty, duty } from "../../rules/duty/index.js";
import { bestExpertiseOf, drill, type Fencing } from "../../rules/fencing/index.js";
import { militaryAbility } from "../../rules/military-ability/index.js";
import {
  brigadeOf,
  holdsRank,
  type Regiments,
  regimentalDutyOf,
  regimentalWeaponOf,
  regiments,
} from "../../rules/regiments/index.js";
import { regimental } from "./tables/regiments.js";

export type Army = Regiments & Duty & Awards;

export const armySubjects: readonly Subject<Army>[] = [militaryAbility, regiments, duty, awards];

export const armyTables = {
  ...regimental,
  awards: { name: "mention in dispatches", status: "1d6", months: 3, lasting: 1 },
};

export function armyLinks(w: Army & Fencing & Clubs) {
  return {
    reception: () => ({ bonus: 0 }),
    familyOccasions: () => ({ wedding: false, child: false, bereaved: false }),
    isDetached: () => false,
    isPrisoner: () => false,
    onAward: () => {},
    bestExpertise: (who) => bestExpertiseOf(w, who),
    mentions: (who) => awardsOf(w, who),
    isOfficer: (who, kind) =>
      holdsRank(w, who, "Subaltern") && `${kind} Brigade` === `officers of the ${brigadeOf(w, who)}`,
    freeWeapon: (who) => regimentalWeaponOf(w, who),
    dutyOf: (who) => regimentalDutyOf(w, who),
    practiseOnDuty: (who) => {
      const blade = regimentalWeaponOf(w, who);
      if (blade) drill(w, who, blade);
    },
  } satisfies Partial<(typeof w)["links"]>;
}
