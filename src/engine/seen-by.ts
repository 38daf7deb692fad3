import type { Id } from "./cast.js";
import { copyOf } from "./json.js";
import { openWorld } from "./open-world.js";
import type { Ruleset } from "./ruleset.js";
import type { State } from "./world.js";

/** The game as one player may know it. Receipts, forecasts and bots see nothing else. */
export function seenBy(ruleset: Ruleset, state: State, viewer: Id): State {
  const seen = copyOf(state);
  const w = openWorld(ruleset, seen);
  for (const who in seen.cast) {
    if (who === viewer) continue;
    seen.cash[who] = 0;
    delete seen.sp[who];
  }
  for (const subject of ruleset.subjects) subject.conceal?.(w, viewer);
  return seen;
}
