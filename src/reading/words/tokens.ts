import type { Names } from "../../engine/names.js";
import type { Order } from "../../engine/orders/order-set.js";
import { fold } from "../../engine/spelling.js";
import type { World } from "../../engine/world.js";
import { stemOf } from "./stems.js";

/** Something named, from one token on. More than one value means that the words fit several. */
export interface Mention {
  readonly names: Names<World>;
  readonly values: readonly string[];
  readonly length: number;
  /** By a part of the name, or by initials. */
  readonly partial: boolean;
  /** An everyday word, like the moves of a duel, which means little outside the order that it belongs to. */
  readonly common: boolean;
}

/** A word, figure or mark of a message. The fields that may change are filled in by later stages. */
export interface Token {
  /** A "text" is a player's own words, whole, which nothing may read as orders. */
  readonly type: "word" | "number" | "mark" | "text";
  readonly raw: string;
  readonly line: number;
  /** Whether a space came before it. */
  readonly spaced: boolean;
  word: string;
  stem: string;
  value?: number;
  money?: boolean;
  misspelt?: boolean;
  /** In brackets, or in a table's column of costs. */
  aside?: "brackets" | "column";
  mentions?: Mention[];
  /** Within a name of several words. */
  named?: boolean;
  /** It begins a name that only leads to somebody else, in these words: "Teach's rival". */
  relation?: string;
  /** The word that denies it. */
  denial?: Token;
  /** The conditions that govern it, outside the weeks. */
  provided?: Order["provided"];
  /** It opens a test that was left out, since weeks are played only in town. */
  waived?: boolean;
  /** Only asked about, or said of another month. */
  hedge?: "asked" | "elsewhen";
}

/** What a cross, or a sign that may strike an order out, is read as: a denial that no order claims. */
const CROSSED = "nope";
const MARKS: Readonly<Record<string, string>> = { "\t": "|", "[": "(", "]": ")", "{": "(", "}": ")", "=": ":" };
const SIGNS: Readonly<Record<string, string>> = {
  "&": "and",
  "+": "and",
  "@": "at",
  "×": "x",
  "<": "under",
  ">": "over",
  "<=": "at most",
  ">=": "at least",
  "≤": "at most",
  "≥": "at least",
  "%": "percent",
  "w/": "with",
  "w/o": "without",
  "n/a": "none",
  ...Object.fromEntries([..."✗✘❌❎🚫👎\\"].map((cross) => [cross, CROSSED])),
};
const ENDINGS: Readonly<Record<string, string>> = { ll: "will", d: "would", m: "am", ve: "have", re: "are" };
export const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

function piecesOf(letter: string, accent: string, flags: string): RegExp {
  return new RegExp(
    String.raw`[-=]+>|[<>]=|\b(?:w\/o\b|w\/(?!\d)|n\/a\b)|[1-5](?:st|nd|rd|th)\b|(?<![${letter}\d]|\d )[-+]\d+|\d{1,3}(?:[,.]\d{3})+(?!\d)|\d+(?:\.\d+)?|(?<![${letter}])(?:[${letter}]\.){1,3}[${letter}](?![${letter}])\.?|[${letter}][${letter}${accent}]*(?:'[${letter}]+)*|\.{2,}|[-,;.!?:()[\]{}|\t"=/&+@×<>≤≥%→]|✗|✘|❌|❎|🚫|👎|[↑^]+(?=\s*$)|\^(?=[a-z])|(?<!\S)\\(?!\S)`,
    flags,
  );
}

// Unicode's classes take longer to compile than a letter takes to read, and most lines have no need of them.
const NOT_ASCII = /[^\t -~]/;
const ASCII_PIECE = piecesOf("a-z", "", "gi");
let unicodePiece: RegExp | undefined;

function anyPiece(): RegExp {
  unicodePiece ??= piecesOf(String.raw`\p{L}`, String.raw`\p{M}`, "giu");
  return unicodePiece;
}

/** What he struck out, a smiley, and what is left of HTML when a page is pasted as text. */
const UNSAID = /~~[^~\s][^~]{0,200}~~|(?<=\s)[:;]-?[()DP](?!\S)|<\/?(?:b|i|u|p|br|em|strong|div|span) ?\/?>|&nbsp;/gi;

const ADDRESS = String.raw`\S{1,64}@[\w-]{1,64}\.[a-z]\S*`;
const SITE = String.raw`https?:\S+|www\.\S+|[\w.-]{2,64}\.(?:com|org|net|edu|gov|io|uk|example)\b\S*`;
const TELEPHONE = String.raw`(?=[^a-z]{11})\(?[+0]\d{1,4}\)?(?:[ .-]\(?\d{1,6}\)?){1,5}(?![^\s.,|])`;
/** Where he may be reached. Its stops end no sentence, and its figures are no sums. */
const WHEREABOUTS = new RegExp(`(?<![^\\s<(])(?:${ADDRESS}|${SITE}|${TELEPHONE})`, "gi");

export function hasWhereabouts(text: string): boolean {
  return text.search(WHEREABOUTS) >= 0;
}

/** "Drinkin' wi' Anne". */
const DROPPED_LETTERS = /\b(?:([a-z]{2,20}in)|wi)'(?![a-z])/g;
/** The stop of "M. Dubois" ends no sentence. */
const TITLE_STOP = /(?<=\b(?:(?:to|with|from|of) M|Mrs?|Mme|Mlle|Dr|Capt|Lt|Col))\.(?= [A-ZÀ-Þ])/g;

/** "Challenge Teach. Reason: ..." says what the colon alone would. */
const REASON_LABEL = /(?<=\bchallenge [^.:]{1,80})[.,;] reason:/i;

/** One line with the dashes, quotes, spaces and invisible characters of word processors made plain. */
export function plainly(line: string): string {
  if (!NOT_ASCII.test(line)) return line.replaceAll("`", "'").replaceAll("''", '"');
  return line
    .replace(/[´‘’‚‛`ʼ′]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0f|\u20e3/gu, "")
    .replace(/[“”„‟«»〃]|''/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[^\S\t]/g, " ");
}

function wordsOf(raw: string): string[] {
  const lower = raw.toLowerCase();
  if (/^(can'?t|cannot)$/.test(lower)) return ["can", "not"];
  if (/^(won'?t|shan'?t)$/.test(lower)) return ["will", "not"];
  if (/^s?hes$/.test(lower)) return [lower.slice(0, -1)];
  if (lower === "im") return ["i", "am"];
  const [, verb] = /^(do|does|did|is|was|are|has|have|had|would|could|should|must)n'?t$/.exec(lower) ?? [];
  if (verb) return [verb, "not"];
  const [, head = lower, ending = ""] = /^(.+)'(s|ll|d|m|ve|re)$/.exec(lower) ?? [];
  const word = /^[a-z]+$/.test(head) ? head : fold(head).replaceAll(" ", "");
  const second = ENDINGS[ending];
  return second ? [word, second] : [word];
}

/** Beyond every limit, and still a number when stored: JSON has no infinity. */
const VAST = 1e15;

function figureOf(digits: string): number {
  return Math.max(-VAST, Math.min(VAST, Number(digits))) || 0;
}

function markFor(raw: string, spaced: boolean): string {
  if (/[>→]$/.test(raw)) return ":";
  // Pointing at the line above is a ditto mark.
  if (/^[\^↑]/.test(raw)) return '"';
  // A long row of dots leads from a form's title to its answer.
  if (raw.startsWith("..")) return raw.length > (spaced ? 3 : 6) ? ":" : ",";
  return MARKS[raw] ?? raw;
}

const BARE_WORDS = /^[a-zA-Z ]*$/;
const MORE_THAN_WORDS = /n(o?t)\b|end if|\b(s?hes|im)\b/i;

/** Most cues and names are no more than this, and every command that reads orders goes through them all. */
function bareWords(text: string, line: number): Token[] {
  const tokens: Token[] = [];
  for (const raw of text.split(" ")) {
    const word = raw.toLowerCase();
    if (word) tokens.push({ type: "word", raw, line, spaced: true, word, stem: stemOf(word), value: undefined });
  }
  return tokens;
}

/** The words that a sign stands for, at this place in its line. */
function wordsForSign(raw: string, line: string, index: number): string | undefined {
  // "SL 5+", but not "weeks 1+2".
  if (raw === "+" && /^\d\+(?! ?\d|\p{L})/u.test(line.slice(index - 1, index + 3))) return "or more";
  // "^W" rubs a word out.
  if (raw === "^" && /\p{L}/u.test(line.charAt(index + 1))) return CROSSED;
  return Object.hasOwn(SIGNS, raw.toLowerCase()) ? SIGNS[raw.toLowerCase()] : undefined;
}

export function tokenise(text: string, line: number): Token[] {
  if (BARE_WORDS.test(text) && !MORE_THAN_WORDS.test(text)) return bareWords(text, line);
  const tokens: Token[] = [];
  // "End if" closes a test, and must not open another.
  const plain = plainly(text)
    .replace(/\b(end)[ -](if)(?=\s*(?:[.;]|$))/gi, "$1$2")
    .replace(DROPPED_LETTERS, (_, stem?: string) => (stem ? `${stem}g` : "with"))
    .replace(/ 'em\b/g, " them")
    .replace(/(?<=[a-z] )w (?=[a-zA-Z]{3})(?!one|two|three|four)/g, "with ")
    .replace(UNSAID, " ")
    .replace(WHEREABOUTS, " ")
    .replace(TITLE_STOP, "")
    .replace(REASON_LABEL, ":")
    .replace(/(?<=\bthe [1-4])\.(?= week)/gi, "th")
    // A stop within brackets ends the aside, and not the sentence that it stands in.
    .replace(/[!.]+(?=\) +[a-z])/g, "");
  for (const { 0: raw, index } of plain.matchAll(NOT_ASCII.test(plain) ? anyPiece() : ASCII_PIECE)) {
    const spaced = index === 0 || /\s/.test(plain.charAt(index - 1));
    const add = (type: Token["type"], word: string, typed: string = raw): void => {
      const value = type === "number" ? figureOf(word) : undefined;
      tokens.push({ type, raw: typed, line, spaced, word, stem: type === "word" ? stemOf(word) : word, value });
    };
    const sign = wordsForSign(raw, plain, index);
    if (/^[1-5][a-z]/i.test(raw)) add("word", ORDINALS[Number(raw[0]) - 1] ?? raw);
    else if (/^[-+]?\d/.test(raw)) add("number", raw.replace(/[,.](?=\d{3}(?!\d))/g, ""));
    else if (sign || /^[a-z]/i.test(raw) || (raw > "~" && /^\p{L}/u.test(raw)))
      for (const [at, word] of (sign?.split(" ") ?? wordsOf(raw)).entries()) add("word", word, at === 0 ? raw : "");
    else add("mark", markFor(raw, spaced));
  }
  return tokens;
}

export function mark(word: string, line: number): Token {
  return { type: "mark", raw: word === "\n" ? "" : word, line, spaced: false, word, stem: word };
}

export function crossing(raw: string, line: number): Token {
  return { type: "word", raw, line, spaced: true, word: CROSSED, stem: stemOf(CROSSED) };
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.type === "mark" && marks.includes(token.word);
}

/** Whether it begins the name of somebody or something that matters wherever it stands. */
export function isName(token: Token | undefined): boolean {
  return token?.mentions?.some(({ common }) => !common) === true;
}

/** A figure or a measure that could be part of an order. A spelt "one" or "two" is more often mere talk. */
export function isQuantity({ type, raw, money, word }: Token): boolean {
  return type === "number"
    ? money === true || /\d/.test(raw)
    : /^(double|treble|triple|half|quarter|max|maximum)$/.test(word);
}

export function endsSentence(token: Token | undefined): boolean {
  return isMark(token, ".!?\n");
}

export function sentencesOf(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    sentences.at(-1)?.push(token);
    if (endsSentence(token) && !token.named) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}

export function isPast({ raw }: Token): boolean {
  return /^(?!need|proceed|succeed)\w{3,}ed$|^(bought|gave|lent|paid|took|went|left|sent|threw|spent|meant)$/i.test(
    raw,
  );
}

export function withoutMarks(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ type }) => type !== "mark");
}

/** The tokens as he typed them, without the marks at either end. */
export function typed(tokens: readonly Token[]): string {
  const from = tokens.findIndex(({ type }) => type !== "mark");
  const to = tokens.findLastIndex((token) => token.type !== "mark" || isMark(token, ")")) + 1;
  return (from < 0 ? [] : tokens.slice(from, to))
    .map(({ raw, spaced }) => (spaced && raw ? ` ${raw}` : raw))
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

export function quoted(tokens: readonly Token[]): string {
  const text = typed(tokens.slice(0, 40));
  return `"${text.length > 80 ? `${text.slice(0, 77)}...` : text}"`;
}
