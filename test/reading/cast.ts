import { openWorld } from "../../src/engine/open-world.js";
import type { OrderSet } from "../../src/engine/orders/order-set.js";
import { printOrders } from "../../src/engine/orders/print.js";
import { otherWorld } from "../../src/reading/meaning/other-worlds.js";
import { readOrders } from "../../src/reading/read-orders.js";
import { receiptFor } from "../../src/receipts/receipt.js";
import { paris } from "../../src/rulesets/paris/index.js";
import { parisWith } from "../support/paris.js";
import { portRoyaleWith } from "../support/port-royale.js";

/** March 1680, with the cast that every sample message assumes. Jack is the writer. */
export const march = portRoyaleWith(
  {
    "Jack Rackham": { sl: 4, cash: 200, strength: 12, constitution: 11 },
    "Anne Bonny": { sl: 5, cash: 260, club: "The Sea Monster" },
    "Edward Teach": { sl: 7, cash: 420, club: "Rat and Parrot" },
    "Henry Morgan": { sl: 11, cash: 1500, club: "The Slimy Deck" },
    "Olivier le Vasseur": { sl: 3, cash: 140 },
    "Bartholomew Roberts": { sl: 2, cash: 90 },
  },
  // Posts are left vacant, since no message could know which of them the dice had filled.
  {
    dice: { muster: 1 },
    mistresses: { "Molly Malone": { sl: 4 }, "Rosa Delgado": { sl: 6 }, "Kitty Fisher": { sl: 9 } },
  },
);

/** The same month in Paris, where Gaston is the writer. */
const marchInParis = parisWith(
  {
    "Gaston de Bidet": { sl: 6, cash: 2000 },
    "Luc Marchand": { sl: 8, club: "Blue Gables" },
    "Henri d'Aubigny": { sl: 12, club: "Bothwell's" },
    "Pierre Lefèvre": { sl: 5, club: "Frog & Peach" },
    "Armand St. Clair": { sl: 9, club: "Hunter's" },
    "Jean-Paul Dubois": { sl: 3 },
  },
  { mistresses: { "Fifi Lamour": { sl: 5 }, "Marguerite de Valois": { sl: 8 }, "Céline Moreau": { sl: 7 } } },
);

export function inParis(text: string, onFile?: OrderSet) {
  return receiptFor(marchInParis.ruleset, marchInParis.state, marchInParis.id("Gaston"), text, onFile);
}

const otherWorlds = [otherWorld(march.ruleset, paris)];

export const jack = march.id("Jack");

/** Jack's message, read and printed in the plain form. */
export function read(text: string, onFile?: OrderSet) {
  const reading = readOrders(march.ruleset, march.state, jack, text, onFile);
  const said = (severity: string) =>
    reading.problems.filter((one) => one.severity === severity).map((one) => one.message);
  const plain = printOrders(march.ruleset, openWorld(march.ruleset, march.state), reading.set);
  return { ...reading, plain, errors: said("error"), warnings: said("warning") };
}

export function guesses(text: string) {
  return read(text).held.map(({ guess }) => guess);
}

export function inPortRoyale(text: string, onFile?: OrderSet) {
  return receiptFor(march.ruleset, march.state, jack, text, onFile, { otherWorlds });
}

export function receipt(text: string, onFile?: OrderSet) {
  return inPortRoyale(text, onFile).receipt;
}
