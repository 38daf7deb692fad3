import { type Month, monthName } from "../../engine/calendar.js";
import type { EventKind } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { capitalised, counted, listed } from "../../engine/prose.js";

const harbour = { audience: "everyone", column: "The harbour" } as const;
const fromSea = { audience: "everyone", column: "News from the sea" } as const;
type InShip = { readonly ship: string };

interface Sailings {
  readonly month: Month;
  readonly sailing: readonly string[];
  readonly staying: readonly string[];
}

function tellSailings({ month, sailing, staying }: Sailings): string {
  if (sailing.length === 0) return `No ship is ordered to sea in ${monthName(month)}.`;
  const rest = staying.length > 0 ? ` Staying in port: ${listed(staying)}.` : "";
  return `Sailing in ${monthName(month)}: ${listed(sailing)}.${rest}`;
}

export const posted: EventKind<Sailings> = {
  kind: "sailings",
  rule: "voyages.sailings",
  audience: "everyone",
  column: "Next month's sailings",
  tell: tellSailings,
};

export const postedLate: EventKind<Sailings> = {
  ...harbour,
  kind: "first-sailings",
  rule: "voyages.sailings",
  tell: tellSailings,
};

export const volunteered: EventKind<InShip> = {
  ...harbour,
  kind: "ship-volunteered",
  rule: "voyages.volunteering",
  tell: ({ ship }, say) => `${say.who} would not lie idle, and volunteered ${ship} for a month at sea.`,
};

export const petitioned: EventKind<InShip & { readonly granted: boolean }> = {
  ...harbour,
  kind: "captain-petitioned",
  rule: "voyages.volunteering",
  tell: ({ ship, granted }, say) =>
    `${listed(say.all)} begged the captain of ${ship} to put to sea, ${granted ? "and he gave the word" : "but he likes his bed too well"}.`,
};

export const sailed: EventKind<InShip & { readonly activity: string }> = {
  ...harbour,
  kind: "ship-sailed",
  rule: "voyages.sailings",
  tell: ({ ship, activity }, say) =>
    `${capitalised(ship)} ${say.oneOf("weighed anchor", "stood out to sea", "left on the morning tide")} on ${activity}${say.all.length > 0 ? `, with ${listed(say.all)} aboard` : ""}.`,
};

export const pressed: EventKind<{ readonly activity: string }> = {
  ...harbour,
  kind: "debtor-shipped",
  rule: "voyages.debtors",
  tell: ({ activity }, say) =>
    `${say.who}, who cannot pay ${say.his} debts, has shipped in an independent on ${activity}.`,
};

export const embarked: EventKind<InShip> = {
  kind: "at-sea",
  rule: "voyages.sailings",
  audience: "concerned",
  tell: ({ ship }, say) => `${say.who} was at sea in ${ship} all month, so ${say.his} weeks in town lapsed.`,
};

export const fought: EventKind<InShip & Readonly<{ activity: string; result: number; name: string }>> = {
  ...fromSea,
  kind: "voyage",
  rule: "voyages.results",
  tell: ({ ship, activity, result, name }, say) => {
    const home =
      result <= 2
        ? say.oneOf("came home with colours flying", "was cheered into harbour")
        : result <= 4
          ? say.oneOf("is back at her moorings", "came quietly home")
          : say.oneOf("limped home", "has had the worst of it");
    return `${capitalised(ship)}${say.all.length > 0 ? `, carrying ${listed(say.all)},` : ""} ${home}. Her report of a month on ${activity}: ${name.toLowerCase()} (battle result ${result}).`;
  },
};

export const lostNpcs: EventKind<InShip & { readonly lost: readonly string[] }> = {
  ...fromSea,
  kind: "npcs-lost",
  rule: "brotherhoods.npcs",
  tell: ({ ship, lost }) => `${capitalised(ship)} lost ${listed(lost)}.`,
};

export const killed: EventKind<InShip> = {
  ...fromSea,
  kind: "killed-at-sea",
  rule: "voyages.results",
  tell: ({ ship }, say) =>
    say.oneOf(
      `${say.who} was killed by a round shot aboard ${ship}.`,
      `${say.who} died on the deck of ${ship}, cutlass in hand.`,
      `${say.who} was killed when a spar came down aboard ${ship}.`,
      `${say.who} died of ${say.his} wounds aboard ${ship}, and was buried at sea.`,
    ),
};

export const tookPrize: EventKind<InShip & { readonly value: number; readonly shares: number }> = {
  ...fromSea,
  kind: "prize",
  rule: "voyages.prizes",
  tell: ({ ship, value, shares }, say) =>
    `${capitalised(ship)} brought in ${say.coins(value)} of prize money, divided into ${shares} shares.`,
};

export const unplaced: EventKind<null> = {
  kind: "promotion-commuted",
  rule: "voyages.results",
  audience: "concerned",
  tell: (_, say) => `There was no post for ${say.who} to be promoted to, so ${say.he} has an award in its place.`,
};

export const shared = entry<InShip & { readonly shares: number; readonly agent?: boolean }>(
  "prize-share",
  "voyages.prizes",
  ({ ship, shares, agent }) => `${counted(shares, "share")} in the prize of ${ship}${agent ? ", as Prize Agent" : ""}`,
);

export const paidAboard = entry("independent-pay", "voyages.debtors", () => "Pay aboard an independent");
