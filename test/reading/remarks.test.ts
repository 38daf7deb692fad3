import { describe, expect, test } from "vitest";
import { receiptFor } from "../../src/receipts/receipt.js";
import { portRoyaleWith } from "../support/port-royale.js";
import { guesses, read } from "./cast.js";

const WEEKS = "Week 1: bawdy house\nWeek 2: rest";

test.each([
  ["Other: borrow 80", "borrow 80"],
  ["Money matters - borrow 80", "borrow 80"],
  ["heyy, I'd also like to borrow 80 just in case", "borrow 80"],
  ["Borrow 80 so I can afford to court Kitty", "borrow 80"],
  ["Be so good as to enter my name at The Sailor.", "join The Sailor"],
  ["Week 1: the obligatory bawdy house lol", "Week 1: bawdy house"],
  ["Week 1: I be practisin' me cutlass, arr", "Week 1: practise cutlass"],
  ["Week 1: he carries on with the cutlass", "Week 1: practise cutlass"],
  ["Week 1: he calls on Molly with 12 doubloons", "Week 1: court Molly Malone, spend 12"],
  ["Week 1: rest. Let me know if I've messed anything up.", "Week 1: rest"],
  ["I rest in the first week, and again in the fourth.", "Week 1: rest\nWeek 4: rest"],
  ["borrow 5 / 1 rest / 2 bawdy", "borrow 5\nWeek 1: rest\nWeek 2: bawdy house"],
  ["In any duel: parry, slash", "Duel plan: parry, slash"],
])("%j is read with no query", (text, plain) => expect(read(text)).toMatchObject({ plain, held: [], errors: [] }));

test.each([
  `Borrow 200\n${WEEKS}\n\nJust read about the interest. Forget the shark, I'll manage.`,
  `Borrow 200\n${WEEKS}\n\nThinking it over, the loan can wait.`,
  `Borrow 200\n${WEEKS}\n\nActually I don't need the money.`,
  `Borrow 200\n*150\n${WEEKS}`,
  `Borrow 200 for the wedding that she has yet to accept\n${WEEKS}`,
  `Borrow 200 to be confirmed\n${WEEKS}`,
])("the loan is held, and the weeks stand, in %j", (text) => {
  expect([read(text).plain, guesses(text)]).toEqual([WEEKS, ["borrow 200"]]);
});

test.each([
  "Week 1: practise rapier\n*cutlass",
  "Of Rosa and Molly it's the latter I court in week 1",
  "Weeks 1 and 2: toady to Bonny and Teach respectively",
  "Week 2: bawdy house, even if I have a mistress",
  "Week 1: bawdy house, far from it",
  "Week 3: anything but the bawdy house",
  "Refuse Anne's 50",
  "Have my name chalked up at The Sailor",
])("%j is asked about, and nothing is played", (text) => {
  expect(read(text).plain).toBe("");
  expect(guesses(text)).toHaveLength(1);
});

test("a rare word in a flourish is asked about, and the week is played meanwhile", () => {
  const text = "Week 3: bawdy house with a giraffe";
  expect([read(text).plain, guesses(text)]).toEqual(["Week 3: bawdy house", ["Week 3: bawdy house"]]);
});

test("an unknown word is asked about even within an order that he turns down", () => {
  expect(guesses("Week 4: rest, not strength zorbly training")).toEqual(["Week 4: rest"]);
});

test.each([
  `Borrow 200\n${WEEKS}\n\nHaving done the sums I find I can manage on what I have, so he may keep it.`,
  `Borrow 200\n${WEEKS}\n\nGood grief, that rate. I will keep my nose clean.`,
  `Borrow 200. There is a nought too many on the end.\n${WEEKS}`,
  `Borrow 200, they said.\n${WEEKS}`,
  `How to ruin a promising young pirate\nBorrow 200\n\n${WEEKS}`,
  `Anne sent me this:\n\n"Borrow 200."\n\n${WEEKS}`,
  `Rejected ideas\nBorrow 200\n\n${WEEKS}`,
  `On the table so far:\nBorrow 200\n\n${WEEKS}`,
  `I am passing on Bart's orders:\nBorrow 200\n\n${WEEKS}`,
  `The gypsy told him: "Beware. Borrow 200. Flee the town."\n\n${WEEKS}`,
])("talk that names no order still holds the loan in %j", (text) => {
  expect(read(text).plain).toBe(WEEKS);
  expect(guesses(text)).toContain("borrow 200");
});

test("long talk below the weeks has them asked about, and played meanwhile", () => {
  const text = `${WEEKS}\n\nI copied that out of my notebook from the bottom up. Turn it on its head.`;
  expect([read(text).plain, guesses(text)]).toEqual([WEEKS, ["Week 1: bawdy house", "Week 2: rest"]]);
});

test.each([
  "Thanks for running it, and let me know if I have made a mess of anything.",
  "Hope the knee is mending. See you at the quiz on Thursday.",
  "We are at my daughter's next weekend, so I may be slow with email.",
  "That should leave him about 140, I think.",
  "Next month he may court Kitty.",
  "Gill\nPayroll Officer | Tel. 0161 496 0123\nIf you are not the intended recipient please delete it.",
])("%j costs no query", (talk) => {
  expect(read(`Borrow 200\n${WEEKS}\n\n${talk}`)).toMatchObject({ plain: `borrow 200\n${WEEKS}`, held: [] });
});

test.each([
  ["Week 1: party at my house for Teach", "my house"],
  ["Week 1: he is her guest at The Sea Monster", "guest"],
  ["Week 1: court Kitty with as much money as will do any good", "much"],
  ["Borrow a couple of hundred", "couple"],
  ["I challenge Teach to find a worse poet", "worse poet"],
  ["If he challenges me, I refuse", "he"],
  ["10 March: court Molly", "court Molly"],
  ["Please hand 40 over for me\nWeek 1: rest", "hand 40"],
])("%j is asked about, naming %j", (text, words) => {
  expect(
    read(text)
      .held.map((query) => `${query.text} ${query.because}`)
      .join(),
  ).toContain(words);
  expect(read(text).set.before).toEqual([]);
});

test("a loan with no sum is told what it lacks", () => {
  expect(read("borrow enough to cover costs").errors).toEqual([expect.stringContaining('like "borrow AMOUNT"')]);
});

describe("with standing weeks on file", () => {
  const { set } = read("Standing: weeks 1-4: practise sabre");

  test.each([
    ["Same as my standing orders please", [1, 2, 3, 4]],
    ["I toady to Teach in week 2. Rest as standing orders.", [1, 3, 4]],
    ["Week 2: toady to Teach\nOtherwise as usual.", [1, 3, 4]],
    ["Usual weeks except week 2 toady to Teach", [1, 3, 4]],
  ])("%j plays them in weeks %j, and leaves them standing", (text, usual) => {
    const reading = read(text, set);
    const kinds = [1, 2, 3, 4].map((week) => (usual.includes(week) ? "practice" : "toady"));
    expect(reading.set.weeks.map(([first]) => first?.order.kind)).toEqual(kinds);
    expect([reading.taken, reading.problems, reading.dropped]).toEqual([true, [], []]);
  });
});

describe("with a new game's chapters", () => {
  const house = "use: [home, ventures, seconds]";
  const town = portRoyaleWith({ "Jack Rackham": {}, "Edward Teach": {} }, { house });

  test.each([
    ["CC1; lackey. Lodgings please", "consumption 1\nhire Lackey\nrent Lodgings"],
    ["Get a lackey", "hire Lackey"],
    ["I have a lackey. Lodgings: none\nWeek 1: rest", "Week 1: rest"],
    ["Invest in the Tavern (one share)", "buy 1 shares in Tavern"],
    ["challenge Teach in the third week", "challenge Edward Teach in week 3"],
  ])("%j is read with no query", (text, plain) => {
    const { receipt } = receiptFor(town.ruleset, town.state, town.id("Jack"), text);
    expect(receipt).toMatchObject({ text: plain, held: [] });
  });
});

test("a surname that a man and a lady share is asked about, where no verb says which", () => {
  const town = portRoyaleWith({ "Jack Rackham": {}, "Tom Malone": {} }, { mistresses: { "Molly Malone": {} } });
  const send = (text: string) => receiptFor(town.ruleset, town.state, town.id("Jack"), text).receipt;
  expect(send("Week 4: hang out with Malone")).toMatchObject({ text: "", held: [{ line: 1 }] });
  expect(send("Week 4: court Malone")).toMatchObject({ text: "Week 4: court Molly Malone", held: [] });
});
