import type { Phase } from "../calendar.js";
import type { Id } from "../cast.js";
import type { Args, Order } from "./order-set.js";

/** "refused" could not be tried, "failed" was tried and lost to the dice or a rival, "lapsed" never arose. */
export type Outcome = "done" | "failed" | "refused" | "lapsed";

/** An order being carried out. */
export interface Claim<A = Args> {
  readonly who: Id;
  readonly order: Order;
  readonly args: A;
  readonly phase: Phase;
  outcome: Outcome;
  /** Set once a step has taken up this week's order. */
  handled?: true;
  reason?: string;
  /** Why riders were dropped from an order that otherwise went ahead. */
  snags?: string[];
}
