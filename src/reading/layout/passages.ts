import type { Lexicon } from "../phrases/lexicon.js";
import { wordSet } from "../words/sayings.js";
import { crossing, endsSentence, isMark, mark, type Token } from "../words/tokens.js";
import { commentReader } from "./comments.js";
import { weekAnsweredAt } from "./inline-answers.js";
import {
  isField,
  opensList,
  opensWithOrder,
  opensWithOwnDeed,
  opensWithTest,
  opensWithWeek,
  opensWithWeekLabel,
  startsAfresh,
  unbulleted,
} from "./line-starts.js";
import { END_OF_TEXT, type Line, type Scanned, WRAPPED } from "./lines.js";
import { openingIn } from "./own-words.js";
import { endOfOwnWords, type OwnWords, ownWordsIn } from "./own-words-end.js";
import { signatureEnd, signatureReader } from "./signatures.js";
import { subListAt } from "./sub-lists.js";
import { tableReader } from "./tables.js";
import { opensWithBox, withoutUnticked } from "./tick-boxes.js";
import { namedInTitle } from "./writer.js";

/** A line as he meant it, however his mail program wrapped it. */
export interface Passage {
  readonly tokens: Token[];
  readonly opensParagraph: boolean;
  readonly indented: boolean;
  readonly ownWords?: OwnWords;
}

const DANGLING = wordSet(
  "a an the to at of for with and or his my in on from as will not never neither nor if unless but than",
);

/** "...in week", or "...bet 10 x", with the figure on the next line. */
function awaitsFigure({ tokens }: Scanned, next: Scanned): boolean {
  const [before = "", end = ""] = tokens.slice(-2).map(({ word }) => word);
  const isOpen =
    end === "x" ? tokens.at(-2)?.type === "number" : /^(in|for|during)$/.test(before) && /^weeks?$/.test(end);
  return isOpen && next.tokens[0]?.type === "number";
}

function runsOn(lexicon: Lexicon, last: Scanned, next: Scanned): boolean {
  const end = last.tokens.at(-1);
  if (!end || endsSentence(end) || /^\s*[-*•·▪–]/.test(next.text) || /\t/.test(last.text.trim())) return false;
  // "...to the theatre in" and "week 2."
  if (/^(in|for|during)$/.test(end.word) ? /^weeks? [^:]*$/.test(next.text) : awaitsFigure(last, next)) return true;
  if (DANGLING.has(end.word) && !isField(next.tokens) && !opensWithWeekLabel(next.tokens)) return true;
  if (startsAfresh(next.tokens) || opensList(lexicon, next.tokens)) return false;
  if (opensWithTest(lexicon, next.tokens)) return false;
  if (isMark(end, ":"))
    return !opensWithWeek(last.tokens) && (next.tokens[0]?.type === "number" || next.tokens[0]?.mentions !== undefined);
  const opensSentence =
    /^\p{Lu}\p{Ll}/u.test(next.text) &&
    !next.tokens[0]?.mentions &&
    !/^I\b/.test(next.text) &&
    !/^\p{Lu}\p{Ll}/u.test(end.raw);
  return (
    (last.text.length >= WRAPPED ||
      (last.text.length >= 30 &&
        /^\p{Lu}|[.,] /u.test(last.text) &&
        /^(and|he|she|so|but|with|for|to|at) /.test(next.text))) &&
    !opensWithOrder(lexicon, next.tokens) &&
    !opensWithOwnDeed(lexicon, next.tokens) &&
    !opensSentence
  );
}

/** A sentence that has run over one line already goes on past a comma. */
function goesOn(passage: Passage | undefined, { text }: Scanned): boolean {
  const [first, last] = [passage?.tokens[0], passage?.tokens.at(-1)];
  return !passage?.ownWords && first?.line !== last?.line && isMark(last, ",") && /^\s*\p{Ll}/u.test(text);
}

/** A box in his own words is no form's. */
function tokensOf(lexicon: Lexicon, line: Line): readonly Token[] {
  const scanned = (text: string): readonly Token[] => unbulleted(lexicon.scan(text, line.number));
  const [whole, ticked] = [scanned(line.text), withoutUnticked(line.text)];
  return ticked === line.text || (!opensWithBox(line.text) && openingIn(lexicon, line, whole))
    ? whole
    : scanned(ticked);
}

export function passagesOf(lexicon: Lexicon, message: readonly Line[]): Passage[] {
  const lines = message.map(
    (line): Scanned => ({ ...line, tokens: line.source === "reply" ? [] : tokensOf(lexicon, line) }),
  );
  const [rowsOf, commentOn, placeOf] = [tableReader(lexicon), commentReader(lexicon), signatureReader(lexicon)];
  const passages: Passage[] = [];
  let [last, hasWeeks]: [Scanned | undefined, boolean] = [undefined, false];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Scanned;
    const { tokens, indented } = line;
    const [comment, place] = [commentOn(line), placeOf(line)];
    if (tokens.length === 0 || END_OF_TEXT.test(line.text.trim()) || place === "outside") {
      last = undefined;
      continue;
    }
    const signed = hasWeeks || passages.length > 2 ? signatureEnd(lexicon, lines, at) : undefined;
    if (signed && !lines.slice(signed).some((below) => opensWithWeekLabel(below.tokens) && below.kind === "body")) {
      [at, last] = [signed - 1, undefined];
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
    else if (last && (runsOn(lexicon, last, line) || goesOn(passages.at(-1), line)))
      for (const token of tokens) passages.at(-1)?.tokens.push(token);
    else {
      const { items, end } = subListAt(lines, at);
      const whole = [...weekAnsweredAt(lexicon, lines, at), ...tokens, ...comment];
      if (place === "slogan") whole.push(crossing("--", line.number));
      for (const item of items) {
        if (!isMark(whole.at(-1), ":,")) whole.push(mark(",", item.number));
        for (const token of item.tokens) whole.push(token);
      }
      passages.push({ tokens: whole, opensParagraph, indented });
      at = end - 1;
    }
    last = opening || rows ? { ...line, tokens: [] } : line;
  }
  for (const { tokens } of passages) lexicon.spot(tokens);
  return passages;
}
