import { type Command, Option } from "commander";
import { byName, examples, type Pair, pairs } from "../arguments.js";
import { rule } from "../desk-work.js";
import type { Call } from "../terminal.js";

interface Options {
  readonly set?: readonly Pair[];
  readonly add?: readonly Pair[];
  readonly why: string;
  readonly public?: boolean;
}

export function define(command: Command, call: Call): void {
  command
    .argument("<who...>", "a character or NPC")
    .option("--set <field=value>", 'any field that "engarde show --json" lists (may be repeated)', pairs)
    .option("--add <field=n>", "add to a number, or take from it with a minus (may be repeated)", pairs)
    .requiredOption("--why <text>", "the reason, which goes on the record")
    .option("--public", "print it in the gazette, without any private figure")
    .addOption(new Option("--private", "tell only the man himself (the default)").conflicts("public"))
    .addHelpText(
      "after",
      examples(
        'ruling Jack --add sp=2 --why "A fine letter to the gazette" --public',
        'ruling Jack --set cause=Teach --why "Teach insulted his ship"',
        'ruling Jack --set verdict=upheld --why "The insult was plain"',
      ),
    )
    .action((words: string[], options: Options) => {
      if (!options.set && !options.add) command.error("error: give --set or --add");
      return rule(call, words.join(" "), { ...options, set: byName(options.set), add: byName(options.add) });
    });
}
