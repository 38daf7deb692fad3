import type { RulesetPlan } from "../../engine/ruleset.js";
import { endTerms, fillAppointments, payAppointments } from "../../rules/appointments/index.js";
import { acclaimHeroes } from "../../rules/awards/index.js";
import { visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import { duelPlan } from "../../rules/blade-duels/index.js";
import { bribe, closeGaolBook } from "../../rules/bribes/index.js";
import { fillOpenBerths, payCrews, settleBerths, takeCommands } from "../../rules/brotherhoods/index.js";
import { chargeDues, joinClub, leaveClub, strikeOffUnfitMembers, visitClub } from "../../rules/clubs/index.js";
import { setCourage, shameCowards } from "../../rules/courage/index.js";
import { noteQuarrels, settleAffairs } from "../../rules/duels/index.js";
import { callToDuty, doDuty } from "../../rules/duty/index.js";
import { trainStrength } from "../../rules/exercise/index.js";
import { dealFavours, expireFavours, useFavour } from "../../rules/favours/index.js";
import { defaultWeapon, practise } from "../../rules/fencing/index.js";
import { planBattle, refitShips } from "../../rules/fought-voyages/index.js";
import { honourMayor } from "../../rules/mayor/index.js";
import { trainInMedicine } from "../../rules/medicine/index.js";
import { callOnLadies, keepMistresses, leaveMistress, pineForCompany } from "../../rules/mistresses/index.js";
import { borrow, collectDebts, give, repay } from "../../rules/money/index.js";
import { loadPistols, unloadPistols } from "../../rules/pistol-duels/index.js";
import { buyPistols, practisePistols } from "../../rules/pistols/index.js";
import { teachSailing } from "../../rules/seamanship/index.js";
import { reckonStatus } from "../../rules/status/index.js";
import { chargeSupport } from "../../rules/support/index.js";
import { entertainGuests } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm } from "../../rules/turn/index.js";
import {
  goToSea,
  petitionCaptain,
  postFirstSailings,
  postSailings,
  putToSea,
  resolveVoyages,
  volunteer,
} from "../../rules/voyages/index.js";
import { heal } from "../../rules/wounds/index.js";
import type { PortRoyale } from "./world.js";

export const month: Pick<RulesetPlan<PortRoyale>, "before" | "weekStart" | "weekly" | "after"> = {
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
    refitShips,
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
};
