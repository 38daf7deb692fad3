import { type Command, Option } from "commander";
import { monthName, type Phase } from "../../engine/calendar.js";
import { listed, signed } from "../../engine/prose.js";
import { eventsOf, type ListedEvent } from "../../host/archive/reports.js";
import { countUpTo, examples } from "../arguments.js";
import { type MonthOptions, readGame, whichOf } from "../database.js";
import type { Call } from "../terminal.js";

interface Options extends MonthOptions {
  readonly public?: boolean;
  readonly for?: string;
}

function lines({ phase, who, text, rule, rolls, cash, sp }: ListedEvent): string[] {
  const when = (at: Phase): string => (typeof at === "number" ? `week ${at}` : at).padEnd(6);
  const amounts = [...(cash ? [`${signed(cash)} cash`] : []), ...(sp ? [`${signed(sp)} SP`] : [])].join(", ");
  const whose = who.length > 0 && !who.some((name) => text.includes(name)) ? `${listed(who)}: ` : "";
  return [
    `${when(phase)}  ${whose}${text}${amounts && ` (${amounts})`} [${rule}]`,
    ...rolls.map(({ key, sides, value }) => `          ${key} d${sides} = ${value}`),
  ];
}

export function define(command: Command, call: Call): void {
  command
    .option("--month <month>", "default: the latest month run")
    .addOption(new Option("--public", "only what everyone may know").conflicts("for"))
    .option("--for <who>", "only what this character may know")
    .option("--edition <n>", "of an amended month: 1 is as first published", countUpTo(1000, "editions"))
    .addHelpText("after", examples("events --for Jack"))
    .action(async (options: Options) => {
      const viewer = options.for === undefined ? (options.public ? "public" : "gm") : { name: options.for };
      const { month, events } = await readGame(call, (game) => eventsOf(game, viewer, whichOf(options)));
      call.answer(events, () => [monthName(month), "", ...events.flatMap(lines)].join("\n"));
    });
}
