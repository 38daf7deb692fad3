import type { Command } from "commander";
import { monthName } from "../../engine/calendar.js";
import { paragraph } from "../../engine/document.js";
import { ledgersOf } from "../../host/archive/reports.js";
import { ledgerBlocks } from "../../reports/ledgers.js";
import { examples } from "../arguments.js";
import { type MonthOptions, readGame, whichOf } from "../database.js";
import type { Call } from "../terminal.js";
import { page } from "../wording/printing.js";

export function define(command: Command, call: Call): void {
  command
    .argument("<who...>", "a character, living or dead")
    .option("--month <month>", "default: the latest month run")
    .addHelpText("after", examples("why Jack --month 1680-03"))
    .action(async (words: string[], options: MonthOptions) => {
      const ledgers = await readGame(call, (game) => ledgersOf(game, words.join(" "), whichOf(options)));
      const blocks = ledgers.npc
        ? [paragraph("An NPC earns no status points and keeps no cash.")]
        : ledgerBlocks(ledgers);
      call.answer(ledgers, () => page(ledgers.name, monthName(ledgers.month), blocks));
    });
}
