import { list } from "../../engine/document.js";
import type { EventKind, Voice } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { listed } from "../../engine/prose.js";
import type { Pair, Side } from "../duels/index.js";
import type { BallWound } from "./pistol-duels.js";

export interface Shot {
  readonly round: number;
  readonly phase: number;
  readonly side: Side;
  /** Absent when he fired wide. */
  readonly die?: number;
  readonly wound?: BallWound;
}

interface Fight {
  readonly shots: readonly Shot[];
  readonly winner: Side | null;
  readonly dead: Pair<boolean>;
}

export function harmInWords({ fatal, endurance, share, strength, forGood }: BallWound): string {
  const losses = [
    endurance && `${endurance} endurance`,
    share && `1/${share} of endurance`,
    strength && `${strength} strength`,
  ];
  const lost = listed(losses.flatMap((loss) => loss || []));
  return fatal ? "death" : lost ? `${lost} lost${forGood ? " for good" : ""}` : "no harm done";
}

function shotInWords({ round, phase, side, die, wound }: Shot, say: Voice): string {
  const [man, foe] = side === 0 ? [say.who, say.other] : [say.other, say.who];
  const result = wound ? `hits ${foe} in the ${wound.where}: ${harmInWords(wound)}` : "misses";
  return `Round ${round}, phase ${phase}: ${man} fires ${die === undefined ? "wide, on purpose" : `(rolling ${die}) and ${result}`}.`;
}

function result({ shots, winner, dead }: Fight, say: Voice): string {
  const hit = shots.some((shot) => shot.wound);
  if (winner === null)
    return dead[0] ? "Both fell dead." : `${hit ? "Both were" : "Neither was"} hit, and it was called a draw.`;
  const [victor, loser] = winner === 0 ? [say.who, say.other] : [say.other, say.who];
  if (dead.includes(true)) return `${victor} won, and ${loser} fell dead.`;
  return hit ? `${loser} was hit, and ${victor} won.` : `Nobody was hit, and ${victor} won by coming nearest.`;
}

export const fought: EventKind<Fight> = {
  kind: "pistol-duel",
  rule: "duels.pistols",
  audience: "everyone",
  column: "Affairs of honour",
  tell: (fight, say) =>
    `${say.oneOf(
      `${say.who} and ${say.other} fought a duel with pistols, at twenty paces.`,
      `${say.who} met ${say.other} in a duel with pistols, with a surgeon standing by.`,
    )} ${result(fight, say)}`,
  detail: ({ shots }, say) => [list(shots.map((shot) => shotInWords(shot, say)))],
};

export const firedWide = entry("fired-wide", "duels.pistols", () => "Standing fire, and firing wide");
