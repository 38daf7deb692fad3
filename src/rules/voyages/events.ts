import { type Month, monthName } from "../../engine/calendar.js";
import type { EventKind, Voice } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { capitalised, counted, listed } from "../../engine/prose.js";
import { errand } from "./voyages.js";

const harbour = { audience: "everyone", column: "The harbour" } as const;
const fromSea = { audience: "everyone", column: "News from the sea" } as const;
type InShip = { readonly ship: string };

type OnErrand = InShip & { readonly activity: string };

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

export const sailed: EventKind<OnErrand> = {
  ...harbour,
  kind: "ship-sailed",
  rule: "voyages.sailings",
  tell: ({ ship, activity }, say) =>
    say.oneOf(
      `${capitalised(ship)} weighed anchor with ${listed(say.all)} aboard, and is away ${errand(activity)}.`,
      `${capitalised(ship)} stood out to sea ${errand(activity)}, with ${listed(say.all)} aboard.`,
      `The morning tide took ${ship} out ${errand(activity)}, and ${listed(say.all)} with her.`,
    ),
};

/** Ships that carry no player share one line. */
export const sailedUnwatched: EventKind<{ readonly ships: readonly OnErrand[] }> = {
  ...harbour,
  kind: "ships-sailed",
  rule: "voyages.sailings",
  tell: ({ ships }, say) => {
    const errands = [...new Set(ships.map(({ activity }) => activity))].map((activity) => {
      const names = ships.filter((each) => each.activity === activity).map(({ ship }) => ship);
      return `${listed(names)} ${errand(activity)}`;
    });
    return `${say.oneOf("Gone to sea with nobody of note aboard", "Cleared the harbour, with few to wave goodbye")}: ${errands.join("; ")}.`;
  },
};

export const pressed: EventKind<{ readonly activity: string }> = {
  ...harbour,
  kind: "debtor-shipped",
  rule: "voyages.debtors",
  tell: ({ activity }, say) =>
    `${say.who}, who cannot pay ${say.his} debts, has shipped in an independent, and is away ${errand(activity)}.`,
};

export const embarked: EventKind<InShip> = {
  kind: "at-sea",
  rule: "voyages.sailings",
  audience: "concerned",
  tell: ({ ship }, say) => `${say.who} was at sea in ${ship} all month, so ${say.his} weeks in town lapsed.`,
};

interface Homecoming extends OnErrand {
  readonly result: number;
  readonly name?: string;
  readonly shipLost?: boolean;
  /** The non-players who fell. */
  readonly lost: readonly string[];
  /** Told here only when no player has a share in it. */
  readonly prize?: number;
}

function landfall(she: string, result: number, say: Voice): string {
  if (result <= 2)
    return say.oneOf(
      `${she} came home with colours flying`,
      `${she} was cheered into harbour`,
      `${she} fired a salute as she came in`,
      `${she} stood in past the fort with every rag set`,
    );
  if (result <= 4)
    return say.oneOf(
      `${she} is back at her moorings`,
      `${she} came quietly home`,
      `${she} dropped anchor in the roads`,
      `${she} warped in on the evening tide`,
      `${she} made the harbour without fuss`,
    );
  return say.oneOf(
    `${she} limped home`,
    `${she} crept in by night`,
    `${she} came in with her pumps going`,
    `${she} was towed in under jury rig`,
  );
}

export const fought: EventKind<Homecoming> = {
  ...fromSea,
  kind: "voyage",
  rule: "voyages.results",
  tell: ({ ship, activity, result, name, shipLost, lost, prize }, say) => {
    const she = capitalised(ship) + (say.all.length > 0 ? `, carrying ${listed(say.all)},` : "");
    const home = shipLost
      ? `${she} was lost ${errand(activity)}, and those who lived came home in the boats`
      : `${landfall(she, result, say)} after a month ${errand(activity)}`;
    const reckoning = [
      ...(prize ? [`took ${say.coins(prize)}`] : []),
      ...(lost.length > 0 ? [`lost ${listed(lost)}`] : []),
    ];
    const tally = reckoning.length > 0 ? ` ${shipLost ? "They" : "She"} ${reckoning.join(", but ")}.` : "";
    return `${home}${name ? `: ${name.toLowerCase()}` : ""} (battle result ${result}).${tally}`;
  },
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
      `${say.who} was killed by a musket ball in the tops of ${ship}.`,
      `${say.who} died when a gun burst aboard ${ship}.`,
    ),
};

export const tookPrize: EventKind<InShip & { readonly value: number; readonly shares: number }> = {
  ...fromSea,
  kind: "prize",
  rule: "voyages.prizes",
  tell: ({ ship, value, shares }, say) =>
    say.oneOf(
      `${capitalised(ship)} brought in ${say.coins(value)} of prize money, divided into ${shares} shares.`,
      `There were ${say.coins(value)} to divide aboard ${ship}, in ${shares} shares.`,
      `The plunder of ${ship} came to ${say.coins(value)}, counted out on the capstan in ${shares} shares.`,
    ),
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
