import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { endsSentence } from "../words/tokens.js";
import type { Line } from "./lines.js";
import { type Passage, passagesOf } from "./passages.js";

/** Far more than any real message has, and few enough that no message keeps a server busy. */
const MOST_SIGNALS = 500;
/** Of a message past that, only so much is read: enough for orders written above whatever was pasted in. */
const SIGNALS_KEPT = 80;

/** Room for three texts of the longest that the press will take, in verse. */
const MOST = { letters: 64_000, lines: 2000, labels: 150 };
const KEPT = { letters: 4000, lines: 40, labels: 40 };
const LABELLED = /^[^\s:][^:]{0,30}:/;

/** The first line that does not fit, or -1. */
function firstBeyond(lines: readonly Line[], room: typeof MOST, counts: (line: Line) => boolean): number {
  const left = { ...room };
  return lines.findIndex((line) => {
    if (!counts(line)) return false;
    left.letters -= line.text.length;
    left.lines--;
    if (LABELLED.test(line.text)) left.labels--;
    return left.letters < 0 || left.lines < 0 || left.labels < 0;
  });
}

/** The passages of a message, or of its head alone if it is beyond all reason. Size is judged before a word is read. */
export function passagesWithinLimit(
  lexicon: Lexicon,
  lines: readonly Line[],
): { passages: readonly Passage[]; cutAt?: number } {
  const isScanned = ({ kind, source }: Line): boolean => kind !== "blank" && source !== "reply";
  const beyond = firstBeyond(lines, MOST, isScanned);
  if (beyond < 0) return withinLimit(lexicon, passagesOf(lexicon, lines));
  const isBody = ({ kind }: Line): boolean => kind === "body";
  // What he only quoted may be of any length.
  if (firstBeyond(lines, MOST, isBody) < 0)
    return withinLimit(
      lexicon,
      passagesOf(
        lexicon,
        lines.map((line, at) => (at < beyond || isBody(line) ? line : { ...line, text: "" })),
      ),
    );
  const end = firstBeyond(lines, KEPT, isScanned);
  const head = passagesOf(lexicon, lines.slice(0, end));
  // Half his press would be another press.
  const cut = head.at(-1)?.ownWords ? head.pop()?.ownWords?.lines[0] : undefined;
  return { cutAt: cut ?? end + 1, ...withinLimit(lexicon, head) };
}

/** The passages, cut short once they have held too many sentences and words that sound like orders. */
function withinLimit(lexicon: Lexicon, passages: readonly Passage[]): { passages: readonly Passage[]; cutAt?: number } {
  if (passages.reduce((sum, { tokens }) => sum + tokens.length, 0) <= MOST_SIGNALS) return { passages };
  let [signals, end] = [0, { n: 0, at: 0, line: 0 }];
  for (const [n, passage] of passages.entries()) {
    const { tokens } = passage;
    for (const [at, { line }] of tokens.entries()) {
      signals += Number(
        at === 0 || endsSentence(tokens[at - 1]) || signalsAt(lexicon, lexicon.orders, tokens, at).length > 0,
      );
      if (signals <= SIGNALS_KEPT) end = { n, at: at + 1, line };
      if (signals <= MOST_SIGNALS) continue;
      // It is cut between lines where it can be, since half an order may be another order.
      const last =
        end.n > 0 ? [] : passages.slice(0, 1).map((one) => ({ ...one, tokens: one.tokens.slice(0, end.at) }));
      return { passages: [...passages.slice(0, end.n), ...last], cutAt: end.line };
    }
  }
  return { passages };
}
