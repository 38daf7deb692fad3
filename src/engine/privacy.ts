import type { Id } from "./cast.js";

/** Drops everyone else's entry from a slice. */
export function keepOnly(slice: Record<Id, unknown>, viewer: Id): void {
  for (const who in slice) if (who !== viewer) delete slice[who];
}

/** Puts a stock entry in place of everyone else's, where the rules need each man to have one. */
export function disguise<Entry>(slice: Record<Id, Entry>, viewer: Id, stock: (who: Id) => Entry): void {
  for (const who in slice) if (who !== viewer) slice[who] = stock(who);
}
