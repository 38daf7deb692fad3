import { plainly, type Token } from "../words/tokens.js";
import { withoutForumTags } from "./forum-tags.js";
import { introductionAt, isAttribution, nextWritten } from "./introductions.js";
import { filledFormIn, letterEnd, opensLetter, ordersListedIn, REPLY_LINE } from "./our-letters.js";

/** What a quotation is. The last three may hold orders that he meant to give. */
export type Source = "reply" | "forwarded" | "pasted" | "unexplained";

export interface Line {
  readonly number: number;
  readonly text: string;
  /** A "file" stands for an attachment that could not be read. */
  readonly kind: "blank" | "body" | "quotation" | "signature" | "file";
  readonly indented: boolean;
  readonly source?: Source;
}

export interface Scanned extends Line {
  readonly tokens: readonly Token[];
}

/** A line this long that stops in mid-sentence was probably wrapped. */
export const WRAPPED = 50;

/** How a mail's text names an attachment that is not in it: its name, and what it is. */
export const UNREAD_FILE = /^\[Not read: (.{1,200}), ((?:an?|another|not) [^,]{1,60})\]$/;
export const END_OF_TEXT = /^\W{0,10}(end( of)?( the| my)? ?|\/)(press|announcement|letter)( release)?\W{0,10}$/i;

export const LINE_BREAK = /\r+\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** "[19:42] Tom: ", as a chat program puts it before each line that is copied from it. */
const CHAT_STAMP =
  /^(?:\[[\d/., ]{0,14}\d:\d\d[\d/.,: apm]{0,16}\]|[\d/.]{6,10}, \d\d?:\d\d(?: ?[ap]m)? -) ([^:\d]{1,40}): /i;
const UNPRINTABLE = /\p{Cc}\[[\d;]*m|(?!\t)\p{Cc}|[\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const STRUCK = /(?<!~)~~[^~\s][^~]{0,200}~~(?!~) ?/g;
const SIGNATURE = /^((- )?--|(sent from|get outlook for) .{0,60}|-----BEGIN PGP SIGNATURE-----)$/i;
const PGP_HEAD = /^(-----BEGIN PGP SIGNED MESSAGE-----|Hash: SHA\d+)$/;
/** A bar with another after it begins a row of a table. */
const MARKS = /^\s*(?:(?:> ?){1,20}|\|(?!.*\S.*\|)(?: |$))/;
const FORWARDING = /\b(forward|fwd|re-?sen[dt]|bounced|wrong address|see below|orders (are )?below)/i;
/** "My orders:", after which ">" is only a bullet. */
const LEAD_IN =
  /^(?!.*\b(wrote|said|sent|last|was|were|receipt|earlier|old|your?)\b)(.*\b(orders|weeks?|month|moves|turn|mine)\b.*:|orders\b.*)$/i;

export function withoutQuoteMarks(text: string): string {
  return text.replace(MARKS, "");
}

/** His own words as we print them: indented, down to the line that ends them. Nothing in them is a quotation. */
function closedLines(texts: readonly string[]): Set<number> {
  const closed = new Set<number>();
  for (const [end, text] of texts.entries()) {
    if (!END_OF_TEXT.test(text) || /^[\s>|]/.test(text)) continue;
    for (let at = end - 1; at >= 0 && /^(\s\s|\s*$)/.test(texts[at] ?? ""); at--) closed.add(at);
  }
  return closed;
}

/** A message's lines, with what he quoted and his signature told from what he wrote. */
export function linesOf(message: string): Line[] {
  const typed = message.split(LINE_BREAK).map((text) => text.replace(UNPRINTABLE, "").replace(STRUCK, ""));
  // In a chat between two, the names stay, since either may be speaking.
  const speakers = new Set(typed.flatMap((text) => CHAT_STAMP.exec(text)?.[1] ?? []));
  const post = withoutForumTags(typed.map((text) => text.replace(CHAT_STAMP, speakers.size > 1 ? "$1 said: " : "")));
  const texts = post.map(({ text }) => text);
  const plain = texts.map((text) => plainly(text).trim());
  const bare = plain.map((text) =>
    withoutQuoteMarks(text)
      .replace(/^[#*]+ ?(?=.*\w)(?<=[#*]{2} ?)|\*\*$/g, "")
      .trim(),
  );
  const closed = closedLines(texts);
  const isMarked = (at: number): boolean => !closed.has(at) && MARKS.test(plain[at] ?? "");
  const lines = texts.map((text, at): Line => {
    const kind = plain[at] === "" ? "blank" : "body";
    return { number: at + 1, text, kind, indented: /^(\s\s|\t)/.test(text) };
  });
  const mark = (at: number, change: Partial<Line>): void => {
    const line = lines[at];
    if (line && line.kind !== "blank") lines[at] = { ...line, ...change };
  };
  const quote = (from: number, to: number, source: Source): void => {
    for (let at = from; at < to; at++) mark(at, { kind: "quotation", source });
  };
  const unquote = (at: number): void => {
    const text = withoutQuoteMarks(texts[at] ?? "");
    mark(at, { kind: "body", source: undefined, text, indented: /^\s\s/.test(text) });
  };

  /** What the last introduction or letter showed the quotations after it to be. */
  let source: Source | undefined;
  let rest = "body" as Line["kind"];
  let [lastWritten, letters, isForwarding] = [-1, 0, false];
  const isFirstLetter = (): boolean => letters++ === 0;

  function markedBlock(from: number): number {
    // A quoted line that was wrapped again has lost the mark on its tail.
    const isTail = (at: number): boolean =>
      (plain[at - 1]?.length ?? 0) > 65 &&
      /^\p{Ll}/u.test(plain[at] ?? "") &&
      isMarked(at + 1) &&
      !/^(week|wk)/.test(plain[at] ?? "");
    let [to, isOurs, isIntroduced] = [from, false, false];
    for (; isMarked(to) || (to > from && isTail(to)); to++) {
      isOurs ||= opensLetter(bare, to);
      const introduction = introductionAt(bare, to);
      isIntroduced ||= introduction !== undefined;
      isForwarding ||= introduction !== undefined && FORWARDING.test(bare[to] ?? "");
    }
    if (isOurs || isIntroduced) source = isForwarding && !isOurs ? "forwarded" : "reply";
    quote(from, to, source ?? "unexplained");
    if (isOurs && isFirstLetter())
      for (const at of filledFormIn(bare, from, to)) if (!/^> ?>/.test(plain[at] ?? "")) unquote(at);
    if (
      source ||
      !LEAD_IN.test(plain[lastWritten]?.slice(0, 200) ?? "") ||
      nextWritten(plain, lastWritten + 1) !== from
    )
      return to;
    for (let at = from; at < to; at++) unquote(at);
    return to;
  }

  function unmarkedLetter(from: number): number {
    const to = letterEnd(bare, from);
    const isPasted = source === undefined && !bare[from]?.startsWith(REPLY_LINE);
    quote(from, to, "reply");
    if (isFirstLetter()) for (const at of filledFormIn(bare, from, to)) unquote(at);
    if (isPasted) for (const at of ordersListedIn(bare, from, to)) mark(at, { source: "pasted" });
    [source, rest] = ["reply", "body"];
    return to;
  }

  function introduced(from: number): number | undefined {
    const first = plain[from] ?? "";
    const introduction =
      lines[from]?.indented && !isAttribution(first) && !/@/.test(first) ? undefined : introductionAt(plain, from);
    if (!introduction) return undefined;
    const { end, isHeaders } = introduction;
    const next = nextWritten(plain, end);
    quote(from, end, "reply");
    // With nothing above them, headers are those of the very message that was saved or forwarded.
    const isOwn = isHeaders && lastWritten < 0 && !source;
    isForwarding ||= plain.slice(from, end).some((line) => FORWARDING.test(line) || /: ?fw:/i.test(line));
    if (isMarked(next) || opensLetter(bare, next)) [source, rest] = [isForwarding ? "forwarded" : "reply", "body"];
    else if (!isOwn) [source, rest] = [isForwarding && !source ? "forwarded" : "reply", "quotation"];
    return end;
  }

  for (let at = 0; at < lines.length; ) {
    const text = plain[at] ?? "";
    let next: number | undefined;
    if (text === "" || (closed.has(at) && rest === "body")) next = at + 1;
    else if (UNREAD_FILE.test(text)) mark(at, { kind: "file" });
    else if (rest === "quotation") {
      // Only the newest message of a forwarded thread is on offer.
      if (opensLetter(bare, at) || (source === "forwarded" && introductionAt(plain, at))) source = "reply";
      quote(at, at + 1, source ?? "reply");
    } else if (post[at]?.isQuoted || PGP_HEAD.test(text)) quote(at, at + 1, "reply");
    else if (isMarked(at)) next = markedBlock(at);
    else {
      next = opensLetter(bare, at) ? unmarkedLetter(at) : introduced(at);
      if (next === undefined) {
        if (!lines[at]?.indented && SIGNATURE.test(text)) rest = "signature";
        mark(at, { kind: rest });
        [lastWritten, isForwarding] = [at, isForwarding || FORWARDING.test(text)];
      }
    }
    at = next ?? at + 1;
  }
  // If there is nothing else, he cannot have been quoting.
  if (lastWritten < 0)
    for (const [at, line] of lines.entries())
      if (line.source === "unexplained" || line.source === "pasted") unquote(at);
  return lines;
}
