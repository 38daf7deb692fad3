import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { monthName } from "../../engine/calendar.js";
import type { Chapter } from "../../host/archive/careers.js";

/** The stylesheet has an ink for each of this many. The rest are drawn faintly. */
export const MOST_INKS = 6;
const MOST_TICKS = 5;
/** Men at the same level are drawn this far apart, so that no line hides another. */
const NUDGE = 0.012;

/** The first few careers are the ones in colour. */
export function levelChart(careers: readonly (readonly Chapter[])[]): string {
  const months = [...new Set(careers.flat().map(({ month }) => month))].sort();
  const top = careers.flat().reduce((most, { level }) => Math.max(most, level), 4);
  const every = Math.ceil(months.length / MOST_TICKS);
  const inked = Math.min(MOST_INKS, careers.length);
  const marks = careers.map((career, at) => {
    if (at >= MOST_INKS) return Plot.lineY(career, { x: "month", y: "level", className: "ink-faint" });
    const y = ({ level }: Chapter): number => level + ((inked - 1) / 2 - at) * NUDGE * top * 0.6;
    const drawn = { x: "month", y, className: `ink-${at}` };
    return [
      Plot.lineY(career, { ...drawn, strokeWidth: 2.5 }),
      Plot.dot(career.slice(-1), { ...drawn, fill: "currentColor" }),
    ];
  });
  const svg = Plot.plot({
    document: parseHTML("<html></html>").document,
    className: "chart",
    ariaLabel: "A chart of social levels, month by month",
    ...{ width: 560, height: 320, marginTop: 34, marginBottom: 36, marginLeft: 36 },
    x: {
      type: "point",
      domain: months,
      label: null,
      ticks: months.filter((_, at) => at % every === 0),
      tickFormat: (month: string) => monthName(month).replace(/^(\w{3})\w*/, "$1"),
    },
    y: { label: "Social level", domain: [0, top + 1], grid: true, ticks: Math.min(top, 8), tickFormat: "d" },
    marks: marks.reverse(),
  });
  svg.setAttribute("role", "img");
  // The content security policy allows no style but the stylesheet's.
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  return svg.outerHTML;
}
