import { type Block, type Cell, heading, list, paragraph, table } from "../engine/document.js";
import type { Forecast, Spread } from "./forecast.js";

/** Never rounds a chance into a certainty. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  return share < 1 && share >= 0.995 ? "over 99%" : `${Math.round(100 * share)}%`;
}

function spreadRow(name: string, { mean, min, low, high, max }: Spread): Cell[] {
  return [name, mean.toFixed(1), `${low} to ${high}`, min, max];
}

export function forecastBlocks({ trials, rise, fall, death, sp, cash, orders, assumptions }: Forecast): Block[] {
  const risky = orders.filter(({ success }) => success < 1);
  const rows = risky.map(({ week, text, tried, success }) => [
    week ? `Week ${week}: ${text}` : text,
    percent(tried),
    percent(success),
  ]);
  const reasons = new Set(risky.flatMap(({ reason }) => reason ?? []));
  return [
    table(
      ["Rise", "Stay", "Fall", "Die"],
      [[rise, Math.round(trials * (1 - rise - fall - death)) / trials, fall, death].map(percent)],
    ),
    table(
      ["", "Average", "8 times in 10", "Least", "Most"],
      [spreadRow("Status points", sp), spreadRow("Closing cash", cash)],
    ),
    ...(rows.length > 0
      ? [heading("Orders that may not succeed"), table(["Order", "Comes up", "Succeeds"], rows)]
      : []),
    ...(reasons.size > 0 ? [paragraph("What stood in the way, in some trials:"), list([...reasons])] : []),
    heading("What this assumes"),
    list(assumptions),
    paragraph(
      `From ${trials.toLocaleString("en")} trials, so each chance is good to about ${(98 / Math.sqrt(trials)).toFixed(1)} points either way.`,
    ),
  ];
}
