import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import { isMark, isQuantity, mark, type Token } from "../words/tokens.js";
import { back, forward, hasAction, isStop, namesIn, type Placed } from "./week-mentions.js";
import type { WeekName } from "./week-names.js";

/** Part of a passage, and the weeks that it names. The name itself is left out of its tokens. */
export interface Span {
  readonly name?: WeekName;
  readonly line: number;
  readonly tokens: Token[];
  /** Where the name stands in the midst of a sentence and not as its label: the tokens with the name left in. */
  readonly sentence?: readonly Token[];
}

function hasMonthOrder(lexicon: Lexicon, tokens: readonly Token[], from: number, to: number): boolean {
  return tokens
    .slice(from, to)
    .some((_, n) => signalsAt(lexicon, lexicon.orders, tokens, from + n).some(({ role }) => role === "form"));
}

/** Where the words that belong to a week begin. They may come before its name: "toady to Teach in week 4". */
function startOf(
  lexicon: Lexicon,
  tokens: readonly Token[],
  name: Placed,
  last: Placed | undefined,
  lastLeads: boolean,
): { start: number; leads: boolean } {
  const limit = last?.to ?? 0;
  // In "work, for three weeks, and then..." the comma parts nothing.
  const isSetOff =
    tokens[name.from - 1]?.word === "for" && isMark(tokens[name.from - 2], ",") && isJoint(tokens[name.to]);
  const [piece, sentence] = [
    back(tokens, name.from - (isSetOff ? 2 : 0), limit, isJoint),
    back(tokens, name.from, limit, isStop),
  ];
  if (name.style === "number") return { start: name.from, leads: true };
  const isCrowded = last !== undefined && sentence === limit;
  const isAfter = hasAction(lexicon, tokens, name.to, forward(tokens, name.to, isJoint));
  const isBefore = hasAction(lexicon, tokens, piece, name.from) && !(isCrowded && lastLeads && piece === limit);
  if (isCrowded && piece === limit)
    return lastLeads ? { start: name.from, leads: true } : { start: limit, leads: !isBefore };
  const isLabel = name.style === "label" && isMark(tokens[name.to], ":") && (isAfter || !isBefore);
  const leads =
    isLabel ||
    (!isBefore &&
      (isAfter ||
        hasAction(lexicon, tokens, name.to, forward(tokens, name.to, isStop)) ||
        !hasAction(lexicon, tokens, sentence, name.from)));
  // "Court Molly and spend 12 week four rest": with no stops, a sum stays with the order before it.
  const isSpent =
    isCrowded &&
    lastLeads &&
    isAfter &&
    tokens.slice(piece, name.from).some(isQuantity) &&
    !/^(in|for|on|during|the)$/.test(tokens[name.from - 1]?.word ?? "");
  if (leads && isSpent) return { start: name.from, leads };
  if (leads)
    return { start: isBefore ? name.from : !isCrowded && tokens[sentence]?.word === "if" ? sentence : piece, leads };
  const then = back(tokens, name.from, sentence, (token) => token?.word === "then");
  if (then > sentence && tokens[sentence]?.word !== "if" && hasAction(lexicon, tokens, then, name.from))
    return { start: then, leads };
  // "Borrow 50, and carouse in week 2": the loan is no part of the week.
  const opensWithOther =
    isBefore &&
    !hasAction(lexicon, tokens, sentence, piece) &&
    hasMonthOrder(lexicon, tokens, sentence, piece) &&
    !tokens.slice(sentence, piece).some(({ word }) => word === "if");
  if (!isCrowded) return { start: opensWithOther ? piece : sentence, leads };
  let start = piece;
  // Riders lie between an order and its week: "..., and court Molly, spending 8, in week 2".
  while (start > limit + 1 && !hasAction(lexicon, tokens, start, name.from))
    start = back(tokens, start - 1, limit, isJoint);
  const first = forward(tokens, limit, isJoint) + 1;
  return { start: !lastLeads && hasAction(lexicon, tokens, first, start) ? first : start, leads };
}

function isInSentence(tokens: readonly Token[], { from, to, style }: Placed): boolean {
  const lead = tokens.slice(Math.max(0, from - (tokens[from - 1]?.type === "word" ? 2 : 1)), from);
  const follows = lead.some(({ word }) => /^(in|for|to|during|on|of|from)$/.test(word)) && !isMark(tokens[to], ":");
  return style === "prose" || (style === "label" && (follows || /^(i|he)$/.test(tokens[to]?.word ?? "")));
}

/** "Except week 3 when I rest" lacks the comma that would stop "except" from denying the rest. */
function missingComma(tokens: readonly Token[], { from, to }: Placed): Token[] {
  const next = tokens[to];
  const isExcepted = tokens.slice(Math.max(0, from - 3), from).some(({ word }) => word === "except");
  return isExcepted && next && /^(when|where)$/.test(next.word) ? [mark(",", next.line)] : [];
}

/** Parts a passage at the weeks that it names. `lastNumber` is where a numbered list had got to. */
export function spansOf(lexicon: Lexicon, tokens: readonly Token[], lastNumber: number): Span[] {
  const names = namesIn(lexicon, tokens, lastNumber);
  const starts: number[] = [];
  let lastLeads = false;
  for (const [n, name] of names.entries()) {
    const { start, leads } = startOf(lexicon, tokens, name, names[n - 1], lastLeads);
    starts.push(start);
    lastLeads = leads;
  }
  const spans = names.map(
    (name, n): Span => ({
      name,
      line: tokens[name.from]?.line ?? 0,
      tokens: [
        ...tokens.slice(starts[n], name.from),
        ...missingComma(tokens, name),
        ...tokens.slice(name.to, starts[n + 1]),
      ],
      sentence: isInSentence(tokens, name) ? tokens.slice(starts[n], starts[n + 1]) : undefined,
    }),
  );
  const lead = tokens.slice(0, starts[0]);
  return lead[0] ? [{ line: lead[0].line, tokens: lead }, ...spans] : spans;
}
