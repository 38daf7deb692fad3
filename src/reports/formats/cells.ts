import type { Cell, Origin, Table } from "../../engine/document.js";

export const ORIGINS: Readonly<Record<Origin, string>> = {
  text: "Figures from the rule text.",
  published: "Figures from published tables of the base game.",
  derived: "Figures worked out from the sources.",
  house: "Figures of our own, where the sources have none.",
};

export function cellText(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : String(cell ?? "");
}

/** Which columns hold only figures, and so line up on the right. */
export function figureColumns({ columns, rows }: Table): boolean[] {
  return columns.map((_, at) => rows.every((row) => /^([+-]?[\d.]+%?|-)?$/.test(cellText(row[at]))));
}
