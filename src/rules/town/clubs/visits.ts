import { type Id, living } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { certain } from "../../../engine/json.js";
import { characters } from "../../../engine/names.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import type { NumberSlot } from "../../../engine/orders/slots.js";
import { pronounsOf } from "../../../engine/pronouns.js";
import { levelOf } from "../../character/status/index.js";
import { seenAt } from "../../referee/weeks/index.js";
import { carouseIfOrdered, companionFor, type Outing, outingRiders } from "../carousing/index.js";
import { type Bets, betRiders, gamble } from "../gambling/index.js";
import { type Clubs, clubNamed, clubNames, clubOf } from "./clubs.js";
import * as events from "./events.js";
import { clubAdvice } from "./membership.js";

export function whyNotHisClub(w: Clubs, who: Id, named: string | undefined): string | undefined {
  const his = clubOf(w, who);
  if (!his) return `You belong to no club. ${clubAdvice(w, who)}`;
  return named && named !== his ? `You belong to ${his}, not ${named}. To get in there, toady to a member.` : undefined;
}

/** A member's or a guest's arrival and drinking. `level` sets the price of his drink. */
export function spendEvening(w: Clubs, claim: Claim<Outing>, club: string, level: number): events.Evening {
  seenAt(w, claim.who, club);
  const companion = companionFor(w, claim);
  return { caroused: carouseIfOrdered(w, claim, club, level, companion), companion: companion?.name };
}

const LEVELS = [
  "{} and up",
  "{} or more",
  "{} and above",
  "{} or above",
  "{} and over",
  "{} or over",
  "{} or higher",
  "{} or better",
  "{} upwards",
  "{} and up only",
  "{} or more only",
  "{} minimum",
];

/** The lowest social level that a host will have among guests whom he has not named. */
export const lowestGuest: NumberSlot<unknown> = {
  type: "number",
  min: 1,
  max: 1000,
  cues: ["SL", "social level"].flatMap((sl) => [
    ...LEVELS.map((levels) => `${sl} ${levels}`),
    ...["min", "minimum", "at least", "nobody below", "nobody under"].map((least) => `${least} ${sl} {}`),
  ]),
};

interface Visit extends Outing, Bets {
  club?: string;
  receive?: readonly Id[];
  anyone?: boolean;
  lowest?: number;
}

export const visitClub = defineOrder<Clubs, Visit>({
  kind: "club",
  timing: "week",
  help: "Spend the week at your club, where you may carouse, gamble and receive guests.",
  form: "club[ {club}]",
  cues: [
    "club",
    "my club",
    "go to club",
    "visit club",
    "{club}",
    "carouse",
    "drink",
    "gamble",
    "receive {receive}",
    "{receive} toadying to me",
    "admit {receive} as toady",
    "accept {receive} as toady",
    "receive {receive} as toady",
    "bet",
    "receive anyone",
    "receive toadies",
    "receive guests",
    "host {receive}",
    "entertain {receive}",
  ],
  slots: {
    club: { type: "name", names: clubNames },
    ...outingRiders,
    receive: {
      type: "names",
      names: characters,
      cues: [
        "receive {}",
        "host {}",
        "entertain {}",
        "{} toadying to me",
        "toadied to by {}",
        "{} as my guest",
        "{} is my guest",
        "{} to toady to me",
        "{} can toady",
        "{} may toady",
        "{} is toadying",
        "{} is coming as my guest",
        "guests: {}",
        "invite {}",
        "welcome {}",
        "accept {}",
        "admit {}",
        "{} can come as my guest",
        "{} may come as my guest",
        "{} as guests",
        "admit {} as toady",
        "let {} toady",
        "with {} as my guest",
      ],
    },
    anyone: {
      type: "flag",
      cues: [
        "receive anyone",
        "anyone",
        "all comers",
        "any toady",
        "anybody",
        "receive all",
        "any toadies",
        "all toadies",
        "receive toadies",
        "accept toadies",
        "accept any toadies",
        "all welcome",
        "any guests",
        "guests: anyone",
        "whoever",
        "open to all",
        "everyone welcome",
        "receive everyone",
        "admit any toadies",
        "anyone may toady",
        "anyone can toady",
      ],
    },
    lowest: lowestGuest,
    ...betRiders,
  },
  complete: (w, who, args) => ({ ...args, club: args.club ?? clubOf(w, who) }),
  choices: (w, who) => {
    const club = clubOf(w, who);
    const bets = club ? [{ stake: clubNamed(w, club).stakes.min, times: 3 }] : [];
    return [
      {},
      { carouse: true },
      { carouse: true, anyone: true },
      { carouse: true, mistress: true, anyone: true },
      { bets, cut: 5 },
    ];
  },
  notice: (w, who, { club, receive, lowest, anyone = lowest !== undefined }) => {
    if (!receive && !anyone) return undefined;
    const text = `will receive ${anyone ? `all comers${lowest ? ` of SL ${lowest} and up` : ""}` : "invited guests"} at ${club ?? clubOf(w, who) ?? `${pronounsOf(w, who).his} club`}`;
    return { text, to: anyone ? undefined : receive, answer: { kind: "toady", args: { host: who } } };
  },
  check: (w, who, { club }) => whyNotHisClub(w, who, club),
  each: (w, claim) => {
    const club = certain(clubOf(w, claim.who), "his club");
    record(w, events.visited, {
      who: [claim.who],
      place: club,
      data: spendEvening(w, claim, club, levelOf(w, claim.who)),
    });
    gamble(w, claim, club, clubNamed(w, club));
  },
});

/** The living members of any club: those who could receive a guest. */
export function clubmen(w: Clubs): Id[] {
  return living(w).filter((who) => clubOf(w, who) !== undefined);
}
