import { defineRuleset, type Ruleset } from "../../engine/ruleset.js";
import {
  type Appointments,
  appointmentApplication,
  appointmentFavours,
  appointments,
  endTerms,
  fillAppointments,
  holderOf,
  payAppointments,
  termsOf,
} from "../../rules/appointments/index.js";
import { acclaimHeroes, awards } from "../../rules/awards/index.js";
import { type BawdyHouse, bawdyHouse, visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import { bladeDuels, duelPlan } from "../../rules/blade-duels/index.js";
import { type Bribes, bribe, bribes, closeGaolBook, isInGaol, swayByBribes } from "../../rules/bribes/index.js";
import {
  brotherhoodApplication,
  brotherhoods,
  fillOpenBerths,
  payCrews,
  retirement,
  settleBerths,
  takeCommands,
} from "../../rules/brotherhoods/index.js";
import { carousing, hasCaroused } from "../../rules/carousing/index.js";
import { newcomers, women } from "../../rules/characters/index.js";
import { chargeDues, clubs, joinClub, leaveClub, strikeOffUnfitMembers, visitClub } from "../../rules/clubs/index.js";
import { courage, setCourage, shameCowards } from "../../rules/courage/index.js";
import { duels, noteQuarrels, settleAffairs } from "../../rules/duels/index.js";
import { callToDuty, doDuty, duty } from "../../rules/duty/index.js";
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
import { foughtVoyages, mendShips, planBattle } from "../../rules/fought-voyages/index.js";
import { gambling } from "../../rules/gambling/index.js";
import { influence, mattersIn } from "../../rules/influence/index.js";
import { honourMayor, mayor, townMayor } from "../../rules/mayor/index.js";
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
import { obituaries } from "../../rules/obituaries/index.js";
import { outcomes } from "../../rules/outcomes/index.js";
import { physique } from "../../rules/physique/index.js";
import { loadPistols, pistolAim, pistolDuels, unloadPistols } from "../../rules/pistol-duels/index.js";
import { buyPistols, type Pistols, pistols, practisePistols } from "../../rules/pistols/index.js";
import { referee } from "../../rules/referee/index.js";
import { type Seamanship, seamanship, teachSailing } from "../../rules/seamanship/index.js";
import { type StandIns, standIns } from "../../rules/stand-ins/index.js";
import { reckonStatus, status } from "../../rules/status/index.js";
import { chargeSupport, type Support, support } from "../../rules/support/index.js";
import { entertainGuests, type Toadying, toadying } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm, turn } from "../../rules/turn/index.js";
import {
  goToSea,
  isAtSea,
  petition,
  petitionCaptain,
  postFirstSailings,
  postSailings,
  putToSea,
  resolveVoyages,
  springSurvival,
  volunteer,
  voyages,
} from "../../rules/voyages/index.js";
import { heal, wounds } from "../../rules/wounds/index.js";
import { type Duelling, duelLinks, feudLinks } from "./duelling.js";
import { appointmentLinks, prizeAgentOf } from "./offices.js";
import { type Seafaring, seaLinks } from "./seafaring.js";
import { appointmentTables } from "./tables/appointments.js";
import { duelling, gunplay } from "./tables/duels.js";
import { foughtVoyageTables } from "./tables/fought-voyages.js";
import { influenceTables } from "./tables/influence.js";
import { sea } from "./tables/sea.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";

type PortRoyale = StandIns &
  Support &
  Toadying &
  BawdyHouse &
  Exercise &
  Pistols &
  Medicine &
  Seamanship &
  Favours &
  Bribes &
  Appointments &
  Duelling &
  Seafaring;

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
    voyages,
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
  links: (w) => ({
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
    harbourMaster: () => holderOf(w, "Harbour Master"),
    freeWeapon: (who) => defaultWeaponOf(w, who),
    hasCaroused: (who) => hasCaroused(w, who),
    takeOut: (who) => keepCompany(w, who),
  }),
  before: [
    applyStandingOrders,
    borrow.step,
    give.step,
    repay.step,
    endTerms,
    dealFavours,
    useFavour.step,
    bribe.step,
    defaultWeapon.step,
    duelPlan.step,
    loadPistols,
    settleAffairs,
    unloadPistols,
    leaveMistress.step,
    settleBerths,
    leaveClub.step,
    joinClub.step,
    strikeOffUnfitMembers,
    fillAppointments,
    buyPistols.step,
    toGm.step,
    setCourage.step,
    planBattle.step,
    postFirstSailings,
    volunteer.step,
    petitionCaptain.step,
    goToSea.step,
    putToSea,
  ],
  weekStart: [beginWeek, callToDuty],
  weekly: [
    doDuty.step,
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
    resolveVoyages,
    mendShips,
    takeCommands,
    fillOpenBerths,
    payCrews,
    payAppointments,
    acclaimHeroes,
    shameCowards,
    honourMayor,
    chargeDues,
    keepMistresses,
    chargeSupport,
    pineForCompany,
    collectDebts,
    reckonStatus,
    expireFavours,
    closeGaolBook,
    postSailings,
    press.step,
  ],
});
