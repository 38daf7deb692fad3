// Words that turn an order into something else. No order's safety rests on them, since any word unplaced is asked about:
// they decide whether a guess is played meanwhile, and whether one sentence casts doubt on another.
import { sayings } from "./sayings.js";
import type { Token } from "./tokens.js";

export const DENYING =
  sayings(`not, no, nope, nah, nay, never, nor, neither, none, nobody, nowhere, without, sans, hardly, scarcely,
  refuse|refuses|refusing|decline|declines, avoid|avoids|avoiding|shun|shuns|skip|skips|skipping, stop|stops|quit|quits|cease|ceases,
  give|gives|giving up, pass|passes on, clear of, a miss, bad idea, away from, out of, cancel|cancelled|canceled|scrap|scratch|forget|ignore|disregard, but, except,
  excepting, bar, save, apart|aside from, other|rather than, instead of, in place|lieu of, anything|anywhere, however, or,
  even if|though|when, respectively, the latter|former, far from, last place|thing,
  either, against, despite, notwithstanding, forgo|forgoes|forgoing, pretend|pretends|pretending, joking|kidding, is|was off`);

export const SUPPOSING =
  sayings(`if, unless, provided, providing, assuming, supposing, suppose, presuming, as|so long as,
  on condition, same condition|conditions|proviso, in case, in the event, subject to, depending|depends|dependent, contingent|conditional|conditionally, pending,
  barring, failing, lest, permitting, willing, whether, otherwise, else, only, as soon as, should he|she|they|it|that|the, say|imagine he|we, they|people say|said,
  once|when|whenever|after|before he|she|they|it|we|you, maybe, perhaps, possibly, probably, might, may, could, would,
  hypothetically, thinking|thought|think of|about, considering, wondering, tempted, toying, undecided, tbc,
  plan|choice a|1 :|-, plan|choice b|c|2|3, option|version|alternative|scenario a|b|c|1|2|3, allowing, given a|an|the|my|his|her,
  the time|day|moment|minute he|she|they|it|that, was|were going`);

/** He only thinks aloud, and would not be sorry to see the order lapse. */
export const MUSING =
  sayings(`maybe, perhaps, possibly, might, thinking|thought|think of|about, considering, wondering, tempted,
  toying, was|were going, decided against, if he had|were|was`);

export const RETRACTING =
  sayings(`scratch|scrap|strike|forget|ignore|disregard|cancel|belay|delete|skip|ditch|bin|undo|withdraw|postpone|shelve|sod|pretend,
  drop|leave|hold|double|halve|change|stuff that|it|this|those, drop|double|halve the, never mind, nevermind, second thought|thoughts, on reflection,
  changed|change my|his mind, take that|it back, kidding, joking, joke, jk, hold off|fire|on|back, hang on, wait, better not, bad idea,
  or rather|not, make that|it, i mean|meant, not really|yet, think|thought better, in your dreams, as if, hypothetically, tbc,
  leave out|off, do|manage|go without, is|are off|cancelled, get|gets nothing, pigs, so much for, he|she wishes ), you wish`);

/** How many tokens from here deny, contrast or set a condition. */
export function turnAt(tokens: readonly Token[], at: number): number {
  return tokens[at]?.misspelt ? 0 : Math.max(DENYING.at(tokens, at), SUPPOSING.at(tokens, at));
}

/** Whether any of `words` is part of such a turn. */
export function turnsOn(tokens: readonly Token[], words: readonly Token[]): boolean {
  const some = new Set(words);
  const waits = (at: number): boolean =>
    /^(once|when|after|should)$/.test(tokens[at]?.word ?? "") && tokens[at + 1]?.mentions !== undefined;
  return tokens.some((_, at) =>
    tokens.slice(at, at + (turnAt(tokens, at) || Number(waits(at)))).some((one) => some.has(one)),
  );
}
