import type { Branch } from "../../engine/orders/order-set.js";
import { DITTO } from "../layout/week-mentions.js";
import { weekNameAt } from "../layout/week-names.js";
import { signalsAt } from "../phrases/hits.js";
import { ownNameAt } from "../phrases/lexicon.js";
import { isSmall } from "../words/english.js";
import { isMark, quoted, type Token, withoutMarks } from "../words/tokens.js";
import { claimFor, claimSayings } from "./account/claims.js";
import { markDenials } from "./denials.js";
import { type Draft, weeksOf } from "./draft.js";
import { error, type Notes, understand } from "./notes.js";
import { amended } from "./riders.js";

const POINTER = /^(above|previous|like|see|per)$/;

function isWeekFigure(token: Token | undefined): boolean {
  return token?.value !== undefined && token.value <= 4 && !token.money;
}

/** The week that these words point back to by name, and the words without that name. */
export function weekPointedAt(tokens: readonly Token[]): { week?: number; rest: Token[] } {
  for (let at = 0; at < Math.min(tokens.length, 20); at++) {
    const figure = /^(as|repeat|like)$/.test(tokens[at - 1]?.word ?? "") ? tokens[at]?.value : undefined;
    const name = figure ? { weeks: [figure], to: at + 1 } : weekNameAt(tokens, at);
    if (name && Array.isArray(name.weeks) && name.weeks.length === 1)
      return { week: name.weeks[0], rest: tokens.toSpliced(at, name.to - at) };
  }
  return { rest: [...tokens] };
}

/** "ditto", "as week 1 but no gambling", "practise again". Undefined if the words say nothing of the kind. */
export function dittoIn(
  notes: Notes,
  draft: Draft,
  said: readonly Token[],
  week: number,
  line: number,
): readonly Branch[] | null | undefined {
  const { lexicon } = notes;
  const end = said.findIndex(
    (token, at) => isMark(token, "\n") && said.slice(0, at).some((one) => !isMark(one, ":-\n")),
  );
  const own = said.slice(0, end < 0 ? 40 : Math.min(end, 40));
  const words = withoutMarks(own);
  const isMarkOnly = words.length === 0 && own.some((token) => isMark(token, '"'));
  const isSaid = words.some(
    (token, at) =>
      DITTO.at(words, at) > 0 ||
      (token.word === "more" && at <= 1) ||
      (/^(as|like|see)$/.test(token.word) && (isWeekFigure(words[at + 1]) || weekNameAt(words, at + 1))),
  );
  if (!isMarkOnly && !isSaid && words.map(({ word }) => word).join() !== "do") return undefined;

  const { week: pointed, rest } = weekPointedAt(own);
  const tokens = rest.filter(
    (token, at) =>
      (token.type !== "word" || DITTO.at(rest, at) === 0) &&
      !POINTER.test(token.word) &&
      !token.hedge &&
      !ownNameAt(lexicon, token),
  );
  markDenials(tokens);
  const signals = tokens
    .flatMap((_, at) => signalsAt(lexicon, lexicon.orders, tokens, at))
    .filter(({ denied }) => !denied);
  const weeks = weeksOf(draft);
  const isSignalled = (branches: readonly Branch[]): boolean =>
    signals.some(({ wording }) => wording.phrase.kind === branches[0]?.order.kind);
  // "In the first week, and again in the fourth" repeats what he has just said.
  const justSaid = words.some(({ word }) => word === "again")
    ? draft.weeks.slice(0, week - 1).findLastIndex((branches) => branches !== undefined)
    : -1;
  const previous = draft.weeks[justSaid]?.[0]?.order.line === line ? justSaid + 1 : week - 1;
  const source = pointed ?? (weeks.slice(0, week - 1).findLastIndex(isSignalled) + 1 || previous);
  const base = own.some(({ hedge }) => hedge === "elsewhen") ? [] : (weeks[source - 1] ?? []);
  const changes = base.map((branch) => amended(lexicon, { ...branch.order, line }, tokens));
  const strays = changes[0]?.strays ?? tokens.filter((token) => !isSmall(token));
  const isNew = signals.some(({ words: places, from }) =>
    [from, ...places].some((at) => strays.includes(tokens[at] as Token)),
  );
  const isOther = signals.length > 0 && !isSignalled(base) && DITTO.at(words, 0) === 0 && !pointed;
  const hasNewRider = Object.keys(changes[0]?.order.args ?? {}).some((name) => base[0]?.order.args[name] === undefined);
  const itsOwn = base[0] ? amended(lexicon, { ...base[0].order, args: {} }, tokens).order.args : {};
  const hasOldRider = Object.entries(itsOwn).some(([name, value]) => value === true && base[0]?.order.args[name]);
  // "Bawdy house again, just drinking" is an order in full, which owes nothing to the last.
  const isRestated =
    isSignalled(base) &&
    !pointed &&
    DITTO.at(words, 0) === 0 &&
    (hasOldRider ||
      (changes[0]?.changed &&
        Object.values(base[0]?.order.args ?? {}).some(
          (old) => Array.isArray(old) || (typeof old === "number" && hasNewRider),
        )));
  // "Same as I did in Orleans" points to something that is not in this message.
  const comparison = own.findIndex(({ word }) => word === "as");
  const isElsewhere =
    comparison >= 0 &&
    !pointed &&
    own.slice(comparison + 1).some((token) => strays.includes(token) || /^(usual|always|ever)$/.test(token.word));
  if (
    isNew ||
    isElsewhere ||
    isRestated ||
    isOther ||
    (strays.length > 2 && DITTO.at(words, 0) === 0) ||
    (!changes[0] && signals.length > 0)
  )
    return undefined;
  if (!changes[0]) {
    const cause =
      source >= 1 && source <= 4 && weeks[source - 1]?.length === 0
        ? `week ${source} has no order`
        : "there is nothing in this month for it to repeat";
    return (
      error(
        notes,
        line,
        `${isMarkOnly ? "A ditto mark" : quoted(own)} cannot be followed: ${cause}. Write the order out.`,
      ) ?? null
    );
  }
  understand(
    notes,
    own.filter((token) => !token.hedge && (!rest.includes(token) || POINTER.test(token.word))),
  );
  // "Court her again" may or may not mean for the same sum.
  const isSumKept =
    !pointed &&
    (signals.length > 0 || changes[0].changed) &&
    Object.entries(changes[0].order.args).some(
      ([name, value]) => typeof value === "number" && itsOwn[name] === undefined,
    );
  const again =
    isSumKept && !words.some(({ word }) => word === "same") ? words.find(({ word }) => word === "again") : undefined;
  if (again) notes.telling.add(again);
  claimSayings(
    notes,
    own.filter((token) => token !== again),
    DITTO,
  );
  claimFor(notes, changes[0].order, tokens);
  // With a change of its own, or its order named, it repeats that order and not the week's conditions.
  return signals.length > 0 && isSignalled(base)
    ? [{ order: changes[0].order }]
    : base.map((branch, n) => ({ ...branch, order: changes[n]?.order ?? branch.order }));
}
