import type { OrderSet } from "../orders/order-set.js";

export interface Problem {
  /** An error cannot be read or cannot succeed. A warning may fail, or looks like a slip. */
  readonly severity: "error" | "warning";
  /** Null when it concerns the whole set, or an order from an earlier message. */
  readonly line: number | null;
  readonly message: string;
}

/** A message, read over whatever orders were already on file. */
export interface Reading {
  readonly set: OrderSet;
  readonly problems: readonly Problem[];
}
