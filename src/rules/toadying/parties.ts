import { type Id, nameOf } from "../../engine/cast.js";
import { record } from "../../engine/events.js";
import { certain } from "../../engine/json.js";
import { cashOf, post } from "../../engine/ledger.js";
import { characters } from "../../engine/names.js";
import type { Claim } from "../../engine/orders/claims.js";
import { defineOrder } from "../../engine/orders/define.js";
import { curtail } from "../../engine/orders/outcomes.js";
import { coins } from "../../engine/setting.js";
import { carouse, companionFor, costOfDrink, type Outing, outingRiders } from "../carousing/index.js";
import { clubmen, clubNamed, clubNames, clubOf, whyNotHisClub } from "../clubs/index.js";
import { type Bets, betRiders, gamble } from "../gambling/index.js";
import { levelOf } from "../status/index.js";
import { seenAt } from "../turn/index.js";
import * as events from "./events.js";
import { payCourt, type Toadying, venueFor, whyNoHost } from "./toadying.js";

interface Hosting extends Outing, Bets {
  club?: string;
  invite?: readonly Id[];
  pays?: boolean;
}

export interface Guest extends Outing, Bets {
  host: Id;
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

function throwParty(w: Toadying, claim: Claim<Hosting>, guests: readonly Id[]): void {
  const { who } = claim;
  const club = certain(clubOf(w, who), "his club");
  const price = costOfDrink(w, Math.max(...[who, ...guests].map((one) => levelOf(w, one))));
  const companion = companionFor(w, claim);
  seenAt(w, who, club);
  carouse(w, who, club, price, companion);
  const paid = standTreat(w, claim, guests.length, price);
  w.parties.set(who, { price: paid ? 0 : price });
  record(w, events.gaveParty, {
    who: [who],
    place: club,
    data: { guests: guests.length, paid, companion: companion?.name },
  });
  gamble(w, claim, club, clubNamed(w, club));
}

/** Whoever is coming to see each host this week, by any order that names one. */
function guestLists(w: Toadying): Map<Id, Id[]> {
  const lists = new Map<Id, Id[]>();
  for (const { who, args } of w.doing.values()) {
    if (typeof args.host === "string") lists.set(args.host, [...(lists.get(args.host) ?? []), who]);
  }
  return lists;
}

export const hostParty = defineOrder<Toadying, Hosting>({
  kind: "host-party",
  action: "party",
  timing: "week",
  help: "Give a party at your club, open to all unless you name your guests.",
  form: "host party[ at {club}]",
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
    "open party",
    "own party",
    "party at {club}",
  ],
  slots: {
    club: { type: "name", names: clubNames },
    invite: { type: "names", names: characters, cues: ["invite {}", "{} invited", "for {}"] },
    pays: {
      type: "flag",
      cues: [
        "host pays",
        "I pay",
        "drinks on me",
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
    ...betRiders,
  },
  complete: (w, who, args) => ({ ...args, club: args.club ?? clubOf(w, who) }),
  choices: () => [{}, { pays: true }],
  check: (w, who, { club }) => whyNotHisClub(w, who, club),
  cost: (w, who) => costOfDrink(w, levelOf(w, who)),
  together: (w, hosts) => {
    const guests = guestLists(w);
    for (const claim of hosts) throwParty(w, claim, guests.get(claim.who) ?? []);
  },
});

export function partyOf(w: Toadying, host: Id): Hosting | undefined {
  return hostParty.argsOf(w.doing.get(host)?.order);
}

function leastPrice(w: Toadying, who: Id, host: Id): number {
  return costOfDrink(w, Math.max(levelOf(w, who), levelOf(w, host)));
}

export function whyNotAdmitted(w: Toadying, who: Id, host: Id): string | undefined {
  const party = partyOf(w, host);
  if (!party) return whyNoHost(w, host) ?? `${nameOf(w, host)} gave no party that week.`;
  if (party.invite && !party.invite.includes(who)) return `${nameOf(w, host)} had not invited you.`;
  if (!party.invite && w.links.isShunned?.(who))
    return `You are in disgrace, and were thrown out. ${nameOf(w, host)} would have to invite you by name.`;
  const price = party.pays ? 0 : leastPrice(w, who, host);
  return price > cashOf(w, who)
    ? `Everyone carouses at a party, and you had less than the ${coins(w, price)} that it would cost.`
    : undefined;
}

export function joinParty(w: Toadying, claim: Claim<Guest>): void {
  const {
    who,
    args: { host },
  } = claim;
  const club = venueFor(w, claim);
  if (!club) return;
  const companion = companionFor(w, claim);
  seenAt(w, who, club);
  carouse(w, who, club, w.parties.get(host)?.price ?? leastPrice(w, who, host), companion);
  record(w, events.wentToParty, { who: [who, host], place: club, data: { companion: companion?.name } });
  payCourt(w, who, host, club);
  gamble(w, claim, club, clubNamed(w, club));
}

export function whyNotGuest(_w: Toadying, who: Id, { host }: Guest): string | undefined {
  return host === who ? "You cannot be your own guest." : undefined;
}

export function wrongClub(w: Toadying, _who: Id, { host, club }: Guest): string | undefined {
  const his = clubOf(w, host);
  return club && his && club !== his
    ? `${nameOf(w, host)} belongs to ${his}, not ${club}. You will go wherever he receives you.`
    : undefined;
}

export const attendParty = defineOrder<Toadying, Guest>({
  kind: "attend-party",
  action: "party",
  timing: "week",
  help: "Go to another man's party. You carouse, and count as toadying to him.",
  form: "attend party of {host}[ at {club}]",
  cues: [
    "attend party",
    "go to party",
    "party",
    "{host}'s party",
    "{host}'s bash",
    "{host}'s do",
    "attend {host}'s party",
    "party hosted by {host}",
    "party thrown by {host}",
    "party given by {host}",
  ],
  slots: {
    host: { type: "name", names: characters, required: true, cues: ["party of {}", "{}'s party"] },
    club: { type: "name", names: clubNames },
    ...outingRiders,
    ...betRiders,
  },
  choices: (w) => clubmen(w).map((host) => ({ host })),
  check: whyNotGuest,
  caution: wrongClub,
  consent: (w, who, { host }) => whyNotAdmitted(w, who, host),
  each: joinParty,
});
