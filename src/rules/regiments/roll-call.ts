import { listed } from "../../engine/prose.js";

export type Named = Readonly<{ regiment: string; rank: string; name: string }>;

function gathered(officers: readonly Named[], by: "regiment" | "rank"): [string, Named[]][] {
  return [...new Set(officers.map((officer) => officer[by]))].map((key) => [
    key,
    officers.filter((officer) => officer[by] === key),
  ]);
}

/** A line for each regiment: "Royal Marines: Major Peylac; Captains Chaval and Lanpuy". */
export function byRegiment(officers: readonly Named[]): string[] {
  return gathered(officers, "regiment").map(([regiment, its]) => {
    const ranks = gathered(its, "rank").map(
      ([rank, men]) => `${rank}${men.length > 1 ? "s" : ""} ${listed(men.map(({ name }) => name))}`,
    );
    return `${regiment}: ${ranks.join("; ")}`;
  });
}
