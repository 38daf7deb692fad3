import { type Cell, list, paragraph, table } from "../../engine/document.js";
import type { EventKind } from "../../engine/events.js";
import { signed } from "../../engine/prose.js";
import { BATTALIONS, byRegiment, type Named } from "../regiments/index.js";
import { narrative } from "./narratives.js";
import type { Operation } from "./tables.js";
import { FROM_THE_FRONT, OPERATIONS, resultInWords } from "./wording.js";

export type Line = Readonly<{ name: string; commander: string; operation: Operation; result: number }>;

/** The three battalions of a whole regiment share its row. An operation is named only where it changes. */
function rowsOf(lines: readonly Line[]): Cell[][] {
  const rows: Cell[][] = [];
  const left = [...lines];
  let operation: Operation | undefined;
  for (let line = left.shift(); line; line = left.shift()) {
    const isWhole = left[BATTALIONS - 1]?.name.startsWith(`${line.name}, `);
    const battalions = left.splice(0, isWhole ? BATTALIONS : 0).map(({ result }) => result);
    const name = line.operation === operation ? line.name : `${line.name} (${OPERATIONS[line.operation]})`;
    operation = line.operation;
    rows.push([name, line.commander || "an NPC", line.result, battalions.join(", ")]);
  }
  return rows;
}

export const dispatch: EventKind<
  Readonly<{
    name: string;
    front: string;
    operation: Operation;
    result: number;
    /** Counts on with each month and each theatre. */
    number: number;
    lines: readonly Line[];
    fallen: readonly Named[];
  }>
> = {
  ...FROM_THE_FRONT,
  kind: "dispatch",
  rule: "campaigns.command",
  tell: ({ name, front, operation, result, number }) =>
    `From ${front}, the ${name.replace(/^The /, "")} reports ${resultInWords(result)}. ${narrative(operation, result, number)}`,
  detail: ({ lines, fallen }) => [
    ...(lines.length > 1 ? [table(["Command", "Led by", "Result", "Battalions"], rowsOf(lines))] : []),
    ...(fallen.length > 0 ? [paragraph("Among the fallen:"), list(byRegiment(fallen))] : []),
  ],
};

export const commanded: EventKind<
  Readonly<{
    name: string;
    own: number;
    fromAbove: number;
    fromStaff: number;
    die: number;
    deserted: boolean;
    result: number;
  }>
> = {
  kind: "commanded",
  rule: "campaigns.command",
  audience: "concerned",
  tell: ({ name, own, fromAbove, fromStaff, die, deserted, result }, say) => {
    const changes = [
      fromAbove && `, ${signed(fromAbove)} for ${say.his} superior's result`,
      fromStaff && `, ${signed(fromStaff)} for ${say.his} adjutant`,
    ];
    return `${say.who} commanded the ${name} with military ability ${own}${changes.filter(Boolean).join("")}, and rolled ${die}: ${resultInWords(result)}${deserted ? `, being 1 worse for ${say.his} absence` : ""}.`;
  },
};
