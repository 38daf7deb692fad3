import type { RulesetPlan } from "../../engine/ruleset.js";
import { endTerms, fillAppointments, payAppointments } from "../../rules/appointments/index.js";
import { acclaimHeroes } from "../../rules/awards/index.js";
import { visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import {
  admireDowerHouses,
  askToBeLegitimised,
  buyEstate,
  hearFromHome,
  payAllowances,
  sellDowerHouse,
} from "../../rules/birth/index.js";
import { duelPlan } from "../../rules/blade-duels/index.js";
import {
  closeCampaigns,
  collectForStores,
  fightBattles,
  passTheBaton,
  payVolunteers,
  takeTheField,
} from "../../rules/campaigns/index.js";
import { breakOut, openThePrisons, reproachTruants, treatForPrisoners } from "../../rules/captivity/index.js";
import { chargeDues, joinClub, leaveClub, strikeOffUnfitMembers, visitClub } from "../../rules/clubs/index.js";
import { setCourage, shameCowards } from "../../rules/courage/index.js";
import { brandKnaves, returnUnredeemed, reviewDisgraces } from "../../rules/disgrace/index.js";
import { noteQuarrels, settleAffairs } from "../../rules/duels/index.js";
import { callToDuty, doDuty } from "../../rules/duty/index.js";
import { trainStrength } from "../../rules/exercise/index.js";
import { dealFavours, expireFavours, useFavour } from "../../rules/favours/index.js";
import { defaultWeapon, practise } from "../../rules/fencing/index.js";
import { holdBall, noteYearsInOffice, payPensions, raiseTheTitled } from "../../rules/honours/index.js";
import {
  callInLosses,
  followTheWar,
  payWarReturns,
  placeInvestments,
  sellInvestments,
} from "../../rules/investments/index.js";
import { settleLoansBetweenFriends } from "../../rules/lending/index.js";
import { attendAcademy } from "../../rules/military-ability/index.js";
import { callOnLadies, keepMistresses, leaveMistress, pineForCompany } from "../../rules/mistresses/index.js";
import { borrow, collectDebts, give, repay } from "../../rules/money/index.js";
import { excuseFromDuty, musterRegiments, payTheArmy, retireNpcs, reviewRanks } from "../../rules/regiments/index.js";
import { reckonStatus } from "../../rules/status/index.js";
import { chargeSupport } from "../../rules/support/index.js";
import { entertainGuests } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm } from "../../rules/turn/index.js";
import { heal } from "../../rules/wounds/index.js";
import type { Paris } from "./subjects.js";

export const month: Pick<RulesetPlan<Paris>, "before" | "weekStart" | "weekly" | "after"> = {
  before: [
    applyStandingOrders,
    payAllowances,
    payWarReturns,
    borrow.step,
    settleLoansBetweenFriends,
    give.step,
    sellDowerHouse.step,
    sellInvestments,
    repay.step,
    endTerms,
    passTheBaton,
    dealFavours,
    useFavour.step,
    defaultWeapon.step,
    duelPlan.step,
    settleAffairs,
    leaveMistress.step,
    holdBall,
    musterRegiments,
    leaveClub.step,
    joinClub.step,
    strikeOffUnfitMembers,
    fillAppointments,
    placeInvestments,
    askToBeLegitimised.step,
    buyEstate.step,
    returnUnredeemed.step,
    setCourage.step,
    takeTheField,
    treatForPrisoners,
    excuseFromDuty,
    toGm.step,
  ],
  weekStart: [beginWeek, callToDuty],
  weekly: [
    visitClub.step,
    entertainGuests,
    visitBawdyHouse.step,
    callOnLadies,
    doDuty.step,
    attendAcademy.step,
    practise.step,
    trainStrength.step,
    toGm.step,
    rest.step,
    noteQuarrels,
    heal,
  ],
  after: [
    breakOut,
    fightBattles,
    followTheWar,
    hearFromHome,
    payTheArmy,
    payVolunteers,
    noteYearsInOffice,
    payAppointments,
    payPensions,
    acclaimHeroes,
    shameCowards,
    reproachTruants,
    admireDowerHouses,
    chargeDues,
    keepMistresses,
    chargeSupport,
    pineForCompany,
    collectDebts,
    collectForStores,
    callInLosses,
    reckonStatus,
    raiseTheTitled,
    reviewDisgraces,
    reviewRanks,
    retireNpcs,
    openThePrisons,
    closeCampaigns,
    brandKnaves,
    expireFavours,
    press.step,
  ],
};
