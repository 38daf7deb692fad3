import { type Id, living } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { certain } from "../../../engine/json.js";
import { cashOf, post } from "../../../engine/ledger.js";
import { characters } from "../../../engine/names.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import type { Notice } from "../../../engine/orders/kinds.js";
import { curtail } from "../../../engine/orders/outcomes.js";
import type { SlotsFor } from "../../../engine/orders/slots.js";
import { pronounsOf } from "../../../engine/pronouns.js";
import { coins } from "../../../engine/setting.js";
import { levelOf } from "../../character/status/index.js";
import { seenAt } from "../../referee/weeks/index.js";
import { carouse, companionFor, costOfDrink, type Outing, outingRiders } from "../carousing/index.js";
import { clubNames, clubOf, lowestGuest, whyNotHisClub } from "../clubs/index.js";
import { type Bets, betRiders } from "../gambling/index.js";
import * as events from "./events.js";
import { gambleAt, type Toadying } from "./toadying.js";

interface Terms extends Outing {
  invite?: readonly Id[];
  pays?: boolean;
  lowest?: number;
  ladies?: boolean;
}

interface Hosting extends Terms, Bets {
  club?: string;
}

function standTreat(w: Toadying, claim: Claim<Hosting>, guests: number, price: number): boolean {
  const { who } = claim;
  if (!claim.args.pays || guests === 0) return false;
  if (guests * price > cashOf(w, who)) {
    curtail(
      w,
      claim,
      `Your guests' drink came to ${coins(w, guests * price)}, more than you had, so they paid for themselves.`,
    );
    return false;
  }
  const { generousHost, guestsPerPoint } = w.tables.parties;
  const sp = generousHost && !w.generous.has(who) ? Math.floor(guests / guestsPerPoint) : 0;
  if (sp > 0) w.generous.add(who);
  post(w, who, { cash: -guests * price, sp }, events.stoodTreat, { guests });
  return true;
}

function throwParty(w: Toadying, claim: Claim<Hosting>, club: string, guests: readonly Id[]): void {
  const { who } = claim;
  const price = costOfDrink(w, Math.max(...[who, ...guests].map((one) => levelOf(w, one))));
  const companion = companionFor(w, claim);
  seenAt(w, who, club);
  carouse(w, who, club, price, companion);
  const paid = standTreat(w, claim, guests.length, price);
  w.parties.set(who, { club, price, paid, company: [{ claim, companion: companion?.name }] });
}

/** Once every guest has come, the gazette has the whole company, and the dice are brought out. */
export function holdParties(w: Toadying): void {
  for (const { club, paid, company } of w.parties.values()) {
    const companions = company.map(({ companion }) => companion ?? null);
    const who = company.map(({ claim }) => claim.who);
    record(w, events.gaveParty, {
      who,
      place: club,
      data: { paid, companions },
    });
    for (const { claim } of company) gambleAt(w, claim, club);
    if (company[0]?.claim.order.kind === hostPartyAtHome.kind) w.links.onPartyAtHome?.(who);
  }
  if (w.parties.size > 0) throwOutTheShunned(w);
  w.parties.clear();
}

function throwOutTheShunned(w: Toadying): void {
  for (const who of living(w).filter((one) => w.links.isShunned?.(one))) {
    for (const { phase, outcome, args } of w.claims.get(who) ?? []) {
      const host = phase === w.phase && outcome === "refused" ? args.host : undefined;
      if (typeof host !== "string" || host === who || partyOf(w, host)?.invite) continue;
      const party = w.parties.get(host);
      if (party) record(w, events.thrownOut, { who: [who, host], place: party.club, data: null });
    }
  }
}

/** Whoever is coming to see each host this week, by any order that names one. */
function guestLists(w: Toadying): Map<Id, Id[]> {
  const lists = new Map<Id, Id[]>();
  for (const { who, args } of w.doing.values()) {
    if (typeof args.host === "string") lists.set(args.host, [...(lists.get(args.host) ?? []), who]);
  }
  return lists;
}

function throwParties(w: Toadying, hosts: readonly Claim<Hosting>[], placeOf: (who: Id) => string | undefined): void {
  const guests = guestLists(w);
  for (const claim of hosts) throwParty(w, claim, certain(placeOf(claim.who), "a place"), guests.get(claim.who) ?? []);
}

const terms: SlotsFor<Toadying, Terms> = {
  invite: { type: "names", names: characters, cues: ["invite {}", "{} invited", "invitations to {}", "for {}"] },
  lowest: lowestGuest,
  ladies: {
    type: "flag",
    cues: [
      "mistresses welcome",
      "mistresses are welcome",
      "ladies welcome",
      "mistresses too",
      "ladies too",
      "ladies are welcome",
      "mistresses invited",
      "mistresses allowed",
      "bring your mistresses",
      "bring your ladies",
      "and their mistresses",
      "and their ladies",
      "guests may bring mistresses",
    ],
    against: ["men only", "gentlemen only", "stag", "mistresses not welcome", "no mistresses", "no ladies", "no women"],
  },
  pays: {
    type: "flag",
    cues: [
      "host pays",
      "I pay",
      "I pay the drinks",
      "drinks on me",
      "drinks are on me",
      "pick up the bill",
      "pay for everyone",
      "pay all costs",
      "at my expense",
      "I am paying",
      "my treat",
      "foot the bill",
      "pick up the tab",
      "pay for all",
      "pay for drinks",
      "on me",
    ],
  },
  ...outingRiders,
};

function invitation(who: Id, { invite, pays, lowest, ladies }: Terms, place: string): Notice {
  return {
    text: [
      `gives ${invite && !lowest ? "a private" : "an open"} party at ${place}`,
      ...(lowest ? [`for SL ${lowest} and up`] : []),
      ...(ladies === undefined ? [] : [ladies ? "mistresses welcome" : "for men only"]),
      ...(pays ? ["and pays for all"] : []),
    ].join(", "),
    to: lowest ? undefined : invite,
    answer: { kind: "attend-party", args: { host: who } },
  };
}

export const hostParty = defineOrder<Toadying, Hosting>({
  kind: "host-party",
  action: "party",
  timing: "week",
  help: "Give a party at your club, open to all unless you name your guests.",
  form: "host party[ at {club}]",
  scenery: ["everyone", "invited", "welcome"],
  cues: [
    "host party",
    "throw party",
    "hold party",
    "give party",
    "my party",
    "have party",
    "put on party",
    "organise party",
    "host bash",
    "throw bash",
    "party at my club",
    "party for everybody",
    "party for everyone",
    "party for all",
    "open party",
    "party, SL {lowest} and up",
    "party, SL {lowest} or more",
    "party, mistresses welcome",
    "party, invite {invite}",
    "own party",
    "party at {club}",
  ],
  slots: {
    club: { type: "name", names: clubNames },
    ...terms,
    ...betRiders,
  },
  // With terms for his guests the line is long enough, and he has only one club.
  complete: (w, who, args) =>
    args.lowest || args.ladies !== undefined ? args : { ...args, club: args.club ?? clubOf(w, who) },
  choices: () => [{}, { pays: true }],
  notice: (w, who, args) => invitation(who, args, args.club ?? clubOf(w, who) ?? `${pronounsOf(w, who).his} club`),
  check: (w, who, { club }) => whyNotHisClub(w, who, club),
  cost: (w, who) => costOfDrink(w, levelOf(w, who)),
  together: (w, hosts) => throwParties(w, hosts, (who) => clubOf(w, who)),
});

function partyAt(place: string): string[] {
  return ["host ", "throw ", "hold ", "give ", "have ", ""].map((verb) => `${verb}party at ${place}`);
}

export const hostPartyAtHome = defineOrder<Toadying, Terms>({
  kind: "host-party-at-home",
  action: "party",
  timing: "week",
  help: "Give a party in your own home, open to all unless you name your guests.",
  form: "host party at home",
  cues: ["home", "my home", "my house", "my mansion", "my place"].flatMap(partyAt),
  slots: terms,
  choices: () => [{}, { pays: true }],
  notice: (_w, who, args) => invitation(who, args, "home"),
  check: (w, who) => (w.links.homeOf?.(who) ? undefined : "You have no home that is fit for a party."),
  cost: (w, who) => costOfDrink(w, levelOf(w, who)),
  together: (w, hosts) => throwParties(w, hosts, (who) => w.links.homeOf?.(who)),
});

/** Only a game that has such homes has the order, and a host may call his by its name. */
export function hostPartyAt(homes: readonly string[]): (typeof hostPartyAtHome)[] {
  const cues = [...hostPartyAtHome.cues, ...homes.flatMap(partyAt)];
  return homes.length > 0 ? [{ ...hostPartyAtHome, cues }] : [];
}

export function partyOf(w: Toadying, host: Id): Hosting | undefined {
  const order = w.doing.get(host)?.order;
  return hostParty.argsOf(order) ?? hostPartyAtHome.argsOf(order);
}
