import type { Args, Branch, Condition } from "../../engine/orders/order-set.js";
import { type Fit, fitsIn } from "../phrases/fit.js";
import { signalsAt } from "../phrases/hits.js";
import { ownNameAt, wordingFor } from "../phrases/lexicon.js";
import type { ConditionWording } from "../phrases/patterns.js";
import { survey } from "../phrases/survey.js";
import { isSmall } from "../words/english.js";
import { type Sayings, sayings, without } from "../words/sayings.js";
import { stemOf } from "../words/stems.js";
import type { Token } from "../words/tokens.js";
import type { Notes } from "./notes.js";

export interface Occasion {
  readonly week: number;
  readonly earlier: readonly (readonly Branch[])[];
  /** An order for this same week came before, which "if that fails" could be about. */
  readonly followsOrder: boolean;
  /** An earlier week pays court to a lady, and this one does not, so that "if she turned me down" is about that. */
  readonly followsSuit?: boolean;
  /** The week names another man, whom "he" may be. */
  readonly namesAnother?: boolean;
  /** The words that the test stands among, which its "one" may point to. */
  readonly around?: readonly Token[];
}

export const NOT = sayings("not, no, never, without, neither, lack|lacks");
export const REFUSAL =
  sayings(`fail|fails|failed|failing|failure, unsuccessful, refuse|refuses|refused, reject|rejects|rejected, decline|declines|declined,
  spurn|spurns|spurned, rebuffed, say|says|said no, turn|turns|turned he down|away, turned down|away, no luck, go|goes|went badly|wrong, fall|falls|fell through`);
export const SUCCESS = sayings(
  "so, accept|accepts|accepted, say|says|said yes, success, go|goes|went well, win|wins|won, got her, lucky, agree|agrees|agreed",
);
export const COMPARISONS: readonly (readonly [Sayings, number, boolean])[] = [
  [sayings("at most, no|not more than, or less|fewer|under|below|lower, up to"), 1, true],
  [sayings("at least, no|not less|fewer than, or more|over|above|better|higher"), 0, false],
  [sayings("more|greater|higher than, over, above, exceeds"), 1, false],
  [sayings("less|fewer|lower than, under, below, short of"), 0, true],
];

export function plainCondition({ lexicon }: Notes, tokens: readonly Token[]): Condition | undefined {
  const hit = signalsAt(lexicon, lexicon.conditions, tokens, 0).find(
    ({ role, to, gaps, fills }) =>
      role === "form" && to === tokens.length && gaps === 0 && fills.every(({ rivals }) => !rivals),
  );
  const args = Object.fromEntries(hit?.fills.map(({ slot, value }) => [slot, value]) ?? []);
  return hit && { kind: hit.wording.phrase.kind, args, ...(hit.contrary ? { negated: true } : {}) };
}

/** The week whose order these words speak of, or else the one before. */
function weekMeant(
  { lexicon }: Notes,
  strays: readonly Token[],
  { week, earlier, around = [] }: Occasion,
): number | undefined {
  // In "visit Rosa if it worked" it is the week that had to do with her.
  const clues =
    strays.length > 0 ? strays : around.filter(({ mentions }) => mentions?.some(({ names }) => names.people));
  const isMeant = (branches: readonly Branch[]): boolean =>
    branches.some(({ order }) =>
      clues.some(
        ({ stem, mentions = [] }) =>
          wordingFor(lexicon, order)?.stems.has(stem) ||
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
  // "If Teach has 100" is not about what the writer has.
  const isAnothers =
    args.week === undefined &&
    strays.some(({ mentions }) =>
      mentions?.some(({ names }) => names.people && !fit.wording.stems.has(stemOf(names.noun))),
    );
  const isHers = tokens[0]?.word === "she" && fit.wording.phrase.form.startsWith("I am ");
  const isUnread = isAnothers || isHers || strays.some(({ type }) => type === "number") || strays.length > 2;
  return fit.unclear || isUnread ? undefined : args;
}

export function conditionIn(notes: Notes, said: readonly Token[], occasion: Occasion): Condition | undefined {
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
  // "If under 60 doubloons".
  const isSum = tokens.length === 1 && tokens[0]?.money;
  const isOutcome = refusals > 0 || SUCCESS.within(tokens);
  const wordings = [
    tokens,
    ...(isOutcome ? [and("accept"), [...without(tokens, SUCCESS)[0], ...lexicon.scan("succeed", 0)]] : []),
    byNoun,
    ...(isSum ? [and("cash")] : []),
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
