import type { Command } from "commander";
import { pauseDeadlines } from "../../host/deadlines/changing.js";
import { examples } from "../arguments.js";
import { writeGame } from "../database.js";
import { deadlineText } from "../deadline-text.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command.addHelpText("after", examples("pause")).action(async () => {
    const view = await writeGame(call, pauseDeadlines);
    call.answer(view, deadlineText(view));
  });
}
