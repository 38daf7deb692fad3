import { type Id, nameOf } from "../../../engine/cast.js";
import { roll } from "../../../engine/dice.js";
import { record } from "../../../engine/events.js";
import { cashOf, post } from "../../../engine/ledger.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import type { Args } from "../../../engine/orders/order-set.js";
import { fail } from "../../../engine/orders/outcomes.js";
import { sumOfMoney } from "../../../engine/orders/slots.js";
import { pronouns, wordFor } from "../../../engine/pronouns.js";
import { coins } from "../../../engine/setting.js";
import { lookUp } from "../../../engine/tables.js";
import { levelOf } from "../../character/status/index.js";
import { seenAt } from "../../referee/weeks/index.js";
import * as events from "./events.js";
import { CALLS } from "./keeping.js";
import { attach, lady, type Mistresses, mention, mistressNames, part, styleOf } from "./mistresses.js";

interface Suit {
  lady: Id;
  spend?: number;
  extra?: number;
  bonus?: number;
  needs?: number;
  most?: boolean;
}

/** What he must roll, gifts apart. */
function rollNeeded(w: Mistresses, who: Id, her: Id): number {
  return lookUp(w.tables.courting.needs, lady(w, her).level - levelOf(w, who)) - (w.links.charm?.(who, her) ?? 0);
}

/** The bonus that brings the roll down to this, or as near as gifts can. A natural 1 fails whatever he spends. */
function bonusToNeed(w: Mistresses, who: Id, her: Id, needs: number): number {
  return Math.max(0, Math.min(w.tables.courting.mostBonus, rollNeeded(w, who, her) - Math.max(2, needs)));
}

/** The least that buys the best chance within his means. */
function bestOutlay(w: Mistresses, who: Id, args: Args): number {
  const her = String(args.lady);
  const lot = w.tables.courting.cost * lady(w, her).level;
  const means = Math.floor(Math.min(cashOf(w, who), Number(args.spend ?? Infinity)) / lot);
  return lot * Math.max(1, Math.min(means, 1 + bonusToNeed(w, who, her, 2)));
}

const DOOR = "the door of";

export function isDoorstep(place: string): boolean {
  return place.startsWith(DOOR);
}

function termsOf(w: Mistresses, who: Id, suit: Suit): { least: number; outlay: number; bonus: number } {
  const least = w.tables.courting.cost * lady(w, suit.lady).level;
  const wanted = suit.bonus ?? (suit.needs ? bonusToNeed(w, who, suit.lady, suit.needs) : 0);
  const outlay = suit.spend ?? least * (1 + wanted) + (suit.extra ?? 0);
  return { least, outlay, bonus: Math.min(w.tables.courting.mostBonus, Math.floor(outlay / least) - 1) };
}

function whyNotCourt(w: Mistresses, who: Id, suit: Suit): string | undefined {
  const { name, level, lover, gallant } = lady(w, suit.lady);
  const { reach, mostBonus } = w.tables.courting;
  const { least, outlay } = termsOf(w, who, suit);
  const visit = `You could visit ${pronouns(!gallant).him}.`;
  if (lover === who) return `${name} is your ${styleOf({ gallant })} already. ${visit}`;
  if (w.links.wifeOf?.(who) === suit.lady) return `You are married to ${name}. ${visit}`;
  const spurned = w.links.spurns?.(suit.lady, who);
  if (spurned) return spurned;
  if (level - levelOf(w, who) > reach)
    return `${name} is social level ${level}, and will not look at a ${wordFor(w, who, "man")} below ${level - reach}. You are ${levelOf(w, who)}.`;
  if ((suit.bonus ?? 0) > mostBonus)
    return `Gifts add at most ${mostBonus} to the roll. Say "enough for +${mostBonus}".`;
  if (
    (suit.bonus ?? suit.needs) !== undefined &&
    outlay !== termsOf(w, who, { ...suit, spend: undefined, extra: undefined }).outlay
  )
    return "That sum is not what the roll that you ask for costs. Give just one of the two.";
  if (outlay < least)
    return `Courting ${name} costs at least ${coins(w, least)}. Say "spend ${least}", or "extra ${outlay}" to add to that.`;
  if (suit.extra !== undefined && outlay !== least + suit.extra)
    return `${least} and an extra ${suit.extra} do not make ${outlay}. Give just one of "spend" and "extra".`;
  return undefined;
}

/** Returns whether he won her. Nobody changes hands until every suit of the week has been heard. */
function pressSuit(w: Mistresses, claim: Claim<Suit>): boolean {
  const { who, args } = claim;
  const { name, level } = lady(w, args.lady);
  const { outlay, bonus: forGifts } = termsOf(w, who, args);
  const bonus = forGifts + (w.links.charm?.(who, args.lady) ?? 0);
  const needs = lookUp(w.tables.courting.needs, level - levelOf(w, who));
  const die = roll(w, `court/${who}`, 6);
  const won = die.value > 1 && die.value + bonus >= needs;
  post(w, who, { cash: -outlay }, events.spent, { lady: name, needs, bonus, die: die.value });
  const told = won && w.links.promisedTo?.(args.lady) ? events.dallied : events.courted;
  record(w, told, { who: [who], place: CALLS, rolls: [die], data: { ...mention(w, args.lady), won } });
  return won;
}

/** Returns whether the door stayed shut, because of each other or because her lover was with her. */
function quarrelAtDoor(w: Mistresses, her: Id, suitors: readonly Id[]): boolean {
  const { name, lover } = lady(w, her);
  const inside = w.engaged.has(her) ? (lover ?? w.links.promisedTo?.(her)) : undefined;
  if (suitors.length === 1 && !inside) return false;
  const present = inside ? [inside, ...suitors] : suitors;
  for (const [at, wronged] of present.entries()) {
    seenAt(w, wronged, `${DOOR} ${name}`);
    for (const rival of present.slice(at + 1)) w.rivalries.push({ wronged, rival, cause: "doorstep", lady: name });
  }
  if (suitors.length > 1) record(w, events.metOnDoorstep, { who: suitors, place: CALLS, data: mention(w, her) });
  if (inside)
    for (const who of suitors)
      record(w, events.foundHerEngaged, { who: [who, inside], place: CALLS, data: mention(w, her) });
  return true;
}

function hearSuits(w: Mistresses, suits: readonly Claim<Suit>[]): void {
  const byLady = new Map<Id, Claim<Suit>[]>();
  for (const suit of suits) byLady.set(suit.args.lady, [...(byLady.get(suit.args.lady) ?? []), suit]);
  const winners: Claim<Suit>[] = [];
  for (const [her, atDoor] of byLady) {
    const shut = quarrelAtDoor(
      w,
      her,
      atDoor.map(({ who }) => who),
    );
    for (const suit of atDoor) {
      if (shut || !pressSuit(w, suit)) fail(suit);
      else if (w.links.promisedTo?.(her)) w.links.onAffair?.(suit.who, her);
      else winners.push(suit);
    }
  }
  const taken = new Set(winners.map(({ args }) => args.lady));
  const jilted: [Id, Id][] = [];
  for (const { who, args } of winners) {
    const { name, lover } = lady(w, args.lady);
    const former = w.lovers[who];
    if (former && !taken.has(former)) {
      record(w, events.parted, { who: [who], place: CALLS, data: { lady: lady(w, former).name } });
      jilted.push([who, former]);
    }
    if (!lover) continue;
    w.rivalries.push({ wronged: lover, rival: who, cause: "theft", lady: name });
    record(w, events.stolen, { who: [lover, who], place: CALLS, data: { lady: name } });
  }
  for (const [who] of jilted) part(w, who, true);
  for (const { who, args } of winners) {
    attach(w, who, args.lady);
    w.links.onWon?.(who, args.lady);
    w.accompanied.add(who);
  }
  for (const [who, her] of jilted) w.links.onJilt?.(who, her);
}

export const court = defineOrder<Mistresses, Suit>({
  kind: "court",
  timing: "week",
  help: "Try to win a mistress. Spending more improves the roll.",
  form: "court {lady}",
  scenery: ["gift", "present", "flower", "rose", "improve", "chance"],
  cues: [
    "court",
    "woo",
    "court {lady}, minimum spend",
    "court {lady}, min spend",
    "{lady}, spend {spend}",
    "{lady}, enough for {bonus}",
    "{lady}, spend enough for {bonus}",
    "pay court to",
    "pursue",
    "seduce",
    "romance",
    "chat up",
    "courtship",
    "try for {lady}",
    "try luck with {lady}",
    "ask {lady} out",
    "ask out {lady}",
    "{lady} for {spend}",
    "have a crack at {lady}",
    "win {lady}",
    "chase {lady}",
    "press suit",
    "pay suit",
    "see if {lady} will have me",
    "spend {spend} on {lady}",
    "{lady}, spend {spend}",
    "win her heart",
    "lay siege to",
    "try to win her",
    "hope to win her",
    "call on {lady} with {spend}",
    "pay respects to {lady}",
    "suit to {lady}",
    "pay addresses",
    "have a go at {lady}",
    "try again with {lady}",
    "try {lady}",
    "charm {lady}",
    "flirt with {lady}",
    "call on {lady} to court",
    "call on {lady} to woo",
    "call on {lady}, spend {spend}",
    "call upon {lady}",
    "visit {lady} to court",
    "go to {lady} to court",
  ],
  slots: {
    lady: { type: "name", names: mistressNames, required: true },
    spend: {
      ...sumOfMoney,
      hint: "Her least price if blank. Each such sum again adds 1 to the roll, up to a limit.",
      cues: [
        "spend {}",
        "lay out {}",
        "lavish {}",
        "for {}",
        "{} in all",
        "budget {}",
        "expenditure {}",
        "to the value of {}",
        "{} worth",
      ],
    },
    extra: {
      ...sumOfMoney,
      money: false,
      seldom: true,
      min: 0,
      cues: [
        "extra {}",
        "{} extra",
        "additional {}",
        "{} more",
        "spend {} extra",
        "spend extra {}",
        "plus {}",
        "{} on top",
      ],
    },
    bonus: {
      type: "number",
      signed: true,
      seldom: true,
      min: 0,
      max: 99,
      cues: [
        "spend enough for {}",
        "enough for {}",
        "spend enough to get {}",
        "enough to get {}",
        "spend whatever it takes to get {}",
        "pay for {}",
        "buy {} on the roll",
        "for {} on the roll",
        "enough for {} on the roll",
        "spend enough for {} on the roll",
        "enough for {} bonus",
        "spend enough for {} bonus",
        "{} on the roll",
        "{} to the roll",
        "{} bonus",
        "bonus of {}",
        "{} DRM",
      ],
    },
    needs: {
      type: "number",
      seldom: true,
      min: 1,
      max: 6,
      cues: [
        "spend enough to need {}",
        "enough to need {}",
        "enough to need only {}",
        "enough that I only need {}",
        "for {} or more",
        "spend whatever is needed for {} or more",
        "spend enough to need {} or more",
        "enough to need {} or more",
        "spend enough for {} or more",
        "enough for {} or more",
        "spend enough to make it {} or more",
        "enough to make it {} or more",
        "spend enough to succeed on {}",
        "spend enough to succeed on {} or more",
      ],
    },
    most: {
      type: "flag",
      cues: [
        "spend the maximum",
        "max spend",
        "maximum spend",
        "spend max",
        "spend as much as possible",
        "max",
        "maximum",
        "max gifts",
        "max bribe",
        "max cash",
        "spend whatever is needed",
        "max bonus",
        "maximum bonus",
        "spend for max bonus",
        "spend enough for max bonus",
        "spend as much as I can",
        "spend as much as needed",
        "spend as much as will help",
        "as much as helps",
        "spend as much as it takes",
        "spend whatever it takes",
        "spend what it takes",
        "spare no expense",
        "best chance",
        "spend enough for best chance",
        "max out",
      ],
      settles: { slot: "spend", to: bestOutlay },
    },
  },
  choices: (w, who) =>
    mistressNames.all(w).map((her) => ({ lady: her, spend: 2 * termsOf(w, who, { lady: her }).least })),
  terms: (w, who, { lady: her }) => {
    const faces = Math.max(0, 7 - Math.max(2, rollNeeded(w, who, her)));
    return `SL ${lady(w, her).level}, ${coins(w, termsOf(w, who, { lady: her }).least)} for ${faces} in 6`;
  },
  check: whyNotCourt,
  cost: (w, who, suit) => termsOf(w, who, suit).outlay,
  caution: (w, who, suit) => {
    const rival = w.links.promisedTo?.(suit.lady);
    if (rival && rival !== who)
      return `${lady(w, suit.lady).name} is promised to ${nameOf(w, rival)}. The roll is harder, and success is an affair and no more.`;
    const { least, outlay, bonus } = termsOf(w, who, suit);
    const enough = least * (bonus + 1);
    return bonus >= 0 && outlay > enough
      ? `Spending ${enough} would give the same roll as ${outlay}: she counts in lots of ${least}.`
      : undefined;
  },
  together: hearSuits,
});
