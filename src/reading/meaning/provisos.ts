import { nameOf } from "../../engine/cast.js";
import { characters } from "../../engine/names.js";
import type { Condition, Order } from "../../engine/orders/order-set.js";
import { wordingFor } from "../phrases/lexicon.js";
import { runsIn } from "../phrases/parting.js";
import { isSmall } from "../words/english.js";
import { sayings, without } from "../words/sayings.js";
import { stemOf } from "../words/stems.js";
import type { Token } from "../words/tokens.js";
import { COMPARISONS, conditionIn, NOT, type Occasion, plainCondition, REFUSAL, SUCCESS } from "./conditions.js";
import { type Draft, ordersOf } from "./draft.js";
import { lineOf, type Notes, remember } from "./notes.js";

/** Either some tests, any one list of which must all hold; or just that the order can, or cannot, go ahead. */
export type Proviso =
  | { readonly anyOf: readonly (readonly Condition[])[] }
  | { readonly goesAhead: boolean; readonly turnsOn: readonly string[] };

export const FEASIBLE =
  sayings(`possible, poss, can, able, allowed, permitted, afford, affordable, available, he|she free, he|she is|am|still free, he|she is|am still free, will have he, would have he, willing, room,
  vacancy, vacant, ok, okay, alright, open, let|lets he, will take he, have he, go|goes ahead, happens, eligible, qualify|qualifies, invited, welcome,
  unattached, spoken for, funds allow|permit, enough, he is there|in|home|around|hosting|receiving`);
export const IMPOSSIBLE = sayings(
  "unable, unavailable, impossible, busy, taken, spoken for, absent, closed, full, out",
);

function partedAt(tokens: readonly Token[], word: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const isComparison = COMPARISONS.some(([words]) => words.at(tokens, at) > 0);
    if (token.word === word && !token.named && !isComparison) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** The other characters whom these words name. */
export function othersIn({ lexicon }: Notes, tokens: readonly Token[]): string[] {
  const named = tokens.flatMap(({ mentions = [] }) =>
    mentions.flatMap(({ names, values }) => (names === characters ? values : [])),
  );
  return named.filter((who) => who !== lexicon.who);
}

/** The "one" of "with mistress if I have one" is the last thing named that a man may have or lack, and never a coin. */
function withOneNamed(
  { lexicon }: Notes,
  test: readonly Token[],
  around: readonly Token[],
): readonly Token[] | undefined {
  const at = test.findIndex(
    ({ raw, money }, place) =>
      /^one$/i.test(raw) &&
      !money &&
      /^(have|has|got|get|in|won|without|lack)$/.test(test[place - 1]?.word ?? "") &&
      test.slice(place + 1).every((after) => isSmall(after) || /^(yet|already)$/.test(after.word)),
  );
  const one = test[at];
  if (!one) return test;
  const things = lexicon.conditions.all.flatMap(
    ({ phrase }) => /^I (?:have|am in) an? (\w+)/.exec(phrase.form)?.[1] ?? [],
  );
  const thingsIn = (tokens: readonly Token[]): string[] =>
    tokens.flatMap(({ stem, mentions = [] }) =>
      things.filter((thing) => stemOf(thing) === stem || mentions.some(({ names }) => names.noun === thing)),
    );
  const place = around.indexOf(one);
  const [next, other] = new Set(thingsIn(around.slice(place)));
  const thing = thingsIn(around.slice(0, Math.max(0, place))).at(-1) ?? (other ? undefined : next);
  return thing ? test.toSpliced(at, 1, ...lexicon.scan(`a ${thing}`, one.line)) : undefined;
}

function namesLady({ mentions = [] }: Token): boolean {
  return mentions.some(({ names }) => names.people && !names.ofCast);
}

const LONGEST_CONDITION = 80;

/** What follows an "if". Undefined when it is nothing that the month could test. */
export function provisoIn(notes: Notes, said: readonly Token[], occasion: Occasion): Proviso | undefined {
  // A second "if" means that the test has run on into the next choice.
  if (said.length > LONGEST_CONDITION || said.some(({ word }) => word === "if")) return undefined;
  const spelt = withOneNamed(
    notes,
    said.filter(({ type, named }) => type !== "mark" || named),
    occasion.around ?? [],
  );
  if (!spelt) return undefined;
  const tokens = spelt.map((token) => ({ ...token, denial: undefined }));
  remember(notes, tokens);
  const parts = partedAt(tokens, "or").map((part) => partedAt(part, "and"));
  const others = othersIn(notes, tokens);
  const hasFigure = tokens.some(({ type }) => type === "number");
  const isRefusal = REFUSAL.within(tokens) || IMPOSSIBLE.within(tokens);
  const isDenied = NOT.within(without(tokens, REFUSAL)[0]);
  const isOfThisWeek =
    occasion.followsOrder &&
    !(
      occasion.followsSuit &&
      REFUSAL.within(tokens) &&
      tokens.some((token) => token.word === "she" || namesLady(token))
    ) &&
    (isRefusal ||
      (isDenied &&
        (SUCCESS.within(tokens) || tokens.every(isSmall) || tokens.some(({ word }) => /^(that|this|it)$/.test(word)))));
  const isOfAnother =
    others.length > 0 ||
    (occasion.namesAnother &&
      (tokens[0]?.word === "he" || (tokens[0]?.word === "she" && tokens.some(({ stem }) => stem === "receiv"))) &&
      tokens[1]?.stem !== "hav") ||
    (tokens.some(({ word }) => /^(he|they)$/.test(word)) && tokens.some(({ word }) => word === "me"));
  const isPlain = parts.flat().every((part) => plainCondition(notes, part));
  const anyOf = parts.map((all) => all.flatMap((part) => conditionIn(notes, part, occasion) ?? []));
  const isOfOthers =
    others.length > 0 &&
    tokens.at(-1)?.stem !== "i" &&
    anyOf.flat().length === parts.flat().length &&
    anyOf.flat().every(({ args }) => args.man);
  if (!isPlain && !isOfOthers && !hasFigure && (isOfThisWeek || isOfAnother || FEASIBLE.within(tokens)))
    return { goesAhead: isRefusal === isDenied, turnsOn: others };
  if (anyOf.flat().length === parts.flat().length) return { anyOf };
  // "If I am accepted", with no earlier week to ask about.
  return !hasFigure && (isRefusal || SUCCESS.within(tokens)) && tokens.length <= 6 && occasion.week === 1
    ? { goesAhead: isRefusal === isDenied, turnsOn: [] }
    : undefined;
}

const MOST_LISTS = 13;

function opposite({ negated, ...condition }: Condition): Condition {
  return negated ? condition : { ...condition, negated: true };
}

export function reversed(proviso: Proviso): Proviso {
  if ("goesAhead" in proviso) return { ...proviso, goesAhead: !proviso.goesAhead };
  return {
    anyOf: proviso.anyOf.reduce<Condition[][]>(
      (sofar, all) => sofar.flatMap((some) => all.map((one) => [...some, opposite(one)])).slice(0, MOST_LISTS),
      [[]],
    ),
  };
}

/** In a week it may be a lady who accepts him. */
const ACCEPTED = sayings("accepted, admitted, he am|is accepted|in");
export const NOT_IN = sayings("he do|does|did not get in");
export const GOT_IN = sayings("he got|get|gets in, he am|was|is admitted, they took|take|accept he, they let he in");

/** "If I got in" asks about the one thing that he has applied to join. */
export function withJoined(
  { lexicon }: Notes,
  draft: Draft,
  test: readonly Token[],
  around: readonly Token[] = [],
): readonly Token[] {
  const isDenied = NOT_IN.at(test, 0) > 0;
  const length = NOT_IN.at(test, 0) || GOT_IN.at(test, 0) || (around.length > 0 ? ACCEPTED.at(test, 0) : 0);
  if (length === 0 || length !== test.length) return test;
  const nearby = runsIn(lexicon, around, false).flatMap(({ fits: [fit] }) =>
    fit?.missing.length === 0 ? [{ kind: fit.wording.phrase.kind, args: fit.args }] : [],
  );
  const joinings = (orders: readonly Order[]): string[] =>
    orders.map(lexicon.w.print).filter((text) => text.startsWith("join "));
  const [joining, other] =
    [nearby, ordersOf(lexicon, draft).before]
      // Of a club and a crew, only the one where he asks for a rank can turn him down.
      .flatMap((orders) => [
        orders.filter((order) => wordingFor(lexicon, order)?.phrase.form.includes(" as {")),
        orders,
      ])
      .map(joinings)
      .find((some) => some.length > 0) ?? [];
  return joining && !other
    ? lexicon.scan(
        joining.replace(/^join (.*?)( as .*)?$/, `I ${isDenied ? "never " : ""}got into $1`),
        lineOf(test) ?? 0,
      )
    : test;
}

/** In "give 50 to Teach if he is in town", "he" is Teach. */
export function withHimNamed(notes: Notes, words: readonly Token[], sentence: readonly Token[]): readonly Token[] {
  const [first, { lexicon }] = [words[0], notes];
  const [other, more] = new Set(othersIn(notes, sentence));
  if (!first || !/^(he|she)$/.test(first.word) || !other) return words;
  return more ? [] : [...lexicon.scan(nameOf(lexicon.w, other), first.line), ...words.slice(1)];
}
