// Press is public. Where its writer has not said where it ends, only what is surely part of it is printed unasked.
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isSmall } from "../words/english.js";
import { withoutMarks } from "../words/tokens.js";
import { opensWithOrder, opensWithWeekLabel } from "./line-starts.js";
import { type Scanned, WRAPPED } from "./lines.js";
import { weekNameAt } from "./week-names.js";

/** An address, a web site, a telephone number, a quote mark or a rule across the page. */
const OF_THE_REAL_WORLD =
  /\S@\S|https?:|www\.|\d(?:[ ()./-]{0,2}\d){6}|^\s*(?:[>|]|[-_=*~]{2})(?!\**\p{L})|^\s*[>|]|unsubscribe|e-?mail|mailing list/iu;
const BARE_NAME = /^(?!An? |The )\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+){0,2}\s*$/u;
const ENDS_SENTENCE = /[.!?]["'”’)*_]*$/;

export function looksLikeOrder(lexicon: Lexicon, { tokens, indented }: Scanned): boolean {
  const isOfOrders = tokens.some(({ word }) => word === "orders") && tokens.some((_, at) => weekNameAt(tokens, at));
  return (
    !indented && (isOfOrders || opensWithWeekLabel(tokens) || (opensWithOrder(lexicon, tokens) && tokens.length < 8))
  );
}

/** "Jack Rackham, gentleman", with no other name beside it. */
function isSignedInCharacter(lexicon: Lexicon, { tokens }: Scanned): boolean {
  const isKnown = ({ raw, mentions, named }: (typeof tokens)[number]): boolean =>
    !/^\p{Lu}/u.test(raw) || !!mentions || !!named;
  return tokens.length < 12 && ownNameAt(lexicon, tokens[0]) > 0 && tokens.every(isKnown);
}

/** A few words that finish no sentence above them: a name, a trade, "Sent from my telephone" in any language. */
function mayBeSignature(line: Scanned, above: string): boolean {
  const words = withoutMarks(line.tokens);
  // "A Well-Wisher" is nobody's real name.
  if (/^(An?|Your) \p{L}/u.test(line.text)) return false;
  const isName = words.length <= 3 && words.every(({ raw }) => /^\p{Lu}/u.test(raw));
  if (isName) return above.length < WRAPPED || ENDS_SENTENCE.test(above) || !ENDS_SENTENCE.test(line.text.trim());
  const isFragment = words.length <= 8 && !ENDS_SENTENCE.test(line.text.trim()) && ENDS_SENTENCE.test(above);
  return isFragment && !(words.length > 4 && /,$/.test(line.text.trim()) && words.some(isSmall));
}

/** How many of the lines below its label are surely part of a text that begins with `first`. */
export function sureLinesOf(lexicon: Lexicon, first: string, below: readonly Scanned[]): number {
  let [above, written, paragraphAt] = [first, first === "" ? 0 : 1, -1];
  for (const [at, line] of below.entries()) {
    if (line.kind === "blank") continue;
    const opensParagraph = written > 0 && below[at - 1]?.kind === "blank";
    if (opensParagraph) paragraphAt = at;
    if (written > 0 && OF_THE_REAL_WORLD.test(line.text)) return paragraphAt < 0 ? at : paragraphAt;
    // Under an empty "Press:" of a form, the first line may be his name.
    if (
      written === 0 &&
      BARE_NAME.test(line.text) &&
      below.slice(at, at + 6).every(({ text }) => !ENDS_SENTENCE.test(text.trim()) || OF_THE_REAL_WORLD.test(text)) &&
      below.length - at <= 6
    )
      return at;
    // We indent by two spaces, and no signature does.
    const isSure = written === 0 || /^\s\s(\S|\s\s\S)/.test(line.text) || isSignedInCharacter(lexicon, line);
    const isUnderTitle =
      written === 1 && above.length < WRAPPED && !ENDS_SENTENCE.test(above) && line.tokens.length > 5;
    const isDoubtful =
      (opensParagraph && !isUnderTitle) || mayBeSignature(line, above) || looksLikeOrder(lexicon, line);
    if (!isSure && isDoubtful) return at;
    [above, written] = [line.text.trim(), written + 1];
  }
  return below.length;
}
