import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Row } from "./sheets.js";

/** Told apart with any colour vision, on light paper or dark. */
const INKS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b08400", "#777777"];
const WIDTH = 700;

function drawn(title: string, options: Plot.PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const style = { background: "none", fontSize: "13px" };
  const svg = Plot.plot({ document, width: WIDTH, ariaLabel: title, style, ...options });
  svg.setAttribute("role", "img");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  // Plot labels its groups, which a screen reader has no use for inside one image.
  for (const group of svg.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  return svg.outerHTML;
}

function seriesIn(rows: readonly Row[], series: string): string[] {
  return [...new Set(rows.map((row) => String(row[series])))];
}

/** Drawn inside the chart, so that the picture can stand alone. */
function legend(names: readonly string[]): Plot.Markish[] {
  const step = Math.min(220, (WIDTH - 170) / names.length);
  return names.map((name, at) =>
    Plot.text([`■ ${name}`], {
      frameAnchor: "top-left",
      dx: 120 + at * step,
      dy: -46,
      fill: INKS[at],
      fontSize: 12,
      fontWeight: "bold",
    }),
  );
}

interface Axes {
  readonly title: string;
  readonly x: string;
  readonly y: string;
  /** The column that tells the lines or bars apart. */
  readonly series: string;
  readonly xLabel: string;
  readonly yLabel: string;
}

/** Where the rows have columns such as levelLow and levelHigh, a band is drawn between them. */
export function lineChart(rows: readonly Row[], { title, x, y, series, xLabel, yLabel }: Axes): string {
  const domain = seriesIn(rows, series);
  const banded = rows.filter((row) => typeof row[`${y}Low`] === "number");
  return drawn(title, {
    height: 340,
    marginTop: 50,
    marginLeft: 60,
    marginBottom: 40,
    color: { domain, range: INKS },
    x: { label: xLabel, tickFormat: (month: number) => (Number.isInteger(month) ? String(month) : "") },
    y: { label: yLabel, grid: true, zero: true },
    marks: [
      Plot.areaY(banded, { x, y1: `${y}Low`, y2: `${y}High`, z: series, fill: series, fillOpacity: 0.15 }),
      Plot.lineY(rows, { x, y, z: series, stroke: series, strokeWidth: 2 }),
      ...legend(domain),
    ],
  });
}

/** One group of bars for each value of `y`. */
export function barChart(rows: readonly Row[], { title, x, y, series, xLabel }: Omit<Axes, "yLabel">): string {
  const domain = seriesIn(rows, series);
  const text = (row: Row): string => Number(row[x]).toFixed(1);
  return drawn(title, {
    height: 95 + seriesIn(rows, y).length * (8 + 18 * domain.length),
    marginTop: 50,
    marginLeft: 240,
    marginRight: 50,
    marginBottom: 40,
    color: { domain, range: INKS },
    x: { label: xLabel, grid: true },
    y: { axis: null, domain },
    fy: { label: null, axis: "left" },
    marks: [
      Plot.barX(rows, { x, y: series, fy: y, fill: series }),
      Plot.text(rows, { x, y: series, fy: y, text, textAnchor: "start", dx: 4 }),
      ...(domain.length > 1 ? domain : []).map((name, at) =>
        Plot.text([`■ ${name}`], {
          ...{ frameAnchor: "top-left", facetAnchor: "top", dx: at * 180, dy: -30 },
          ...{ fill: INKS[at], fontWeight: "bold" },
        }),
      ),
    ],
  });
}
