import type { Operation } from "./tables.js";

export const OPERATIONS: Readonly<Record<Operation, string>> = {
  siege: "siege",
  assault: "assault",
  field: "field operations",
  defence: "defence",
};

const RESULTS = ["a triumph", "a victory", "an indecisive month", "an indecisive month", "a defeat", "a rout"];

export function resultInWords(result: number): string {
  return `${RESULTS[result - 1]} (result ${result})`;
}

export const FROM_THE_FRONT = { audience: "everyone", column: "Dispatches from the front" } as const;
