import type { Id } from "../../engine/cast.js";
import { paragraph, table } from "../../engine/document.js";
import type { EventKind, Voice } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";
import { counted, listed, signed } from "../../engine/prose.js";
import type { Operation } from "./tables.js";
import { OPERATIONS, resultInWords } from "./wording.js";

export type Line = Readonly<{ name: string; commander: string; operation: Operation; result: number }>;

export interface Befell {
  readonly who: Id;
  readonly rank: string;
  readonly unit: string;
  readonly result: number;
  fate?: "wounded" | "captured" | "killed";
  fled?: true;
  mention?: true;
  promotion?: string;
  plunder?: number;
}

const news = { audience: "everyone", column: "Dispatches from the front" } as const;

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

export const dispatch: EventKind<
  Readonly<{
    name: string;
    front: string;
    operation: Operation;
    result: number;
    lines: readonly Line[];
    fallen: readonly string[];
  }>
> = {
  ...news,
  kind: "dispatch",
  rule: "campaigns.command",
  tell: ({ name, front, operation, result }, say) =>
    `From ${front}, the ${name.replace(/^The /, "")} reports ${resultInWords(result)}. ${narrative(operation, result, say)}`,
  detail: ({ lines, fallen }) => [
    ...(lines.length > 1
      ? [
          table(
            ["Command", "Led by", "Operation", "Result"],
            lines.map((line) => [line.name, line.commander || "an NPC", OPERATIONS[line.operation], line.result]),
          ),
        ]
      : []),
    ...(fallen.length > 0 ? [paragraph(`Among the fallen: ${listed(fallen)}.`)] : []),
  ],
};

export const matrix: EventKind<{ readonly rows: readonly Befell[] }> = {
  ...news,
  kind: "campaign-matrix",
  rule: "campaigns.outcomes",
  tell: ({ rows }) => `The returns give the fortunes of ${counted(rows.length, "gentleman", "gentlemen")} under fire.`,
  detail: ({ rows }, say) => [
    table(
      ["Name", "Serving with", "Result", "Fate", "Mention", "Promoted to", "Plunder"],
      rows.map((row) => [
        `${row.rank} ${say.name(row.who)}`,
        row.unit,
        row.result,
        [row.fate, row.fled && "ran"].filter(Boolean).join(", ") || "unhurt",
        row.mention ? "yes" : "",
        row.promotion ?? "",
        row.plunder ?? "",
      ]),
    ),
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

export const exposed: EventKind<
  Readonly<{ unit: string; operation: Operation; result: number; base: number; death: number }>
> = {
  kind: "under-fire",
  rule: "campaigns.outcomes",
  audience: "concerned",
  tell: ({ unit, operation, result, base, death }, say) =>
    `${say.who} was with the ${unit} (${OPERATIONS[operation]}, result ${result}). The table's death number is ${base}, which rank, post and regiment make ${death}.`,
};

export const struck: EventKind<Readonly<{ die: number; excess: number; fate: string }>> = {
  kind: "struck-down",
  rule: "campaigns.wounds",
  audience: "concerned",
  tell: ({ die, excess, fate }, say) =>
    `${say.who} rolled ${die} for ${say.his} fate, and added ${excess} for passing the death number: ${fate}.`,
};

type Where = Readonly<{ front: string; unit: string }>;

export const killed: EventKind<Where> = {
  kind: "killed-in-action",
  rule: "campaigns.wounds",
  audience: "everyone",
  column: "Obituaries",
  tell: ({ front, unit }, say) =>
    say.oneOf(
      `${say.who} is dead, killed in action with the ${unit}.`,
      `Letters from ${front} bring word that ${say.who} was killed by a musket ball.`,
      `${say.who} was killed with the ${unit}, and is buried where ${say.he} fell.`,
    ),
};

export const captured: EventKind<Where> = {
  ...news,
  kind: "captured",
  rule: "campaigns.wounds",
  tell: (_, say) =>
    say.oneOf(
      `${say.who} was cut off, and is the enemy's prisoner.`,
      `${say.who} has given up ${say.his} sword, and is a prisoner.`,
    ),
};

export const wounded: EventKind<Where> = {
  ...news,
  kind: "wounded-in-action",
  rule: "campaigns.wounds",
  tell: (_, say) =>
    say.oneOf(
      `${say.who} was carried from the field, seriously wounded.`,
      `${say.who} is seriously wounded, but the surgeons have hopes.`,
    ),
};

export const injured: EventKind<Readonly<{ endurance: number; maimed: boolean }>> = {
  kind: "serious-wound",
  rule: "campaigns.wounds",
  audience: "concerned",
  tell: ({ endurance, maimed }, say) =>
    `The wound leaves ${say.who} with ${endurance} endurance${maimed ? ", and costs 1 constitution for good" : ""}.`,
};

export const plundered = entry("plunder", "campaigns.outcomes", () => "Plunder");
export const volunteersPay = entry<{ regiment: string }>(
  "volunteers-pay",
  "campaigns.volunteering",
  ({ regiment }) => `Private with the ${regiment}`,
);
