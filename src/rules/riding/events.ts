import { list } from "../../engine/document.js";
import type { EventKind, Voice } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { counted, listed } from "../../engine/prose.js";
import type { Side } from "../duels/index.js";

export const hired = entry("horse-hire", "riding.horses", () => "The hire of a hack");
export const bought = entry<{ breed: string }>("war-horse-bought", "riding.horses", ({ breed }) => `A ${breed}`);
export const wonRace = entry("race-status", "riding.races", () => "Winning a race");
export const wonCombat = entry(
  "mounted-combat-status",
  "riding.combat",
  () => "Winning a combat of horse against foot",
);

const PACES = { gallop: "", burst: "put on a burst of speed and ", tired: "flagged and " };
const MANNERS = { hop: "hopped", leap: "leapt", pivot: "pivoted round", scramble: "scrambled past", balk: "balked at" };

export interface Leg {
  readonly obstacle: string;
  readonly pace: keyof typeof PACES;
  readonly manner: keyof typeof MANNERS;
}

export interface Ride {
  readonly lengths: number;
  readonly legs: readonly Leg[];
}

/** The riders are named in the order in which they finished. */
export const raced: EventKind<{ readonly rides: readonly Ride[] }> = {
  kind: "race",
  rule: "riding.races",
  audience: "everyone",
  tell: ({ rides: [first, second] }, say) => {
    if (!first || !second) return `${say.who} rode the course.`;
    const lead = first.lengths - second.lengths;
    const result = lead > 0 ? `${say.who} won by ${counted(lead, "length")}` : "It ended in a dead heat";
    return `${listed(say.all)} raced over the obstacles. ${result}.`;
  },
  detail: ({ rides }, say) => [
    list(
      rides.map(({ legs, lengths }, at) => {
        const story = legs.map(
          ({ obstacle, pace, manner }, leg) =>
            `${pace === legs[leg - 1]?.pace ? "" : PACES[pace]}${MANNERS[manner]} the ${obstacle}`,
        );
        return `${say.all[at]} ${story.join("; ")}: ${counted(lengths, "length")} made.`;
      }),
    ),
  ],
};

export interface Pass {
  readonly turn: number;
  readonly side: Side;
  readonly damage: number;
  readonly move?: "wheel" | "dressage";
}

function passInWords({ turn, side, damage, move }: Pass, say: Voice): string {
  if (side === 1) return `Turn ${turn}: ${say.other} thrusts up at the saddle, for ${damage}.`;
  if (move === "dressage") return `Turn ${turn}: ${say.who} has the horse trample ${say.other}, for ${damage}.`;
  return `Turn ${turn}: ${say.who} cuts down from the saddle, for ${damage}${move ? `, then wheels and knocks ${say.other} flat` : ""}.`;
}

export const foughtMounted: EventKind<{ readonly passes: readonly Pass[]; readonly winner: Side | null }> = {
  kind: "mounted-combat",
  rule: "riding.combat",
  audience: "everyone",
  tell: ({ winner }, say) =>
    `${say.who} rode against ${say.other}, who stood on foot. ${winner === null ? "Neither prevailed" : `${say.all[winner]} won`}.`,
  detail: ({ passes }, say) => (passes.length > 0 ? [list(passes.map((pass) => passInWords(pass, say)))] : []),
};
