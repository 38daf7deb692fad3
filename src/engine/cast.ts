import { z } from "zod";
import { certain, entryOf } from "./json.js";
import { listed } from "./prose.js";
import { Refusal } from "./refusal.js";
import { fold, slug, suggestion } from "./spelling.js";

/** Fixed when a character joins, never reused, and unchanged by renaming: dice keys are made from it. */
export type Id = string;

export interface Character {
  name: string;
  alive: boolean;
  woman?: boolean;
}

export type Cast = Record<Id, Character>;
type WithCast = { readonly cast: Cast };

/** A world remembers who is living, since nearly every step asks. It forgets whenever a man joins or dies. */
export interface RollCall {
  readonly rollCall: { living?: readonly Id[] };
}

export const castSchema: z.ZodType<Cast> = z.record(
  z.string(),
  z.object({ name: z.string(), alive: z.boolean(), woman: z.boolean().optional() }),
);

export function nameOf(w: WithCast, who: Id): string {
  return certain(w.cast[who], who).name;
}

export function isAlive(w: WithCast, who: Id): boolean {
  return entryOf(w.cast, who)?.alive === true;
}

/** In order of id, so that nothing can depend on who joined first. */
export function living(w: WithCast & Partial<RollCall>): Id[] {
  if (w.rollCall?.living) return w.rollCall.living.slice();
  const ids: Id[] = [];
  for (const who in w.cast) if (w.cast[who]?.alive) ids.push(who);
  ids.sort();
  if (w.rollCall) w.rollCall.living = ids.slice();
  return ids;
}

/** "OlV" for Olivier le Vasseur. */
export function initialsOf(name: string): string {
  return (name.normalize("NFC").match(/(?<![\p{L}\p{N}\p{M}'’])[\p{L}\p{N}]/gu) ?? []).join("");
}

export function freshId(name: string, isTaken: (id: Id) => boolean): Id {
  // Ids are keys of plain objects, where "constructor" is already spoken for.
  const isFree = (id: Id): boolean => !isTaken(id) && !(id in Object.prototype);
  let id = slug(name);
  for (let n = 2; !isFree(id); n++) id = `${slug(name)}-${n}`;
  return id;
}

export const MAX_NAME_LENGTH = 60;

/** A name tidied for the record, or a refusal that says what is wrong with it. */
export function properName(typed: string): string {
  if (typed.length > MAX_NAME_LENGTH * 4) throw new Refusal(`A name may have at most ${MAX_NAME_LENGTH} letters.`);
  if (/[\r\n\u2028\u2029]|(?!\t)\p{Cc}/u.test(typed.trim()))
    throw new Refusal("A name must be one line of plain text.");
  const name = typed
    .normalize("NFC")
    // Joiners are part of the spelling in Persian and Indic scripts, and hold an emoji together.
    .replace(/(?<=\P{ASCII})([\u200c\u200d])(?=\P{ASCII})|\p{Cf}/gu, "$1")
    .replace(/\s+/g, " ")
    .trim();
  if (!/\p{L}/u.test(name)) throw new Refusal(`"${name}" is not a name: it needs at least one letter.`);
  if (name.length > MAX_NAME_LENGTH) throw new Refusal(`A name may have at most ${MAX_NAME_LENGTH} letters.`);
  return name;
}

/** Orders name men by their initials, so no two of the living may share them. */
export function refuseClashingName(w: WithCast, name: string, bearer?: Id): void {
  const initials = fold(initialsOf(name));
  for (const who of living(w)) {
    const other = nameOf(w, who);
    if (who === bearer) continue;
    if (fold(other) === fold(name)) throw new Refusal(`${other} is already in the game.`);
    if (fold(initialsOf(other)) === initials) {
      throw new Refusal(
        `${name} would share the initials ${initialsOf(name)} with ${other}. Add a middle name, or choose another.`,
      );
    }
  }
}

/** The one person meant by a full name, initials, or any part of a name. */
export function findByName(people: Readonly<Record<Id, { readonly name: string }>>, typed: string): Id {
  const wanted = fold(typed);
  const all = Object.entries(people).map(([id, { name }]) => ({ id, name, folded: fold(name) }));
  const readings: ((person: (typeof all)[number]) => boolean)[] = [
    ({ folded }) => folded === wanted,
    ({ id }) => id === typed,
    ({ name }) => fold(initialsOf(name)) === wanted.replaceAll(" ", ""),
    ({ folded }) => ` ${folded} `.includes(` ${wanted} `),
    ({ folded }) => wanted !== "" && folded.includes(wanted),
  ];
  for (const fits of readings) {
    const [first, ...others] = all.filter(fits);
    if (first && others.length === 0) return first.id;
    if (first) {
      const names = [first, ...others].map(({ name }) => name).sort();
      throw new Refusal(`"${typed}" could be ${listed(names, "or")}. Give more of the name.`);
    }
  }
  throw new Refusal(`Nobody is called "${typed}". ${suggestion(typed, all.map(({ name }) => name).sort())}`);
}

/** For a subject's `violations`: types cannot catch a `release` that forgets something. */
export function heldByTheDead(w: WithCast, what: string, holders: readonly Id[]): string[] {
  return holders.filter((who) => !isAlive(w, who)).map((who) => `${who} is gone, but still has ${what}.`);
}
