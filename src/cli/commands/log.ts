import { type Command, Option } from "commander";
import { deskLog, type LogEntry, withdraw } from "../../host/desk/log.js";
import { countUpTo, examples } from "../arguments.js";
import { readGame, whichOf, writeGame } from "../database.js";
import type { Call } from "../terminal.js";

function line({ number, at, text, failure }: LogEntry): string {
  const entry = `${String(number).padStart(3)}. ${at.slice(0, 10)}  ${text.replace(/\s+/g, " ")}`;
  return failure ? `${entry}\n     No longer applies: ${failure}` : entry;
}

export function define(command: Command, call: Call): void {
  command
    .option("--month <month>", "default: the open month")
    .addOption(
      new Option("--withdraw <n>", "take back this entry of the open month")
        .argParser(countUpTo(100_000, "entries"))
        .conflicts("month"),
    )
    .addHelpText("after", examples("log", "log --withdraw 3"))
    .action(async (options: { month?: string; withdraw?: number }) => {
      const number = options.withdraw;
      if (number !== undefined) {
        const withdrawn = await writeGame(call, (game) => withdraw(game, number));
        return call.answer({ withdrawn }, `Withdrawn: ${withdrawn.text}`);
      }
      const entries = await readGame(call, (game) => deskLog(game, whichOf(options).month));
      call.answer(entries, () => entries.map(line).join("\n") || "Nothing has been done at the desk in this month.");
    });
}
