// What the order form offers one man. All of it is asked of the order definitions, on what he may know.
import { type Id, isAlive } from "../../engine/cast.js";
import { highestDice } from "../../engine/dice.js";
import { resolveMonth } from "../../engine/month.js";
import { openWorld } from "../../engine/open-world.js";
import type { OrderKind } from "../../engine/orders/kinds.js";
import { obstacle, openChoices } from "../../engine/orders/obstacles.js";
import { type Args, NO_ORDERS, type Order } from "../../engine/orders/order-set.js";
import type { Ruleset } from "../../engine/ruleset.js";
import type { State, World } from "../../engine/world.js";

export interface Offer {
  readonly kind: OrderKind<World>;
  /** Its chapter in the rule book. */
  readonly chapter: string;
  /** Some ways of giving it that would go ahead, each in the world where it would. Empty if it is closed to him. */
  readonly open: readonly { readonly w: World; readonly args: Args }[];
}

/** The town as the weeks would find it if his other orders went well: a club joined, a loan taken. */
function afterOrders(ruleset: Ruleset, seen: State, who: Id, before: readonly Order[]): World[] {
  if (before.length === 0) return [];
  const opening = { ...ruleset, weekStart: [], weekly: [], after: [] };
  const { state } = resolveMonth(opening, seen, { [who]: { ...NO_ORDERS, before } }, highestDice, { rehearsal: true });
  return isAlive(state, who) ? [openWorld(ruleset, { ...state, month: seen.month })] : [];
}

export function offersTo(ruleset: Ruleset, seen: State, who: Id, before: readonly Order[]): Offer[] {
  const worlds = [openWorld(ruleset, seen), ...afterOrders(ruleset, seen, who, before)];
  const offers = ruleset.subjects.flatMap(({ title, orders = [] }) =>
    orders.map((kind) => ({
      kind,
      chapter: title,
      open: worlds.flatMap((w) => openChoices(w, kind, who).map((args) => ({ w, args }))),
    })),
  );
  return [...new Map(offers.map((offer) => [offer.kind.kind, offer])).values()];
}

/** The least and the most cash that its open choices need. */
export function priceRange({ kind, open }: Offer, who: Id): [number, number] {
  const costs = open.map(({ w, args }) => kind.cost?.(w, who, args) ?? 0).sort((a, b) => a - b);
  return [costs[0] ?? 0, costs.at(-1) ?? 0];
}

/** What it would need with this value in one slot, or undefined if no open choice can take that value. */
export function priceWith({ kind, open }: Offer, who: Id, slot: string, value: string): number | undefined {
  const alike = open.filter(({ args }) => args[slot] === value);
  const tries = alike.length > 0 ? alike : [...open.slice(0, 4), ...open.slice(-4)];
  const costs = tries.flatMap(({ w, args }) => {
    const tried = { ...args, [slot]: value };
    return obstacle(w, kind, who, tried) === undefined ? [kind.cost?.(w, who, tried) ?? 0] : [];
  });
  return costs.length > 0 ? Math.min(...costs) : undefined;
}
