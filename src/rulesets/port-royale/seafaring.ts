import type { Id } from "../../engine/cast.js";
import { type Appointments, appointmentOf } from "../../rules/appointments/index.js";
import { berthOf, expel, isShipsOfficer, shipsDutyOf, styled } from "../../rules/brotherhoods/index.js";
import { redeem } from "../../rules/courage/index.js";
import type { Duty } from "../../rules/duty/index.js";
import { defaultWeaponOf, drill } from "../../rules/fencing/index.js";
import { type FoughtVoyages, fightVoyage } from "../../rules/fought-voyages/index.js";
import { considerForMayor, type Mayor, townMayor } from "../../rules/mayor/index.js";
import type { Obituaries } from "../../rules/obituaries/index.js";
import { isAtSea, perilOfBerth, rollVoyage, type Voyages } from "../../rules/voyages/index.js";

export type Seafaring = FoughtVoyages & Voyages & Duty & Mayor & Obituaries & Appointments;

type Links = Pick<
  Seafaring["links"],
  | "dutyOf"
  | "practiseOnDuty"
  | "onAward"
  | "onBlatantCowardice"
  | "risesAway"
  | "perilOfBerth"
  | "voyageResult"
  | "knownAs"
>;

function knownAs(w: Seafaring, who: Id): string[] {
  const [berth, office] = [berthOf(w, who), appointmentOf(w, who)];
  return [
    ...(berth ? [`${berth.head ? "Head" : berth.post} of ${styled(berth.brotherhood)}`] : []),
    ...(townMayor(w) === who ? ["Town Mayor"] : []),
    ...(office ? [office.appointment] : []),
  ];
}

export function seaLinks(w: Seafaring): Links & { isOfficer: (who: Id) => boolean } {
  return {
    isOfficer: (who) => isShipsOfficer(w, who),
    dutyOf: (who) => shipsDutyOf(w, who),
    practiseOnDuty: (who) => drill(w, who, defaultWeaponOf(w, who)),
    onAward: (who) => {
      redeem(w, who);
      considerForMayor(w, who);
    },
    onBlatantCowardice: (who) => expel(w, who),
    risesAway: (who) => w.tables.voyages.statusCounts && isAtSea(w, who),
    perilOfBerth: (brotherhood, post) => perilOfBerth(w, brotherhood, post),
    voyageResult: (voyage) => (w.tables.foughtVoyages.inForce ? fightVoyage : rollVoyage)(w, voyage),
    knownAs: (who) => knownAs(w, who),
  };
}
