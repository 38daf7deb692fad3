import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Command } from "commander";
import { Refusal } from "../../engine/refusal.js";
import { exportGame, HOLDS_SECRETS } from "../../host/moving/export.js";
import { looksLikeExport } from "../../host/moving/export-file.js";
import { examples } from "../arguments.js";
import { readGame } from "../database.js";
import { KB, readStart, writeWhole } from "../files/disk.js";
import type { Call } from "../terminal.js";

/** An earlier export may be written over. Anything else, such as the database itself, may not. */
async function refuseToDestroy(call: Call, file: string): Promise<void> {
  const found = await stat(resolve(call.cwd, file)).catch(() => undefined);
  if (!found?.isFile() || found.size === 0) return;
  if (!looksLikeExport((await readStart(call, file, KB)).bytes.toString()))
    throw new Refusal(`${file} exists and is not an export, so it has been left alone. Choose another name.`);
}

export function define(command: Command, call: Call): void {
  command
    .argument("<file>", "where to write the game, or - for standard output")
    .addHelpText("after", examples("export spanish-main.json"))
    .action(async (file: string) => {
      if (file !== "-") await refuseToDestroy(call, file);
      const { text, game } = await readGame(call, async (one) => ({ text: await exportGame(one), game: one.row.name }));
      if (file === "-") call.stdout.write(text);
      else {
        await writeWhole(call, file, text, 0o600);
        call.answer({ game, file, warning: HOLDS_SECRETS }, `"${game}" is in ${file}, with all its history.`);
      }
      call.note(HOLDS_SECRETS);
    });
}
