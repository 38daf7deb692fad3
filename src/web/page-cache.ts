import { LRUCache } from "lru-cache";
import { addMonths } from "../engine/calendar.js";
import type { Game } from "../host/games/game.js";

const MOST_KEPT = 200;

const everyCache: { clear(): void }[] = [];

/** Games begun from one seed share their secret, so a new site, on its own database, must start with nothing kept. */
export function forgetPages(): void {
  for (const cache of everyCache) cache.clear();
}

/**
 * Keeps what is made from a game's published months. Only a publication or an amendment changes those, and the key
 * holds both, read from the database each time: so several servers need tell each other nothing.
 */
export function rememberer<T extends object | string>(): (
  game: Game,
  what: string,
  make: () => Promise<T>,
) => Promise<T> {
  const kept = new LRUCache<string, T>({ max: MOST_KEPT });
  everyCache.push(kept);
  return async (game, what, make) => {
    const { hiddenSecret, id, openMonth } = game.row;
    const edition = await game.records.editions.lastNumber(id, addMonths(openMonth, -1));
    // The secret tells apart games of one name in different databases.
    const key = `${hiddenSecret} ${id} ${openMonth} ${edition} ${what}`;
    const made = kept.get(key) ?? (await make());
    kept.set(key, made);
    return made;
  };
}
