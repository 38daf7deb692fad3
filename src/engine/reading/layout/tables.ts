import type { Lexicon } from "../phrases/lexicon.js";
import { isMark, mark, type Token, withoutMarks } from "../words/tokens.js";
import type { Line } from "./lines.js";
import { weekNameAt } from "./week-names.js";

const RECKONINGS = /^(costs?|price|sps?|status|cash|total|balance|outlay|expenses?|money|running)$/;
const YES = /^(y|yes|x)$/;
const NO = /^(n|no|none|nil)$/;

function cellsOf(lexicon: Lexicon, { text, number }: Line, comma: string | undefined): Token[][] {
  const cells = text.replace(/^\s*\||^ +/, "").split(/[\t|]/.test(text) ? /[\t|]/ : (comma ?? / {2,}/));
  return cells.length > 20 || cells.length < 2 ? [] : cells.map((cell) => lexicon.scan(cell, number));
}

function under({ w }: Lexicon, header: readonly Token[], cell: readonly Token[], line: number): Token[] {
  const [only, ...others] = withoutMarks(cell);
  const title = header.map((token) => ({ ...token, line }));
  if (header.some(({ word }) => RECKONINGS.test(word) || word.startsWith(w.setting.coin)))
    return cell.map((token) => ({ ...token, aside: "column" }));
  if (!only || others.length > 0) return [...cell];
  if (NO.test(only.word)) return [...title, mark(":", line), only];
  if (YES.test(only.word)) return title;
  return only.type === "number" ? [...title, only] : [only];
}

/** Turns the rows of a table into ordinary lines. It remembers the header, so give it every line in turn. */
export function tableReader(lexicon: Lexicon): (line: Line) => Token[][] | undefined {
  let header: Token[][] = [];
  let isAcross = false;
  // Set once a spreadsheet has been seen to part its cells so.
  let comma: string | undefined;
  return (line) => {
    comma ??= /^(?:week|wk)([,;])\w+\1/i.exec(line.text)?.[1];
    const cells = cellsOf(lexicon, line, comma);
    const filled = cells.filter((cell) => withoutMarks(cell).length > 0);
    if (filled.length === 0) return undefined;
    const isWeekName = (cell: readonly Token[]): boolean =>
      weekNameAt(cell, 0)?.to === cell.findLastIndex((token) => !isMark(token, ":")) + 1;
    const namesWeeks = filled.filter(isWeekName).length >= Math.max(2, filled.length - 1);
    const isHeader =
      filled.length > 1 &&
      /^(weeks?|wk|when)$/.test(filled[0]?.map(({ word }) => word).join("") ?? "") &&
      filled.flat().every(({ type }) => type !== "number");
    if (namesWeeks || isHeader) {
      [header, isAcross] = [cells, namesWeeks];
      return [];
    }
    if (header.length === 0) return undefined;
    if (isAcross) {
      const labels = header.map((cell) => cell.map((token) => ({ ...token, line: line.number })));
      return cells.map((cell, n) => [...(labels[n] ?? []), mark(":", line.number), ...cell]);
    }
    // Columns lined up with spaces show no empty cells, so only the last can be told.
    const titleOf = (n: number): readonly Token[] =>
      (/[\t|]/.test(line.text) || cells.length === header.length
        ? header[n]
        : n === cells.length - 1 && cells[n]?.[0]?.type === "number"
          ? header.at(-1)
          : undefined) ?? [];
    return [
      cells.flatMap((cell, n) =>
        n === 0 ? cell : [mark("|", line.number), ...under(lexicon, titleOf(n), cell, line.number)],
      ),
    ];
  };
}
