import { living } from "../engine/cast.js";
import { type Block, type Cell, table } from "../engine/document.js";
import type { FieldValue } from "../engine/fields.js";
import { openWorld } from "../engine/open-world.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { State } from "../engine/world.js";

export function fieldCell(value: FieldValue): string | number {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value ?? "";
}

/** The living, highest first. A column in which nobody has anything is left out. */
export function standings(ruleset: Ruleset, state: State): Block {
  const w = openWorld(ruleset, state);
  const men = living(w);
  const fields = ruleset.fields.filter(
    ({ name, seen, get }) => name === "name" || (seen === "standings" && men.some((who) => get(w, who))),
  );
  const level = ruleset.fields.find(({ name }) => name === "sl");
  const levelOf = (who: string): number => Number(level?.get(w, who));
  const rows: Cell[][] = men
    .sort((a, b) => levelOf(b) - levelOf(a))
    .map((who) => fields.map(({ get }) => fieldCell(get(w, who))));
  return table(
    fields.map((field) => (field === level ? "SL" : field.label)),
    rows,
  );
}
