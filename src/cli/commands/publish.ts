import type { Command } from "commander";
import { publishMonth } from "../../host/months/running.js";
import { examples } from "../arguments.js";
import { writeGame } from "../database.js";
import type { Call } from "../terminal.js";
import { publicationText } from "../wording/printing.js";

export function define(command: Command, call: Call): void {
  command
    .option("--month <month>", "refuse unless this is the open month")
    .addHelpText("after", examples("publish --month 1680-03"))
    .action(async ({ month }: { month?: string }) => {
      const publication = await writeGame(call, publishMonth, month);
      call.answer({ ...publication, published: true }, publicationText(publication));
    });
}
