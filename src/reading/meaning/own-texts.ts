// Press, announcements and letters are read as a label and a text. What the label says, and any doubt, is settled here.

import type { Order } from "../../engine/orders/order-set.js";
import { endLineOf } from "../../engine/orders/quoting.js";
import { listed } from "../../engine/prose.js";
import { recipients } from "../../engine/recipients.js";
import type { Line } from "../layout/lines.js";
import { END_OF_TEXT } from "../layout/lines.js";
import type { OwnWords } from "../layout/own-words-end.js";
import type { Passage } from "../layout/passages.js";
import { problemOf } from "../queries.js";
import type { Draft } from "./draft.js";
import { hold } from "./holding.js";
import { bylineIn, charactersNamed, OF_SECRECY } from "./labels.js";
import { error, type Notes, warn } from "./notes.js";

type Labelled = OwnWords & { readonly label: string };

/** "(anonymous)" before his words, or "- Anon." after them. */
const MARKED_WITHIN = /^[([][^)\]\n]{0,60}[)\]]|[([][^)\]\n]{0,60}[)\]]$|(?:\n|[.!?] |[-–—] ?)anon\w*\.?$/gi;

function addressed(notes: Notes, order: Order, { label }: Labelled): Order | undefined {
  const { w } = notes.lexicon;
  const name = label.replace(/^\W*(to|for)\b|[()*_]/gi, "").trim();
  const [to, ...others] = charactersNamed(notes.lexicon, name, recipients);
  if (to && others.length === 0) return { ...order, args: { ...order.args, to } };
  const fault = to
    ? `"${name}" could be ${listed(
        [to, ...others].slice(0, 8).map((who) => recipients.label(w, who) ?? who),
        "or",
      )}`
    : name
      ? `There is no character called "${name.slice(0, 60)}"`
      : "It does not say whom it is for";
  return error(notes, order.line, `${fault}, so this letter was not taken. Begin it "Letter to NAME:".`);
}

function signed(notes: Notes, order: Order, words: Labelled, aside: string | undefined): Order | undefined {
  const { byline, doubt } = bylineIn(notes.lexicon, words.label);
  const args = { ...order.args, ...byline };
  const within = String(order.args.text)
    .match(MARKED_WITHIN)
    ?.find((part) => OF_SECRECY.test(part));
  const wish = byline.anonymous || byline.penName ? undefined : (doubt ?? within ?? aside);
  if (wish === undefined) return { ...order, args };
  return hold(notes, {
    line: order.line ?? 0,
    text: wish.trim(),
    order: { ...order, args: { ...args, anonymous: true } },
    because: `"${wish.trim().slice(0, 80)}" may mean that you do not want your name on it, so it was not taken.`,
  });
}

/** The order with what its label adds, or undefined once he has been told why it is not taken. */
function labelled(notes: Notes, order: Order, words: Labelled, aside: string | undefined): Order | undefined {
  const slots = notes.ruleset.orders.get(order.kind)?.slots ?? {};
  if (slots.anonymous) return signed(notes, order, words, aside);
  if (slots.to) return addressed(notes, order, words);
  const { byline, doubt } = bylineIn(notes.lexicon, words.label);
  if (!doubt && Object.keys(byline).length === 0) return order;
  const because = "An announcement goes to everyone, under your own name, so this one was not taken.";
  return hold(notes, { line: order.line ?? 0, text: words.label, order, because });
}

/** Until he answers, only the part that is surely his text stands. */
function askOfTail(notes: Notes, order: Order, { tail }: Labelled): void {
  if (!tail) return;
  const end = endLineOf(notes.ruleset.orders.get(order.kind)?.form ?? "");
  const opening = tail.text.replace(/\s+/g, " ").slice(0, 60);
  hold(notes, {
    line: tail.line,
    text: tail.text,
    order: { ...order, args: { ...order.args, text: tail.whole } },
    because: `What begins "${opening}" may be no part of it, so only the lines above that were taken. Write "${end}" under your last line to leave no doubt.`,
  });
  // No error, since what was sure has been filed.
  const asked = notes.problems.at(-1);
  if (asked?.line === tail.line) notes.problems.splice(-1, 1, { ...asked, severity: "warning" });
}

export function settleOwnTexts(notes: Notes, month: Draft, passages: readonly Passage[], lines: readonly Line[]): void {
  const texts = passages.flatMap(({ ownWords }) =>
    ownWords?.label === undefined ? [] : [{ ...ownWords, label: ownWords.label }],
  );
  const within = new Set(texts.flatMap((words) => words.lines.filter((line) => line < (words.tail?.line ?? Infinity))));
  const aside = lines.find(
    ({ kind, number, text }) => kind === "body" && !within.has(number) && OF_SECRECY.test(text),
  )?.text;

  for (const { kind, number, text } of texts.length === 0 ? lines : [])
    if (kind === "body" && END_OF_TEXT.test(text.trim()))
      error(
        notes,
        number,
        `"${text.trim()}" ends nothing, so the text above it was not taken. Begin it "Press:", "Announce:" or "Letter to NAME:".`,
      );
  // Press that speaks of a week would come too late.
  for (const {
    lines: [first = 0],
  } of texts)
    if (/^\W*announcements?\b.*\bweek\b/i.test(lines[first - 1]?.text ?? ""))
      warn(
        notes,
        first,
        'This was taken as press, which is printed after the month. To tell the players now, begin it "Announce:".',
      );
  const hasUnsigned = texts.some(({ label }) => OF_SECRECY.test(label) || /\bas\b/i.test(label));
  const byLine = new Map(texts.map((words) => [words.lines[0], words]));
  const label = (order: Order, words: Labelled): Order | undefined =>
    labelled(notes, order, words, hasUnsigned ? undefined : aside);
  // A guess that lacked its label would be signed when he said yes.
  for (const held of [...notes.held]) {
    const [[guess], words] = [held.orders.before, byLine.get(held.line)];
    if (!words || typeof guess?.args.text !== "string") continue;
    notes.held.splice(notes.held.indexOf(held), 1);
    const asked = notes.problems.findIndex(({ message }) => message === problemOf(held).message);
    if (asked >= 0) notes.problems.splice(asked, 1);
    const order = label({ ...guess, line: held.line }, words);
    if (order) hold(notes, { line: held.line, text: held.text, because: held.because, order });
  }
  month.before = month.before.flatMap((given) => {
    const words = typeof given.args.text === "string" ? byLine.get(given.line) : undefined;
    if (!words) return [given];
    const order = label(given, words);
    if (order) askOfTail(notes, order, words);
    return order ?? [];
  });
}
