import { capitalised } from "../engine/prose.js";
import { compareKeys } from "../engine/spelling.js";
import type { Line } from "./layout/lines.js";
import type { Passage } from "./layout/passages.js";
import { type Notes, warn } from "./meaning/notes.js";
import type { LineAccount, Problem } from "./reading.js";

const MOST_PROBLEMS = 40;

/** In the order of the message, each said once, and no more than anyone would read. */
export function tidied(problems: readonly Problem[]): Problem[] {
  const distinct = [...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];
  const worst = distinct.toSorted((a, b) => compareKeys(a.severity, b.severity)).slice(0, MOST_PROBLEMS);
  const shown = worst.sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || 0);
  const more = distinct.length - shown.length;
  return more > 0
    ? [...shown, { severity: "warning", line: null, message: `There are ${more} more problems, not listed.` }]
    : shown;
}

export function accountFor(lines: readonly Line[], { problems, understood }: Notes): LineAccount[] {
  const faulty = new Set(
    problems.flatMap(({ severity, line }) => (severity === "error" || !understood.has(line ?? 0) ? [line] : [])),
  );
  return lines
    .filter(({ kind }) => kind !== "blank")
    .map(({ number: line, text, kind }) => {
      const as = faulty.has(line)
        ? "problem"
        : understood.has(line)
          ? "understood"
          : kind === "quotation"
            ? kind
            : "chatter";
      return { line, text: text.trim(), as };
    });
}

/** Warns of orders that were swallowed by his own words, and reports the spellings that were corrected. */
export function noteWording(notes: Notes, passages: readonly Passage[]): void {
  for (const { lines, suspect } of passages.flatMap(({ ownWords }) => ownWords ?? [])) {
    if (notes.understood.has(lines[0] ?? 0)) for (const line of lines) notes.understood.add(line);
    for (const line of suspect)
      warn(
        notes,
        line,
        `This looks like an order, but stands in the text that begins on line ${lines[0]}, and was not read as one. If it is an order, put it above that line.`,
      );
  }
  for (const { line } of passages.flatMap(({ tokens }) => tokens.filter(({ waived }) => waived)))
    warn(
      notes,
      line,
      "Your weeks were taken with no condition. They are played if you are in town, whether or not you got in.",
    );
  const byLine = new Map<number, Set<string>>();
  for (const { line, raw, word } of notes.corrected)
    byLine.set(
      line,
      (byLine.get(line) ?? new Set<string>()).add(`"${raw}" as "${/^\p{Lu}/u.test(raw) ? capitalised(word) : word}"`),
    );
  for (const [line, words] of byLine) warn(notes, line, `Read ${[...words].slice(0, 10).join(", ")}.`);
}
