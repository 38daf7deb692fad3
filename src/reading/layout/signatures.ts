// A signature's trade and its slogans may sound like orders: "Letters to the editor:".

import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { hasWhereabouts, isMark, withoutMarks } from "../words/tokens.js";
import { opensWithOrder, opensWithWeekLabel, POSTSCRIPT } from "./line-starts.js";
import type { Scanned } from "./lines.js";
import { openingIn } from "./own-words.js";
import { hasAction } from "./week-mentions.js";

const LONGEST = 12;

/** "Neil Farrow", "Dr Priya Nair | Senior Buyer": two words in capitals that are none of the game's. */
function opensWithName(lexicon: Lexicon, { tokens }: Scanned): boolean {
  const end = tokens.findIndex((token) => isMark(token, ",|(-"));
  const name = withoutMarks(end < 0 ? tokens : tokens.slice(0, end));
  const isOfName = ({ raw, mentions }: (typeof name)[number], at: number): boolean =>
    /^\p{Lu}/u.test(raw) &&
    !mentions &&
    (name[at]?.misspelt || signalsAt(lexicon, lexicon.orders, name, at).length === 0);
  return name.length >= 2 && name.length <= 4 && name.every(isOfName) && !isMark(tokens.at(-1), ".!?:");
}

/** Where one with no dashes above it ends, if it begins at this line. It runs from his name to his last address or number. */
export function signatureEnd(lexicon: Lexicon, lines: readonly Scanned[], from: number): number | undefined {
  if (!opensWithName(lexicon, lines[from] as Scanned)) return undefined;
  const below = lines.slice(from, from + LONGEST);
  const end = below.findIndex(({ kind, tokens }) => kind !== "body" || POSTSCRIPT.at(tokens, 0) > 0);
  const block = end < 0 ? below : below.slice(0, end);
  const length = block.findLastIndex(({ text }) => hasWhereabouts(text)) + 1;
  return length > 0 && !block.slice(0, length).some(({ tokens }) => opensWithWeekLabel(tokens))
    ? from + length
    : undefined;
}

/**
 * Tells whether a line is his letter's. Two dashes may be only a rule across the page, with more orders below, but
 * under his name and trade an order may be a slogan: "Away until September". Give it every line in turn.
 */
export function signatureReader(lexicon: Lexicon): (line: Scanned) => "inside" | "outside" | "slogan" {
  let [isPast, isBegun] = [false, false];
  return (line) => {
    const { kind, tokens } = line;
    if (kind !== "signature") return kind === "body" ? "inside" : "outside";
    const isOrder = opensWithOrder(lexicon, tokens) && tokens.length < 6;
    isPast ||=
      (isOrder && !isBegun) ||
      opensWithWeekLabel(tokens) ||
      POSTSCRIPT.at(tokens, 0) > 0 ||
      openingIn(lexicon, line, tokens) !== undefined;
    isBegun ||= tokens.length > 0;
    if (isPast) return "inside";
    return isOrder && !hasAction(lexicon, tokens, 0, 1) ? "slogan" : "outside";
  };
}
