import type { Lexicon } from "../phrases/lexicon.js";
import { isMark, mark, type Token, withoutMarks } from "../words/tokens.js";
import type { Line } from "./lines.js";
import { hasAction } from "./week-mentions.js";
import { weekNameAt } from "./week-names.js";

const RECKONINGS = /^(costs?|price|sps?|status|cash|total|balance|outlay|expenses?|money|running)$/;
const SECOND_CHOICES = /^(alt|alternative|backup|fallback|otherwise|else)$/;
const LONGEST_ROW = 2000;
const YES = /^(y|yes|x)$/;
const NO = /^(n|no|none|nil)$/;

/** A spreadsheet may put every cell in quotes, and then its commas part nothing. */
function textsOf(text: string, comma: string | undefined): string[] {
  const row = text.replace(/^\s*\||^ +/, "");
  const parting = /[\t|]/.test(text) ? /[\t|]/ : comma ? new RegExp(`${comma}(?=(?:[^"]*"[^"]*")*[^"]*$)`) : / {2,}/;
  return row.length > LONGEST_ROW ? [] : row.split(parting).map((cell) => cell.replace(/^\s*"(.*)"\s*$/, "$1"));
}

function cellsOf(lexicon: Lexicon, { text, number }: Line, comma: string | undefined): Token[][] {
  const cells = textsOf(text, comma);
  return cells.length > 20 || cells.length < 2 ? [] : cells.map((cell) => lexicon.scan(cell, number));
}

/** Where each cell begins, in a row lined up with spaces. */
function startsIn(text: string): number[] {
  return [...text.slice(0, LONGEST_ROW).matchAll(/(?<=^ ?| {2})\S/g)].map(({ index }) => index);
}

/** Such a row shows no empty cells, so each is put under the title that it begins nearest to. */
function underTitles(cells: readonly Token[][], text: string, titles: string): Token[][] {
  const [starts, columns] = [startsIn(text), startsIn(titles)];
  const columnOf = (start = 0): number => {
    const distances = columns.map((column) => Math.abs(column - start));
    return distances.indexOf(Math.min(...distances));
  };
  return columns.map((_, column) => cells.filter((_, n) => columnOf(starts[n]) === column).flat());
}

function isTitleOfWeeks(cell: readonly Token[]): boolean {
  return /^(weeks?|wk|when)$/.test(cell.map(({ word }) => word).join(""));
}

function isReckoning({ w }: Lexicon, title: readonly Token[]): boolean {
  return title.some(({ word }) => RECKONINGS.test(word) || word.startsWith(w.setting.coin));
}

/** Columns are read in the order of a sentence, however they were laid out: week, action, particulars, sums. */
function placeOf(lexicon: Lexicon, title: readonly Token[]): number {
  if (isTitleOfWeeks(title)) return 0;
  return title.some(({ word }) => /^(actions?|activity|orders?)$/.test(word)) ? 1 : isReckoning(lexicon, title) ? 3 : 2;
}

function under(lexicon: Lexicon, header: readonly Token[], cell: readonly Token[], line: number): Token[] {
  const [only, ...others] = withoutMarks(cell);
  const title = header.map((token) => ({ ...token, line }));
  if (isReckoning(lexicon, header)) return cell.map((token) => ({ ...token, aside: "column" }));
  if (only && SECOND_CHOICES.test(header[0]?.word ?? "")) return [...lexicon.scan("otherwise", line), ...cell];
  if (!only || others.length > 0) return [...cell];
  if (NO.test(only.word)) return [...title, mark(":", line), only];
  if (YES.test(only.word)) return title;
  if (only.type !== "number") return [only];
  // Under "Bets" a figure counts them, and is no stake.
  return title.at(-1)?.word === "bets" ? [only, ...title] : [...title, only];
}

/** Turns the rows of a table into ordinary lines. It remembers the header, so give it every line in turn. */
export function tableReader(lexicon: Lexicon): (line: Line) => Token[][] | undefined {
  let header: Token[][] = [];
  let last: Token[][] = [];
  let [isAcross, titles] = [false, ""];
  // Set once a spreadsheet has been seen to part its cells so.
  let comma: string | undefined;
  return (line) => {
    comma ??= /^"?(?:week|wk)"?([,;])"?[\w ]+"?\1/i.exec(line.text)?.[1];
    const cells = cellsOf(lexicon, line, comma);
    const filled = cells.filter((cell) => withoutMarks(cell).length > 0);
    if (filled.length === 0) return undefined;
    const isWeekName = (cell: readonly Token[]): boolean =>
      weekNameAt(cell, 0)?.to === cell.findLastIndex((token) => !isMark(token, ":")) + 1;
    const namesWeeks = filled.filter(isWeekName).length >= Math.max(2, filled.length - 1);
    const isHeader =
      filled.length > 1 &&
      filled.some(isTitleOfWeeks) &&
      filled.flat().every(({ type }) => type !== "number") &&
      (isTitleOfWeeks(filled[0] ?? []) || /[\t|]/.test(line.text));
    const above = last;
    last = cells;
    // The weeks may stand under their orders.
    if (namesWeeks && header.length === 0 && above.length === cells.length && hasAction(lexicon, above.flat(), 0, 60))
      return cells.map((cell, n) => [
        ...cell,
        mark(":", line.number),
        ...(above[n] ?? []).map((token) => ({ ...token })),
      ]);
    if (namesWeeks || isHeader) {
      [header, isAcross, titles] = [cells, namesWeeks, line.text];
      return [];
    }
    if (header.length === 0) return undefined;
    if (isAcross) {
      const labels = header.map((cell) => cell.map((token) => ({ ...token, line: line.number })));
      const isSparse = cells.length < header.length && !comma && !/[\t|]/.test(line.text + titles);
      return (isSparse ? underTitles(cells, line.text, titles) : cells).map((cell, n) => [
        ...(labels[n] ?? []),
        mark(":", line.number),
        ...cell,
      ]);
    }
    // Columns lined up with spaces show no empty cells, so only the last can be told.
    const titleOf = (n: number): readonly Token[] =>
      (/[\t|]/.test(line.text) || cells.length === header.length
        ? header[n]
        : n === cells.length - 1 && cells[n]?.[0]?.type === "number"
          ? header.at(-1)
          : undefined) ?? [];
    const columns = cells.map((cell, n) => ({ cell, title: titleOf(n) }));
    if (columns.some(({ title }) => isTitleOfWeeks(title)))
      columns.sort((a, b) => placeOf(lexicon, a.title) - placeOf(lexicon, b.title));
    const [first, ...others] = columns;
    const rest = others.flatMap(({ cell, title }) => [
      mark("|", line.number),
      ...under(lexicon, title, cell, line.number),
    ]);
    return [[...(first?.cell ?? []), ...rest]];
  };
}
