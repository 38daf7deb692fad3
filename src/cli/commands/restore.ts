import { isUtf8 } from "node:buffer";
import type { Command } from "commander";
import { monthName } from "../../engine/calendar.js";
import { decodeText } from "../../engine/files/decode.js";
import { reseal } from "../../host/desk/reseal.js";
import { looksLikeExport, MAX_EXPORT_BYTES, notAnExport } from "../../host/moving/export-file.js";
import { checkedExport, restoreGame } from "../../host/moving/restore.js";
import { examples } from "../arguments.js";
import { withStore } from "../database.js";
import { nameOfFile, readBytes } from "../files/disk.js";
import type { Call } from "../terminal.js";

async function readExportFile(call: Call, file: string): Promise<string> {
  // A large file of some other kind is refused before the rest of it is read.
  const bytes = await readBytes(call, file, MAX_EXPORT_BYTES, (start) => {
    if (!looksLikeExport(decodeText(start, nameOfFile(file)))) throw notAnExport(nameOfFile(file));
  });
  // decodeText drops byte order marks wherever they stand, and one may be part of what a player wrote.
  return isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : decodeText(bytes, nameOfFile(file));
}

export function define(command: Command, call: Call): void {
  command
    .argument("<file>", 'a file from "engarde export"')
    .option("--as <name>", "restore it under another name")
    .option("--new-secret", "give the open month a new secret, which its gazette announces")
    .addHelpText("after", examples("restore spanish-main.json --db new.db"))
    .action(async (file: string, { as = call.options.game, newSecret }: { as?: string; newSecret?: boolean }) => {
      const checked = await checkedExport(await readExportFile(call, file), nameOfFile(file), as);
      const { id, name, openMonth } = checked.row;
      const commitment = await withStore(
        call,
        (store) =>
          store.write(id, async (records) => {
            const game = await restoreGame(records, checked);
            return newSecret ? reseal(game) : checked.months.at(-1)?.secrets.commitment;
          }),
        true,
      );
      call.answer({ game: name, month: openMonth, commitment, dormant: true }, () =>
        [
          `"${name}" is restored, with ${monthName(openMonth)} open.`,
          'It will send no mail and run no deadline until you use "engarde resume".',
          newSecret
            ? `The month has a new secret. Give your players its commitment:\n  ${commitment}`
            : 'If that month has been published elsewhere since, its secret is known. Get a new secret with "engarde reseal".',
        ].join("\n"),
      );
    });
}
