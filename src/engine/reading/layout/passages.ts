import { isNil, unfenced } from "../../orders/fences.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { wordSet } from "../words/sayings.js";
import { endsSentence, isMark, mark, type Token } from "../words/tokens.js";
import {
  isField,
  isSignOff,
  opensList,
  opensSection,
  opensWithOrder,
  opensWithOwnDeed,
  opensWithWeek,
  opensWithWeekLabel,
  POSTSCRIPT,
  STANDING,
  startsAfresh,
  unbulleted,
} from "./line-starts.js";
import type { Line } from "./lines.js";
import { type Opening, openingIn } from "./own-words.js";
import { tableReader } from "./tables.js";
import { weekNameAt } from "./week-names.js";
import { namedInTitle } from "./writer.js";

/** A line as he meant it, however his mail program wrapped it. */
export interface Passage {
  readonly tokens: Token[];
  readonly opensParagraph: boolean;
  readonly indented: boolean;
  /** The lines that his own words ran over, and those among them that look like orders. */
  readonly ownWords?: { readonly lines: readonly number[]; readonly suspect: readonly number[] };
}

const DANGLING = wordSet("a an the to at of for with and or his my in on from as will not");
/** A line this long that stops in mid-sentence was probably wrapped. */
const WRAPPED = 50;

interface Scanned extends Line {
  readonly tokens: readonly Token[];
}

function runsOn(lexicon: Lexicon, last: Scanned, next: Scanned): boolean {
  const end = last.tokens.at(-1);
  if (!end || endsSentence(end) || /^\s*[-*•·▪–]/.test(next.text) || /\t/.test(last.text.trim())) return false;
  if (DANGLING.has(end.word) && !isField(next.tokens) && !opensWithWeekLabel(next.tokens)) return true;
  if (startsAfresh(next.tokens)) return false;
  if (isMark(end, ":"))
    return (
      !opensWithWeek(last.tokens) &&
      !opensList(lexicon, next.tokens) &&
      (next.tokens[0]?.type === "number" || next.tokens[0]?.mentions !== undefined)
    );
  const opensSentence =
    /^\p{Lu}\p{Ll}/u.test(next.text) &&
    !next.tokens[0]?.mentions &&
    !/^I\b/.test(next.text) &&
    !/^\p{Lu}\p{Ll}/u.test(end.raw);
  return (
    last.text.length >= WRAPPED &&
    !opensWithOrder(lexicon, next.tokens) &&
    !opensWithOwnDeed(lexicon, next.tokens) &&
    !opensSentence
  );
}

/** A line drawn under a heading, or across the page. */
function isRule(line: Line | undefined): boolean {
  return /^[-=_*~#]{3,}\s*$/.test(line?.text ?? "");
}

/** Where a player's own words stop. Those that we print are indented, and so are never in doubt. */
function endOfOwnWords(
  lexicon: Lexicon,
  lines: readonly Scanned[],
  from: number,
  opening: Opening,
  hasWeeks: boolean,
): number {
  let [end, hasText] = [from + 1, opening.text !== ""];
  for (let at = end; at < lines.length; at++) {
    const [line, last] = [lines[at] as Scanned, lines[at - 1] as Scanned];
    const { tokens } = line;
    if (line.kind === "blank" || isRule(line)) continue;
    if (!line.indented || (lines[from]?.indented && !hasText)) {
      const isLabel =
        POSTSCRIPT.at(tokens, 0) > 0 ||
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
      if (
        openingIn(lexicon, line, tokens)?.lead.length === 2 ||
        (opensWithWeekLabel(tokens) && (!hasWeeks || !hasText))
      )
        break;
      if (!hasText && isField(tokens) && isMark(tokens.at(-1), ":")) break;
      const isNew =
        startsAfresh(tokens) ||
        opensWithOrder(lexicon, tokens) ||
        /^(else|otherwise|endif)$/.test(tokens[0]?.word ?? "");
      if (!opening.block && (isNew || last.kind === "blank" || (hasText && last.text.length < WRAPPED))) break;
    }
    [end, hasText] = [at + 1, true];
  }
  return end;
}

function ownWordsIn(
  lexicon: Lexicon,
  lines: readonly Scanned[],
  opening: Opening,
): Pick<Passage, "tokens" | "ownWords"> {
  const [{ number }, ...more] = lines as [Scanned, ...Scanned[]];
  const body = opening.text === "" && isRule(more[0]) ? more.slice(1) : more;
  const text = [opening.text, ...body.map((line) => line.text.replace(/^ {2}/, ""))].join("\n").trim();
  if (isNil(text)) {
    const week = weekNameAt(opening.lead, 0);
    return {
      tokens:
        opening.lead.filter(({ type }) => type !== "mark").length > 1 && !week
          ? [...opening.lead]
          : opening.lead.slice(0, week?.to ?? 0),
    };
  }
  const looksLikeOrder = ({ tokens, indented }: Scanned): boolean =>
    !indented && (opensWithWeekLabel(tokens) || (opensWithOrder(lexicon, tokens) && tokens.length < 8));
  return {
    tokens: [...opening.lead, { ...mark("", number), type: "text", raw: unfenced(text), spaced: true }],
    ownWords: {
      lines: lines.map((line) => line.number),
      suspect: more.filter(looksLikeOrder).map((line) => line.number),
    },
  };
}

export function passagesOf(lexicon: Lexicon, message: readonly Line[]): Passage[] {
  const lines = message.map((line): Scanned => ({ ...line, tokens: unbulleted(lexicon.scan(line.text, line.number)) }));
  const rowsOf = tableReader(lexicon);
  const passages: Passage[] = [];
  let [last, hasWeeks, pastSignature]: [Scanned | undefined, boolean, boolean] = [undefined, false, false];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Scanned;
    const { tokens, indented } = line;
    // Two dashes may be only a rule across the page, with more orders below.
    if (line.kind === "signature")
      pastSignature ||=
        opensWithWeekLabel(tokens) ||
        POSTSCRIPT.at(tokens, 0) > 0 ||
        (opensWithOrder(lexicon, tokens) && tokens.length < 6) ||
        openingIn(lexicon, line, tokens) !== undefined;
    // He may answer under the quoted blanks of last month's template.
    const isBlankQuoted =
      line.kind === "quotation" &&
      /^\s*>/.test(line.text) &&
      weekNameAt(tokens.slice(1), 0)?.to === tokens.length - 2 &&
      lines.slice(at + 1, at + 3).find(({ kind }) => kind !== "blank")?.kind === "body";
    if (isBlankQuoted) passages.push({ tokens: tokens.slice(1), opensParagraph: true, indented });
    if (tokens.length === 0 || !(line.kind === "body" || (line.kind === "signature" && pastSignature))) {
      last = undefined;
      continue;
    }
    const opensParagraph = !last;
    const found = openingIn(lexicon, line, tokens);
    // "To the Referee: March orders for Jack Rackham" is a heading, and no note.
    const isHeading =
      passages.length === 0 &&
      found?.block === false &&
      /\borders\b/i.test(found.text) &&
      namedInTitle(lexicon, lexicon.scan(found.text, 0));
    const opening = isHeading ? undefined : found;
    const rows = opening ? undefined : rowsOf(line);
    hasWeeks ||= opensWithWeek(tokens);
    if (opening) {
      const end = endOfOwnWords(lexicon, lines, at, opening, hasWeeks);
      passages.push({ ...ownWordsIn(lexicon, lines.slice(at, end), opening), opensParagraph, indented });
      at = end - 1;
    } else if (rows)
      for (const row of rows) passages.push({ tokens: [...unbulleted(row)], opensParagraph: true, indented });
    else if (last && runsOn(lexicon, last, line)) for (const token of tokens) passages.at(-1)?.tokens.push(token);
    else if (!/\[\s*\]|☐/.test(line.text) || /\[\s*\S\s*\]|[☑☒]/.test(line.text))
      passages.push({ tokens: [...tokens], opensParagraph, indented });
    last = opening || rows ? { ...line, tokens: [] } : line;
  }
  for (const { tokens } of passages) lexicon.spot(tokens);
  return passages;
}
