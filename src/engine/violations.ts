import { type Id, isAlive } from "./cast.js";
import type { GameEvent } from "./events.js";
import { cashOf } from "./ledger.js";
import type { Resolution } from "./month.js";
import { openWorld } from "./open-world.js";
import type { Ruleset } from "./ruleset.js";
import type { State } from "./world.js";

/** What is wrong with a state between months. Empty when all is well. */
export function stateViolations(ruleset: Ruleset, state: State): string[] {
  const w = openWorld(ruleset, state);
  return ruleset.subjects.flatMap((subject) => subject.violations?.(w) ?? []);
}

function ledgerViolations(opening: State, closing: State, events: readonly GameEvent[]): string[] {
  const balances = new Map<Id, number>();
  const found: string[] = [];
  for (const {
    who: [who],
    cash,
    kind,
  } of events) {
    if (cash === undefined || who === undefined) continue;
    balances.set(who, (balances.get(who) ?? cashOf(opening, who)) + cash);
    if ((balances.get(who) ?? 0) < 0) found.push(`${kind} took ${who} below nothing.`);
  }
  const unbalanced = Object.keys(closing.cast).filter(
    (who) => (balances.get(who) ?? cashOf(opening, who)) !== cashOf(closing, who),
  );
  return [...found, ...unbalanced.map((who) => `The cash ledger of ${who} does not balance.`)];
}

function eventViolations(ruleset: Ruleset, opening: State, { events, rolls }: Resolution): string[] {
  const found: string[] = [];
  const explained = new Set<string>();
  for (const event of events) {
    if (!ruleset.events.has(event.kind)) found.push(`No subject lists the event ${event.kind}.`);
    if (event.who.some((who) => !isAlive(opening, who))) found.push(`${event.kind} concerns someone dead or unknown.`);
    const isEntry = event.cash !== undefined || event.sp !== undefined;
    if (isEntry && (event.audience === "everyone" || event.who.length !== 1))
      found.push(`${event.kind} shows a ledger to others.`);
    for (const { key } of event.rolls) explained.add(key);
  }
  const unexplained = rolls.filter(({ key, secrecy }) => secrecy !== "hidden" && !explained.has(key));
  return [...found, ...unexplained.map(({ key }) => `No event shows the die ${key}.`)];
}

/** What is wrong with a resolved month. Simulations and every rule's tests ask this. */
export function monthViolations(ruleset: Ruleset, opening: State, month: Resolution): string[] {
  return [
    ...ledgerViolations(opening, month.state, month.events),
    ...eventViolations(ruleset, opening, month),
    ...stateViolations(ruleset, month.state),
  ];
}
