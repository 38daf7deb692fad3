import { isAlive } from "../cast.js";
import type { World } from "../world.js";
import type { Claim } from "./claims.js";
import type { OrderKind } from "./kinds.js";
import { obstacle } from "./obstacles.js";
import { refuse, takeUp } from "./outcomes.js";

function performWeekly<W extends World>(w: W, kind: OrderKind<W>): void {
  const claims: Claim[] = [];
  for (const claim of w.doing.values()) {
    if (claim.order.kind !== kind.kind) continue;
    claim.handled = true;
    if (claim.outcome === "done" && isAlive(w, claim.who)) claims.push(claim);
  }
  if (kind.each) for (const claim of claims) kind.each(w, claim);
  else if (claims.length > 0) kind.together(w, claims);
}

function performMonthly<W extends World>(w: W, kind: OrderKind<W>): void {
  const sound: Claim[] = [];
  for (const [who, { before }] of w.orders) {
    for (const order of before) {
      if (order.kind !== kind.kind || !isAlive(w, who)) continue;
      const claim = takeUp(w, who, order);
      const reason =
        obstacle(w, kind, who, order.args) ?? (w.rehearsal ? undefined : kind.consent?.(w, who, order.args));
      if (reason) refuse(w, claim, reason);
      else if (kind.each) kind.each(w, claim);
      else sound.push(claim);
    }
  }
  if (sound.length > 0) kind.together?.(w, sound);
}

/** Carries out everyone's orders of one kind: this week's in a weekly step, and the month's in any other. */
export function carryOut<W extends World>(w: W, kind: OrderKind<W>): void {
  if (typeof w.phase === "number") performWeekly(w, kind);
  else performMonthly(w, kind);
}
