import type { Command } from "commander";
import { resume } from "../../host/desk/reseal.js";
import { examples } from "../arguments.js";
import { writeGame } from "../database.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command.addHelpText("after", examples("resume")).action(async () => {
    await writeGame(call, resume);
    call.answer({ dormant: false }, "The game may now send mail and run its deadlines.");
  });
}
