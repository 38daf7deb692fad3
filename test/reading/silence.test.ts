// Letters that could be misread with nothing said. Each is either read as it was meant, or asked about.
import { expect, test } from "vitest";
import { guesses, read } from "./cast.js";

const SIGNATURE = "Neil Farrow\nChief Reporter | 01632 960101\nLetters to the editor: letters@gazette.example";

// biome-ignore format: one case a line
test.each([
  ["Week 1: rest. As a standing order, I refuse below 50 endurance.", "Week 1: rest\nStanding: refuse below 50 endurance"],
  ["[Standing orders]\nrefuse below 50 endurance", "Standing: refuse below 50 endurance"],
  ["Week 3: toady to Teach if he is in town, otherwise rest", "Week 3: if Edward Teach is in town then toady to Edward Teach else rest"],
  ["Week 2: he takes her to the club and carouses if I have a mistress, else bawdy house", "Week 2: if I have a mistress then club, carouse, with mistress else bawdy house"],
  ["Week 1: court Molly\nWeek 2: if that failed court Rosa, spend 12, otherwise rest", "Week 1: court Molly Malone\nWeek 2: if week 1 failed then court Rosa Delgado, spend 12 else rest"],
  ["Week 2: if I have a mistress, visit her. If not, bawdy house :(", "Week 2: if I have a mistress then visit mistress else bawdy house"],
  ["Join the Sea Dogs\nWeek 1: if I didn't get in, rest", "join Sea Dogs\nWeek 1: if I am not in a brotherhood called Sea Dogs then rest"],
  ["Join the Sea Dogs\nif I get in, buy pistols", "join Sea Dogs\nif I am in a brotherhood called Sea Dogs then buy pistols"],
  ["CC1, but make it CC3 if I have 150 or more in cash", "consumption 1\nif I have at least 150 in cash then consumption 3"],
  ["1: rest\n2: club, 3 min bets", "Week 1: rest\nWeek 2: club, bet the minimum x3"],
  ["w1 club, 6 bets of 10, stop at 30 down or 50 up", "Week 1: club, bet 10 x6, stop when 30 down, stop when 50 up"],
  ["Week 1: throw a party. Invite Anne, Olivier and Bart. Drinks are on me.", "Week 1: host party, invite Anne Bonny, Olivier le Vasseur and Bartholomew Roberts, host pays"],
  ["Week 1: rest\nWeek 3: duty\nWeek 4: ditto week 1", "Week 1: rest\nWeek 3: duty\nWeek 4: rest"],
  ["Week 4: toady to Bonny if she's in town, else rest", "Week 4: if Anne Bonny is in town then toady to Anne Bonny else rest"],
  ["Week 1: court Molly\nWeek 2: club with Molly. If she turned me down, rest.", "Week 1: court Molly Malone\nWeek 2: if Molly Malone is not my mistress then rest else club, with mistress"],
  ["Week 3: club. 2 bets of 10. Stop if I win 50.", "Week 3: club, bet 10 x2, stop when 50 up"],
  ["Week 3: host a party. Open to all. Ladies welcome, and the drinks are on me.", "Week 3: host party, mistresses welcome, host pays"],
  ["borrow 100 to see him through", "borrow 100"],
  ["Week 2: toady to Teach\n\nCheers,\nAnne", "Week 2: toady to Edward Teach"],
  ["join the sailer", "join The Sailor"],
  ["2 - take Molly to the club, carouse\n4 - club again, carouse and gamble 2 x 25", "Week 2: club, carouse, with mistress\nWeek 4: club, carouse, bet 25 x2"],
  ["Week 1: practise rapier\nWeek 2: bawdy house, except the first is dagger", "Week 1: practise dagger\nWeek 2: bawdy house"],
  ["I rest in the first week and the second week.", "Week 1: rest\nWeek 2: rest"],
  ["He starts the month with a week of rest, then three weeks of duty.", "Week 1: rest\nWeek 2: duty\nWeek 3: duty\nWeek 4: duty"],
  ["Week 4: pistol practice (buy pistols first)", "buy pistols\nWeek 4: pistol practice"],
  ["GM: is Kitty wealthy, or do I only find out by courting her?\nMeanwhile week 1 is rest.", "GM: is Kitty wealthy, or do I only find out by courting her?\nWeek 1: rest"],
  [`borrow 50\nWeek 1: rest\n\nThanks\n\n${SIGNATURE}\nPS buy pistols`, "borrow 50\nbuy pistols\nWeek 1: rest"],
])("%j is read with no query", (text, plain) => expect(read(text)).toMatchObject({ plain, held: [], errors: [] }));

test.each([
  "leave my club as it is",
  "Give 200 to Teach (he wishes)",
  "buy pistols lol as if",
  "buy pistols ✗",
  "# borrow 100",
  "I can borrow 300.",
  "Repay the 100 I borrowed last month banana",
  "Quuxling - borrow 100",
  "Olivier should join The Sailor. He should buy pistols too.",
  "Borrow 100, they said.",
  "Petition the captain not to sail",
  "Pay Olivier 20. We agreed 25 in the end.",
  "Borrow 100\n\nPS Scratch that, I've done my sums.",
  "Must NOT do, and please shout if I ever try:\nborrow 100",
  "My last character had a simple system. Borrow the maximum. He is buried at sea.",
  "Borrow 100\n\nGot you! The real ones: rest in week 1.",
])("nothing outside the weeks is filed from %j, and he is asked", (text) => {
  expect(read(text).set.before).toEqual([]);
  expect(guesses(text)).not.toEqual([]);
});

test.each([
  ["Week 2: a well-earned break from duty", "Week 2: duty"],
  ["Week 2: earn back what the bawdy house cost me", "Week 2: bawdy house"],
  ["Week 1: practise rapier, the school being too dear", "Week 1: practise rapier at school"],
  ["Week 2: toady to Teach provided he pays", "Week 2: toady to Edward Teach"],
  ["Week 2: court Molly, spend the most that is useful", "Week 2: court Molly Malone"],
  ["Week 1: duty, week 4 rest, but the other way about.", "Week 1: duty"],
  ["Week 1: club. Let the others carouse, Jack's on water.", "Week 1: club, carouse"],
  ["Week 1: club. Jack watches other people bet 20.", "Week 1: club, bet 20 x1"],
  ["Week 1: practise rapier. Rich men go to the school.", "Week 1: practise rapier at school"],
  [
    "wk 2 practise rapier\nwk 3 bawdy house, bet 50 x3\nborrow 100\n\n*5 not 50!!\n*sabre\nand so no need for the loan",
    "Week 2: practise rapier",
  ],
  ["Week 2: practise rapier\nborrow 100\n\nCancel the loan, sabre", "Week 2: practise rapier"],
  ["Week 1: rest\nWeek 2: toady to Teach\n\n*Morgan", "Week 2: toady to Edward Teach"],
  ['To save my thumbs: "homework" = practise cutlass, "rest" = duty.\n\n1 homework\n2 rest', "Week 2: rest"],
  [
    "Week 1: practise rapier\nWeek 2: rest. Except that the last of those is to be with the dagger.",
    "Week 1: practise rapier",
  ],
  ["Week 2: duty (and 3)", "Week 2: duty"],
  ["If I have a mistress:\nWeek 2: visit her", "Week 2: visit mistress"],
  ["Second, court Molly. Fourth, duty. First, rest. Third, bawdy house.", "Week 4: bawdy house"],
  ["rest | duty | rest | bawdy house\nwk 3 | wk 1 | wk 4 | wk 2", "Week 1: duty"],
  ["I count from zero.\nweek 0: duty\nweek 1: rest", "Week 1: rest"],
  ["Week 1: rest with a giraffe\nWeek 2: ditto", "Week 2: rest"],
])("in %j he is asked about %j", (text, guess) => expect(guesses(text)).toContain(guess));

test("a doubt in one line of a list holds no other line", () => {
  const letter =
    "Give 50 to Anne once she has voted for me\nborrow 100\nWeek 1: sell my cutlass\nWeek 2: rest\n\nThanks, Bob";
  expect(read(letter).plain).toBe("borrow 100\nWeek 2: rest");
  expect(guesses(letter)).toEqual(["give 50 to Anne Bonny", "Week 1: practise cutlass"]);
});

test("a question about the game is not passed on, and he is told how to ask it", () => {
  const { plain, held, warnings } = read("Week 1: rest\n\nDo I need a brotherhood before I can practise?");
  expect([plain, held]).toEqual(["Week 1: rest", []]);
  expect(warnings).toEqual([expect.stringContaining('begin its line "GM:"')]);
});
