import { isNil, unquoted } from "../../engine/orders/quoting.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { endsSentence, isMark, mark, type Token } from "../words/tokens.js";
import { looksLikeOrder, sureLinesOf } from "./doubtful-tail.js";
import {
  isField,
  isSignOff,
  opensSection,
  opensWithOrder,
  opensWithTest,
  opensWithWeekLabel,
  POSTSCRIPT,
  STANDING,
  startsAfresh,
} from "./line-starts.js";
import { END_OF_TEXT, type Line, type Scanned, WRAPPED } from "./lines.js";
import { type Opening, openingIn } from "./own-words.js";
import { weekNameAt } from "./week-names.js";

/** The lines that a player's own words ran over, and those among them that look like orders. */
export interface OwnWords {
  readonly lines: readonly number[];
  readonly suspect: readonly number[];
  /** For a text that may run over many lines: what more its label says. */
  readonly label?: string;
  /** What was left out because it may not be his press, and the text as it would be with it. */
  readonly tail?: { readonly line: number; readonly text: string; readonly whole: string };
}

const END_ON_SAME_LINE = /(?<=[.!?"”)*])\s+[[(]?end(?: of)? (?:press|announcement|letter)[.)\]]*$/i;

const WEEK_ON_SAME_LINE = /(?<=[.!?"”] )(?:week|wk) ?[1-4] ?:/i;

function isEnd({ kind, indented, text }: Line): boolean {
  return kind !== "quotation" && !indented && END_OF_TEXT.test(text.trim());
}

/** The line after "End press", if he has written one. Whatever is above it is then his text. */
function statedEnd(lexicon: Lexicon, lines: readonly Scanned[], from: number): number | undefined {
  for (let at = from + 1; at < lines.length; at++) {
    const line = lines[at] as Scanned;
    if (isEnd(line)) return at + 1;
    if (line.source === "reply" || line.source === "pasted") break;
    if (!line.indented && line.kind === "body" && opensText(lexicon, line)) break;
  }
  return undefined;
}

/** A label at the very start of a line, like "Press:" or "GM:". */
function opensText(lexicon: Lexicon, line: Scanned): boolean {
  return openingIn(lexicon, line, line.tokens)?.isLabel === true;
}

/** A line drawn under a heading, or across the page. */
function isRule(line: Line | undefined): boolean {
  return /^[-=_*~#]{3,}\s*$/.test(line?.text ?? "");
}

/** Where a player's own words stop. Those that we print are indented, and so are never in doubt. */
export function endOfOwnWords(
  lexicon: Lexicon,
  lines: readonly Scanned[],
  from: number,
  opening: Opening,
  hasWeeks: boolean,
): number {
  const stated = opening.block ? statedEnd(lexicon, lines, from) : undefined;
  if (stated) return stated;
  if (opening.block && END_ON_SAME_LINE.test(opening.text.slice(-40))) return from + 1;
  let [end, hasText] = [from + 1, opening.text !== ""];
  for (let at = end; at < lines.length; at++) {
    const [line, last] = [lines[at] as Scanned, lines[at - 1] as Scanned];
    const { tokens } = line;
    if (line.kind === "blank") continue;
    if (line.kind === "file" || (line.kind === "quotation" && line.source !== "unexplained")) break;
    if (isRule(line)) continue;
    if (opening.block && line.indented && END_OF_TEXT.test(line.text.trim())) return at + 1;
    if (!line.indented || (lines[from]?.indented && !hasText)) {
      const isLabel =
        POSTSCRIPT.at(tokens, 0) > 0 ||
        (!opening.block && opensWithTest(lexicon, tokens)) ||
        (STANDING.at(tokens, 0) > 0 && isField(tokens)) ||
        (opensSection(tokens) && (!hasWeeks || isMark(tokens.at(-1), ":") || isRule(lines[at + 1])));
      const isSigned = isSignOff(tokens) && (last.kind === "blank" || !hasText || !opening.block);
      if (
        line.kind !== "body" ||
        isLabel ||
        isSigned ||
        /^\W*(end( of)?( \w+)?|\/\w+)\W*$/i.test(line.text.slice(0, 80))
      )
        break;
      if (opensText(lexicon, line) || (opensWithWeekLabel(tokens) && (!hasWeeks || !hasText))) break;
      if (!hasText && isField(tokens) && isMark(tokens.at(-1), ":")) break;
      const isNew =
        startsAfresh(tokens) ||
        opensWithOrder(lexicon, tokens) ||
        (endsSentence(last.tokens.at(-1)) && tokens.some((_, n) => weekNameAt(tokens, n)?.style === "label")) ||
        /^(else|otherwise|endif)$/.test(tokens[0]?.word ?? "");
      if (!opening.block && (isNew || last.kind === "blank" || (hasText && last.text.length < WRAPPED))) break;
    }
    [end, hasText] = [at + 1, true];
    if (opening.block && END_ON_SAME_LINE.test(line.text.slice(-40))) break;
  }
  return end;
}

export function ownWordsIn(
  lexicon: Lexicon,
  lines: readonly Scanned[],
  opening: Opening,
): { tokens: Token[]; ownWords?: OwnWords } {
  const [{ number }, ...more] = lines as [Scanned, ...Scanned[]];
  const hasEndLine = opening.block && END_OF_TEXT.test(more.at(-1)?.text.trim() ?? "");
  const body = more.slice(opening.text === "" && isRule(more[0]) ? 1 : 0, hasEndLine ? -1 : undefined);
  const joined = (some: readonly Scanned[]): string =>
    some.map((line) => line.text.replace(/^[ \u00a0]{2}/, "")).join("\n");
  const whole = `${opening.text}\n${joined(body)}`.trim();
  const inlineEnd = opening.block && !hasEndLine ? END_ON_SAME_LINE.exec(whole.slice(-40))?.[0] : undefined;
  const isOpen = opening.block && !hasEndLine && !inlineEnd;
  const cut = isOpen ? opening.text.search(WEEK_ON_SAME_LINE) : -1;
  const sure = isOpen ? sureLinesOf(lexicon, opening.text, body) : body.length;
  const sureText = cut > 0 ? opening.text.slice(0, cut) : `${opening.text}\n${joined(body.slice(0, sure))}`;
  const text = inlineEnd ? whole.slice(0, -inlineEnd.length) : sureText.trim();
  const doubtful = cut > 0 ? number : body[sure]?.number;
  const tail = (cut > 0 ? whole.slice(sureText.trimStart().length) : joined(body.slice(sure))).trim();
  if (isNil(text)) {
    const week = weekNameAt(opening.lead, 0);
    return {
      tokens:
        opening.lead.filter(({ type }) => type !== "mark").length > 1 && !week
          ? [...opening.lead]
          : opening.lead.slice(0, week?.to ?? 0),
    };
  }
  return {
    tokens: [
      ...opening.lead,
      { ...mark("", number), type: "text", raw: unquoted(text), spaced: true },
      ...opening.riders,
    ],
    ownWords: {
      lines: lines.map((line) => line.number),
      suspect: body.filter((line) => looksLikeOrder(lexicon, line)).map((line) => line.number),
      label: opening.block ? opening.label : undefined,
      tail: doubtful === undefined ? undefined : { line: doubtful, text: tail, whole },
    },
  };
}
