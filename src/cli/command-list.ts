import type { Command } from "commander";
import type { Call } from "./terminal.js";

/** What each file in commands/ exports: it gives the command its arguments, options, examples and action. */
type Define = (command: Command, call: Call) => void;

type Entry = readonly [name: string, summary: string, load: () => Promise<{ readonly define: Define }>];

/** By heading in the help. Only the chosen command's module is ever loaded. */
export const COMMANDS: Readonly<Record<string, readonly Entry[]>> = {
  "Running a game:": [
    // The commands of a game go here.
  ],
  "Without a game:": [
    ["battle", "Fight one ship against another, or give the odds", () => import("./commands/battle.js")],
  ],
};
