import type { Command } from "commander";
import type { Call } from "./terminal.js";

/** What each file in commands/ exports: it gives the command its arguments, options, examples and action. */
type Define = (command: Command, call: Call) => void;

type Entry = readonly [name: string, summary: string, load: () => Promise<{ readonly define: Define }>];

/** By heading in the help. Only the chosen command's module is ever loaded. */
export const COMMANDS: Readonly<Record<string, readonly Entry[]>> = {
  "Running a game:": [
    ["new", "Start a game", () => import("./commands/new.js")],
    ["join", "Roll a character, or bring in a roster", () => import("./commands/join.js")],
    ["npc", "Add a non-player character", () => import("./commands/npc.js")],
    [
      "status",
      "The open month: who has sent orders, and what needs your attention",
      () => import("./commands/status.js"),
    ],
    ["forecast", "The odds of a set of orders, from what that player may know", () => import("./commands/forecast.js")],
    ["run", "Resolve the open month into a draft", () => import("./commands/run.js")],
    ["publish", "Make the draft final, and open the next month", () => import("./commands/publish.js")],
    ["report", "The gazette, or one player's private report", () => import("./commands/report.js")],
    ["show", "A character or NPC as he stands", () => import("./commands/show.js")],
    ["why", "A character's status points and cash, line by line", () => import("./commands/why.js")],
    ["events", "All that happened in a month, with its dice", () => import("./commands/events.js")],
    ["proof", "The secret and the dice of a published month", () => import("./commands/proof.js")],
    ["verify", "Check a proof, or the whole game", () => import("./commands/verify.js")],
  ],
  "Without a game:": [
    ["rules", "The rule book, with the numbers in force", () => import("./commands/rules.js")],
    ["duel", "Fight one duel, or give the odds", () => import("./commands/duel.js")],
    ["battle", "Fight one ship against another, or give the odds", () => import("./commands/battle.js")],
    [
      "simulate",
      "Have bots play whole games, to check the rules or weigh a house rule",
      () => import("./commands/simulate.js"),
    ],
  ],
};
