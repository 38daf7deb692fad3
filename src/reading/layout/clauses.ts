import { signalsAt } from "../phrases/hits.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { ownNameAt } from "../phrases/lexicon.js";
import { isEnglish, isPleasantry, isSmall } from "../words/english.js";
import { sayings, without } from "../words/sayings.js";
import { endsSentence, isMark, isName, mark, type Token, withoutMarks } from "../words/tokens.js";
import { turnAt } from "../words/turning.js";
import { markAsides } from "./asides.js";
import { isField, isSignOff, opensSection, opensWithOrder, POSTSCRIPT, STANDING } from "./line-starts.js";
import type { Passage } from "./passages.js";
import { back, forward } from "./week-mentions.js";
import { weekNameAt } from "./week-names.js";
import { type Span, spansOf } from "./week-spans.js";

/** What he says of some weeks, or of the month at large. A line break within it is the mark "\n". */
export interface Clause extends Span {
  readonly standing: boolean;
  /** It begins in the line that the clause before it ends in. */
  readonly runsOn: boolean;
  readonly opensParagraph: boolean;
  /** Whether it says that it takes the place of what he wrote above, or is only a postscript that may mean to. */
  readonly replaces: "said" | "postscript" | undefined;
}

export function listedWeeks({ name }: Clause): readonly number[] {
  return Array.isArray(name?.weeks) ? name.weeks : [];
}

const FOR_GOOD = sayings(
  "standing order|orders, from now on, every|each month, until further notice, until he say|says otherwise",
);
const USUAL = [
  "as usual",
  "as normal",
  "as standing orders",
  "as my|his|her|per standing orders",
  "as per my|his|her standing orders",
];
/** It calls on his standing weeks, and does not set them. */
export const AS_USUAL = sayings(
  `${USUAL.map((words) => `${words}, same|rest|remainder|otherwise|else ${words}`)}, the usual, usual weeks|orders, usual weeks|orders except|but,
  use|follow|play|run my|his|her standing orders, standing orders please|apply`,
);
const SECOND_THOUGHTS =
  sayings(`change, changed, changing, instead, actually, second thought|thoughts, correction, correct, scratch|scrap|strike that,
  make that|it|week|wk|w|the, on reflection, increase, reduce, replace, replaces, replacing, swap, switch, amend, amendment, revised, rather than, should be|read|have|say, meant, i mean, oops,
  ignore, forget, disregard, except, apart from, but, after all, no wait, edit, update, override, scrap, scratch`);
const EXCEPTING = sayings("except, apart from");
const IF_SILENT =
  sayings(`if|when|whenever|should no orders, if|when|whenever you do not hear|get|receive, if|when|whenever you have|get|hear no|nothing,
  if|when|whenever he miss|misses|forget|forgets|fail|fails|npc|nmr, if|should he ever miss|misses|forget|forgets, in case he ever miss|misses|forget|forgets, if|when|whenever he do|does not send, in the absence of orders,
  in case he miss|misses|forget|forgets|fail|fails|npc|nmr, if|when|whenever my|his orders`);
const IN_PORT = `ashore, on the beach|quay|dock|docks, left behind, on shore|land, on dry land, in port|town|paris, in the town, at home,
  not sail|sailing, not at sea, not go|put|going to sea`;
const REJECTED = `they turn he down|away, turned down|away, rejected|refused, not get in, they do|will not have|take|accept|want he,
  not accepted, they say no, not have|take|want he, of refusal, they reject|refuse he, the application is rejected|refused`;
export const IF_ASHORE = sayings(`${IN_PORT}, ${REJECTED}`);
const IF_REJECTED = sayings(REJECTED);
const COURTESY =
  sayings(`if not too late, if it not too late, if it|i is|am not too late, if it is|does not too much trouble, if it not too much trouble,
  if it no trouble, if it is no trouble, if there still time, if there is still time, if i am still in time, if you do not mind,
  unless i say otherwise, if that is ok|okay|alright, if that ok|okay|alright, if that all right, if that is all right, if you could|would|can, if you would be so good|kind as to`);
const TELL_ME = sayings("let me know if, tell|email me if, shout|yell|holler if, give me a shout if");
const HINT = /^(y|n|yes|no|or|to|if|any|optional|amount|name|level|max|which|delete|one|eg|etc)$/;
const CONTINUES = /^(else|otherwise|if|then|failing|fallback|unless)$/;

/** "Buy pistols (Y/N):" has a hint in its title that is no part of the answer. */
function withoutHint(tokens: readonly Token[]): readonly Token[] {
  const colon = tokens.slice(0, 20).findIndex((token) => isMark(token, ":"));
  // "Join/leave club: join The Sailor".
  if (
    colon > 2 &&
    colon < 6 &&
    isMark(tokens[1], "/") &&
    tokens[2]?.type === "word" &&
    [tokens[0]?.word, tokens[2].word].includes(tokens[colon + 1]?.word)
  )
    return tokens.slice(colon + 1);
  const open = tokens.slice(0, Math.max(0, colon)).findIndex((token) => isMark(token, "("));
  const close = colon - (isMark(tokens[colon - 1], "?") ? 2 : 1);
  const isHint =
    open > 0 && isMark(tokens[close], ")") && !weekNameAt(tokens, colon + 1) && tokens[colon + 1]?.type !== "text";
  const isOfAnswers = tokens
    .slice(open, close)
    .every((token) => token.type !== "word" || token.mentions || HINT.test(token.word));
  return isHint && isOfAnswers ? tokens.toSpliced(open, colon - open) : tokens;
}

function afterLabel(tokens: readonly Token[], length: number): readonly Token[] {
  const from = tokens.findIndex((token, at) => at >= length && !isMark(token, ":.-,"));
  return length === 0 ? tokens : from < 0 ? [] : tokens.slice(from);
}

/** The tokens less the test that begins here, but for any word of it that we do not know. */
function withoutTest(tokens: readonly Token[], from: number): readonly Token[] {
  if (from < 0) return tokens;
  const to = tokens.findIndex((token, at) => at > from && (isMark(token, ",:.)-") || token.word === "then"));
  const isStrange = (token: Token): boolean => token.type === "word" && !isEnglish(token) && !IF_ASHORE.at([token], 0);
  const rest = tokens.slice(from + Math.max(1, IF_SILENT.at(tokens, from)), to < 0 ? undefined : to);
  return tokens.toSpliced(from, to < 0 ? tokens.length : to - from, ...rest.filter(isStrange));
}

/** "If they won't take me I'll rest" lacks the comma that ends its test. */
function withCommaAfterAshore(tokens: readonly Token[]): readonly Token[] {
  const end = (at: number): number => at + IF_ASHORE.at(tokens, at);
  const at = tokens.findIndex((_, place) => end(place) > place && /^(i|he)$/.test(tokens[end(place)]?.word ?? ""));
  return at < 0 ? tokens : tokens.toSpliced(end(at), 0, mark(",", tokens[at]?.line ?? 0));
}

/** Where an "if I am still ashore" begins. Above all his weeks it says nothing, since they are played only in town. */
function ifAshoreIn(lexicon: Lexicon, tokens: readonly Token[]): number {
  const from = tokens.findIndex(
    ({ word }, at) =>
      /^(if|should|in|assuming)$/.test(word) &&
      turnAt(tokens, at) > 0 &&
      (at === 0 || endsSentence(tokens[at - 1])) &&
      IF_ASHORE.within(
        tokens.slice(
          at,
          forward(tokens, at, (token) => isMark(token, ",:.")),
        ),
      ),
  );
  if (from < 0) return from;
  const end = forward(tokens, from, (token) => isMark(token, ",:.") || token?.word === "then");
  const [test, body] = [tokens.slice(from, end), tokens.slice(end, forward(tokens, end, endsSentence))];
  const [others, count] = without(test, IF_ASHORE);
  const isAlone = others.every(
    (token) =>
      (isSmall(token) && !/^(not|no|never|and|or|out|back)$/.test(token.word)) ||
      /^(ship|left|stays?|remains?|finds?|case|assuming)$/.test(token.word) ||
      ownNameAt(lexicon, token),
  );
  const isForWeeks = isMark(body.at(-1), ":") || body.some((_, at) => weekNameAt(body, at));
  const hasOthers =
    tokens.some(({ word }, at) => at > end && /^(else|otherwise)$/.test(word)) ||
    body.some((_, at) =>
      signalsAt(lexicon, lexicon.orders, body, at).some(
        ({ wording, role }) => role === "form" && wording.phrase.timing === "before",
      ),
    );
  return count > 0 && isAlone && end < tokens.length && isForWeeks && !hasOthers ? from : -1;
}

/** "If it's not too late" is asked of the referee, and not of the month. */
function withoutCourtesy(said: readonly Token[]): readonly Token[] {
  const opensSentence = (at: number): boolean =>
    at === 0 || isMark(said[at - 1], ".!?") || said[at - 1]?.word === "please";
  const asksForWord = (at: number): boolean =>
    [2, 3, 4, 5].some((n) => TELL_ME.at(said, at + 1 - n) === n && opensSentence(at + 1 - n));
  const tokens = said.filter(({ word }, at) => word !== "if" || !asksForWord(at));
  const from = tokens.findIndex((_, at) => COURTESY.at(tokens, at) > 0);
  const to = from + COURTESY.at(tokens, from);
  return from < 0 ? tokens : tokens.toSpliced(from, to - from + Number(tokens[to]?.word === "to"));
}

/** A line with an "if" and nothing for a week: its test is not about the week above it. */
function hasOwnTest(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const test = tokens.findIndex(({ word }) => word === "if" || word === "unless");
  if (test < 0 || tokens.length > 120 || /^(else|otherwise)$/.test(tokens[0]?.word ?? "")) return false;
  // The "mistress" of "if I have a mistress, borrow 100" is no week's order.
  const body = test > 0 ? 0 : tokens.findIndex(({ word }) => word === "then" || word === ",");
  const hits = tokens.flatMap((_, at) => (at < body ? [] : signalsAt(lexicon, lexicon.orders, tokens, at)));
  const isFor = (timing: string, before: number): boolean =>
    hits.some(({ wording, from }) => wording.phrase.timing === timing && from < before);
  return test > 0
    ? (isFor("before", test) || (test > 4 && tokens[0]?.word === "i" && !tokens.some(isName))) && !isFor("week", test)
    : isFor("before", Infinity) && !isFor("week", Infinity);
}

/** "Let me know if not" has an "if" that is no week's. */
function isSmallTalk(lexicon: Lexicon, tokens: readonly Token[]): boolean {
  const isOfTheGame = (token: Token, at: number): boolean =>
    isName(token) || signalsAt(lexicon, lexicon.orders, tokens, at).length > 0;
  return tokens.some(isPleasantry) && !tokens.slice(0, 60).some(isOfTheGame);
}

/** "Carry a rapier from now on. Challenge Teach": only the sentence that says so is for good, or what it heads. */
function partedAtForGood(passage: Passage): Passage[] {
  const { tokens } = passage;
  const lengthAt = (place: number): number =>
    FOR_GOOD.at(tokens, place) ||
    (endsSentence(tokens[place - 1]) && isMark(tokens[place + STANDING.at(tokens, place)], ":")
      ? STANDING.at(tokens, place)
      : 0);
  const at = STANDING.at(tokens, 0) > 0 ? -1 : tokens.findIndex((_, place) => lengthAt(place) > 0);
  if (at < 0) return [passage];
  const isHeading = isMark(tokens[at + lengthAt(at)], ":");
  const [from, to] = [
    back(tokens, at, 0, endsSentence),
    isHeading ? tokens.length : forward(tokens, at, endsSentence) + 1,
  ];
  return [tokens.slice(0, from), tokens.slice(from, to), tokens.slice(to)]
    .filter((some) => some.length > 0)
    .map((some, n) => ({ ...passage, tokens: some, opensParagraph: n > 0 || passage.opensParagraph }));
}

/** Gathers passages into clauses: each week's name with all that is said under it. */
export function clausesOf(lexicon: Lexicon, passages: readonly Passage[]): Clause[] {
  const clauses: Clause[] = [];
  let section: "standing" | "elsewhen" | undefined;
  let [isHeadingOnly, endedInColon, lastNumber] = [false, false, 0];
  let replaces: Clause["replaces"];
  let open: Clause | undefined;
  for (const passage of passages.flatMap(partedAtForGood)) {
    if (passage.opensParagraph && !isHeadingOnly && !passage.indented) [section, replaces] = [undefined, undefined];
    const postscript = POSTSCRIPT.at(passage.tokens, 0);
    const line = withoutCourtesy(withoutHint(afterLabel(passage.tokens, postscript)));
    const label = STANDING.at(line, 0) || Number(line[0]?.raw === "SO" && isMark(line[1], ":"));
    const isCalledOn = AS_USUAL.at(line, 0) > 0 && !isMark(line[AS_USUAL.at(line, 0)], ":");
    const isLabelled =
      label > 0 && !isCalledOn && (label > 1 || line[1]?.type !== "word" || opensWithOrder(lexicon, line.slice(1)));
    const said = withCommaAfterAshore(afterLabel(line, isLabelled ? label : 0));
    // "If no orders arrive" is no condition: it is what standing weeks are for.
    const silence = said.findIndex((_, at) => IF_SILENT.at(said, at) > 0);
    const test = silence >= 0 || clauses.some(({ name }) => name) ? silence : ifAshoreIn(lexicon, said);
    const tokens = withoutTest(said, test);
    if (silence < 0 && said[test] && IF_REJECTED.within(said.slice(test))) said[test].waived = true;
    markAsides(lexicon, tokens);
    const words = withoutMarks(tokens);
    if (postscript > 0 || opensSection(tokens)) section = undefined;
    const endsInColon = isMark(tokens.at(-1), ":");
    const isStandingHeading = isLabelled && (words.length === 0 || (endsInColon && !weekNameAt(tokens, 0)));
    if (isStandingHeading) section = "standing";
    else if (endsInColon && words.at(-1)?.hedge === "elsewhen") section = "elsewhen";
    if (section === "elsewhen") for (const token of tokens) token.hedge = "elsewhen";
    const isPress = tokens.at(-1)?.type === "text" && hasOwnTest(lexicon, tokens);
    const continues = CONTINUES.test(tokens[0]?.word ?? "") && !isPress;
    const standing =
      (continues && !passage.opensParagraph && open?.standing === true) ||
      isLabelled ||
      section === "standing" ||
      silence >= 0 ||
      FOR_GOOD.within(without(tokens, AS_USUAL)[0]);
    const corrects = SECOND_THOUGHTS.within(passage.tokens.filter(({ named }) => !named));
    replaces = corrects ? "said" : postscript > 0 ? (replaces ?? "postscript") : replaces;
    isHeadingOnly = isStandingHeading || (endsInColon && !weekNameAt(tokens, 0));
    if (isStandingHeading || section === "elsewhen") {
      open = undefined;
      continue;
    }

    for (const [n, span] of spansOf(lexicon, tokens, lastNumber).entries()) {
      if (span.name?.style === "number" && Array.isArray(span.name.weeks)) lastNumber = span.name.weeks.at(-1) ?? 0;
      const isApart =
        postscript > 0 ||
        isLabelled ||
        opensSection(tokens) ||
        isSignOff(tokens) ||
        isSmallTalk(lexicon, tokens) ||
        standing !== open?.standing;
      const isAwaited =
        open?.name !== undefined &&
        open.tokens.every((token) => isSmall(token) && token.word !== "that") &&
        !isField(tokens);
      // An "if" in a paragraph of its own below the last week may be about any of them.
      const isGeneral = tokens[0]?.word === "if" && open !== undefined && listedWeeks(open).includes(4);
      // A note or press on a line of its own is no part of the week above, unless that is waiting for its order.
      const isWords =
        passage.ownWords !== undefined &&
        !continues &&
        !/^(then|else|otherwise)$/.test(open?.tokens.at(-1)?.word ?? "");
      const isNear =
        !(isWords && open?.tokens.some(({ word }) => word === "if" || word === "unless")) &&
        !(open?.name && !isAwaited && hasOwnTest(lexicon, tokens)) &&
        (!passage.opensParagraph || isAwaited || (open?.name && (passage.indented || (continues && !isGeneral))));
      if (open && n === 0 && !span.name && isNear && !isApart && (open.name || open.replaces === replaces)) {
        // With its week's name taken out, "Bawdy house: week 3" would pass for a field left empty.
        if (isMark(open.tokens.at(-1), ":") && open.name && !endedInColon) open.tokens.pop();
        open.tokens.push(mark("\n", span.line));
        for (const token of span.tokens) open.tokens.push(token);
      } else {
        open = { ...span, standing, replaces, runsOn: n > 0, opensParagraph: n === 0 && passage.opensParagraph };
        clauses.push(open);
      }
    }
    endedInColon = endsInColon;
    // A word of correction in an ordinary line speaks for that line alone.
    const isOwnLine = weekNameAt(tokens, 0) !== undefined || EXCEPTING.within(tokens);
    if (corrects && open?.name && postscript === 0 && !isHeadingOnly && isOwnLine) replaces = undefined;
  }
  return clauses;
}
