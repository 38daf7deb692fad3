// A form's choices: "[x] rest [ ] duty", or "rest [x] duty [ ]".

const BOX = /(\[\s{0,3}[x*✓✔]?\s{0,3}\]|[☐☑☒])/iu;
const EMPTY = /^(\[\s*\]|☐)$/;

export function opensWithBox(line: string): boolean {
  return !/[\p{L}\d]/u.test(line.split(BOX, 1)[0] ?? "");
}

/** The line without the choices that he has left unticked. Nothing is left of one that has no tick at all. */
export function withoutUnticked(line: string): string {
  const pieces = line.split(BOX);
  const boxes = pieces.filter((_, at) => at % 2 === 1);
  if (!boxes.some((box) => EMPTY.test(box))) return line;
  if (boxes.every((box) => EMPTY.test(box))) return "";
  const [first = "", ...others] = pieces.filter((_, at) => at % 2 === 0);
  const boxesFollow = !/[\p{L}\d]/u.test(others.at(-1) ?? "");
  const title = boxesFollow ? first.slice(0, first.lastIndexOf(":") + 1) : first;
  const choices = boxesFollow ? [first.slice(title.length), ...others] : others;
  return `${title} ${boxes.flatMap((box, at) => (EMPTY.test(box) ? [] : (choices[at] ?? ""))).join(",")}`;
}
