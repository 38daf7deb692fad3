import { z } from "zod";
import type { Id } from "../../../engine/cast.js";
import { ruling, section } from "../../../engine/document.js";
import { type EventKind, record } from "../../../engine/events.js";
import { cashOf, entry, post } from "../../../engine/ledger.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import { cannotAfford } from "../../../engine/orders/obstacles.js";
import { curtail } from "../../../engine/orders/outcomes.js";
import type { Subject } from "../../../engine/subject.js";
import { figure } from "../../../engine/tables.js";
import { levelOf } from "../../character/status/index.js";
import { type Carousing, carouse, costOfDrink, outingRiders } from "../carousing/index.js";
import { type Bets, betRiders, type Gambling, gamble, gamingHouse, stakesInWords } from "../gambling/index.js";
import { giveCompany, hasHadCompany, type Mistresses } from "../mistresses/index.js";

const terms = z.strictObject({
  companionship: figure.count.describe("Its price, for each of his levels"),
  ...gamingHouse,
});

export type BawdyHouse = Carousing &
  Gambling &
  Mistresses & {
    readonly tables: { readonly bawdyHouse: z.infer<typeof terms> };
    readonly links: {
      /** For a town where the walk home has its dangers. */
      readonly onLeaving?: (who: Id, place: string, winnings: number) => void;
    };
  };

interface Spree extends Bets {
  carouse?: boolean;
  companionship?: boolean;
}

const PLACE = "The bawdy house";

const paid = entry("companionship", "bawdy-house.visits", () => "Companionship at the bawdy house");

const visited: EventKind<{ readonly upstairs: boolean }> = {
  kind: "bawdy-house",
  rule: "bawdy-house.visits",
  audience: "everyone",
  tell: ({ upstairs }, say) =>
    upstairs
      ? say.oneOf(
          `${say.who} drank downstairs, and then went upstairs.`,
          `${say.who} found both wine and company.`,
          `${say.who} chose a companion, and was not seen to leave before morning.`,
          `${say.who} was greeted by name, and shown upstairs.`,
          `${say.who} came for one glass, and stayed upstairs for breakfast.`,
          `${say.who} arrived with ${say.his} hat pulled low, and left it on a bedpost.`,
          `${say.who} found a sympathetic ear, at the usual rate.`,
          `${say.who} paid for a bottle and for someone to share it.`,
          `${say.who} came down the back stairs at dawn, whistling.`,
          `${say.who} was in no want of company, having paid for it.`,
          `${say.who} took a bottle and a candle upstairs, and not alone.`,
        )
      : say.oneOf(
          `${say.who} came for the drink alone, or so ${say.he} says.`,
          `${say.who} drank with the house, and went home to ${say.his} own bed.`,
          `${say.who} got no further than the taproom.`,
          `${say.who} had eyes for nothing but the bottle.`,
          `${say.who} drank hard, and declined every other offer.`,
          `${say.who} sat over the wine, and left as lonely as ${say.he} came.`,
        ),
};

function buyCompany(w: BawdyHouse, claim: Claim<Spree>): boolean {
  const { who, args } = claim;
  if (!(args.companionship ?? !hasHadCompany(w, who))) return false;
  const price = w.tables.bawdyHouse.companionship * levelOf(w, who);
  const reason = cannotAfford(w, who, price);
  if (reason) {
    curtail(w, claim, `You cannot pay for companionship. ${reason}`);
    return false;
  }
  post(w, who, { cash: -price }, paid, null);
  giveCompany(w, who);
  return true;
}

export const visitBawdyHouse = defineOrder<BawdyHouse, Spree>({
  kind: "bawdy-house",
  timing: "week",
  help: "Carouse, and buy companionship if you have had none this month. You may gamble too.",
  form: "bawdy house",
  scenery: ["pay", "buy", "hire"],
  cues: [
    "bawdy house",
    "bawdyhouse",
    "bawdy",
    "brothel",
    "bordello",
    "whorehouse",
    "house of ill repute",
    "whore house",
    "cathouse",
    "see the girls",
    "visit the girls",
    "cat house",
    "knocking shop",
    "stews",
    "whoring",
    "wenching",
    "ladies of the night",
    "house of ill fame",
    "bawdy houses",
    "bh",
    "female companionship",
    "fc",
  ],
  slots: {
    // Everyone carouses there, whether or not he says so.
    carouse: { ...outingRiders.carouse, seldom: true },
    companionship: {
      type: "flag",
      hint: "Unless you say, you buy it if you have had none this month.",
      cues: [
        "companionship",
        "female companionship",
        "female company",
        "company",
        "fc",
        "wench",
        "girl",
        "woman",
        "whore",
        "companion",
      ],
      against: ["no companionship", "drink only", "drinks only", "just drink"],
    },
    ...betRiders,
  },
  choices: (w) => [{}, { bets: [{ stake: Math.max(10, w.tables.bawdyHouse.stakes.min), times: 2 }] }],
  cost: (w, who) => costOfDrink(w, levelOf(w, who)),
  each: (w, claim) => {
    carouse(w, claim.who, "the bawdy house", costOfDrink(w, levelOf(w, claim.who)));
    record(w, visited, { who: [claim.who], place: PLACE, data: { upstairs: buyCompany(w, claim) } });
    const purse = cashOf(w, claim.who);
    gamble(w, claim, PLACE, w.tables.bawdyHouse);
    w.links.onLeaving?.(claim.who, PLACE, Math.max(0, cashOf(w, claim.who) - purse));
  },
});

export const bawdyHouse: Subject<BawdyHouse> = {
  title: "The bawdy house",
  tables: { bawdyHouse: terms },
  orders: [visitBawdyHouse],
  events: [paid, visited],
  book: ({ tables: { bawdyHouse } }) => [
    section(
      "bawdy-house.visits",
      "A week at the bawdy house",
      `Anyone may go, and everyone who goes carouses. Companionship costs ${bawdyHouse.companionship} × SL more.`,
      ruling(
        `Unless your order says otherwise, you buy companionship if you have had none so far this month. The tables take stakes of ${stakesInWords(bawdyHouse)}, with a divisor of ${bawdyHouse.divisor}.`,
      ),
    ),
  ],
};
