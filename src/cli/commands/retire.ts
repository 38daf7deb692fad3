import type { Command } from "commander";
import { examples } from "../arguments.js";
import { rule } from "../desk-work.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command
    .argument("<who...>", "the character, who gives up all that he holds")
    .requiredOption("--why <text>", "the reason")
    .option("--public", "print the reason in the gazette, which tells of his going in any case")
    .addHelpText("after", examples('retire Jack --why "His player has left the game"'))
    .action((words: string[], options: { why: string; public?: boolean }) =>
      rule(call, words.join(" "), { ...options, set: { alive: "false" } }),
    );
}
