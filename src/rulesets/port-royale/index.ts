import { defineRuleset, type Ruleset } from "../../engine/ruleset.js";
import { appointments } from "../../rules/appointments/index.js";
import { awards } from "../../rules/awards/index.js";
import { bawdyHouse } from "../../rules/bawdy-house/index.js";
import { bladeDuels } from "../../rules/blade-duels/index.js";
import { bribes } from "../../rules/bribes/index.js";
import { brotherhoods } from "../../rules/brotherhoods/index.js";
import { carousing } from "../../rules/carousing/index.js";
import { newcomers, women } from "../../rules/characters/index.js";
import { clubs } from "../../rules/clubs/index.js";
import { courage } from "../../rules/courage/index.js";
import { duels } from "../../rules/duels/index.js";
import { duty } from "../../rules/duty/index.js";
import { exercise } from "../../rules/exercise/index.js";
import { favours } from "../../rules/favours/index.js";
import { fencing } from "../../rules/fencing/index.js";
import { foughtVoyages } from "../../rules/fought-voyages/index.js";
import { gambling } from "../../rules/gambling/index.js";
import { influence } from "../../rules/influence/index.js";
import { mayor } from "../../rules/mayor/index.js";
import { medicine } from "../../rules/medicine/index.js";
import { mistresses } from "../../rules/mistresses/index.js";
import { money } from "../../rules/money/index.js";
import { obituaries } from "../../rules/obituaries/index.js";
import { outcomes } from "../../rules/outcomes/index.js";
import { physique } from "../../rules/physique/index.js";
import { pistolAim, pistolDuels } from "../../rules/pistol-duels/index.js";
import { pistols } from "../../rules/pistols/index.js";
import { referee } from "../../rules/referee/index.js";
import { seamanship } from "../../rules/seamanship/index.js";
import { standIns } from "../../rules/stand-ins/index.js";
import { status } from "../../rules/status/index.js";
import { support } from "../../rules/support/index.js";
import { toadying } from "../../rules/toadying/index.js";
import { turn } from "../../rules/turn/index.js";
import { springSurvival } from "../../rules/voyages/index.js";
import { wounds } from "../../rules/wounds/index.js";
import { links } from "./links.js";
import { month } from "./month.js";
import { theSea } from "./seafaring.js";
import { appointmentTables } from "./tables/appointments.js";
import { duelling, gunplay } from "./tables/duels.js";
import { foughtVoyageTables } from "./tables/fought-voyages.js";
import { influenceTables } from "./tables/influence.js";
import { sea } from "./tables/sea.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";
import type { PortRoyale } from "./world.js";

export const portRoyale: Ruleset = defineRuleset<PortRoyale>({
  name: "port-royale",
  title: "Port Royale",
  setting: {
    town: "Port Royale",
    gazette: "The Port Royale Gazette",
    coin: "doubloon",
    coinAliases: ["d", "db", "dbl", "gold", "coins"],
  },
  start: "1680-03",
  subjects: [
    newcomers,
    women,
    turn,
    status,
    obituaries,
    money,
    support,
    physique,
    clubs,
    carousing,
    gambling,
    toadying,
    mistresses,
    bawdyHouse,
    fencing,
    exercise,
    pistols,
    medicine,
    seamanship,
    brotherhoods,
    duty,
    theSea,
    outcomes,
    foughtVoyages,
    courage,
    awards,
    mayor,
    appointments,
    duels,
    bladeDuels,
    pistolDuels,
    pistolAim,
    wounds,
    influence,
    favours,
    bribes,
    standIns,
    referee,
  ],
  tables: {
    ...town,
    ...training,
    ...sea,
    ...foughtVoyageTables,
    ...duelling,
    ...gunplay,
    ...influenceTables,
    ...appointmentTables,
  },
  recommended: { house: "fair-winds", figure: springSurvival },
  links,
  ...month,
});
