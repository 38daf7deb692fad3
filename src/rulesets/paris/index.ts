import { defineRuleset, type Ruleset, type RulesetPlan } from "../../engine/ruleset.js";
import { acclaimHeroes } from "../../rules/awards/index.js";
import { type BawdyHouse, bawdyHouse, visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import { carousing, hasCaroused } from "../../rules/carousing/index.js";
import { newcomers } from "../../rules/characters/index.js";
import { chargeDues, clubs, joinClub, leaveClub, strikeOffFormerOfficers, visitClub } from "../../rules/clubs/index.js";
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
import { defaultWeapon, fencing, practise } from "../../rules/fencing/index.js";
import { gambling } from "../../rules/gambling/index.js";
import { influence, mattersIn } from "../../rules/influence/index.js";
import { attendAcademy } from "../../rules/military-ability/index.js";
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
import {
  excuseFromDuty,
  musterRegiments,
  payTheArmy,
  REGIMENTAL_MATTERS,
  retireNpcs,
  reviewRanks,
} from "../../rules/regiments/index.js";
import { reckonStatus, status } from "../../rules/status/index.js";
import { chargeSupport, type Support, support } from "../../rules/support/index.js";
import { entertainGuests, type Toadying, toadying } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm, turn } from "../../rules/turn/index.js";
import { type Army, armyLinks, armySubjects, armyTables } from "./army.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";

export type Paris = Support & Toadying & BawdyHouse & Exercise & Favours & Army;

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
    influence,
    favours,
    ...armySubjects,
  ],
  tables: { ...town, ...training, ...armyTables, favours: standardFavours },
  links: (w) => ({
    absence: () => undefined,
    ...armyLinks(w),
    matters: mattersIn(w, [...REGIMENTAL_MATTERS]),
    sway: (hearing) => swayByFavours(w, hearing),
    officeFavours: () => [],
    hasCaroused: (who) => hasCaroused(w, who),
    takeOut: (who) => keepCompany(w, who),
  }),
  before: [
    applyStandingOrders,
    borrow.step,
    give.step,
    repay.step,
    defaultWeapon.step,
    leaveMistress.step,
    dealFavours,
    useFavour.step,
    musterRegiments,
    leaveClub.step,
    joinClub.step,
    strikeOffFormerOfficers,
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
  ],
  after: [
    payTheArmy,
    acclaimHeroes,
    chargeDues,
    keepMistresses,
    chargeSupport,
    pineForCompany,
    collectDebts,
    reckonStatus,
    reviewRanks,
    retireNpcs,
    expireFavours,
    press.step,
  ],
};

export const paris: Ruleset = defineRuleset(parisPlan);
