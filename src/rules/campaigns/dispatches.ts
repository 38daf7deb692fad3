import { type Cell, list, paragraph, table } from "../../engine/document.js";
import type { EventKind, Voice } from "../../engine/events.js";
import { signed } from "../../engine/prose.js";
import { BATTALIONS, byRegiment, type Named } from "../regiments/index.js";
import type { Operation } from "./tables.js";
import { FROM_THE_FRONT, OPERATIONS, resultInWords } from "./wording.js";

export type Line = Readonly<{ name: string; commander: string; operation: Operation; result: number }>;

/** For a triumph or victory, an indecisive month, and a defeat or rout. */
const NARRATIVES: Readonly<Record<Operation, readonly [string, string][]>> = {
  siege: [
    [
      "The sap reached the wall, and the governor beat the chamade.",
      "The mine was sprung at dawn, and the keys came out by noon.",
    ],
    [
      "The trenches crept forward through the mud, and the town holds out.",
      "Much powder was burnt against walls that seem none the worse.",
    ],
    [
      "A sortie spiked the guns and fired the camp.",
      "A relieving army appeared, and the lines were abandoned by night.",
    ],
  ],
  assault: [
    ["The breach was carried at push of pike.", "The ladders held, and our colours fly from the ravelin."],
    [
      "The outworks were won, lost, and won again, to little purpose.",
      "The stormers gained the ditch and could go no farther.",
    ],
    [
      "The ladders proved short, and the ditch is full of our dead.",
      "The columns were thrown from the breach with great loss.",
    ],
  ],
  field: [
    [
      "The enemy's line broke, and his baggage is ours.",
      "A march by night turned the enemy's flank, and he left his guns behind.",
    ],
    [
      "There was much marching, and both sides have sung a Te Deum.",
      "The armies cannonaded until dusk, and slept where they stood.",
    ],
    ["Our left gave way, and the rest followed it.", "The enemy's horse caught the columns at a ford."],
  ],
  defence: [
    [
      "The besiegers were beaten from the walls, and have burnt their camp.",
      "A sally took the enemy's batteries in the rear.",
    ],
    ["The walls hold, and the garrison is eating its horses.", "The enemy sat before the works and attempted nothing."],
    ["The enemy is over the outer works.", "A gate was forced by night, and the garrison cut its way out as it could."],
  ],
};

function narrative(operation: Operation, result: number, say: Voice): string {
  const [one, other] = NARRATIVES[operation][Math.floor((result - 1) / 2)] ?? ["", ""];
  return say.oneOf(one, other);
}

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
    lines: readonly Line[];
    fallen: readonly Named[];
  }>
> = {
  ...FROM_THE_FRONT,
  kind: "dispatch",
  rule: "campaigns.command",
  tell: ({ name, front, operation, result }, say) =>
    `From ${front}, the ${name.replace(/^The /, "")} reports ${resultInWords(result)}. ${narrative(operation, result, say)}`,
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
