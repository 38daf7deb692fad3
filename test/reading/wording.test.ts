import { describe, expect, test } from "vitest";
import { otherWorld } from "../../src/reading/meaning/other-worlds.js";
import { readOrders } from "../../src/reading/read-orders.js";
import { paris } from "../../src/rulesets/paris/index.js";
import { portRoyale } from "../../src/rulesets/port-royale/index.js";
import { parisWith } from "../support/paris.js";
import { portRoyaleWith } from "../support/port-royale.js";
import { read } from "./cast.js";

/** Each row is a message and its plain form, with " / " for a line break. */
function readsAs(rows: readonly (readonly [string, string])[]) {
  test.each(rows)("%s", (text, plain) => {
    const reading = read(text.replaceAll(" / ", "\n"));
    expect([reading.plain.replaceAll("\n", " / "), reading.errors]).toEqual([plain, []]);
  });
}

const weeks = (...orders: string[]) => orders.map((order, at) => `Week ${at + 1}: ${order}`).join(" / ");

// biome-ignore format: laid out as a table
describe("the phrases that always work", () => readsAs([
  ["Week 1: club, cut on 5, bet 20 x3, receive anyone, receive Anne, with mistress, carouse", "Week 1: club, carouse, with mistress, receive Anne Bonny, receive anyone, bet 20 x3, cut on 5"],
  ["Week 1: host party, invite AB and BR, host pays", "Week 1: host party, invite Anne Bonny and Bartholomew Roberts, host pays"],
  ["Week 1: attend party of Edward Teach", "Week 1: attend party of Edward Teach"],
  ["Week 1: bawdy house, no companionship", "Week 1: bawdy house, no companionship"],
  ["Week 1: court Molly Malone, extra 8", "Week 1: court Molly Malone, extra 8"],
  ["Week 2: GM: I hire urchins to follow Teach", "Week 2: GM: I hire urchins to follow Teach"],
  ["join Sea Dogs as bosun / buy lieutenant / apply for Club Bouncer", "join Sea Dogs as Bosun / buy Lieutenant / apply for Club Bouncer"],
  ["use favour 7 for my Sea Dogs application", "use favour 7 for Jack Rackham's Sea Dogs application"],
  ["bribe 400 against ET's application", "bribe 400 against Edward Teach's application"],
  ["challenge Edward Teach: he insulted my ship", "challenge Edward Teach: he insulted my ship"],
  ["challenge Edward Teach: he insulted my ship, to pistols", "challenge Edward Teach to pistols: he insulted my ship"],
  ["challenge Teach: he called me “Señor” (with rapier)", "challenge Edward Teach with rapier: he called me “Señor”"],
  ["challenge Teach for insulting my ship, with sabre", "challenge Edward Teach with sabre: insulting my ship"],
  ["challenge Teach, to pistols, for insulting my ship", "challenge Edward Teach to pistols: insulting my ship"],
  ["challenge Edward Teach: he poked me with a rapier", "challenge Edward Teach: he poked me with a rapier"],
  ["challenge Edward Teach: he took my hat, boots, pistols", "challenge Edward Teach: he took my hat, boots, pistols"],
  ["challenge Edward Teach with sabre: he poked me, with a rapier", "challenge Edward Teach with sabre: he poked me, with a rapier"],
  ["Duel plan: X-L-X, P; surrender below 40", "Duel plan: lunge, parry, surrender below 40"],
  ["vote for AB's challenge", "vote for Anne Bonny's challenge"],
  ["vote against Bartholomew Roberts's challenge to Olivier le Vasseur / bravery +1", "vote against Bartholomew Roberts's challenge to Olivier le Vasseur / bravery +1"],
  ["bravery +2 / poltroonery 7", "cowardice to 7, bravery +2"],
]));

// biome-ignore format: laid out as a table
describe("weeks", () => readsAs([
  ["1 bawdy 2 rapier 3 ditto 4 rest", weeks("bawdy house", "practise rapier", "practise rapier", "rest")],
  ["a) bawdy house / b) rapier practice / c) same / d) rest", weeks("bawdy house", "practise rapier", "practise rapier", "rest")],
  ["Week 1\tWeek 2\nbawdy\trapier", weeks("bawdy house", "practise rapier")],
  ["Weeks 1 and 3 club, weeks 2 and 4 rest", weeks("club", "rest", "club", "rest")],
  ["Rapier practice x3, then rest", weeks("practise rapier", "practise rapier", "practise rapier", "rest")],
  ["First he goes to the bawdy house, then he practises rapier for two weeks, and finally he rests.", weeks("bawdy house", "practise rapier", "practise rapier", "rest")],
  ["Weeks 1-4 rest, except week 3 when I go to the bawdy house", weeks("rest", "rest", "bawdy house", "rest")],
  ["Rest all month except for the last week where I practise rapier", weeks("rest", "rest", "rest", "practise rapier")],
  ["Rest all month except week 3, when I go to the bawdy house.", weeks("rest", "rest", "bawdy house", "rest")],
  ["Week 1: sailing course for three weeks", weeks("sailing course", "sailing course", "sailing course")],
  ["Week 1: club, carouse / Week 2: same but no carousing / Week 3: as week 1, and bet 10 twice", weeks("club, carouse", "club", "club, carouse, bet 10 x2")],
  ["Week 1: bawdy house, gamble 3 x 10 / Week 2: bawdy house again, just drinking", weeks("bawdy house, bet 10 x3", "bawdy house, no companionship")],
  ["Week 1: rest / Week 2: bawdy / PS swap weeks 1 and 2", weeks("bawdy house", "rest")],
  ["Week 1: rapier / Oops, week 1 should be sabre, not rapier.", "Week 1: practise sabre"],
  ["Week 1: take Molly to the Sailor and carouse", "Week 1: club The Sailor, carouse, with mistress"],
  ["Week 1: rest / Press / ----- / Hello town /  / Orders / ------ / borrow 50", "borrow 50 / Week 1: rest / Press: Hello town / End press"],
  ["Week 1: accept Teach's invitation to his party", "Week 1: attend party of Edward Teach"],
  ["Week 1: He goes to The Sea Monster and there toadies to Anne", "Week 1: toady to Anne Bonny at The Sea Monster"],
  ["[Week 1] The Sailor once more, where he will carouse: place 2 bets of 20 / [Week 2] Bawdy house", weeks("club The Sailor, carouse, bet 20 x2", "bawdy house")],
  ["Pre-month: / 1. Borrow 100 / Weeks: / 1. Rest", "borrow 100 / Week 1: rest"],
]));

// biome-ignore format: laid out as a table
describe("conditions and second choices", () => readsAs([
  ["Week 1: toady to HM if he will have me, otherwise practise", "Week 1: toady to Henry Morgan, otherwise practise"],
  ["Week 1: toady to Teach. If he's not receiving, bawdy house.", "Week 1: toady to Edward Teach, otherwise bawdy house"],
  ["Week 1: Toady to Morgan, or if he won't have me, rapier.", "Week 1: toady to Henry Morgan, otherwise practise rapier"],
  ["Week 1: toady to Teach (if he's at the R&P), else rest", "Week 1: toady to Edward Teach, otherwise rest"],
  ["Week 1: if cash > 100 then court Kitty else rest", "Week 1: if I have at least 101 in cash then court Kitty Fisher else rest"],
  ["Week 1: if my endurance is under 60, rest; otherwise duty", "Week 1: if I have less than 60 endurance then rest else duty"],
  ["Week 1: club unless I already have 15 status points, in which case rest", "Week 1: if I have less than 15 SP then club else rest"],
  ["Week 1: if Jack has a club he carouses there, if not he goes to the brothel", "Week 1: if I have a club then club, carouse else bawdy house"],
  ["Week 1: court Molly / Week 2: visit her if she's mine, rest if not", weeks("court Molly Malone", "if Molly Malone is my mistress then visit mistress else rest")],
  ["Week 1: court Molly / Week 2: if that didn't work, court Rosa", weeks("court Molly Malone", "if week 1 failed then court Rosa Delgado")],
  ["Standing orders: / - always accept challenges / - if no orders arrive, rest all month", `Standing: accept / ${weeks("rest", "rest", "rest", "rest").replaceAll("Week", "Standing: Week")}`],
  ["Week 2: if Molly accepted go to the Sailor with her else rest", "Week 2: if Molly Malone is my mistress then club The Sailor, with mistress else rest"],
  ["Week 2: if I have a mistress by now Sailor with her, else rest", "Week 2: if I have a mistress then club The Sailor, with mistress else rest"],
  ["refuse if my endurance is below 50", "refuse below 50 endurance"],
]));

// biome-ignore format: laid out as a table
describe("what never becomes an order", () => readsAs([
  ["Week 1: club, don't gamble 20", "Week 1: club"],
  ["Week 1: club but no carousing or gambling", "Week 1: club"],
  ...[
    "Don't borrow 100. I won't be joining the Sailor.",
    "I might join the Sea Dogs.",
    "Next month I plan to borrow 200 and join the Sea Dogs.",
    "If I had the money I'd join the Slimy Deck.",
    "What does it cost to join the Sea Monster?",
    "Anne will join the Sea Dogs, I hear. Last month I borrowed 100.",
    "Give my regards to Anne. I'll leave it there.",
    "Buy pistols (Y/N): N / Borrow: / [ ] volunteer",
    "Plans for next month: / Week 2: court Kitty",
    "> borrow 100",
    "-----Original Message----- / borrow 100",
  ].map((text) => [`Week 1: rest\n\n${text}`, "Week 1: rest"] as const),
  ["Week 1: rest / Press: Read all about it! / Week 2: court Molly / borrow 100 / End press", "Week 1: rest / Press: Read all about it! /   Week 2: court Molly /   borrow 100 / End press"],
]));

// biome-ignore format: laid out as a table
test.each([
  ["Week 1: rest\nWeek 1: bawdy house", /two different orders: "rest" on line 1, and "bawdy house"/],
  ["Week 1: bawdy house or rest", /both "bawdy house" and "rest"/],
  ["Week 1: the usual", /no standing weeks/],
  ["Week 2: maybe court Molly", /Did you mean "Week 2: court Molly Malone"\? I could not place "maybe"/],
  ["Week 1: court Jenny", /no mistress called "Jenny".*Molly Malone/],
  ["Week 1: if it rains, rest", /cannot test whether "it rains"/],
  ["Borrow 50 if it rains.", /Did you mean "borrow 50"\? .*it rains"/],
  ["Week 5: rest", /no week 5/],
  ["practise rapier", /names none/],
  ["join The Kraken", /no club or brotherhood called "Kraken"/],
  ["resign", /could mean "leave club" or "leave brotherhood"/],
  ["Duel plan: lunge, pirouette, slash", /no routine called "pirouette"/],
  ["Orders for April 1680\nWeek 1: rest", /headed April 1680, but the open month is March 1680/],
  ["Hello!", /No orders were found/],
])("%j is an error, and gives no order", (text, cause) => {
  expect(read(text)).toMatchObject({ plain: "", errors: [expect.stringMatching(cause)] });
});

test.each([
  ["Week 1: practise cutlas", /"cutlas" as "cutlass"/],
  ["Standing: borrow 100", /cannot be a standing order/],
  ["Week 1: practise halberd", /could not place "halberd"/],
  ["Week 1: club, gamble", /could not place "gamble"/],
  ["Orders for Anne Bonny\nWeek 1: rest", /headed Anne Bonny, but were taken for Jack Rackham/],
])("%j is warned of", (text, cause) => {
  expect(read(text).warnings).toEqual([expect.stringMatching(cause)]);
});

test("an unreadable week is an error whatever follows it", () => {
  expect(read("Week 2: juggle oranges\nborrow 5\nPress: x")).toMatchObject({
    plain: "borrow 5\nPress: x\nEnd press",
    errors: [expect.stringContaining("juggle oranges")],
  });
});

test("a name that fits two men is asked about", () => {
  const { ruleset, state } = portRoyaleWith({ Jack: {}, "Henry Morgan": {}, "Edward Morgan": {} });
  const [problem] = readOrders(ruleset, state, "jack", "Week 1: toady to Morgan").problems;
  expect(problem.message).toContain("could be Edward Morgan or Henry Morgan");
});

test("a club added by house rules is read like any other", () => {
  const house =
    "clubs:\n  The Jolly Gibbet: { needs: { sl: 1 }, rank: 1, dues: 1, status: 1, stakes: { min: 1, max: 5 }, divisor: 100 }";
  const month = portRoyaleWith({ Jack: {} }, { house }).play({ Jack: "Please sign Jack up at the Gibet." });
  expect(month.show("Jack").club).toBe("The Jolly Gibbet");
});

test("Paris's orders are read, and Port Royale's are told where they belong", () => {
  const { ruleset, state } = parisWith({ Jean: {} });
  const inParis = (text: string) =>
    readOrders(ruleset, state, "jean", text, undefined, { otherWorlds: [otherWorld(paris, portRoyale)] });
  expect(
    inParis(
      "Try to join the KM, failing that the Picardy Musketeers as captain.\nInvest 1,000 in commerce\nWk1 academy",
    ).set,
  ).toMatchObject({
    before: [
      { kind: "join-regiment", args: { regiment: "King's Musketeers" } },
      { kind: "join-regiment", args: { regiment: "Picardy Musketeers", rank: "Captain" } },
      { kind: "invest", args: { amount: 1000, venture: "commerce" } },
    ],
    weeks: [[{ order: { kind: "academy" } }], [], [], []],
  });
  for (const text of ["join Sea Dogs", "Week 1: sailing course", "Week 1: carouse at The Sailor"]) {
    expect(inParis(text).problems, text).toMatchObject([
      { severity: "error", message: expect.stringContaining("belongs to the Port Royale rules") },
    ]);
  }
});

// biome-ignore format: laid out as a table
describe("afterthoughts, reasons and idle tests", () => readsAs([
  ["Week 1: Sailor / Week 2: toady to Anne / Week 3: rest /  / Always carouse.", "Week 1: club The Sailor, carouse / Week 2: toady to Anne Bonny, carouse / Week 3: rest"],
  ["Week 1: rapier / Week 2: sabre / All practice at the school.", "Week 1: practise rapier at school / Week 2: practise sabre at school"],
  ["Week 2: toady to Teach / sorry I mean Morgan", "Week 2: toady to Henry Morgan"],
  ["Week 1: court Molly / PS I meant Rosa, not Molly.", "Week 1: court Rosa Delgado"],
  ["Cost\tWho\tAction\tWeek / 11\tMorgan\tToady\t1 / 8\t\tBawdy house\t2", "Week 1: toady to Henry Morgan / Week 2: bawdy house"],
  ['"Week","Action","Cost" / "1","Court Kitty, spend 18","27"', "Week 1: court Kitty Fisher, spend 18"],
  ["<b>Join</b>&nbsp;The Sailor", "join The Sailor"],
  ["Week 2: rest /  /    On Friday, 5 March 2027 at 09:00, Marjorie <m@example.org> wrote:  /  / Week 1: bawdy house", "Week 2: rest"],
  ["Week 2: rest /  / De : Marjorie / Envoyé : lundi /  / Week 1: bawdy house", "Week 2: rest"],
  ["give 1.000 to Anne", "give 1000 to Anne Bonny"],
  ["Week 1: court Molly, spend 8, if she says no try Rosa in week 2", "Week 1: court Molly Malone, spend 8 / Week 2: if Molly Malone is not my mistress then court Rosa Delgado"],
  ["Week 2: ~~toady to Teach~~ bawdy house", "Week 2: bawdy house"],
  ["Week 1: club, 3 bets of the minimum", "Week 1: club, bet the minimum x3"],
  ["Week 1: court Molly with +1 on the roll", "Week 1: court Molly Malone, spend enough for +1"],
  ["Week 1: club, bet 10, three times", "Week 1: club, bet 10 x3"],
  ["Week 1: club, bet 10 then 20 then 40", "Week 1: club, bet 10 x1, bet 20 x1, bet 40 x1"],
  ["Week 1: club, bet 20 x3, cut if the house has 4 or more", "Week 1: club, bet 20 x3, cut on 4"],
  ["Week 1: Visit the bawdyhouse and gamble 2 x 50, cutting at 3", "Week 1: bawdy house, bet 50 x2, cut on 3"],
  ["Week 1: Morgan's party is off so bawdy house", "Week 1: bawdy house"],
  ["Week 1: toady to Morgan, else Teach", "Week 1: toady to Henry Morgan, otherwise toady to Edward Teach"],
  ["Week 1: court Molly until she accepts, then rapier", "Week 1: if Molly Malone is not my mistress then court Molly Malone else practise rapier"],
  ["Week 1: duty, week 2 rest, 3 and 4 practise sabre", "Week 1: duty / Week 2: rest / Week 3: practise sabre / Week 4: practise sabre"],
  ["odd weeks rapier, even weeks rest", "Week 1: practise rapier / Week 2: rest / Week 3: practise rapier / Week 4: rest"],
  ["Week 4: GM: Hello. / otherwise if I have a club and week 1 succeeded then duty", "Week 4: GM: Hello. / otherwise if I have a club and week 1 succeeded then duty"],
  ["Join the Sea Dogs, and if I get in buy Bosun", "join Sea Dogs / if I am in a brotherhood called Sea Dogs then buy Bosun"],
  ["If they sail, bravery +2, no cowardice", "bravery +2"],
  ["If Teach challenges me I refuse", "refuse Edward Teach's challenge"],
  ["I accept, with rapiers. I will give up if I drop under 80.", "accept with rapier / Duel plan: surrender below 80"],
  ["challenge Teach to pistols at dawn for insulting my horse", "challenge Edward Teach to pistols: insulting my horse"],
  ["Apply for Club Bouncer. Use my favour on it.", "apply for Club Bouncer / use favour for Club Bouncer application"],
  ["Week 4: club with mistress and carouse, otherwise bawdy house / I vote against Teach.", "vote against Edward Teach's challenge / Week 4: club, carouse, with mistress, otherwise bawdy house"],
  ["does borrowing 100 count against me / Week 1: rest", "Week 1: rest"],
  ["I'll repay the loan when I can / Week 1: rest", "Week 1: rest"],
  ["Bart wants me to give him 20, tell him no / Week 1: rest", "Week 1: rest"],
]));

// biome-ignore format: laid out as a table
test.each([
  ["Week 1: toady to Zorro, carouse", "Zorro"],
  ["Anne will lend me 50", "What did you mean"],
  ["If I have a mistress: / Week 2: visit her", 'You also wrote "If I have a mistress"'],
  ["Week 4: party, I'm paying", 'or write "host party"'],
  ["Week 1: club, receive Anne; I will pay", '"I will pay"'],
  ["Week 1: Purple Parrot, carouse", "Purple"],
  ["Week 1: club with H, carouse", '"with H"'],
  ["Week 1: rapier and sabre", "sabre"],
  ["Week 1: club, receive anyone except Teach", "Teach"],
  ["Week 1: court Molly (spend double)", "double"],
  ["Week 1: toady to Teach's tailor", '"tailor"'],
  ["Week 1: club, receive Anne's friends", "Anne's"],
  ["challenge Teach's tailor", '"tailor"'],
  ["Week 1: bawdy house, bet 10% of my cash", "bet 10%"],
  ["Duel plan: lunge; surrender when I have lost a quarter of my endurance", "a quarter"],
  ["join Sea Dogs or failing that Salty Brethren", 'room for only one of "join Sea Dogs" and "join Salty Brethren"'],
  ["Week 1: Molly Malone", 'Did you mean "court Molly Malone"?'],
  ["Week 1: Teach", 'Did you mean "toady to Edward Teach" or'],
  ["Week 1: club /  / I'll take Molly along in week 1 if she's mine", "take Molly along in week 1"],
  ["Week 4: rapier / I'll challenge Teach if I see him", "I see him"],
])("%j cannot be followed in full, and the receipt names %s", (text, words) => {
  const { problems } = read(text.replaceAll(" / ", "\n"));
  expect(problems.map(({ message }) => message).join("\n")).toContain(words);
});

test.each([
  ["Week 1: Toady to Teach's rival", `who "Teach's rival" is`],
  ["Week 1: toady to Edward Teach's old friend", `who "Edward Teach's old friend" is`],
  ["Week 1: toady to a friend of Teach", 'who "friend of Teach" is'],
  ["Week 1: court Molly's sister", `who "Molly's sister" is`],
  ["give 20 to Anne's brother", `who "Anne's brother" is`],
  ["challenge Teach's second", `who "Teach's second" is`],
  ["Week 1: Court Teach's mistress", `who "Teach's mistress" is`],
  ["Week 1: visit Teach's mistress", `who "Teach's mistress" is`],
  ["Week 1: woo the mistress of Teach", 'who "mistress of Teach" is'],
  ["Teach v Roberts: I vote for Roberts", "either way"],
  ["vote for Roberts in Teach vs Roberts", "either way"],
])("%j leaves in doubt who is meant, and gives no order", (text, words) => {
  const { plain, errors } = read(text);
  expect(plain).toBe("");
  expect(errors.join()).toContain(words);
});

// Jack's full endurance is 5 x (12 + 11) = 115.
// biome-ignore format: laid out as a table
describe("shares, second choices, and what is said once for two", () => readsAs([
  ["Duel plan: lunge; surrender at half endurance", "Duel plan: lunge, surrender below 58"],
  ["Duel plan: lunge; surrender at 20%", "Duel plan: lunge, surrender below 23"],
  ["Duel plan: lunge; surrender at 1/4 of my endurance", "Duel plan: lunge, surrender below 29"],
  ["Duel plan: lunge. Give up if my endurance falls below a third.", "Duel plan: lunge, surrender below 38"],
  ["Duel plan: lunge; surrender at two thirds endurance", "Duel plan: lunge, surrender below 77"],
  ["Toady to Teach in week 1, Morgan in week 2 and Anne in week 3, carousing each time.", weeks("toady to Edward Teach, carouse", "toady to Henry Morgan, carouse", "toady to Anne Bonny, carouse")],
  ["Week 1: bawdy house / Week 2: toady to Teach, carousing each time", weeks("bawdy house", "toady to Edward Teach, carouse")],
  ["refuse below half endurance", "refuse below 58 endurance"],
  ["Give Anne and Olivier 20 each", "give 20 to Anne Bonny / give 20 to Olivier le Vasseur"],
  ["join the Sea Monster or failing that the Sailor", "join The Sailor"],
  ["join the Sailor, otherwise join the Sea Monster", "join The Sailor"],
  ["Week 1: toady to Teach's rival Morgan", "Week 1: toady to Henry Morgan"],
  ["challenge Teach for kissing Anne's sister", "challenge Edward Teach: kissing Anne's sister"],
  ["Court Molly in week 1 and Rosa in week 2.", weeks("court Molly Malone", "court Rosa Delgado")],
  ["Weeks 1-2: rapier. Each week after that, bawdy house", weeks("practise rapier", "practise rapier", "bawdy house", "bawdy house")],
  ["Jack practises rapier for the first two weeks and goes to the bawdy house for the last two.", weeks("practise rapier", "practise rapier", "bawdy house", "bawdy house")],
]));

test.each([
  "Anne in week 2 is hosting a party, I hear",
  "I hear Anne is having a party in week 2.",
  "Week 2:\nTeach is throwing a party",
  "Week 2: Teach is courting Rosa",
  "Week 2: Teach will be at the bawdy house",
])("%j is news of another man, and gives no order", (text) => {
  const { plain, errors } = read(text);
  expect(plain).toBe("");
  expect(errors.join()).toMatch(/Say what to do in week 2|standing order for week 2 is played/);
});

test.each(["Repay 50%", "repay half", "repay a third of the debt", "repay 1/2", "repay some of the loan"])(
  "%j gives a share for a sum, and repays nothing",
  (text) => {
    const { plain, errors } = read(text);
    expect(plain).toBe("");
    expect(errors.join()).toContain("Write the sum in figures");
  },
);

// biome-ignore format: laid out as a table
describe("another man's part in a week", () => readsAs([
  ["Week 1: rest / Anne is hosting a party, I hear", "Week 1: rest"],
  ["Week 1: Anne is hosting a party, so I'll go along", "Week 1: attend party of Anne Bonny"],
  ["Week 1: Anne is hosting a party. I'll be there.", "Week 1: attend party of Anne Bonny"],
  ["Week 1: club. Accept Anne as a toady.", "Week 1: club, receive Anne Bonny"],
  ["Week 1: visit Teach as his toady", "Week 1: toady to Edward Teach"],
]));

test.each([
  ["borrow 100", "I no longer want the loan", ""],
  ["give 20 to Anne", "raise the gift to Anne to 30", "give 30 to Anne Bonny"],
])("with %j on file, %j leaves %j", (filed, text, plain) => {
  const reading = read(text, read(filed).set);
  expect([reading.plain, reading.errors]).toEqual([plain, []]);
});

test("a denial that may be meant to withdraw an order is queried", () => {
  const { plain, warnings } = read("I don't think the loan is wise\nWeek 1: rest", read("borrow 100").set);
  expect(plain).toContain("borrow 100");
  expect(warnings.join()).toContain('write "cancel borrow 100"');
  expect(read("cancel borrow 100", read("borrow 100").set).plain).toBe("");
});
