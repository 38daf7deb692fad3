import { sumOf } from "../simulation/simulate.js";

/** A mean over games, with its 95% confidence interval. One game gives no interval. */
export interface Estimate {
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

/** Student's t at 97.5%, for 1 to 10 degrees of freedom. */
const T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

function studentsT(freedom: number): number {
  // Past the table, the first terms of its expansion about the normal are good to 0.003.
  return T[freedom - 1] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2;
}

/** Games are independent, where the men in one are not. A game with no figure (NaN) is left out. */
export function estimate(byGame: readonly number[]): Estimate {
  const figures = byGame.filter(Number.isFinite);
  const count = figures.length;
  const mean = count > 0 ? sumOf(figures, (one) => one) / count : null;
  if (mean === null || count < 2) return { mean, low: null, high: null };
  const variance = sumOf(figures, (one) => (one - mean) ** 2) / (count - 1);
  const margin = studentsT(count - 1) * Math.sqrt(variance / count);
  return { mean, low: mean - margin, high: mean + margin };
}

/** Game by game, since both were played on the same seeds. */
export function difference(base: readonly number[], other: readonly number[]): Estimate {
  return estimate(base.map((figure, game) => (other[game] ?? Number.NaN) - figure));
}

export function estimateInWords({ mean, low, high }: Estimate): string {
  if (mean === null) return "none";
  const round = (figure: number): string => figure.toFixed(Math.abs(mean) >= 100 ? 0 : 1).replace(/^-(0\.?0*)$/, "$1");
  return low === null || high === null ? round(mean) : `${round(mean)} ±${round((high - low) / 2)}`;
}
