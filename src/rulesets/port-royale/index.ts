import { defineRuleset, type Ruleset } from "../../engine/ruleset.js";
import { newcomers, women } from "../../rules/character/characters/index.js";
import { money } from "../../rules/character/money/index.js";
import { obituaries } from "../../rules/character/obituaries/index.js";
import { physique } from "../../rules/character/physique/index.js";
import { status } from "../../rules/character/status/index.js";
import { support } from "../../rules/character/support/index.js";
import { wounds } from "../../rules/character/wounds/index.js";
import { bladeDuels } from "../../rules/duelling/blade-duels/index.js";
import { duels } from "../../rules/duelling/duels/index.js";
import { fencing } from "../../rules/duelling/fencing/index.js";
import { pistolAim, pistolDuels } from "../../rules/duelling/pistol-duels/index.js";
import { pistols } from "../../rules/duelling/pistols/index.js";
import { people } from "../../rules/family/people/index.js";
import { gaol } from "../../rules/law/gaol/index.js";
import { thePress } from "../../rules/referee/press/index.js";
import { referee } from "../../rules/referee/rulings/index.js";
import { standIns } from "../../rules/referee/stand-ins/index.js";
import { standingWeeks } from "../../rules/referee/standing-weeks/index.js";
import { turn } from "../../rules/referee/weeks/index.js";
import { brotherhoods } from "../../rules/sea/brotherhoods/index.js";
import { foughtVoyages } from "../../rules/sea/fought-voyages/index.js";
import { seamanship } from "../../rules/sea/seamanship/index.js";
import { postSailings, springSurvival } from "../../rules/sea/voyages/index.js";
import { awards } from "../../rules/service/awards/index.js";
import { outcomes } from "../../rules/service/battle-results/index.js";
import { courage } from "../../rules/service/courage/index.js";
import { duty } from "../../rules/service/duty/index.js";
import { exercise } from "../../rules/skills/exercise/index.js";
import { medicine } from "../../rules/skills/medicine/index.js";
import { appointments } from "../../rules/town/appointments/index.js";
import { bawdyHouse } from "../../rules/town/bawdy-house/index.js";
import { bribes } from "../../rules/town/bribes/index.js";
import { carousing } from "../../rules/town/carousing/index.js";
import { clubs } from "../../rules/town/clubs/index.js";
import { favours } from "../../rules/town/favours/index.js";
import { gambling } from "../../rules/town/gambling/index.js";
import { influence } from "../../rules/town/influence/index.js";
import { mayor } from "../../rules/town/mayor/index.js";
import { mistresses } from "../../rules/town/mistresses/index.js";
import { toadying } from "../../rules/town/toadying/index.js";
import { withAbsence } from "../absence.js";
import { withSeconds } from "../seconds.js";
import { familyChapters } from "./family.js";
import { law, office } from "./law.js";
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
    coinAliases: ["d", "db", "dbl", "gold", "coins", "crowns"],
  },
  start: "1680-03",
  subjects: [
    newcomers,
    women,
    turn,
    thePress,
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
    people,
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
    gaol,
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
  chapters: [standingWeeks, withAbsence(postSailings), ...familyChapters, law, office, withSeconds],
  ...month,
});
