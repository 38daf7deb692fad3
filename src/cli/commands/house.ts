import type { Command } from "commander";
import { monthName } from "../../engine/calendar.js";
import { houseChanges } from "../../engine/house/changes.js";
import { changeHouseRules } from "../../host/desk/house.js";
import { loadMonth } from "../../host/game.js";
import { examples } from "../arguments.js";
import { readGame, writeGame } from "../database.js";
import { readHouseFile } from "../files/house-file.js";
import type { Call } from "../terminal.js";

async function showHouse(call: Call): Promise<void> {
  const house = await readGame(call, async (game) => {
    const { ruleset, desk } = await loadMonth(game);
    return { text: desk.house, changes: houseChanges(game.standard, ruleset) };
  });
  call.answer(
    house,
    house.text ?? '# This game has no house rules. "engarde rules --template" prints a file to start from.',
  );
}

export function define(command: Command, call: Call): void {
  command
    .argument("[file]", "house rules to replace those in force; without one, prints those in force")
    .option("--standard", "go back to the standard rules")
    .option("--why <text>", "a reason, for the gazette")
    .addHelpText("after", examples("house > house.yaml", 'house house.yaml --why "The Sailor has a new landlord"'))
    .action(async (file: string | undefined, { standard, why }: { standard?: boolean; why?: string }) => {
      if (file === undefined && !standard) return showHouse(call);
      if (file !== undefined && standard) command.error("error: give either a file or --standard");
      const house = file === undefined ? null : await readHouseFile(call, file);
      const done = await writeGame(call, async (game) => ({
        month: game.row.openMonth,
        changes: await changeHouseRules(game, house, why),
      }));
      const opening = `The rules change from ${monthName(done.month)} on, and its gazette will say so:`;
      call.answer(done, [opening, ...done.changes].join("\n  "));
    });
}
