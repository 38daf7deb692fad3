import { certain } from "../../../engine/json.js";
import { duelling as common } from "../../port-royale/tables/duels.js";

/** Both towns fence by the same tables. In Paris the length of a blade matters too, and nobody duels with pistols. */
export const duelling: typeof common = {
  ...common,
  duels: { ...common.duels, pistols: false, ownBlades: true },
  weapons: {
    ...common.weapons,
    dagger: { ...certain(common.weapons.dagger, "the dagger"), closes: 1 },
    "two-handed": { ...certain(common.weapons["two-handed"], "the two-handed sword"), rests: 1, keepsOff: 1 },
  },
};
