// A signature with no dashes above it. Its trade and its slogans may sound like orders: "Letters to the editor:".

import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { hasWhereabouts, isMark, withoutMarks } from "../words/tokens.js";
import { opensWithWeekLabel, POSTSCRIPT } from "./line-starts.js";
import type { Scanned } from "./lines.js";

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

/** Where the signature that begins at this line ends, if one does. It runs from his name to his last address or number. */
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
