import { monthNamed } from "../layout/asides.js";
import type { Clause } from "../layout/clauses.js";
import { DITTO } from "../layout/week-mentions.js";
import { runsIn } from "../phrases/parting.js";
import { type Run, strayWords } from "../phrases/run.js";
import { isFirm, isMeant, isReport } from "../phrases/voice.js";
import { sayings } from "../words/sayings.js";
import { isMark, sentencesOf, type Token, withoutMarks } from "../words/tokens.js";
import { turnAt } from "../words/turning.js";
import { asserted } from "./action.js";
import type { Draft } from "./draft.js";
import { withConditions } from "./month-conditions.js";
import { takeForMonth } from "./month-orders.js";
import { lineOf, type Notes, remember, setAside, understand } from "./notes.js";

/** What follows is why he gives another order. */
const SO_HE_CAN = sayings("so he can");

/** A weekly order that names no week. */
export interface Loose extends Clause {
  /** It is only a name, like "The Sailor", and may be no order at all. */
  readonly isFaint?: boolean;
}

/** "apply for Club Sweeper" opens as an order for the month, whatever weekly cue may follow. */
function forTheMonth(run: Run): Run {
  const [best] = run.fits;
  const opener = run.fits.find(
    (fit) =>
      fit.wording.phrase.timing === "before" &&
      (fit.signal?.from ?? 0) < (best?.signal?.from ?? 0) &&
      (fit.signal?.words.length ?? 0) > 1,
  );
  return best?.wording.phrase.timing === "week" && opener ? { ...run, fits: [opener] } : run;
}

/** The 3 of "rapier practice x3". */
function timesIn(words: readonly Token[]): number {
  const [figure, ...others] = words.filter(({ type }) => type === "number");
  const isCount = others.length === 0 && words.some(({ word }) => word === "x" || word === "times");
  return isCount && [2, 3, 4].includes(figure?.value ?? 0) ? (figure?.value ?? 1) : 1;
}

/** Takes the month's orders from words under no week, and gives back the weekly ones that it finds among them. */
export function takeUnlabelled(notes: Notes, draft: Draft, clause: Clause): Loose[] {
  const tokens = asserted(withConditions(notes, draft, sentencesOf(clause.tokens)));
  const isSupposed = (sentence: readonly Token[]): boolean =>
    sentence.some(
      (token, at) => turnAt(sentence, at) > 0 && !notes.heeded.has(token) && !/^(no|not)$/.test(token.word),
    );
  const doubted = new Set(sentencesOf(clause.tokens).filter(isSupposed).flat());
  const loose: Loose[] = [];
  for (const run of runsIn(notes.lexicon, tokens, false).map(forTheMonth)) {
    const [fit] = run.fits;
    const words = withoutMarks(run.tokens);
    const asWeek = { ...clause, line: lineOf(run.tokens) ?? clause.line, tokens: [...run.tokens] };
    const isBare = fit !== undefined && fit.used.size > 1 && strayWords(run).length === 0 && !isReport(run, fit);
    if (!fit && loose.length > 0 && words.length <= 3 && DITTO.at(words, 0) > 0) loose.push(asWeek);
    else if (fit?.wording.phrase.timing !== "week") takeForMonth(notes, draft, run, clause);
    else if (SO_HE_CAN.at(run.found.tokens, run.from - 1) + SO_HE_CAN.at(run.tokens, 0) > 0) continue;
    else if (!fit.signal?.denied && fit.missing.length === 0 && (isMeant(run, fit) || isBare)) {
      // "Club: The Sailor" and "Strength 12" are facts from his sheet.
      const times = timesIn(words);
      const strays = strayWords(run).filter(({ value }) => value !== times);
      const isFact =
        words.length <= 4 &&
        ((isMark(run.tokens[1], ":-") && !monthNamed(run.tokens[0] as Token)) ||
          (words.at(-1) === strays.at(-1) && strays.at(-1)?.type === "number"));
      const isFaint = !isMeant(run, fit) || (!isFirm(run, fit) && !fit.signal?.words.length);
      const once = {
        ...asWeek,
        isFaint,
        tokens: times > 1 ? run.tokens.filter(({ value }) => value !== times) : asWeek.tokens,
      };
      if (times > 1)
        understand(
          notes,
          words.filter(({ value, word }) => value === times || word === "x" || word === "times"),
        );
      const isMusing = !isFaint && (strays.length > 1 || doubted.has(words[0] as Token));
      if (!isFact && isMusing && loose.length === 0) {
        if (isFirm(run, fit) && words.length > 2 && !run.tokens.some((token) => isMark(token, ":")))
          setAside(notes, run.tokens);
      } else if (!isFact && (isFirm(run, fit) || strays.length === 0)) loose.push(...Array<Loose>(times).fill(once));
    } else if (fit.signal?.denied) takeForMonth(notes, draft, run, clause);
    // "Teach and Morgan" is two runs.
    remember(
      notes,
      sentencesOf(run.found.tokens.slice(Math.max(0, run.from - 20), run.from + 1))
        .at(-1)
        ?.concat(run.tokens) ?? [],
    );
  }
  return loose;
}
