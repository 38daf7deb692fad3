import type { State } from "../engine/world.js";
import type { Clubs } from "../rules/clubs/index.js";
import type { Mistresses } from "../rules/mistresses/index.js";

/** The subjects that every ruleset has, and so all that the lab may assume of one. */
export type Town = Clubs & Mistresses;

/** A ruleset forgets the type of its world. Given a bare state, only its slices may be read. */
export function townOf(state: State): Town {
  return state as Town;
}
