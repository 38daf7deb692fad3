import type { Command } from "commander";
import { monthName } from "../../engine/calendar.js";
import { reseal } from "../../host/desk/reseal.js";
import { examples } from "../arguments.js";
import { writeGame } from "../database.js";
import type { Call } from "../terminal.js";

export function define(command: Command, call: Call): void {
  command.addHelpText("after", examples("reseal")).action(async () => {
    const done = await writeGame(call, async (game) => ({ month: game.row.openMonth, commitment: await reseal(game) }));
    call.answer(
      done,
      `${monthName(done.month)} has a new secret, and its gazette will say so. Give your players the new commitment:\n  ${done.commitment}`,
    );
  });
}
