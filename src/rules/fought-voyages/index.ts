import { type Block, heading, table } from "../../engine/document.js";
import type { Subject } from "../../engine/subject.js";
import { brotherhoodNames } from "../brotherhoods/index.js";
import { shipOf } from "../voyages/index.js";
import { book } from "./book.js";
import { fought, logged, mended, replaced } from "./events.js";
import { type FoughtVoyages, state, tables } from "./fought-voyages.js";
import { planBattle } from "./order.js";
import { tableFaults } from "./table-faults.js";

export { mendShips } from "./dockyard.js";
export { fightVoyage } from "./encounter.js";
export type { FoughtVoyages } from "./fought-voyages.js";
export { planBattle } from "./order.js";

function damagedShips(w: FoughtVoyages): Block[] {
  const rows = Object.entries(w.shipDamage).flatMap(([brotherhood, { body, sail }]) =>
    brotherhoodNames.label(w, brotherhood) ? [[shipOf(w, brotherhood), body, sail]] : [],
  );
  return rows.length > 0 ? [heading("Ships in need of repair"), table(["Ship", "Body lost", "Sail lost"], rows)] : [];
}

export const foughtVoyages: Subject<FoughtVoyages> = {
  title: "Fought voyages",
  book,
  state,
  scratch: () => ({ battlePlans: new Map() }),
  tables,
  tableFaults,
  orders: [planBattle],
  events: (tables) => (tables.foughtVoyages.inForce ? [fought, logged, replaced, mended] : []),
  gazette: damagedShips,
};
