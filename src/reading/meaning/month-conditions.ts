// Conditions on orders outside the weeks. A test is cut out of its sentence, and marked on the words that it governs.
// One that cannot be applied is left unclaimed, which holds those orders.
import type { Fit } from "../phrases/fit.js";
import type { Lexicon } from "../phrases/lexicon.js";
import { isJoint, runsIn } from "../phrases/parting.js";
import type { OrderWording } from "../phrases/patterns.js";
import { isSmall } from "../words/english.js";
import { lazily, sayings } from "../words/sayings.js";
import { endsSentence, isMark, mark, type Token, withoutMarks } from "../words/tokens.js";
import { claimSayings } from "./account/claims.js";
import { claimTest } from "./account/tests.js";
import type { Draft } from "./draft.js";
import { type Notes, understand } from "./notes.js";
import { type Proviso, provisoIn, reversed, withHimNamed, withJoined } from "./provisos.js";
import { elseAt, endOfMonthTest, ifAt } from "./test-bounds.js";

const LET_IN = sayings(
  "he get|gets|got in, he am|is in|accepted|admitted, accepted, admitted, successful, that works|succeeds, he sends|makes|issues 1, they take|accept|admit|have he, they will take|accept|have he, they let he in",
);
const TURNED_DOWN = sayings(
  "rejected|refused|unsuccessful, he am|is rejected|refused|unsuccessful, turned down|away, he am|is turned down|away, not accepted, he do|does not get in, that fails, they refuse|reject he",
);
const MOST_TESTS = 8;
const MOST_NEARBY = 200;

/** An "if", as far as it could be read. */
interface Test {
  /** The "if" itself, and any "then". */
  readonly joints: readonly Token[];
  readonly words: readonly Token[];
  readonly proviso: Proviso | undefined;
}

function ordersIn(lexicon: Lexicon, tokens: readonly Token[]): Fit<OrderWording>[] {
  return runsIn(lexicon, tokens, false).flatMap(({ fits }) => fits.slice(0, 1));
}

/** Whether the test changes nothing: "if possible", "if accepted, buy Captain", "if we sail, bravery +2". */
function isIdle(lexicon: Lexicon, { words, proviso }: Test, body: readonly Token[]): boolean {
  const kinds = ordersIn(lexicon, body).map(({ wording }) => wording.phrase);
  if (words.length === 0) return false;
  // A loan, a purchase or an application would go ahead whether or not he was accepted.
  if (LET_IN.at(words, 0) === words.length && kinds.length > 0)
    return kinds.every(
      ({ waits, adds, cost, form }) =>
        !waits && !adds && !form.startsWith("apply ") && (!cost || /^(join|buy) \{/.test(form)),
    );
  // "If he challenges me, refuse" is not an answer to every man.
  if (words[0]?.word === "he" && words[1]?.word === "challenges") return false;
  if (!proviso || "goesAhead" in proviso) return proviso?.goesAhead === true && proviso.turnsOn.length === 0;
  const tests = proviso.anyOf.flat();
  return (
    kinds.length > 0 &&
    kinds.every(({ presumes }) => tests.every(({ kind, negated }) => !negated && presumes?.includes(kind)))
  );
}

/** Puts the orders in `body` under a test, and says whether there are any that can be. */
function govern(lexicon: Lexicon, proviso: Proviso | undefined, body: readonly Token[]): boolean {
  const fits = proviso && "anyOf" in proviso ? ordersIn(lexicon, body) : [];
  if (!proviso || "goesAhead" in proviso || fits.some(({ wording }) => wording.phrase.timing === "week")) return false;
  for (const token of body) token.provided = proviso.anyOf;
  return fits.length > 0;
}

/** Gives whether it became a condition. */
function apply(notes: Notes, test: Test, body: readonly Token[]): boolean {
  const idle = isIdle(notes.lexicon, test, body);
  if (!idle && !govern(notes.lexicon, test.proviso, body)) return false;
  understand(notes, test.joints);
  claimSayings(notes, test.words, LET_IN);
  if (test.proviso) claimTest(notes, test.words, test.proviso);
  return !idle;
}

/** "If rejected, apply to the Marines" is a second choice, since all applications are heard at one turn. */
function isSecondTry(
  lexicon: Lexicon,
  words: readonly Token[],
  body: readonly Token[],
  around: readonly Token[],
): boolean {
  const fits = words.length > 0 && TURNED_DOWN.at(words, 0) === words.length ? ordersIn(lexicon, body) : [];
  const [{ wording } = {}, other] = fits;
  // A club is no second choice to a crew.
  const joinings =
    wording?.phrase.form.startsWith("join ") && !other
      ? ordersIn(lexicon, around).filter((fit) => fit.wording.phrase.form.startsWith("join "))
      : [];
  return joinings.length === 1 || joinings.filter((fit) => fit.wording === wording).length > 1;
}

/** Whether the second gives again an order of which a man has only one, and so takes its place. */
function isAgain(lexicon: Lexicon, first: readonly Token[], second: readonly Token[]): boolean {
  const [one, other] = [ordersIn(lexicon, first).at(-1)?.wording, ordersIn(lexicon, second).at(-1)?.wording];
  return one !== undefined && one === other && !one.phrase.adds && !one.phrase.about;
}

function indexFrom(tokens: readonly Token[], from: number, isIt: (at: number) => boolean): number {
  let at = from;
  while (at < tokens.length && !isIt(at)) at++;
  return at;
}

/** Where the order that a trailing test is about begins. */
function startBefore(sentence: readonly Token[], at: number): number {
  const parts = (token: Token, place: number): boolean =>
    isMark(token, ";") ||
    (place < at - 2 && isMark(token, "(") && sentence[at]?.aside !== undefined) ||
    (place < at - 1 && (isMark(token, ",") || (/^(and|but)$/.test(token.word) && !token.named)));
  return sentence.slice(0, at).findLastIndex(parts) + 1;
}

/** The sentences of a clause under no week, less their tests. */
export function withConditions(notes: Notes, draft: Draft, sentences: readonly (readonly Token[])[]): Token[] {
  const { lexicon } = notes;
  /** A test that stands alone above a list. How far it reaches is in doubt, so it only shapes the guesses. */
  let heading: Proviso | undefined;
  /** The condition just applied, which an "else" would turn round. */
  let last: { proviso: Proviso; body: readonly Token[] } | undefined;

  function read(sentence: readonly Token[], depth: number): readonly Token[] {
    const [earlier, opening] = [last, sentence.findIndex(({ type }) => type !== "mark")];
    const at =
      depth < MOST_TESTS ? indexFrom(sentence, 0, (place) => ifAt(lexicon, sentence, place) > 0) : sentence.length;
    last = undefined;
    if (earlier && at === sentence.length && elseAt(sentence, opening) > 0) {
      const second = sentence.slice(opening + elseAt(sentence, opening));
      // Each kind is tested at its own turn, so the first of two kinds could bring about the condition of the second.
      const kinds = new Set(
        [earlier.body, second].flatMap((some) => ordersIn(lexicon, some).map(({ wording }) => wording)),
      );
      if (govern(lexicon, reversed(earlier.proviso), second) && kinds.size === 1)
        understand(notes, sentence.slice(opening, sentence.length - second.length));
      return [mark(";", sentence[0]?.line ?? 0), ...second];
    }
    if (at === sentence.length || sentence.slice(0, at).some(({ type }) => type === "text")) {
      govern(lexicon, heading, sentence);
      return sentence;
    }

    const from = at + ifAt(lexicon, sentence, at);
    const isBare = sentence.slice(0, at).every(isSmall);
    const opens = isBare || isJoint(sentence[at - 1]);
    const end = endOfMonthTest(lexicon, sentence, from, opens);
    const words = sentence.slice(from, end);
    const spelt = withHimNamed(notes, withJoined(notes, draft, words, nearby()), sentence);
    const said =
      spelt.length > 0
        ? provisoIn(notes, spelt, { week: 1, earlier: [], followsOrder: false, around: sentence })
        : undefined;
    const proviso = said && sentence[at]?.word === "unless" ? reversed(said) : said;
    const then = indexFrom(
      sentence,
      end,
      (place) => !isMark(sentence[place], ",:-)") && sentence[place]?.word !== "then",
    );
    const isOver = (place: number): boolean =>
      isMark(sentence[place], ";") || elseAt(sentence, place) > 0 || ifAt(lexicon, sentence, place) > 0;
    const stop = indexFrom(sentence, then, isOver);
    const after = sentence.slice(then, stop);
    if (isBare && after.every(isSmall) && isMark(sentence[end], ":")) {
      heading = proviso;
      return sentence.slice(stop);
    }
    const leads = isBare || (opens && !isJoint(after[0]) && ordersIn(lexicon, after).length > 0);
    const start = startBefore(sentence, at);
    // In "CC1, or CC2 if I have 150" the "or" only brings in the exception.
    const or =
      !leads &&
      sentence[start]?.word === "or" &&
      isAgain(lexicon, sentence.slice(0, start), sentence.slice(start + 1, at))
        ? 1
        : 0;
    const nearest = sentence.slice(start + or, at);
    // "Join the Sea Dogs, as bosun if they will have me".
    const body = leads ? after : ordersIn(lexicon, nearest).length > 0 ? nearest : sentence.slice(0, at);
    const joints = [...sentence.slice(start, start + or), ...sentence.slice(at, from), ...sentence.slice(end, then)];
    if (leads && isSecondTry(lexicon, words, after, nearby())) {
      understand(notes, [...joints, ...words]);
      const otherwise = lexicon.scan(", otherwise", words[0]?.line ?? 0);
      return [...sentence.slice(0, at), ...otherwise, ...after, ...read(sentence.slice(stop), depth + 1)];
    }
    if (apply(notes, { joints, words, proviso }, body) && proviso) last = { proviso, body };
    const rest = sentence.slice(leads ? stop : end);
    return [
      ...sentence.slice(0, at),
      ...(leads ? after : []),
      ...(withoutMarks(rest).length > 0 ? read(rest, depth + 1) : rest),
    ];
  }
  const nearby = lazily(() => sentences.slice(0, MOST_NEARBY).flat().slice(0, MOST_NEARBY));
  return sentences.flatMap((sentence) => read(sentence, 0));
}

/** In "Week 1: borrow 100 if I have less than 50, then club" the test is the loan's, and not the week's. */
export function withoutMonthTests(notes: Notes, draft: Draft, tokens: readonly Token[]): readonly Token[] {
  const { lexicon } = notes;
  const at = tokens.findIndex((token, place) => /^(if|unless)$/.test(token.word) && ifAt(lexicon, tokens, place) > 0);
  if (at < 0 || isJoint(tokens[at - 1]) || endsSentence(tokens[at - 1])) return tokens;
  const start = Math.max(startBefore(tokens, at), tokens.slice(0, at).findLastIndex(endsSentence) + 1);
  const runs = runsIn(lexicon, tokens.slice(start, at), true);
  if (runs.length === 0 || runs.some(({ fits }) => fits[0]?.wording.phrase.timing !== "before")) return tokens;
  const end = endOfMonthTest(lexicon, tokens, at + 1, false);
  return tokens.toSpliced(start, end - start, ...withConditions(notes, draft, [tokens.slice(start, end)]));
}
