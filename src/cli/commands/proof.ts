import type { Command } from "commander";
import { proofText } from "../../host/archive/proof-file.js";
import { proofOf } from "../../host/archive/proofs.js";
import { countUpTo, examples } from "../arguments.js";
import { type MonthOptions, readGame, whichOf } from "../database.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command
    .option("--month <month>", "default: the latest month published")
    .option("--for <who>", "this character's private dice, which only his player should be given")
    .option("--edition <n>", "of an amended month: 1 is as first published", countUpTo(1000, "editions"))
    .addHelpText("after", examples("proof --month 1680-03 --json > proof.json"))
    .action(async (options: MonthOptions & { for?: string }) => {
      const proof = await readGame(call, (game) => proofOf(game, whichOf(options), options.for));
      call.answer(proof, () => proofText(proof));
    });
}
