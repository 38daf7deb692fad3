import { characters } from "../../names.js";
import type { Args, Branch, Condition } from "../../orders/order-set.js";
import { type Fit, fitsIn } from "../phrases/fit.js";
import { signalsAt, survey } from "../phrases/hits.js";
import { ownNameAt } from "../phrases/lexicon.js";
import type { ConditionWording } from "../phrases/patterns.js";
import { isSmall } from "../words/english.js";
import { type Sayings, sayings } from "../words/sayings.js";
import { type Token, withoutMarks } from "../words/tokens.js";
import { type Notes, remember } from "./notes.js";

/** Either some tests, any one list of which must all hold; or just that the order can, or cannot, go ahead. */
export type Proviso =
  | { readonly anyOf: readonly (readonly Condition[])[] }
  | { readonly goesAhead: boolean; readonly turnsOn: readonly string[] };

export interface Occasion {
  readonly week: number;
  readonly earlier: readonly (readonly Branch[])[];
  /** An order for this same week came before, which "if that fails" could be about. */
  readonly followsOrder: boolean;
  /** The week names another man, whom "he" may be. */
  readonly namesAnother?: boolean;
}

const NOT = sayings("not, no, never, without, nobody, neither, lack|lacks");
const REFUSAL =
  sayings(`fail|fails|failed|failing|failure, unsuccessful, refuse|refuses|refused, reject|rejects|rejected, decline|declines|declined,
  spurn|spurns|spurned, rebuffed, say|says|said no, turn|turns|turned he down|away, turned down|away, no luck, go|goes|went badly|wrong, fall|falls|fell through`);
const SUCCESS = sayings(
  "so, accept|accepts|accepted, say|says|said yes, success, go|goes|went well, win|wins|won, lucky, agree|agrees|agreed",
);
const FEASIBLE =
  sayings(`possible, poss, can, able, allowed, permitted, afford, affordable, available, free, will have he, would have he, willing, room,
  vacancy, vacant, ok, okay, alright, open, let|lets he, will take he, have he, go|goes ahead, happens, eligible, qualify|qualifies, invited, welcome,
  unattached, spoken for, funds allow|permit, enough, he is there|in|home|around|hosting|receiving`);
const IMPOSSIBLE = sayings("unable, unavailable, impossible, busy, taken, spoken for, absent, closed, full, out");
const COMPARISONS: readonly (readonly [Sayings, number, boolean])[] = [
  [sayings("at most, no|not more than, or less|fewer|under|below|lower, up to"), 1, true],
  [sayings("at least, no|not less|fewer than, or more|over|above|better|higher"), 0, false],
  [sayings("more|greater|higher than, over, above, exceeds"), 1, false],
  [sayings("less|fewer|lower than, under, below, short of"), 0, true],
];

function without(tokens: readonly Token[], some: Sayings): [Token[], number] {
  const kept: Token[] = [];
  let count = 0;
  for (let at = 0; at < tokens.length; at++) {
    const length = tokens[at]?.named ? 0 : some.at(tokens, at);
    if (length === 0) kept.push(tokens[at] as Token);
    else [count, at] = [count + 1, at + length - 1];
  }
  return [kept, count];
}

function plainCondition({ lexicon }: Notes, tokens: readonly Token[]): Condition | undefined {
  const hit = signalsAt(lexicon, lexicon.conditions, tokens, 0).find(
    ({ role, to, gaps, fills }) =>
      role === "form" && to === tokens.length && gaps === 0 && fills.every(({ rivals }) => !rivals),
  );
  const args = Object.fromEntries(hit?.fills.map(({ slot, value }) => [slot, value]) ?? []);
  return hit && { kind: hit.wording.phrase.kind, args, ...(hit.contrary ? { negated: true } : {}) };
}

/** The week whose order these words speak of, or else the one before. */
function weekMeant({ lexicon }: Notes, strays: readonly Token[], { week, earlier }: Occasion): number | undefined {
  const isMeant = (branches: readonly Branch[]): boolean =>
    branches.some(({ order }) =>
      strays.some(
        ({ stem, mentions = [] }) =>
          lexicon.orders.all.find(({ phrase }) => phrase.kind === order.kind)?.stems.has(stem) ||
          mentions.some(({ values }) => values.some((value) => Object.values(order.args).includes(value))),
      ),
    );
  const found = earlier.slice(0, week - 1).findLastIndex(isMeant) + 1;
  return (
    found ||
    (week > 1 && strays.every(({ mentions, stem }) => !mentions && !lexicon.usage.has(stem)) ? week - 1 : undefined)
  );
}

function completed(
  notes: Notes,
  fit: Fit<ConditionWording>,
  tokens: readonly Token[],
  occasion: Occasion,
): Args | undefined {
  const strays = tokens.filter(
    (token, at) =>
      !fit.used.has(at) &&
      (token.mentions || (!isSmall(token) && !token.named)) &&
      token.line > 0 &&
      !ownNameAt(notes.lexicon, token) &&
      !fit.wording.stems.has(token.stem),
  );
  const args: Record<string, Args[string]> = { ...fit.args };
  for (const name of fit.missing) {
    const slot = fit.wording.phrase.slots[name];
    if (slot?.type === "name" && tokens.some(({ word }) => /^(she|her)$/.test(word)))
      args[name] = notes.lastNamed.get(slot.names);
    if (slot?.cues?.includes("week {}")) args[name] = weekMeant(notes, strays, occasion);
    if (args[name] === undefined) return undefined;
  }
  const isUnread = strays.some(({ type }) => type === "number") || strays.length > 2;
  return fit.unclear || isUnread ? undefined : args;
}

function conditionIn(notes: Notes, said: readonly Token[], occasion: Occasion): Condition | undefined {
  const { lexicon } = notes;
  const plain = plainCondition(notes, said);
  if (plain) return plain;
  const comparison = COMPARISONS.find(([words]) => words.within(said) && said.some(({ type }) => type === "number"));
  const [unrefused, refusals] = without(comparison ? without(said, comparison[0])[0] : said, REFUSAL);
  const [tokens, denials] = without(unrefused, NOT);
  const and = (words: string): Token[] => [...tokens, ...lexicon.scan(words, 0)];
  // "If I got into The Sailor" asks whether he has a club.
  const byNoun = and(
    tokens.flatMap(({ mentions = [] }) => mentions.flatMap(({ names }) => (names.people ? [] : names.noun))).join(" "),
  );
  const isOutcome = refusals > 0 || SUCCESS.within(tokens);
  const wordings = [
    tokens,
    ...(isOutcome ? [and("accept"), [...without(tokens, SUCCESS)[0], ...lexicon.scan("succeed", 0)]] : []),
    byNoun,
  ];
  for (const words of wordings) {
    for (const fit of fitsIn(survey(lexicon, lexicon.conditions, words), 0, words.length)) {
      const args = completed(notes, fit, words, occasion);
      if (!args) continue;
      const [, more = 0, below = false] = comparison ?? [];
      const isFloor = fit.wording.phrase.form.includes("at least");
      const raised = Object.entries(args).map(([name, value]) => [
        name,
        isFloor && typeof value === "number" ? value + more : value,
      ]);
      const negated = (refusals + denials + Number(below) + Number(fit.signal?.contrary ?? false)) % 2 === 1;
      return { kind: fit.wording.phrase.kind, args: Object.fromEntries(raised), ...(negated ? { negated } : {}) };
    }
  }
  return undefined;
}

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

const LONGEST_CONDITION = 80;

/** What follows an "if". Undefined when it is nothing that the month could test. */
export function provisoIn(notes: Notes, said: readonly Token[], occasion: Occasion): Proviso | undefined {
  if (said.length > LONGEST_CONDITION) return undefined;
  const tokens = withoutMarks(said).map((token) => ({ ...token, denial: undefined }));
  remember(notes, tokens);
  const parts = partedAt(tokens, "or").map((part) => partedAt(part, "and"));
  const others = othersIn(notes, tokens);
  const hasFigure = tokens.some(({ type }) => type === "number");
  const isRefusal = REFUSAL.within(tokens) || IMPOSSIBLE.within(tokens);
  const isDenied = NOT.within(without(tokens, REFUSAL)[0]);
  const isOfThisWeek =
    occasion.followsOrder &&
    (isRefusal ||
      (isDenied &&
        (SUCCESS.within(tokens) || tokens.every(isSmall) || tokens.some(({ word }) => /^(that|this|it)$/.test(word)))));
  const isOfAnother =
    others.length > 0 ||
    (occasion.namesAnother && tokens[0]?.word === "he" && tokens[1]?.stem !== "hav") ||
    (tokens.some(({ word }) => /^(he|they)$/.test(word)) && tokens.some(({ word }) => word === "me"));
  const isPlain = parts.flat().every((part) => plainCondition(notes, part));
  if (!isPlain && !hasFigure && (isOfThisWeek || isOfAnother || FEASIBLE.within(tokens)))
    return { goesAhead: isRefusal === isDenied, turnsOn: others };
  const anyOf = parts.map((all) => all.flatMap((part) => conditionIn(notes, part, occasion) ?? []));
  if (anyOf.flat().length === parts.flat().length) return { anyOf };
  // "If I am accepted", with no earlier week to ask about.
  return !hasFigure && (isRefusal || SUCCESS.within(tokens)) && tokens.length <= 6 && occasion.week === 1
    ? { goesAhead: isRefusal === isDenied, turnsOn: [] }
    : undefined;
}
