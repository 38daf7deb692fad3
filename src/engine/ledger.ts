import type { Id } from "./cast.js";
import type { Roll } from "./dice.js";
import { type EventKind, NO_ROLLS, type Recording, type Voice } from "./events.js";

export interface Balances {
  readonly cash: Record<Id, number>;
  /** Status points so far this month. */
  readonly sp: Record<Id, number>;
}

/** A reason for cash or status points to change. Each line of a ledger is an event that only its owner sees. */
export type Entry<Data = null> = EventKind<Data> & { readonly audience: "concerned" };

export function entry<Data = null>(kind: string, rule: string, tell: (data: Data, say: Voice) => string): Entry<Data> {
  return { kind, rule, audience: "concerned", tell };
}

export interface Change {
  readonly cash?: number;
  readonly sp?: number;
  readonly rolls?: readonly Roll[];
}

export function cashOf(w: Balances, who: Id): number {
  return w.cash[who] ?? 0;
}

export function spOf(w: Balances, who: Id): number {
  return w.sp[who] ?? 0;
}

/** The only way in which cash or status points change. A change of nothing writes no line. */
export function post<Data>(
  w: Balances & Recording,
  who: Id,
  change: Change,
  reason: Entry<Data>,
  data: NoInfer<Data>,
): void {
  const { cash = 0, sp = 0, rolls = NO_ROLLS } = change;
  if (cash === 0 && sp === 0 && rolls.length === 0) return;
  if (!Number.isSafeInteger(cash) || !Number.isSafeInteger(sp) || cashOf(w, who) + cash < 0) {
    throw new Error(`${reason.kind} cannot post ${cash} in cash and ${sp} SP to ${who}, who has ${cashOf(w, who)}.`);
  }
  w.cash[who] = cashOf(w, who) + cash;
  w.sp[who] = spOf(w, who) + sp;
  const { kind, rule, audience } = reason;
  w.events.push({
    kind,
    rule,
    who: [who],
    audience,
    phase: w.phase,
    rolls,
    data,
    cash: cash || undefined,
    sp: sp || undefined,
  });
}
