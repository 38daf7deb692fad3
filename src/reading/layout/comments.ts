// A programmer may mean that an order is struck out, and anyone else that it is a heading, so he is asked.

import type { Lexicon } from "../phrases/lexicon.js";
import { crossing, type Token } from "../words/tokens.js";
import { opensWithOrder, opensWithWeekLabel } from "./line-starts.js";
import type { Scanned } from "./lines.js";
import { openingIn } from "./own-words.js";

const LINE_SIGN = /^\s*(#|\/\/)(?!#)/;
const BLOCK_SIGN = /\/\*|\*\/|<!--|-->/g;

/** Gives each line that may be commented out its sign, as a word that no order can claim. Give it every line in turn. */
export function commentReader(lexicon: Lexicon): (line: Scanned) => Token[] {
  let open: string | undefined;
  return (line) => {
    const { text, tokens, number } = line;
    const found = text.match(BLOCK_SIGN) ?? [];
    const signs = found.length > 0 && openingIn(lexicon, line, tokens) ? [] : found;
    const block = open ?? signs.find((sign) => sign === "/*" || sign === "<!--");
    if (signs.length > 0) open = /^(\/\*|<!--)$/.exec(signs.at(-1) ?? "")?.[0];
    const isOrder = opensWithOrder(lexicon, tokens) || (opensWithWeekLabel(tokens) && tokens.length > 3);
    const sign = block ?? (isOrder ? LINE_SIGN.exec(text)?.[1] : undefined);
    return sign ? [crossing(sign, number)] : [];
  };
}
