// The table was never shown these examples. docs/orders.md quotes the shares that this prints.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { read } from "./cast.js";

const ORDERS = "Borrow 100\nWeek 1: bawdy house\nWeek 2: court Molly\nWeek 3: practise cutlass\nWeek 4: rest";
const HELD_BACK = readFileSync(new URL("../fixtures/talk/held-back.txt", import.meta.url), "utf8");

function linesUnder(section: string) {
  const [, rest = ""] = HELD_BACK.split(`[${section}]\n`);
  return rest.split("\n\n")[0].trim().split("\n");
}

function isAsked(letter: string) {
  const { held, errors } = read(letter);
  return held.length + errors.length > 0;
}

/** One verdict for each example. An order that cannot be read even without its remark says nothing of the remark. */
function verdictsOn(section: string) {
  return linesUnder(section).flatMap((line) => {
    if (section.endsWith("above")) return isAsked(`${line}\n\n${ORDERS}`);
    if (section.endsWith("below")) return isAsked(`${ORDERS}\n\n${line}`);
    const [bare, whole] = [line.replace(/\{.*\}/, " "), line.replace(/[{}]/g, "")];
    if (read(bare).problems.length > 0) return [];
    // A condition or a rider may simply have been read.
    return isAsked(whole) || (section.startsWith("changes") && read(whole).plain !== read(bare).plain);
  });
}

test.each([
  ["changes below", 0.92, 1],
  ["changes above", 0.95, 1],
  ["changes within", 0.96, 1],
  ["idle below", 0, 0.18],
  ["idle above", 0, 0.22],
  ["idle within", 0, 0.62],
])("of unseen remarks, the share of %j that is noticed lies between %d and %d", (section, least, most) => {
  const verdicts = verdictsOn(section);
  const noticed = verdicts.filter(Boolean).length;
  console.log(`${section}: ${noticed} of ${verdicts.length}`);
  expect(verdicts.length).toBeGreaterThan(60);
  expect(noticed / verdicts.length).toBeGreaterThanOrEqual(least);
  expect(noticed / verdicts.length).toBeLessThanOrEqual(most);
});
