import { characters } from "../../engine/names.js";
import {
  appointmentApplication,
  appointmentFavours,
  appointmentNames,
  holderOf,
  termsOf,
} from "../../rules/appointments/index.js";
import { isInGaol, swayByBribes } from "../../rules/bribes/index.js";
import { brotherhoodApplication, retirement, spellingsOf } from "../../rules/brotherhoods/index.js";
import { hasCaroused } from "../../rules/carousing/index.js";
import { clubNames } from "../../rules/clubs/index.js";
import { swayByFavours } from "../../rules/favours/index.js";
import { defaultWeaponOf } from "../../rules/fencing/index.js";
import { mattersIn } from "../../rules/influence/index.js";
import { townMayor } from "../../rules/mayor/index.js";
import { keepCompany } from "../../rules/mistresses/index.js";
import { isAway } from "../../rules/turn/index.js";
import { isAtSea, petition } from "../../rules/voyages/index.js";
import { duelLinks, feudLinks } from "./duelling.js";
import { appointmentLinks, prizeAgentOf } from "./offices.js";
import { seaLinks } from "./seafaring.js";
import type { PortRoyale } from "./world.js";

/** How Port Royale answers what one subject asks of another. */
export function links(w: PortRoyale): PortRoyale["links"] {
  return {
    ...duelLinks(w),
    ...feudLinks(w),
    ...seaLinks(w),
    ...appointmentLinks(w),
    staysAshore: (who) => termsOf(w, who)?.staysInTown === true,
    prizeAgentOf: (brotherhood) => prizeAgentOf(w, brotherhood),
    absence: (who) => (isAtSea(w, who) ? "at sea" : isInGaol(w, who) ? "in gaol" : undefined),
    matters: mattersIn(w, [brotherhoodApplication, retirement, petition, appointmentApplication]),
    sway: (hearing) => swayByFavours(w, hearing) + swayByBribes(w, hearing),
    officeFavours: (who) =>
      townMayor(w) === who
        ? [{ office: "Town Mayor", level: w.tables.mayor.favour }, ...appointmentFavours(w, who)]
        : appointmentFavours(w, who),
    otherNames: () => [characters, clubNames, appointmentNames].flatMap((names) => spellingsOf(w, names)),
    harbourMaster: () => {
      const holder = holderOf(w, "Harbour Master");
      return holder && !isAway(w, holder) ? holder : undefined;
    },
    freeWeapon: (who) => defaultWeaponOf(w, who),
    hasCaroused: (who) => hasCaroused(w, who),
    takeOut: (who) => keepCompany(w, who),
  };
}
