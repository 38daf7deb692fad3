import type { Command } from "commander";
import { answerRequest } from "../../host/desk/correspondence.js";
import { countUpTo, examples } from "../arguments.js";
import { writeGame } from "../database.js";
import { passage, showRecorded } from "../desk-work.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command
    .argument("<who>", "the character who asked")
    .argument("[text...]", "your answer, for his private report")
    .option("--file <file>", "take the answer from a file")
    .option("--item <n>", "which request, if he has several waiting", countUpTo(10_000, "requests"))
    .addHelpText("after", examples('answer Jack "The urchins saw Teach at the Sea Monster."'))
    .action(async (who: string, words: string[], { file, item }: { file?: string; item?: number }) => {
      const text = await passage(command, call, words, file);
      showRecorded(call, await writeGame(call, (game) => answerRequest(game, who, text, item)));
    });
}
