import { typosBetween } from "../../engine/spelling.js";
import { isEnglish } from "./english.js";
import { stemOf } from "./stems.js";
import type { Token } from "./tokens.js";

const LONGEST_WORD = 30;
const VOWELS = /[aeiou]/g;

/** Corrects small misspellings of the known words. `firstNames` may also be cut short: "Bart". */
export function corrector(
  known: Iterable<string>,
  names: readonly string[],
  firstNames: readonly string[],
): (token: Token) => void {
  const stems = new Set<string>();
  const byInitial = new Map<string, string[]>();
  for (const word of new Set(known)) {
    stems.add(stemOf(word));
    if (word.length >= 4 && !byInitial.get(word.charAt(0))?.push(word)) byInitial.set(word.charAt(0), [word]);
  }

  const meant = ({ word, stem, raw }: Token): string | undefined => {
    const lengthened = firstNames.filter((name) => name.startsWith(word));
    if (lengthened.length === 1) return lengthened[0];
    const allowed = word.length >= 8 ? 2 : 1;
    const near = (byInitial.get(word.charAt(0)) ?? [])
      .filter(
        (other) => (word.length >= 4 || other.length === 4) && Math.abs(other.length - word.length) <= allowed + 3,
      )
      .map((other) => {
        const inflected =
          stem !== word && stem.length >= 5 ? typosBetween(stem, stemOf(other)) * allowed + 0.25 : Infinity;
        return { other, distance: Math.min(typosBetween(word, other), inflected) };
      })
      .filter(({ other, distance }) => distance < allowed + 0.5 && (word.length >= 4 || other.length > word.length))
      .sort((a, b) => a.distance - b.distance);
    const [best] = near;
    const isClear = near.every(
      ({ other, distance }) => distance > (best?.distance ?? 0) || stemOf(other) === stemOf(best?.other ?? ""),
    );
    // A tie is settled in favour of a name by a capital, or where only a vowel differs: "sailer".
    const named = near.filter(({ other, distance }) => distance === best?.distance && names.includes(other));
    const isName = /^\p{Lu}/u.test(raw) || named[0]?.other.replace(VOWELS, "a") === word.replace(VOWELS, "a");
    return isClear ? best?.other : named.length === 1 && isName ? named[0]?.other : undefined;
  };

  /** "jn" for "join": a word with its vowels left out. Of several, the first that was given. */
  const shortened = ({ raw }: Token): string | undefined =>
    byInitial.get(raw.charAt(0))?.find((other) => other.replace(/[aeiou]/g, "") === raw);

  const seen = new Map<string, string | undefined>();
  return (token) => {
    const { type, word, stem } = token;
    if (type !== "word" || word.length < 2 || word.length > LONGEST_WORD || stems.has(stem) || isEnglish(token)) return;
    if (!seen.has(word)) seen.set(word, shortened(token) ?? (word.length > 2 ? meant(token) : undefined));
    const right = seen.get(word);
    if (right) Object.assign(token, { word: right, stem: stemOf(right), misspelt: true });
  };
}
