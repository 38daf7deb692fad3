// How far a doubt spreads, and the layouts and turns of speech that could be misread with no word left over.
import { describe, expect, test } from "vitest";
import { guesses, read } from "./cast.js";

describe("in a letter that has puzzled the reader", () => {
  // biome-ignore format: one case a line
  test.each([
    ["weeks in prose", "Jack tells everyone that he rests in weeks 1 and 2. That's only for his mother's benefit: he's at the bawdy house both weeks.", "Weeks 1 and 2: rest"],
    ["labels under their orders", "Duty\n^ week 2\nBawdy house\n^ week 4\nRest\n^ week 1", "Week 2: bawdy house"],
    ["dates taken for weeks", "22-28 March: duty\n1-7 March: rest", "Weeks 1, 2, 3 and 4: rest"],
    ["a list of choices", "For week 4 I had three ideas:\n1. duty\n2. rest\nI take the second.", "Week 1: duty"],
    ["a week that talk names", "Default weapon rapier\nWeek 1: practise rapier\nWeek 2: rest\nFor rapier read sabre throughout.", "Week 1: practise rapier"],
    ["the weeks above a stray line", "Week 1: duty\nWeek 2: bawdy house\nWeek 3: practise rapier\nRest instead of the bawdy house, if you would.", "Week 2: bawdy house"],
    ["the weeks above an 'any of them'", "1) toady to Morgan\n2) toady to Teach\nif any of them won't let me in just rest", "Week 1: toady to Henry Morgan"],
  ])("he is asked about %s", (_, text, guess) => expect(guesses(text)).toContain(guess));

  test("a week that is only checked is played meanwhile, and is no error", () => {
    const { plain, held, warnings } = read("Jack will be resting in week 1.\nWeek 2: juggle");
    expect([plain, held.map(({ guess }) => guess)]).toEqual(["Week 1: rest", ["Week 1: rest"]]);
    expect(warnings).toEqual([expect.stringContaining("other words of yours were not clear")]);
  });

  test.each([
    "Week 1: rest\nWeek 2: duty\nWeek 3: juggle",
    "Week 1: rest\nWeek 2: duty\nWeek 5: rest",
    "Week 1: rest\nWeek 2: duty\nif the moon is full, buy pistols",
    "Give 50 to Anne once she has voted for me. I rest in week 1 and do duty in week 2.",
  ])("weeks that speak for themselves stand in %j", (text) => {
    const { plain, held } = read(text);
    expect([plain, held.filter(({ guess }) => guess?.startsWith("Week"))]).toEqual(["Week 1: rest\nWeek 2: duty", []]);
  });

  test("one week gets one question", () => {
    const asked = guesses("Week 1: bawdy house, huzzah\nWeek 2: juggle\n\nWhenever I am there I carouse, ye dogs.");
    expect(asked.filter((guess) => guess?.startsWith("Week 1"))).toHaveLength(1);
  });
});

// biome-ignore format: one case a line
test.each([
  ["Week 1: [ ] rest [x] duty\nWeek 2: rest [x] duty [ ]\n[ ] borrow 100", "Week 1: duty\nWeek 2: rest"],
  ["Jack will rest in\nweek 2. He will do his duty in week\n4.", "Week 2: rest\nWeek 4: duty"],
  ["He will never\nborrow 100\n\nWeek 1: rest", "Week 1: rest"],
  ["From week 2 on, rest.", "Week 2: rest\nWeek 3: rest\nWeek 4: rest"],
  ["Week 1 bawdy house. The rest is duty.", "Week 1: bawdy house\nWeek 2: duty\nWeek 3: duty\nWeek 4: duty"],
  ["Court Molly / practise cutlass / practise cutlass / rest", "Week 1: court Molly Malone\nWeek 2: practise cutlass\nWeek 3: practise cutlass\nWeek 4: rest"],
  ["Buy pistols. (1) Rest. (2) Duty.", "buy pistols\nWeek 1: rest\nWeek 2: duty"],
  ["Before week 1: borrow the maximum", "borrow the maximum"],
  ["Week 1: bawdy house, gamble 2 doubloons x 9", "Week 1: bawdy house, bet 2 x9"],
  ["Week 1: court Rosa\nWeek 2: rest\nWeek 3: visit Rosa if it worked", "Week 1: court Rosa Delgado\nWeek 2: rest\nWeek 3: if week 1 succeeded then visit mistress Rosa Delgado"],
  ["Week 3: toady to Teach if in town, otherwise rest", "Week 3: if Edward Teach is in town then toady to Edward Teach else rest"],
  ["Week 3: toady to Olivier if he has a club, else rest", "Week 3: if Olivier le Vasseur has a club then toady to Olivier le Vasseur else rest"],
  ["Week 4: duty if under 60 doubloons, o/w rest", "Week 4: if I have less than 60 in cash then duty else rest"],
  ["Week 2: club with Molly if I have a mistress, otherwise on my own", "Week 2: if I have a mistress then club, with mistress else club"],
  ["Wk | Action | Alternative\n1 | Toady to Morgan | Rest", "Week 1: toady to Henry Morgan, otherwise rest"],
  ["Week 2: club w Molly, carouse", "Week 2: club, carouse, with mistress"],
  ["wk4: no FC -> bawdy; otherwise rest", "Week 4: if I have had no female company then bawdy house else rest"],
  ["Sea Dogs, Carpenter\nWeek 1: rest", "join Sea Dogs as Carpenter\nWeek 1: rest"],
  ["Join the Sea Dogs. If they won't take me I'll rest in week 1.", "join Sea Dogs\nWeek 1: rest"],
  ["Challenge Teach. Reason: he mocked my coat", "challenge Edward Teach: he mocked my coat"],
  ["GM: the box [ ] and the sign /* are both broken\nWeek 1: rest", "GM: the box [ ] and the sign /* are both broken\nWeek 1: rest"],
  ["[ ] Press: Rum\nWeek 1: rest", "Week 1: rest"],
  ["Week 1: rest\n\nLucy x\nPS borrow 50", "borrow 50\nWeek 1: rest"],
  ["Week 1: bawdy house, bet 10 x\n3", "Week 1: bawdy house, bet 10 x3"],
  ["Week 2: Rosa, spend 18", "Week 2: court Rosa Delgado, spend 18"],
  ["CC1, or CC2 if I have at least 150 in cash", "consumption 1\nif I have at least 150 in cash then consumption 2"],
  ["CC1 (CC2 if I have 120)", "consumption 1\nif I have at least 120 in cash then consumption 2"],
  ["Sailor; CC1\nWeek 1: rest", "join The Sailor\nconsumption 1\nWeek 1: rest"],
  ["Join Sea Dogs\nIf I don't get in, join The Sailor", "join Sea Dogs\nif I am not in a brotherhood called Sea Dogs then join The Sailor"],
  ["Join Sea Dogs\nIf accepted, apply for Club Bouncer", "join Sea Dogs\nif I am in a brotherhood called Sea Dogs then apply for Club Bouncer"],
  ["W1 duty. NMR: rest in week 1.", "Week 1: duty\nStanding: Week 1: rest"],
  ["Standing orders please:\n- refuse below 50 endurance", "Standing: refuse below 50 endurance"],
  ["Jan, one query and then my orders for the month.\nWeek 1: rest", "Week 1: rest"],
  ["Week 1: rest\nPrivate note for the GM: I am in hospital", "GM: I am in hospital\nWeek 1: rest"],
])("%j is read with no query", (text, plain) => expect(read(text)).toMatchObject({ plain, held: [], errors: [] }));

test.each([
  "Week 1: rest\n\nCheers, Dave\nHon. Sec., Bristol Re-enactors\nNo quarter!",
  'Week 1: rest\n\nYours,\nJack "Always Challenge" Rackham',
  "Week 1: rest\n\n--\nProfessor A. Lindsay\nBuy pistols",
  'Week 1: rest\n\nJack Rackham\n"No quarter. Never surrender."',
  "/*\nborrow 200\n*/\nWeek 1: rest",
  "Buy pistols: N\nJoin The Sailor: N",
  "Challenge Teach:",
  "Weeks 1-3 I rest, so as to buy pistols.",
  "Borrow 300, challenge Morgan: none of that is for me.",
  "Press: Teach is a bilge rat.\nEnd press\nWeek 1: rest\nWeek 2: duty\nOn reflection don't print that.",
  "Roberts, give me 20!",
  "Roberts has been a better friend to me than Teach ever was, so give him 20.",
  "Jack will neither\n  borrow 100,\n  buy pistols,\n  nor join The Sailor.",
  "Don't borrow 100, buy pistols, join the Sailor",
  "I refuse to blame the dog.",
  "So much for my plan to join The Sailor.",
  "Challenge Morgan.\nBorrow the maximum.\n...had you going there, didn't I?",
  "default weapon sabre\n\nPS Wherever I've put sabre I meant the thin pointy one, the rapier.",
  "[20:14] Anne: you should court Rosa week 1\n[20:15] Me: no chance, Molly week 1\n[20:15] Anne: then buy pistols",
  "Week 1: rest\n\nNote to Anne: thanks for the invitation!",
  "Print this next bit under the name Old Salt.\nPress: Mind the step.\nEnd press",
])("nothing outside the weeks is filed from %j, and he is asked", (text) => {
  expect(read(text).set.before).toEqual([]);
  expect(guesses(text)).not.toEqual([]);
});

test.each([
  ["Week 4: court Rosa, but only if", "Week 4: court Rosa Delgado"],
  ["Week 2: court Kitty. Not!", "Week 2: court Kitty Fisher"],
  ["Week 2: bawdy house. I bet 50 you roll me a hangover", "Week 2: bawdy house, bet 50 x1"],
  ["Week 2: practise cutlass (1)\n\n(1) this one at the school", "Week 2: practise cutlass"],
  ["Week 2: duty. Week 1: rest. That 2 should be a 4.", "Week 2: duty"],
  [
    "Borrow 100. Week 1 court Molly, spend 8. Week 2 rest.\nOn reflection, halve the loan and double what I spend.",
    "Week 1: court Molly Malone, spend 8",
  ],
  ["Week 2: duty\n*3", "Week 2: duty"],
  ['Week 1 practise rapier at school\nWeek 2   "   sabre   "', "Week 2: practise sabre"],
  ["Week 1: court Molly, spend 12\nWeek 2: court Molly again", "Week 2: court Molly Malone, spend 12"],
  ["Week 1: court Molly with the maximum of charm", "Week 1: court Molly Malone, spend the maximum"],
  ["Duty in week 4. Otherwise rest.", "Week 4: duty, otherwise rest"],
  ["Week 1: rest\n\nApril\nWeek 3: duty", "Week 3: duty"],
  ["1 duty\n2 bawdy house\n3 duty\nOh, and a week of rest first, before all that.", "Week 1: duty"],
  [
    "Week 1: bawdy house, bet 10 x2\nWeek 2: toady to Anne, bet 20\nNo betting at all this month.",
    "Week 1: bawdy house, bet 10 x2",
  ],
  ["Do   | rest | duty | bawdy house | rest\nWhen |  4   |  1   |      2      |  3", "Week 2: duty"],
  ["rest / duty / bawdy house / rest\nweek 4 / week 3 / week 1 / week 2", "Week 2: duty"],
])("in %j he is asked about %j", (text, guess) => expect(guesses(text)).toContain(guess));

test("a third order for a week does not settle a quarrel between two", () => {
  const { plain, errors } = read("Week 3: duty\nWeek 3: court Molly\nWeek 3: rest");
  expect([plain, errors]).toEqual(["", [expect.stringContaining("Week 3 has two different orders")]]);
});

test("he is told when weeks that he gave in case of refusal are taken for any case", () => {
  const { plain, warnings } = read("Join the Sea Dogs. If they won't have him:\nWeek 1: rest");
  expect(plain).toBe("join Sea Dogs\nWeek 1: rest");
  expect(warnings).toContainEqual(expect.stringContaining("taken with no condition"));
});

test.each([
  "Press: Mind the step.\nThat's all for the gazette. My orders are to rest in week 1.",
  "Press: Mind the step. Week 2: duty. Week 3: rest.",
])("orders that run on from his press are not printed with it: %j", (text) => {
  const { plain, held } = read(text);
  expect([plain, held.length]).toEqual(["Press: Mind the step.\nEnd press", 1]);
});

test("an Announcement of some week is press, and he is told how to tell the players now", () => {
  const { plain, warnings } = read("Announcement: Party in week 3.");
  expect([plain, warnings]).toEqual(["Press: Party in week 3.\nEnd press", [expect.stringContaining('"Announce:"')]]);
});
