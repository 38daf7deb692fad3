import { weekNameAt } from "../../layout/week-names.js";
import { type Wording, wordsOf } from "../../phrases/patterns.js";
import { stemOf } from "../../words/stems.js";
import type { Token } from "../../words/tokens.js";
import { COMPARISONS, NOT, REFUSAL, SUCCESS } from "../conditions.js";
import { type Notes, understand } from "../notes.js";
import { FEASIBLE, IMPOSSIBLE, type Proviso } from "../provisos.js";
import { claimName, claimSayings } from "./claims.js";

const OF_ANY_TEST =
  /^(or|still|already|yet|was|were|did|had|got|she|they|would|enough|left|show|shows|turn|turns|receive|receives|receiving|hosting)$/;

/** Claims the words of an "if" that went to make its test. Any other could change the test, and so the order. */
export function claimTest(
  notes: Notes,
  test: readonly Token[],
  proviso: Proviso,
  orders: readonly string[] = [],
): void {
  const { lexicon } = notes;
  const conditions = "anyOf" in proviso ? proviso.anyOf.flat() : [];
  const wordings = [
    ...lexicon.conditions.all.filter(({ phrase }) => conditions.some(({ kind }) => kind === phrase.kind)),
    ...lexicon.orders.all.filter(({ phrase }) => orders.includes(phrase.kind)),
  ];
  // An order is spoken of by its own words, and not by its riders: "if he pays" is more than whether it can be done.
  const wordsFor = (wording: Wording): Iterable<string> =>
    "timing" in wording.phrase ? wording.signals.flatMap(wordsOf).map(({ stem }) => stem) : wording.stems;
  const stems = new Set([stemOf("succeed"), ...wordings.flatMap((wording) => [...wordsFor(wording)])]);
  claimSayings(notes, test, NOT, REFUSAL, SUCCESS, ...COMPARISONS.map(([words]) => words));
  if ("goesAhead" in proviso) claimSayings(notes, test, FEASIBLE, IMPOSSIBLE);
  for (const [at, token] of test.entries()) {
    notes.near.set(token, "pivotal");
    if (token.mentions) claimName(notes, test, at);
    else if (weekNameAt(test, at)) understand(notes, test.slice(at, weekNameAt(test, at)?.to));
    else if (token.type === "number" || stems.has(token.stem) || OF_ANY_TEST.test(token.word))
      understand(notes, [token]);
  }
}
