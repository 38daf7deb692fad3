import type { Command } from "commander";
import { examples } from "../arguments.js";
import { rule } from "../desk-work.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command
    .argument("<who>", "a character or mistress")
    .argument("<name>", "the new name, in quotes")
    .option("--why <text>", "the reason", "A change of name")
    .addHelpText("after", examples('rename Jack "Calico Jack"'))
    .action((who: string, name: string, { why }: { why: string }) => rule(call, who, { why, set: { name } }));
}
