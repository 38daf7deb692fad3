import { defineRuleset, type Ruleset, type RulesetPlan } from "../../engine/ruleset.js";
import {
  appointmentApplication,
  appointmentFavours,
  appointments,
  endTerms,
  fillAppointments,
  payAppointments,
} from "../../rules/appointments/index.js";
import { acclaimHeroes } from "../../rules/awards/index.js";
import { bawdyHouse, visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import {
  admireDowerHouses,
  askToBeLegitimised,
  birth,
  buyEstate,
  hearFromHome,
  payAllowances,
  sellDowerHouse,
} from "../../rules/birth/index.js";
import { type BladeDuels, bladeDuels, duelPlan, fightWithBlades } from "../../rules/blade-duels/index.js";
import {
  CAMPAIGN_MATTERS,
  closeCampaigns,
  collectForStores,
  fightBattles,
  passTheBaton,
  payVolunteers,
  takeTheField,
} from "../../rules/campaigns/index.js";
import { breakOut, openThePrisons, reproachTruants, treatForPrisoners } from "../../rules/captivity/index.js";
import { carousing } from "../../rules/carousing/index.js";
import { newcomers } from "../../rules/characters/index.js";
import { chargeDues, clubs, joinClub, leaveClub, strikeOffUnfitMembers, visitClub } from "../../rules/clubs/index.js";
import { setCourage, shameCowards } from "../../rules/courage/index.js";
import {
  brandKnaves,
  dishonour,
  ladyExpecting,
  returnUnredeemed,
  reviewDisgraces,
} from "../../rules/disgrace/index.js";
import { duels, noteQuarrels, settleAffairs } from "../../rules/duels/index.js";
import { callToDuty, doDuty } from "../../rules/duty/index.js";
import { type Exercise, exercise, trainStrength } from "../../rules/exercise/index.js";
import {
  dealFavours,
  expireFavours,
  type Favours,
  favours,
  standardFavours,
  swayByFavours,
  useFavour,
} from "../../rules/favours/index.js";
import { defaultWeapon, defaultWeaponOf, fencing, practise } from "../../rules/fencing/index.js";
import { footpads } from "../../rules/footpads/index.js";
import { gambling } from "../../rules/gambling/index.js";
import {
  holdBall,
  honours,
  noteYearsInOffice,
  payPensions,
  raiseTheTitled,
  titleMatter,
} from "../../rules/honours/index.js";
import { influence, mattersIn } from "../../rules/influence/index.js";
import {
  callInLosses,
  contractMatter,
  followTheWar,
  investments,
  payWarReturns,
  placeInvestments,
  sellInvestments,
} from "../../rules/investments/index.js";
import { lending, moneyBesideLending, settleLoansBetweenFriends } from "../../rules/lending/index.js";
import { attendAcademy } from "../../rules/military-ability/index.js";
import {
  callOnLadies,
  keepMistresses,
  leaveMistress,
  mistressesWith,
  pineForCompany,
} from "../../rules/mistresses/index.js";
import { borrow, collectDebts, give, repay } from "../../rules/money/index.js";
import { obituaries } from "../../rules/obituaries/index.js";
import { physique } from "../../rules/physique/index.js";
import { ladysProvince, provinces } from "../../rules/provinces/index.js";
import { referee } from "../../rules/referee/index.js";
import {
  excuseFromDuty,
  musterRegiments,
  payTheArmy,
  REGIMENTAL_MATTERS,
  retireNpcs,
  reviewRanks,
} from "../../rules/regiments/index.js";
import { type StandIns, standIns } from "../../rules/stand-ins/index.js";
import { reckonStatus, status } from "../../rules/status/index.js";
import { chargeSupport, support } from "../../rules/support/index.js";
import { entertainGuests, toadying } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm, turn } from "../../rules/turn/index.js";
import { heal, wounds } from "../../rules/wounds/index.js";
import { type Army, armySubjects, armyTables, campaignLinks, regimentalLinks, staffLinks } from "./army.js";
import { quarrelLinks } from "./quarrels.js";
import { careerLinks, type Society, townLinks } from "./society.js";
import { origins } from "./tables/birth.js";
import { duelling } from "./tables/duels.js";
import { governmentPosts } from "./tables/government.js";
import { reputation } from "./tables/honours.js";
import { ventures } from "./tables/investments.js";
import { militaryPosts } from "./tables/military-posts.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";

export type Paris = StandIns & Society & BladeDuels & Exercise & Favours & Army;

export const parisPlan: RulesetPlan<Paris> = {
  name: "paris",
  title: "Paris",
  setting: {
    town: "Paris",
    gazette: "La Gazette de Paris",
    coin: "crown",
    coinAliases: ["cr", "crs", "livre", "livres", "ecus", "coins"],
  },
  start: "1680-03",
  subjects: [
    newcomers,
    obituaries,
    turn,
    status,
    moneyBesideLending,
    lending,
    birth,
    provinces,
    support,
    physique,
    clubs,
    carousing,
    gambling,
    toadying,
    mistressesWith<Society>([ladysProvince, ladyExpecting]),
    bawdyHouse,
    footpads,
    fencing,
    exercise,
    duels,
    bladeDuels,
    wounds,
    influence,
    favours,
    ...armySubjects,
    honours,
    dishonour,
    appointments,
    investments,
    standIns,
    referee,
  ],
  tables: {
    ...town,
    ...training,
    ...duelling,
    ...origins,
    ...reputation,
    ...armyTables,
    footpads: { strikeOn: 6 },
    favours: standardFavours,
    appointments: { ...militaryPosts, ...governmentPosts },
    applying: { incumbent: 1, aSeason: 1, inPerson: false },
    investments: ventures,
  },
  links: (w) => ({
    ...regimentalLinks(w),
    ...staffLinks(w),
    ...campaignLinks(w),
    ...townLinks(w),
    ...careerLinks(w),
    ...quarrelLinks(w),
    ownBlade: (who) => defaultWeaponOf(w, who),
    fight: ({ men, weapons }) =>
      fightWithBlades(
        w,
        men,
        weapons === "pistols" ? [defaultWeaponOf(w, men[0]), defaultWeaponOf(w, men[1])] : weapons,
      ),
    matters: mattersIn(w, [
      ...REGIMENTAL_MATTERS,
      ...CAMPAIGN_MATTERS,
      appointmentApplication,
      titleMatter,
      contractMatter,
    ]),
    sway: (hearing) => swayByFavours(w, hearing),
    officeFavours: (who) => appointmentFavours(w, who),
  }),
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

export const paris: Ruleset = defineRuleset(parisPlan);
