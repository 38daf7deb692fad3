import { openWorld } from "../../src/engine/open-world.js";
import { parisWith } from "./paris.js";
import { type Fields, type Opening, type Played, type Script, type Story, scripted } from "./story.js";

export const PM = "Picardy Musketeers";
export const FRONTIER = "Frontier Regiment";

/** Every NPC has ability 3, and the frontier is in the field. NPCs hold only the colonelcies, unless `full`. */
export function armyWith(
  cast: Record<string, Fields>,
  { full = false, ...opening }: Opening & { full?: boolean } = {},
) {
  const dice = { "post-held": full ? 6 : 1, "officer-ability": 3, "operation/frontier": 6, ...opening.dice };
  const soldiers = Object.entries(cast).map(([name, fields]) => [name, { ma: 3, ...fields }]);
  return parisWith(Object.fromEntries(soldiers), { ...opening, dice });
}

/** June, with every brigade in the field and every division at field operations. */
export function summerWith(cast: Record<string, Fields>, opening: Opening & { full?: boolean } = {}) {
  return armyWith(cast, { start: "1680-06", ...opening, dice: { commitment: 6, "operation/": 6, ...opening.dice } });
}

export function officer(rank: string, more: Fields = {}): Fields {
  return { regiment: PM, rank, sl: 8, ...more };
}

/** Every result is 3 for ability 3, and nobody is hit or wins anything, unless the script says otherwise. */
export function quietly(game: Story, orders: Record<string, string> = {}, script: Script = {}) {
  const calm = {
    "/battle/": 4,
    "/death/": 1,
    "/mention/": 1,
    "/promotion/": 1,
    "/plunder/": 1,
    "/officer-falls/": 1,
    "/officer-ability/": 3,
    "/retirement/": 1,
    "/post-filled/": 1,
  };
  return game.play(orders, script, scripted(calm).dice);
}

export function quietlyFor(months: number, game: Story, orders: Record<string, string> = {}): Played {
  const month = quietly(game, orders);
  return months > 1 ? quietlyFor(months - 1, month, orders) : month;
}

type Line = { name: string; commander: string; result: number };

/** Each command in the month's dispatches, by name. */
export function commands(month: Played) {
  const lines = month.events("dispatch").flatMap(({ data }) => (data as { lines: Line[] }).lines);
  return Object.fromEntries(lines.map((line) => [line.name, line]));
}

/** What his 2d6 needed for each thing. */
export function numbers(month: Played, name: string) {
  const throws = month.events("personal-outcome").filter(({ who }) => who[0] === month.id(name));
  return Object.fromEntries(
    throws.map(({ data }) => data as { what: string; needed: number }).map(({ what, needed }) => [what, needed]),
  );
}

/** The words of the gazette's standing matter, such as the regimental chart. */
export function gazetteOf({ ruleset, state }: Story) {
  return JSON.stringify(ruleset.subjects.flatMap((subject) => subject.gazette?.(openWorld(ruleset, state)) ?? []));
}
