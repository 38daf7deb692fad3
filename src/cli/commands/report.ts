import { join } from "node:path";
import { type Command, Option } from "commander";
import { counted } from "../../engine/prose.js";
import { gazetteOf, privateReportOf } from "../../host/archive/reports.js";
import { FORMATS, type Format, render } from "../../reports/render.js";
import { countUpTo, examples } from "../arguments.js";
import { type MonthOptions, readGame, whichOf } from "../database.js";
import { writeWhole } from "../files/disk.js";
import type { Call } from "../terminal.js";

interface Options extends MonthOptions {
  readonly for?: string;
  readonly format: Format;
  readonly site?: string;
}

async function writeSite(call: Call, folder: string): Promise<void> {
  const { sitePages } = await import("../../host/archive/site.js");
  const files: string[] = [];
  await readGame(call, async (game) => {
    for await (const { file, text } of sitePages(game)) {
      await writeWhole(call, join(folder, file), text);
      files.push(file);
    }
  });
  call.answer(
    { folder, files },
    `Wrote ${counted(files.length, "file")}. Open ${join(folder, "index.html")}, or copy the folder to any web host.`,
  );
}

export function define(command: Command, call: Call): void {
  command
    .option("--month <month>", "default: the latest month run")
    .option("--for <who>", "this character's private report, in place of the gazette")
    .addOption(new Option("--format <format>", "how to write it").choices(FORMATS).default("text"))
    .option("--edition <n>", "of an amended month: 1 is as first published", countUpTo(1000, "editions"))
    .addOption(
      new Option("--site <folder>", "write the whole public archive as web pages").conflicts([
        "for",
        "month",
        "edition",
      ]),
    )
    .addHelpText("after", examples("report", "report --for Jack --format html > jack.html", "report --site archive"))
    .action(async (options: Options) => {
      if (options.site !== undefined) return writeSite(call, options.site);
      const which = whichOf(options);
      const report = await readGame(call, (game) =>
        options.for === undefined ? gazetteOf(game, which) : privateReportOf(game, options.for, which),
      );
      const { title, subtitle } = report;
      const text = render(report, options.format);
      call.answer({ title, subtitle, format: options.format, text }, text);
    });
}
