import { type Id, isAlive } from "./cast.js";
import type { Dice } from "./dice.js";
import { certain } from "./json.js";
import type { OrderSet } from "./orders/order-set.js";
import { printOrder } from "./orders/print.js";
import type { Ruleset } from "./ruleset.js";
import type { State, World } from "./world.js";

const noDice: Dice = (key) => {
  throw new Error(`Only a month or the GM's desk may roll ${key}.`);
};

interface Occasion {
  readonly dice?: Dice;
  readonly orders?: Map<Id, OrderSet>;
  readonly rehearsal?: boolean;
}

/** A world around this very state: steps change its slices in place. To only look at a state, give no dice. */
export function openWorld(ruleset: Ruleset, state: State, occasion: Occasion = {}): World {
  const { dice = noDice, orders = new Map(), rehearsal = false } = occasion;
  const w: World & { links: object } = {
    ...state,
    phase: "desk",
    setting: ruleset.setting,
    tables: ruleset.tables,
    links: {},
    dice,
    rollCall: {},
    rolls: [],
    rollCounts: new Map(),
    events: [],
    rehearsal,
    orders,
    doing: new Map(),
    claims: new Map(),
    print: (order) => printOrder(ruleset, w, order),
    remove: (who) => {
      if (!isAlive(w, who)) return;
      certain(w.cast[who], who).alive = false;
      w.rollCall.living = undefined;
      for (const subject of ruleset.subjects) subject.release?.(w, who);
    },
  };
  for (const subject of ruleset.subjects) if (subject.scratch) Object.assign(w, subject.scratch());
  w.links = ruleset.links(w);
  return w;
}
