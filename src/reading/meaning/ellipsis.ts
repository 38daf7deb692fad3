// What a sentence says once and means twice.

import type { Branch } from "../../engine/orders/order-set.js";
import type { Clause } from "../layout/clauses.js";
import { wordingFor } from "../phrases/lexicon.js";
import { isJoint } from "../phrases/parting.js";
import type { Run } from "../phrases/run.js";
import { strayWords } from "../phrases/run.js";
import { sayings } from "../words/sayings.js";
import type { Token } from "../words/tokens.js";
import { markDenials } from "./denials.js";
import type { Draft } from "./draft.js";
import { type Notes, understand } from "./notes.js";
import { amended } from "./riders.js";

const BOTH = sayings("both weeks|times|occasions, each time");

/** "Give Anne and Bart 20 each": the same order, once for each of them. */
export function onceForEach(run: Run): Run[] {
  const [fit] = run.fits;
  if (!fit?.wording.phrase.about || !run.tokens.some(({ word }) => word === "each" || word === "apiece")) return [run];
  const [name, slot] =
    Object.entries(fit.wording.phrase.slots).find(([, one]) => one.type === "name" && one.required) ?? [];
  if (!name || slot?.type !== "name") return [run];
  const others = strayWords(run).flatMap((token) => {
    const mention = token.mentions?.find(({ names, values }) => names === slot.names && values.length === 1);
    return mention && !token.denial ? [{ at: run.found.tokens.indexOf(token), ...mention }] : [];
  });
  const used = new Set([...fit.used, ...others.flatMap(({ at, length }) => Array.from({ length }, (_, n) => at + n))]);
  const all = [fit.args, ...others.map(({ values: [value = ""] }) => ({ ...fit.args, [name]: value }))];
  return all.map((args) => ({ ...run, fits: [{ ...fit, used, args }] }));
}

/** "Toady to Luc in the first week and to Henri in the second": the second week with its verb put back. */
export function withLastVerb({ lexicon }: Notes, draft: Draft, clause: Clause): Clause {
  const last = draft.weeks
    .flatMap((branches) => branches ?? [])
    .findLast(({ order: { line = 0 } }) => line === clause.line || line === clause.line - 1);
  const phrase = last && clause.sentence && wordingFor(lexicon, last.order)?.phrase;
  const [, verb = "", link = "", slotName = ""] = /^(\w+) (?:(\w+) )?\{(\w+)\}/.exec(phrase ? phrase.form : "") ?? [];
  const slot = phrase ? phrase.slots[slotName] : undefined;
  const words = clause.tokens.slice(clause.tokens.findIndex((token) => !isJoint(token)));
  const named = words.slice(Number(words[0]?.word === link));
  const mention = slot?.type === "name" ? named[0]?.mentions?.find(({ names }) => names === slot.names) : undefined;
  // In "Molly is away in week 2" the name has a verb of its own.
  const next = clause.sentence?.[clause.sentence.indexOf(named[0] as Token) + (mention?.length ?? 0)];
  if (!mention || named.some(({ stem }) => stem === "be") || !/^(in|at|for|during|the|week|wk)$/.test(next?.word ?? ""))
    return clause;
  return { ...clause, tokens: [...lexicon.scan(`${verb} ${link}`, clause.line), ...named] };
}

/** "..., carousing both times" is said under the last week of a sentence, and is for its like before it too. */
export function alterEarlierWeeks(notes: Notes, draft: Draft, clause: Clause, week: number): void {
  const { tokens, line, sentence } = clause;
  const both = tokens.findIndex((_, at) => BOTH.at(tokens, at) > 0 && tokens[at + 2]?.type !== "word");
  if (both < 0) return;
  understand(notes, tokens.slice(both, both + 2));
  const riders = tokens.slice(tokens.slice(0, both).findLastIndex(isJoint) + 1, both);
  if (riders.some(({ mentions }) => mentions)) return;
  markDenials(riders);
  const kind = draft.weeks[week - 1]?.[0]?.order.kind;
  const alter = (branch: Branch): Branch => {
    const { order, strays } = amended(notes.lexicon, branch.order, riders);
    return order.kind === kind && (order.line ?? -1) >= line - Number(sentence !== undefined) && strays.length === 0
      ? { ...branch, order }
      : branch;
  };
  draft.weeks = draft.weeks.map((branches, at) => (branches && at < week - 1 ? branches.map(alter) : branches));
}
