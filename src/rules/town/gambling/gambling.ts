import { z } from "zod";
import type { Id } from "../../../engine/cast.js";
import { type Roll, roll } from "../../../engine/dice.js";
import { record } from "../../../engine/events.js";
import { cashOf, post } from "../../../engine/ledger.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { curtail } from "../../../engine/orders/outcomes.js";
import { MAX_SUM, type NumberSlot, type SlotsFor, sumOfMoney } from "../../../engine/orders/slots.js";
import { coins } from "../../../engine/setting.js";
import { figure } from "../../../engine/tables.js";
import type { World } from "../../../engine/world.js";
import * as events from "./events.js";

export const tables = {
  gambling: z.strictObject({
    betsAWeek: figure.count,
    won: figure.points.describe("Status points for each bet won"),
    lost: figure.points.describe("Status points for each bet lost or cut"),
  }),
};

export type Gambling = World & { readonly tables: { readonly gambling: z.infer<typeof tables.gambling> } };

/** The columns that any house with tables has. */
export const gamingHouse = {
  stakes: z
    .strictObject({ min: figure.positive, max: figure.positive.nullable().default(null) })
    .refine(({ min, max }) => max === null || min <= max, "The least stake cannot be above the greatest"),
  divisor: figure.positive.describe("A week's stakes, divided by this, are gained in status points"),
};

export type GamingHouse = z.infer<z.ZodObject<typeof gamingHouse>>;

export interface Bets {
  bets?: readonly { readonly stake: number; readonly times: number }[];
  cut?: number;
  /** So many bets at the house's greatest stake, or at its least. */
  highBets?: number;
  lowBets?: number;
  down?: number;
  up?: number;
}

function betsAt(...stakes: string[]): NumberSlot<unknown> {
  const cues = stakes.flatMap((stake) => [
    `bet ${stake} x{}`,
    `bet ${stake} {} times`,
    `{} bets at ${stake}`,
    `{} bets of ${stake}`,
    `{} ${stake} bets`,
    `${stake} bets x{}`,
    `{} bets at ${stake} stake`,
    `gamble ${stake} x{}`,
  ]);
  return { type: "number", min: 1, max: 1000, seldom: true, cues };
}

/** `way` is "down" or "up", and `verbs` are for getting there. */
function stopAt(way: string, verbs: readonly string[], ...others: readonly string[]): NumberSlot<unknown> {
  const states = [`{} ${way}`, `I am {} ${way}`, `${way} {}`, `I am ${way} {}`, `${way} by {}`, ...verbs];
  const leads = ["stop", "quit", "walk away"].flatMap((verb) =>
    ["when", "if", "once"].map((test) => `${verb} ${test}`),
  );
  const cues = [...leads, "until", "or"].flatMap((lead) => states.map((state) => `${lead} ${state}`));
  return {
    ...sumOfMoney,
    money: false,
    qualifies: "bets",
    cues: [...cues, ...["stop", "stop at", "walk away at"].map((lead) => `${lead} {} ${way}`), ...others],
  };
}

export const betRiders: SlotsFor<unknown, Bets> = {
  bets: {
    type: "tally",
    cues: [
      "bet {stake} x{times}",
      "{times} bets of {stake}",
      "bet {stake} {times} times",
      "{times} x {stake}",
      "bet {stake}",
      "gamble {stake}",
      "wager {stake}",
      "stake {stake}",
      "{times} bets at {stake}",
      "{times} bets, {stake} each",
      "{times} wagers of {stake}",
      "gamble {stake} x{times}",
      "gamble {stake} {times} times",
      "{times} times at {stake}",
      "bet {times} times at {stake}",
      "{times} {stake} bets",
      "{stake} a time",
      "{stake} a time, {times} times",
      "bet {stake}, {times} times",
      "{times} bets, {stake}",
      "{stake} a bet",
    ],
    parts: { stake: { min: 1, max: MAX_SUM }, times: { min: 1, max: 1000, otherwise: 1 } },
  },
  cut: {
    type: "number",
    min: 1,
    max: 6,
    qualifies: "bets",
    hint: "If the house throws this or more, you give up half the stake and do not throw.",
    cues: [
      "cut on {}",
      "cut at {}",
      "cut {}",
      "cut on {} or 6",
      "cut if house rolls {}",
      "cut if house has {}",
      "cut if house throws {}",
      "cut if house throws {} or 6",
    ],
  },
  highBets: betsAt("the maximum", "max", "the limit", "house limit", "house maximum", "table maximum"),
  lowBets: betsAt("the minimum", "min", "house minimum", "table minimum"),
  down: stopAt(
    "down",
    ["I lose {}", "I lose more than {}", "I have lost {}"],
    "stop loss {}",
    "stop after losing {}",
    "max loss {}",
    "loss limit {}",
    "lose no more than {}",
  ),
  up: stopAt(
    "up",
    ["I win {}", "I have won {}", "I get {} up", "I get {} ahead", "{} ahead", "I am {} ahead"],
    "stop after winning {}",
  ),
};

export function stakesInWords({ stakes: { min, max } }: GamingHouse): string {
  return max === null ? `${min} or more` : `${min} to ${max}`;
}

function whyNoBets(
  w: Gambling,
  who: Id,
  bets: NonNullable<Bets["bets"]>,
  place: string,
  house: GamingHouse,
): string | undefined {
  const { min, max } = house.stakes;
  const count = bets.reduce((sum, { times }) => sum + times, 0);
  const first = bets[0]?.stake ?? 0;
  if (w.tables.gambling.betsAWeek === 0) return "This game is played without gambling, so no bet is placed.";
  if (count > w.tables.gambling.betsAWeek)
    return `You may place ${w.tables.gambling.betsAWeek} bets in a week, not ${count}, so none is placed.`;
  if (bets.some(({ stake }) => stake < min || stake > (max ?? stake)))
    return `${place} takes stakes of ${stakesInWords(house)}, so no bet is placed.`;
  if (first > cashOf(w, who))
    return `You have ${coins(w, cashOf(w, who))} by then, too little for a stake of ${first}.`;
  return undefined;
}

/** Plays one bet into the ledger, and returns whether he won it. */
function playBet(w: Gambling, who: Id, stake: number, cutOn: number, thrown: Roll[]): boolean {
  // The house and he have a run of keys each, so a cut does not shift the house's later dice.
  const house = roll(w, `bet-house/${who}`, 6);
  const his = house.value >= cutOn ? undefined : roll(w, `bet/${who}`, 6);
  const won = his !== undefined && his.value > house.value;
  const cash = won ? stake : his ? -stake : -Math.ceil(stake / 2);
  const rolls = his ? [house, his] : [house];
  thrown.push(...rolls);
  const sp = won ? w.tables.gambling.won : w.tables.gambling.lost;
  post(w, who, { cash, sp, rolls }, events.bet, { stake, house: house.value, his: his?.value });
  return won;
}

export function gamble(w: Gambling, claim: Claim<Bets>, place: string, house: GamingHouse): void {
  const { who, args } = claim;
  const { cut = Infinity, down = Infinity, up = Infinity, highBets, lowBets } = args;
  const bets = [
    ...(args.bets ?? []),
    ...(highBets ? [{ stake: house.stakes.max ?? 0, times: highBets }] : []),
    ...(lowBets ? [{ stake: house.stakes.min, times: lowBets }] : []),
  ];
  if (bets.length === 0) {
    if (args.down ?? args.up) curtail(w, claim, 'You say when to stop, but place no bet. Add one, like "bet 10 x3".');
    return;
  }
  const reason =
    highBets && house.stakes.max === null
      ? `${place} has no greatest stake, so no bet is placed. Name a sum.`
      : whyNoBets(w, who, bets, place, house);
  if (reason) {
    curtail(w, claim, reason);
    return;
  }
  const rolls: Roll[] = [];
  const week = { won: 0, lost: 0, staked: 0 };
  const purse = cashOf(w, who);
  for (const stake of bets.flatMap(({ stake, times }) => Array<number>(times).fill(stake))) {
    const gain = cashOf(w, who) - purse;
    if (gain >= up || -gain >= down) {
      record(w, events.stoppedAtLimit, { who: [who], data: { gain } });
      break;
    }
    if (stake > cashOf(w, who)) {
      record(w, events.cleanedOut, { who: [who], data: { stake } });
      break;
    }
    week[playBet(w, who, stake, cut, rolls) ? "won" : "lost"]++;
    week.staked += stake;
  }
  post(w, who, { sp: Math.floor(week.staked / house.divisor) }, events.playedHigh, {
    staked: week.staked,
    divisor: house.divisor,
  });
  record(w, events.gambled, { who: [who], place, rolls, data: { won: week.won, lost: week.lost } });
}
