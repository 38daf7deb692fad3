import { record } from "../../engine/events.js";
import { brotherhoodNames } from "../brotherhoods/index.js";
import { isLost, type Ship } from "../ships/index.js";
import { shipOf, type Voyage } from "../voyages/index.js";
import * as events from "./events.js";
import type { FoughtVoyages } from "./fought-voyages.js";
import { designOf } from "./muster.js";

/** New hands are found at once. The rest of the damage, beyond a few days' work, waits for a month in port. */
export function bringHome(w: FoughtVoyages, { brotherhood, ship }: Voyage, hers: Ship): void {
  if (!brotherhood) return;
  delete w.shipDamage[brotherhood];
  if (isLost(hers)) {
    record(w, events.replaced, { who: [], data: { ship } });
    return;
  }
  const design = designOf(w, brotherhood);
  const left = (stat: "body" | "sail"): number =>
    Math.max(0, design[stat] - hers[stat] - w.tables.foughtVoyages.mended);
  if (left("body") + left("sail") > 0) w.shipDamage[brotherhood] = { body: left("body"), sail: left("sail") };
}

export function mendShips(w: FoughtVoyages): void {
  for (const brotherhood of Object.keys(w.shipDamage).sort()) {
    const counts = w.tables.foughtVoyages.inForce && brotherhoodNames.label(w, brotherhood) !== undefined;
    if (counts && w.voyages.some((voyage) => voyage.brotherhood === brotherhood)) continue;
    delete w.shipDamage[brotherhood];
    if (counts) record(w, events.mended, { who: [], data: { ship: shipOf(w, brotherhood) } });
  }
}
