import { portRoyaleWith } from "./port-royale.js";
import type { Fields, Opening, Script } from "./story.js";

/** June, with every ship in port and no NPC below the captains. */
export function inPort(cast: Record<string, Fields>, opening: Opening = {}) {
  return portRoyaleWith(cast, { start: "1680-06", ...opening, dice: { sailings: 6, muster: 1, ...opening.dice } });
}

/** March, when every ship sails, with no NPC below the captains. */
export function inSpring(cast: Record<string, Fields>, opening: Opening = {}) {
  return portRoyaleWith(cast, { ...opening, dice: { muster: 1, ...opening.dice } });
}

/** Keeps every ship in port next month too. */
export const BECALMED: Script = { sailings: 6 };

/**
 * A patrol under an NPC of ability 1 who rolls 6: result 3, with death 9, courage 9, promotion 11 and one prize die.
 * No NPC dies. The 1s that stand for every man's own dice win him nothing unless the script says more.
 */
export function quietPatrol(script: Script = {}): Script {
  return {
    activity: 1,
    "captain-ability": 1,
    "battle/": 6,
    "npc-fate": 1,
    "death/": 1,
    "mention/": 1,
    "promotion/": 1,
    ...script,
  };
}

/** The same in a later month, when the captains' abilities have been rolled already. */
export function anotherPatrol(script: Script = {}): Script {
  const { "captain-ability": _, ...rest } = quietPatrol(script);
  return rest;
}
