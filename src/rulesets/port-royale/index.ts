import { defineRuleset, type Ruleset } from "../../engine/ruleset.js";
import { type BawdyHouse, bawdyHouse, visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import { bladeDuels, duelPlan } from "../../rules/blade-duels/index.js";
import { type Bribes, bribe, bribes, closeGaolBook, isInGaol, swayByBribes } from "../../rules/bribes/index.js";
import { carousing, hasCaroused } from "../../rules/carousing/index.js";
import { newcomers } from "../../rules/characters/index.js";
import { chargeDues, clubs, joinClub, leaveClub, strikeOffFormerOfficers, visitClub } from "../../rules/clubs/index.js";
import { duels, noteQuarrels, settleAffairs } from "../../rules/duels/index.js";
import { type Exercise, exercise, trainStrength } from "../../rules/exercise/index.js";
import {
  dealFavours,
  expireFavours,
  type Favours,
  favours,
  swayByFavours,
  useFavour,
} from "../../rules/favours/index.js";
import { defaultWeapon, defaultWeaponOf, fencing, practise } from "../../rules/fencing/index.js";
import { gambling } from "../../rules/gambling/index.js";
import { influence, mattersIn } from "../../rules/influence/index.js";
import { type Medicine, medicine, trainInMedicine } from "../../rules/medicine/index.js";
import {
  callOnLadies,
  keepCompany,
  keepMistresses,
  leaveMistress,
  mistresses,
  pineForCompany,
} from "../../rules/mistresses/index.js";
import { borrow, collectDebts, give, money, repay } from "../../rules/money/index.js";
import { physique } from "../../rules/physique/index.js";
import { loadPistols, pistolAim, pistolDuels, unloadPistols } from "../../rules/pistol-duels/index.js";
import { buyPistols, type Pistols, pistols, practisePistols } from "../../rules/pistols/index.js";
import { type Seamanship, seamanship, teachSailing } from "../../rules/seamanship/index.js";
import { reckonStatus, status } from "../../rules/status/index.js";
import { chargeSupport, type Support, support } from "../../rules/support/index.js";
import { entertainGuests, type Toadying, toadying } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm, turn } from "../../rules/turn/index.js";
import { heal, wounds } from "../../rules/wounds/index.js";
import { type Duelling, duelLinks } from "./duelling.js";
import { duelling, gunplay } from "./tables/duels.js";
import { influenceTables } from "./tables/influence.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";

type PortRoyale = Support &
  Toadying &
  BawdyHouse &
  Exercise &
  Pistols &
  Medicine &
  Seamanship &
  Favours &
  Bribes &
  Duelling;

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
    turn,
    status,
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
    duels,
    bladeDuels,
    pistolDuels,
    pistolAim,
    wounds,
    influence,
    favours,
    bribes,
  ],
  tables: { ...town, ...training, ...duelling, ...gunplay, ...influenceTables },
  links: (w) => ({
    ...duelLinks(w),
    faction: () => "",
    standing: () => ({ regard: "neutral" }),
    absence: (who) => (isInGaol(w, who) ? "in gaol" : undefined),
    matters: mattersIn(w, []),
    sway: (hearing) => swayByFavours(w, hearing) + swayByBribes(w, hearing),
    officeFavours: () => [],
    isOfficer: () => false,
    harbourMaster: () => undefined,
    freeWeapon: (who) => defaultWeaponOf(w, who),
    hasCaroused: (who) => hasCaroused(w, who),
    takeOut: (who) => keepCompany(w, who),
  }),
  before: [
    applyStandingOrders,
    borrow.step,
    give.step,
    repay.step,
    dealFavours,
    useFavour.step,
    bribe.step,
    defaultWeapon.step,
    duelPlan.step,
    loadPistols,
    settleAffairs,
    unloadPistols,
    leaveMistress.step,
    leaveClub.step,
    joinClub.step,
    strikeOffFormerOfficers,
    buyPistols.step,
    toGm.step,
  ],
  weekStart: [beginWeek],
  weekly: [
    visitClub.step,
    entertainGuests,
    visitBawdyHouse.step,
    callOnLadies,
    practise.step,
    practisePistols.step,
    trainStrength.step,
    trainInMedicine.step,
    teachSailing,
    toGm.step,
    rest.step,
    noteQuarrels,
    heal,
  ],
  after: [
    chargeDues,
    keepMistresses,
    chargeSupport,
    pineForCompany,
    collectDebts,
    reckonStatus,
    expireFavours,
    closeGaolBook,
    press.step,
  ],
});
