import type { Branch, Condition, Order } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { signalsAt } from "../phrases/hits.js";
import { wordingFor } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import { isSmall } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { stemOf } from "../words/stems.js";
import { isMark, quoted, type Token, typed } from "../words/tokens.js";
import { claimFor, claimSayings } from "./account/claims.js";
import { claimTest } from "./account/tests.js";
import { actionIn, asserted } from "./action.js";
import { choicesIn, withArrowAsTest } from "./choices.js";
import { NOT } from "./conditions.js";
import { dittoIn } from "./ditto.js";
import { type Draft, weeksOf } from "./draft.js";
import { hold } from "./holding.js";
import { withoutMonthTests } from "./month-conditions.js";
import { error, lineOf, type Notes, remember, understand } from "./notes.js";
import { GOT_IN, NOT_IN, othersIn, provisoIn, reversed, withHimNamed, withJoined } from "./provisos.js";
import { amended } from "./riders.js";
import { renamed } from "./substitutions.js";

export interface WeekPlan {
  /** Null when he has been told what is wrong. None when the words hold no weekly order. */
  readonly branches: readonly Branch[] | null;
  readonly sequels: readonly Order[];
}

const MOST_BRANCHES = 12;
const NEEDED = sayings("needed, necessary, required, need be, still needed|necessary, he need|needs to");

const WHEREABOUTS = sayings("in town, at sea, at the front");
const ANY = sayings("any");
const ALONE = sayings("on my|his own, by myself|himself, alone");
const NONE_YET = sayings(
  "none, none yet, none so far, not had any, not yet had, he have|has had none, he have|has not, he need|needs it",
);

function untestable(
  notes: Notes,
  draft: Draft,
  clause: Clause,
  weeks: readonly number[],
  test: readonly Token[],
  order?: Order,
): WeekPlan {
  const examples = notes.lexicon.conditions.all
    .filter(({ phrase }) => !phrase.form.includes("{"))
    .slice(0, 3)
    .map(({ phrase }) => `"if ${phrase.form}"`);
  hold(notes, {
    line: lineOf(test) ?? clause.line,
    text: typed(clause.sentence ?? clause.tokens),
    because: `${test.length > 0 ? `The month cannot test whether ${quoted(test)}` : "Its condition is cut short"}. A condition looks at what you know as the week begins, like ${examples.join(", ")}. Or name a second choice with "otherwise".`,
    weeks,
    branches: order ? [{ order }] : [],
    standing: draft.thisMonth !== undefined,
  });
  return { branches: null, sequels: [] };
}

/** "Court Molly again if needed" means if she has refused him so far. */
function spelledOut(notes: Notes, test: readonly Token[], order: readonly Token[]): readonly Token[] {
  const { lexicon } = notes;
  if (test.length === 0) return test;
  const isHis = WHEREABOUTS.within(test) || test.some(({ word }) => word === "club");
  if (/^s?he$/.test(test[0]?.word ?? "") && isHis) return withHimNamed(notes, test, order);
  // "Toady to Teach if in town".
  if (WHEREABOUTS.at(test, 0) === test.length && othersIn(notes, order).length > 0)
    return withHimNamed(notes, [...lexicon.scan("he is", lineOf(test) ?? 0), ...test], order);
  if (ANY.at(test, 0) === test.length && order.some(({ word }) => word === "mistress"))
    return lexicon.scan("I have a mistress", lineOf(test) ?? 0);
  if (
    (NEEDED.at(test, 0) || NONE_YET.at(test, 0)) === test.length &&
    order.some(({ word }) => /^(fc|companionship|company)$/.test(word))
  )
    return lexicon.scan("no fc", lineOf(test) ?? 0);
  const [lady] = order.flatMap(({ mentions = [] }) => mentions.filter(({ names }) => names.people && !names.ofCast));
  const name = lady?.values.length === 1 ? lady.names.label(lexicon.w, lady.values[0] ?? "") : undefined;
  return name && NEEDED.at(test, 0) === test.length ? [...lexicon.scan(`${name} refused`, lineOf(test) ?? 0)] : test;
}

/** The second choice in "toady to Morgan, else Teach": the first, with another name. */
function withAnother({ lexicon }: Notes, first: Order, tokens: readonly Token[]): Order | undefined {
  const line = tokens.slice(0, tokens.findIndex((token) => isMark(token, "\n")) + 1 || undefined);
  const [name, ...others] = line.filter((token) => token.mentions || (!token.named && !isSmall(token)));
  const isAlone = others.length === 0 && tokens.slice(line.length).every(isSmall);
  const isOrder = line.some((_, at) =>
    signalsAt(lexicon, lexicon.orders, line, at).some(
      ({ role, words }) =>
        role === "form" ||
        (words.length > 0 &&
          !line[words[0] ?? 0]?.mentions &&
          line[words[0] ?? 0]?.word !== "with" &&
          line[words[0] ?? 0]?.stem !== "try"),
    ),
  );
  return name && isAlone && !isOrder ? renamed(lexicon, first, name) : undefined;
}

/** "Club, with Molly if she is mine" goes to the club in any case: the order without the rider that its test is about. */
function withoutTested({ lexicon }: Notes, order: Order, tests: readonly Condition[]): Order | undefined {
  const isTested = (name: string): boolean =>
    lexicon.conditions.all.some(
      ({ phrase, formStems }) =>
        formStems.has(stemOf(name)) && tests.some(({ kind, negated }) => kind === phrase.kind && !negated),
    );
  const kept = Object.entries(order.args).filter(([name, value]) => value !== true || !isTested(name));
  return kept.length < Object.keys(order.args).length ? { ...order, args: Object.fromEntries(kept) } : undefined;
}

/** One week's choices, in the order in which the month should try them. */
export function planIn(notes: Notes, draft: Draft, clause: Clause, weeks: readonly number[]): WeekPlan {
  const [week = 4] = weeks;
  const branches: Branch[] = [];
  const sequels: Order[] = [];
  const awaited: [readonly string[], readonly Token[]][] = [];
  let regardless: Order | undefined;
  const isSuit = ({ order }: Branch): boolean =>
    Object.values(wordingFor(notes.lexicon, order)?.phrase.slots ?? {}).some(
      (slot) => slot.type === "name" && slot.required && slot.names.people && !slot.names.ofCast,
    );
  const namesAnother = othersIn(notes, clause.tokens).length > 0;
  for (const { tokens, joints, test, reversed: isReversed, loose, follows, isFallback } of choicesIn(
    notes.lexicon,
    withArrowAsTest(notes.lexicon, withoutMonthTests(notes, draft, clause.tokens)),
  )) {
    const last = branches.at(-1);
    const plain = last && !last.when ? last : undefined;
    if (follows) remember(notes, tokens);
    const read =
      test &&
      provisoIn(notes, withJoined(notes, draft, spelledOut(notes, test, tokens)), {
        week,
        earlier: weeksOf(draft),
        namesAnother,
        followsSuit:
          !namesAnother &&
          weeksOf(draft)
            .slice(0, week - 1)
            .flat()
            .some(isSuit) &&
          !branches.some(isSuit),
        around: clause.tokens,
        followsOrder: last !== undefined && (plain !== undefined || test.every(isSmall)),
      });
    const proviso = read && isReversed ? reversed(read) : read;
    // An order for the month that stands under a week's test keeps it.
    if (!follows && proviso && "anyOf" in proviso) for (const token of tokens) token.provided = proviso.anyOf;
    const ditto = dittoIn(notes, draft, tokens, week, clause.line);
    if (ditto === null) return { branches: null, sequels };
    if (ditto && !test) {
      branches.push(...ditto);
      understand(notes, joints);
      continue;
    }
    // "Club, and if I have a mistress take her" changes the order before it.
    const rider = test && plain && !isFallback ? amended(notes.lexicon, plain.order, asserted(tokens)) : undefined;
    const isRider =
      rider?.changed && rider.strays.length === 0 && !(proviso && "goesAhead" in proviso && !proviso.goesAhead);
    const known = isRider
      ? rider.order
      : (ditto?.[0]?.order ?? (last && (isFallback || test) ? withAnother(notes, last.order, tokens) : undefined));
    if (known && !ditto) claimFor(notes, known, tokens);
    const action = known ? { order: known, sequels: [] } : actionIn(notes, draft, tokens, clause);
    // In a week the test belongs to the branch.
    const order = action.order?.provided ? { ...action.order, provided: undefined } : action.order;
    if (order === null) return { branches: null, sequels };
    if (!order) {
      const line = lineOf(tokens);
      const isOwn = line === clause.line || (isFallback && !notes.understood.has(line ?? 0));
      const words = isOwn ? tokens.filter((token) => !isSmall(token) && token.line === line) : [];
      if (!last && proviso && "anyOf" in proviso && words.length > 0) return { branches: [], sequels };
      // "With her if she is mine, otherwise alone" says what would be done anyway.
      if (regardless && isFallback && ALONE.within(tokens)) {
        understand(notes, joints);
        claimSayings(notes, tokens, ALONE);
      }
      // "If Molly is mine. If not, rest": the order is in the next choice.
      if (words.length === 0 && !test)
        understand(
          notes,
          joints.filter(({ word }) => word === "endif"),
        );
      continue;
    }
    // "Is it too late? If not, rest in week 1" asks nothing of the month.
    const isAside = loose || (clause.sentence !== undefined && !last && test?.every(isSmall));
    if (test && !proviso && !isAside) return untestable(notes, draft, clause, weeks, test, order);
    // An "else" needs something to follow, if only on an earlier line, and an "if not" its "not".
    const isDangling = isFallback && !last && (clause.replaces === "said" || !draft.weeks[week - 1]);
    const isShort = test?.every(isSmall) && test.some(({ word }) => /^(not|so|no)$/.test(word));
    if (!isDangling && (!test || proviso || isShort)) understand(notes, joints);
    if (test)
      claimSayings(
        notes,
        test,
        ...(proviso ? [GOT_IN, NOT_IN, NEEDED, NONE_YET, ANY] : test.every(isSmall) ? [NOT] : []),
      );
    const spokenOf = [order, ...[...branches, ...weeksOf(draft).flat()].map((branch) => branch.order)];
    if (test && proviso)
      claimTest(
        notes,
        test,
        proviso,
        spokenOf.map(({ kind }) => kind),
      );
    sequels.push(...action.sequels);
    if (proviso && "anyOf" in proviso)
      branches.splice(
        plain && !isFallback ? -1 : branches.length,
        0,
        ...proviso.anyOf.map((when) => ({ when, order })),
      );
    else if (proviso?.goesAhead && plain && !isFallback) branches.splice(-1, isRider ? 1 : 0, { order });
    else if (proviso && !proviso.goesAhead && !last) return untestable(notes, draft, clause, weeks, test ?? [], order);
    else branches.push({ order });
    // "Club with mistress if I have one" is one phrase, and all of it is under the test.
    const isOnePhrase = test?.some(({ raw }) => raw === "one") && !tokens.slice(0, -1).some(isJoint);
    if (follows && !isOnePhrase && proviso && "anyOf" in proviso)
      regardless = withoutTested(notes, order, proviso.anyOf.flat());
    // Riders that follow the test are not under it: "club, with her if she is mine, and carouse".
    if (regardless && isRider && follows) branches.splice(-1, 1, { order: regardless });
    if (proviso && "turnsOn" in proviso) awaited.push([proviso.turnsOn, test ?? []]);
    if (branches.length > MOST_BRANCHES)
      return {
        branches: error(notes, clause.line, `A week may have at most ${MOST_BRANCHES} choices.`) ?? null,
        sequels,
      };
  }
  if (regardless && branches.every(({ when }) => when)) branches.push({ order: regardless });
  // What another man does can be waited on only by an order that needs him.
  const named = branches.flatMap(({ order }) => Object.values(order.args).flat());
  const idle = awaited.find(([others]) => others.some((who) => !named.includes(who)));
  return idle ? untestable(notes, draft, clause, weeks, idle[1], branches[0]?.order) : { branches, sequels };
}
