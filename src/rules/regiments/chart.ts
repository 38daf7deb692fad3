import { nameOf } from "../../engine/cast.js";
import { type Block, heading, paragraph, table } from "../../engine/document.js";
import { commissionOf, holdersOf, isPlayer, type Officer, vacancies } from "./officers.js";
import { SENIOR_RANKS, type SeniorRank } from "./ranks.js";
import { byStanding, isFrontier, type Regiments } from "./regiments.js";

function entryFor(w: Regiments, officer: Officer): string {
  if (!isPlayer(officer)) return `${officer.name} (${officer.ma})`;
  const { rank, brevet } = commissionOf(w, officer);
  return brevet ? `${nameOf(w, officer)} (brevet ${rank})` : nameOf(w, officer);
}

function cell(w: Regiments, regiment: string, rank: SeniorRank): string {
  const empty = vacancies(w, regiment, rank);
  const holders = holdersOf(w, regiment, rank).map((officer) => entryFor(w, officer));
  return [...holders, ...(empty > 0 ? [empty === 1 ? "vacant" : `${empty} vacant`] : [])].join(", ");
}

export function chart(w: Regiments): Block[] {
  const regiments = byStanding(w).filter((name) => !isFrontier(w, name));
  return [
    heading("The regimental chart"),
    paragraph("Officers stand in order of seniority. A figure marks an NPC, and is his military ability."),
    table(
      ["Regiment", "Colonel", "Lt Colonel", "Majors", "Captains"],
      regiments.map((regiment) => [regiment, ...SENIOR_RANKS.map((rank) => cell(w, regiment, rank))]),
    ),
  ];
}
