import { monthName } from "../../engine/calendar.js";
import { paragraph } from "../../engine/document.js";
import { capitalised } from "../../engine/prose.js";
import type { Subject } from "../../engine/subject.js";
import { berthOf } from "../brotherhoods/index.js";
import { isDefaulter } from "../money/index.js";
import { book } from "./book.js";
import * as events from "./events.js";
import { percent, survivalAtSea } from "./odds.js";
import { atSea, goToSea, petitionCaptain, volunteer } from "./orders.js";
import { isOrderedToSea, postFirstSailings, shipOf } from "./sailings.js";
import { shipsCompany } from "./ship-fields.js";
import { state, tables, type Voyages } from "./voyages.js";

export { resolveVoyages, rollVoyage } from "./homecoming.js";
export { perilOfBerth, springSurvival, survivalAtSea } from "./odds.js";
export { goToSea, petition, petitionCaptain, volunteer } from "./orders.js";
export { postFirstSailings, postSailings, putToSea, shipOf } from "./sailings.js";
export { isAtSea, type Voyage, type Voyages } from "./voyages.js";

export const voyages: Subject<Voyages> = {
  title: "The sea",
  book,
  state,
  tables,
  scratch: () => ({ voyages: [], afloat: new Set(), chosenActivities: new Map(), eagerToSail: new Set() }),
  orders: [volunteer, petitionCaptain, goToSea],
  conditions: [atSea],
  events: Object.values(events),
  npcs: [shipsCompany],
  begin: postFirstSailings,
  tableFaults: (w) =>
    Object.values(w.tables.activities).some(({ faces }) => faces > 0)
      ? []
      : [{ path: ["activities"], message: "At least one activity needs a face of the die." }],
  sheet: (w, who) => {
    const berth = berthOf(w, who);
    if (isDefaulter(w, who))
      return [paragraph("You will sail in an independent every month until you repay what is overdue.")];
    if (!berth) return [];
    const { brotherhood, post } = berth;
    const [ship, month] = [capitalised(shipOf(w, brotherhood)), monthName(w.month)];
    return [
      paragraph(
        isOrderedToSea(w, brotherhood)
          ? `${ship} sails in ${month}. Under NPC captains, a man in your post dies in ${percent(1 - survivalAtSea(w, brotherhood, post, 1))} of months at sea.`
          : `${ship} stays in port in ${month}, unless she is volunteered.`,
      ),
    ];
  },
};
