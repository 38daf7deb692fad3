import { type Month, monthName } from "../engine/calendar.js";
import { findByName, type Id, isAlive } from "../engine/cast.js";
import { openWorld } from "../engine/open-world.js";
import { Refusal } from "../engine/refusal.js";
import { fold } from "../engine/spelling.js";
import type { Game, GameMonth } from "./game.js";

/** A character, living or dead, or an NPC. */
export interface Person {
  readonly id: Id;
  readonly name: string;
  /** His kind, if he is an NPC. */
  readonly npc?: string;
  /** The published month that was his last. */
  readonly left?: Month;
}

function castOf({ desk }: GameMonth): Person[] {
  return Object.entries(desk.state.cast).flatMap(([id, { name, alive }]) => (alive ? [{ id, name }] : []));
}

function npcsOf({ ruleset, desk }: GameMonth): Person[] {
  const w = openWorld(ruleset, desk.state);
  return [...ruleset.npcs.values()].flatMap(({ kind, names }) =>
    names.all(w).map((id) => ({ id, name: names.label(w, id) ?? id, npc: kind })),
  );
}

/** Those not living in this month: gone before it, retired at its desk, or yet to come. */
async function absentFrom(game: Game, { desk, month }: GameMonth): Promise<Person[]> {
  const rows = await game.records.characters.all(game.id);
  return rows
    .filter(({ id, left, joined }) => !isAlive(desk.state, id) && (left || joined > month || id in desk.state.cast))
    .map(({ id, name, left }) => ({ id, name, left: left ?? undefined }))
    .reverse();
}

function pick(people: readonly Person[], typed: string): Person {
  const byKey = Object.fromEntries(people.map((one) => [one.npc ? `${one.npc}:${one.id}` : one.id, one]));
  return byKey[findByName(byKey, typed)] as Person;
}

/** Where a name fits several people, a living character is meant. The dead are asked about only if it fits none. */
async function findAmong(game: Game, month: GameMonth, typed: string, npcs: readonly Person[]): Promise<Person> {
  const living = castOf(month);
  const exact = (people: readonly Person[]): Person | undefined =>
    people.find(({ id }) => id === typed) ?? people.find(({ name }) => fold(name) === fold(typed));
  const known = exact(living);
  if (known) return known;
  const others = [...npcs, ...(await absentFrom(game, month))];
  const named = exact(others);
  if (named) return named;
  try {
    return pick(living, typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return pick([...living, ...others], typed);
  }
}

export function findPerson(game: Game, month: GameMonth, typed: string): Promise<Person> {
  return findAmong(game, month, typed, npcsOf(month));
}

export function findCharacter(game: Game, month: GameMonth, typed: string): Promise<Person> {
  return findAmong(game, month, typed, []);
}

export function refuseTheAbsent(month: GameMonth, { id, name, npc, left }: Person): void {
  if (npc || isAlive(month.desk.state, id)) return;
  if (left && left < month.month) throw new Refusal(`${name} left the game in ${monthName(left)}.`);
  if (id in month.desk.state.cast) throw new Refusal(`${name} has left the game.`);
  throw new Refusal(`${name} had not yet joined the game in ${monthName(month.month)}.`);
}

/** One who can act in this month. */
export async function findLiving(game: Game, month: GameMonth, typed: string): Promise<Person> {
  const person = await findCharacter(game, month, typed);
  refuseTheAbsent(month, person);
  return person;
}
