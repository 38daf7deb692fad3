import { defineRuleset, type Ruleset, type RulesetPlan } from "../../engine/ruleset.js";
import { type BawdyHouse, bawdyHouse, visitBawdyHouse } from "../../rules/bawdy-house/index.js";
import { carousing, hasCaroused } from "../../rules/carousing/index.js";
import { newcomers } from "../../rules/characters/index.js";
import { chargeDues, clubs, joinClub, leaveClub, strikeOffFormerOfficers, visitClub } from "../../rules/clubs/index.js";
import { type Exercise, exercise, trainStrength } from "../../rules/exercise/index.js";
import { defaultWeapon, fencing, practise } from "../../rules/fencing/index.js";
import { gambling } from "../../rules/gambling/index.js";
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
import { reckonStatus, status } from "../../rules/status/index.js";
import { chargeSupport, type Support, support } from "../../rules/support/index.js";
import { entertainGuests, type Toadying, toadying } from "../../rules/toadying/index.js";
import { applyStandingOrders, beginWeek, press, rest, toGm, turn } from "../../rules/turn/index.js";
import { town } from "./tables/town.js";
import { training } from "./tables/training.js";

export type Paris = Support & Toadying & BawdyHouse & Exercise;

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
  ],
  tables: { ...town, ...training },
  links: (w) => ({
    absence: () => undefined,
    isOfficer: () => false,
    freeWeapon: () => undefined,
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
    leaveClub.step,
    joinClub.step,
    strikeOffFormerOfficers,
    toGm.step,
  ],
  weekStart: [beginWeek],
  weekly: [
    visitClub.step,
    entertainGuests,
    visitBawdyHouse.step,
    callOnLadies,
    practise.step,
    trainStrength.step,
    toGm.step,
    rest.step,
  ],
  after: [chargeDues, keepMistresses, chargeSupport, pineForCompany, collectDebts, reckonStatus, press.step],
};

export const paris: Ruleset = defineRuleset(parisPlan);
