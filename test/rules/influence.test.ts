import { describe, expect, test } from "vitest";
import { portRoyaleWith } from "../support/port-royale.js";

// The Fencing Instructor needs a 6, and his appointer heeds level 5.
const FIT = { sl: 6, expertise: 13 };
const APPLY = "apply for Fencing Instructor";
const ROLL = "application/jack-rackham";
const town = (jack = {}, teach = {}, opening = {}) =>
  portRoyaleWith({ "Jack Rackham": { ...FIT, ...jack }, "Edward Teach": teach }, { start: "1680-06", ...opening });

describe("gaining favours", () => {
  test.each([
    [7, null],
    [8, "1"],
    [11, "2"],
    [12, "3"],
    [17, "5"],
    [23, "8"],
    [24, "9"],
    [30, "9"],
  ])("PR-INFLUENCE-01 social level %i brings the favour %s", (sl, favours) => {
    expect(town({ sl }).show("Jack").favours).toBe(favours);
  });

  test("PR-INFLUENCE-01 a favour is fixed as the season opens, lost at its end, and dealt again", () => {
    // With no status points he falls a level a month: 12, 11, 10, then 9 for the autumn.
    const july = town({ sl: 12 }).playFor(2);
    expect(july.show("Jack")).toMatchObject({ sl: 10, favours: "3" });
    const august = july.play();
    expect(august.news("Jack")).toMatch(/level 3 favour .* went unused/);
    expect(august.show("Jack")).toMatchObject({ sl: 9, favours: "1" });
  });

  test.each([
    [6, false, null],
    [6, true, "1"],
    [7, true, "2"],
    [8, false, "1"],
    [10, true, "4, 3"],
    [12, true, "5, 4"],
    [15, true, "7, 6"],
    [17, true, "9, 8"],
    [18, true, "9, 9"],
  ])("PR-INFLUENCE-02 a mistress of level %i (influential: %s) brings %s", (sl, influence, favours) => {
    const mistresses = { Molly: { sl, influence } };
    expect(town({ mistress: "Molly" }, {}, { mistresses }).show("Jack").favours).toBe(favours);
  });

  test("PR-INFLUENCE-03 her favour outlasts the season, and comes again in January", () => {
    const opening = { start: "1680-11", mistresses: { Molly: { sl: 9, wealth: true } } };
    const november = town({ sl: 3, mistress: "Molly" }, {}, opening).play();
    expect(november.show("Jack").favours).toBe("2");
    const december = november.play();
    expect(december.events("favour-gained")).toEqual([]);
    expect(december.events("favour-expired")).toHaveLength(1);
    expect(december.play().news("Jack")).toMatch(/level 2 favour \(Molly\), good until the end of December 1681/);
  });

  test("PR-INFLUENCE-03 a lady gives once a year, however many lovers she has", () => {
    const june = town({ mistress: "Molly" }, {}, { mistresses: { Molly: { sl: 9 } } }).play();
    const changed = june.rule("Jack", { mistress: null }).rule("Teach", { mistress: "Molly" });
    expect([changed.show("Jack").favours, changed.show("Teach").favours]).toEqual(["2", null]);
  });

  test("the GM's list of favours must be levels", () => {
    expect(() => town({ favours: "a big one" })).toThrow(/list of levels/);
  });
});

describe("using favours", () => {
  test.each([
    [5, 5, "Fencing Instructor"],
    [5, 4, null],
    [7, 3, "Fencing Instructor"],
    [7, 2, null],
  ])("PR-INFLUENCE-06 PR-INFLUENCE-07 level %i where 5 is heeded, with a roll of %i", (level, die, appointment) => {
    const month = town({ favours: level }).play(
      { Jack: `${APPLY}\nuse favour ${level} for my Fencing Instructor application` },
      { [ROLL]: die },
    );
    expect(month.show("Jack")).toMatchObject({ appointment, favours: null });
  });

  test("PR-INFLUENCE-08 a natural 1 fails at any price", () => {
    const month = town({ favours: "9, 9" }).play(
      { Jack: `${APPLY}\nuse favour 9 for my application\nuse favour 9 for my Fencing Instructor application` },
      { [ROLL]: 1 },
    );
    expect(month.show("Jack").appointment).toBeNull();
    expect(month.news("Jack")).toMatch(/\+10 by influence, making 11: refused, as a natural 1/);
  });

  test("PR-INFLUENCE-05 favours for and against are announced, and their effects add", () => {
    const month = town({ favours: 6 }, { favours: 7 }).play(
      { Jack: `${APPLY}\nuse favour 6 for my application`, Teach: "use favour 7 against JR's application" },
      { [ROLL]: 6 },
    );
    expect(month.show("Jack").appointment).toBeNull();
    expect(month.news()).toMatch(/level 6 favour for his own Fencing Instructor application \(\+2\)/);
    expect(month.news()).toMatch(/level 7 favour against Jack Rackham's Fencing Instructor application \(-3\)/);
  });

  test("levels never add: two favours below the level needed do nothing, and are kept", () => {
    const month = town({ favours: "4, 3" }).play(
      { Jack: `${APPLY}\nuse favour 4 for my application\nuse favour 3 for my application` },
      { [ROLL]: 5 },
    );
    expect(month.show("Jack")).toMatchObject({ appointment: null, favours: "4, 3" });
    expect(month.setbacks("Jack")).toMatch(/level 5 or more/);
  });

  test("a favour whose roll never comes is kept", () => {
    const month = town({ favours: 7 }).play({ Jack: "use favour 7 for my application" });
    expect(month.show("Jack").favours).toBe("7");
    expect(month.setbacks("Jack")).toMatch(/lapsed/);
  });

  test("a favour that he does not hold is refused, with those that he does", () => {
    const month = town({ favours: "5, 2" }).play({ Jack: `${APPLY}\nuse favour 7 for my application` });
    expect(month.setbacks("Jack")).toMatch(/no level 7 favour .* level 5 or 2/);
  });

  test("one favour cannot be used twice", () => {
    const month = town({ favours: 5 }).play(
      { Jack: `${APPLY}\nuse favour 5 for my application\nuse favour 5 for my Fencing Instructor application` },
      { [ROLL]: 4 },
    );
    expect(month.show("Jack").appointment).toBeNull();
    expect(month.events("favour-used")).toHaveLength(1);
  });
});

describe("bribes", () => {
  const bribing = (amount: number, d10: number, d6: number, opening = {}) =>
    town({ cash: 6000 }, {}, opening).play(
      { Jack: `${APPLY}\nbribe ${amount} for my application` },
      { "bribe/jack-rackham": d10, [ROLL]: d6 },
    );

  test.each([
    [400, 0],
    [650, 1],
    [999, 1],
    [1000, 2],
    [1500, 3],
    [2500, 4],
    [5000, 5],
  ])("PR-INFLUENCE-09 a bribe of %i moves a level 5 roll by %i", (amount, sway) => {
    const month = bribing(amount, 10, 2);
    expect(month.cash("Jack", "bribes")).toBe(-amount);
    expect(month.events("hearing")[0]?.data).toMatchObject({ sway });
    expect(month.events("bribe-too-small")).toHaveLength(sway === 0 ? 1 : 0);
  });

  test("PR-INFLUENCE-10 a d10 of 1 is reported, 2 to 4 pocketed, and 5 to 10 work", () => {
    const months = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((die) => bribing(650, die, 5));
    expect(months.map((month) => Number(month.show("Jack").appointment !== null)).join("")).toBe("0000111111");
    expect(months.map((month) => Number(/bribe|buy an official/.test(month.news()))).join("")).toBe("1000000000");
  });

  test("PR-INFLUENCE-10 the prose's 70% is a house option", () => {
    expect(bribing(650, 4, 5, { house: "bribes: { pocketedOn: 3 }" }).show("Jack").appointment).not.toBeNull();
  });

  test("a reported briber spends the next month in gaol, and no more", () => {
    const june = bribing(650, 1, 5);
    const july = june.play({ Jack: "Week 1: bawdy house" });
    expect(july.setbacks("Jack")).toMatch(/in gaol/);
    expect(july.cash("Jack")).toBe(0);
    expect(july.show("Jack")).toMatchObject({ sl: june.show("Jack").sl, gaol: null });
    expect(july.play({ Jack: "Week 1: bawdy house" }).setbacks("Jack")).toBe("");
  });

  test("a bribe against a man does not tell him who paid", () => {
    const month = town().play(
      { Jack: APPLY, Teach: "bribe 650 against JR's application" },
      { "bribe/edward-teach": 9, [ROLL]: 6 },
    );
    expect(month.show("Jack").appointment).toBeNull();
    expect(month.news("Jack")).not.toMatch(/bribe/i);
  });

  test("a bribe with no roll to sway is lost, and one below the lowest price is not paid", () => {
    const month = town().play(
      { Jack: "bribe 100 for my application", Teach: "bribe 20 for my application" },
      { "bribe/jack-rackham": 9 },
    );
    expect([month.cash("Jack", "bribes"), month.cash("Teach", "bribes")]).toEqual([-100, 0]);
    expect(month.news("Jack")).toMatch(/wasted/);
    expect(month.setbacks("Teach")).toMatch(/smallest bribe .* 50 doubloons/);
  });
});

describe("a hearing", () => {
  const applying = (favours: string, orders: string, die: number) =>
    portRoyaleWith({ Jack: { ...FIT, favours } }).play({ Jack: `${APPLY}\n${orders}` }, { "application/jack": die });

  test("tells him the die, the influence and the sum, and a natural 1 fails whatever the sum", () => {
    const told = (die: number) => applying("9", "use favour 9 for my application", die).events("hearing")[0]?.text;
    expect(told(2)).toMatch(/Fencing Instructor application needed 6 .* showed 2, \+5 by influence, making 7: granted/);
    expect(told(1)).toMatch(/making 6: refused, as a natural 1/);
  });

  test.each(["my Sea Dogs application", "my petition"])("is not moved by a favour meant for %s", (aim) => {
    const month = applying("9", `use favour 9 for ${aim}`, 5);
    expect(month.show("Jack")).toMatchObject({ appointment: null, favours: "9" });
  });

  test("cannot be influenced against himself", () => {
    expect(applying("9", "use favour 9 against my application", 6).setbacks("Jack")).toContain("against your own");
  });
});

test("using one favour leaves him the others, and the GM's list keeps the term of one that he had", () => {
  const month = portRoyaleWith({ Jack: { ...FIT, favours: "7, 6" } }).play({
    Jack: `${APPLY}\nuse favour 6 for my application`,
  });
  expect(month.show("Jack").favours).toBe("7");
  // Her favour of level 2 lasts the year, and the GM's only the season.
  const lover = portRoyaleWith({ Jack: { mistress: "Kitty" } }, { start: "1680-05", mistresses: { Kitty: { sl: 9 } } });
  expect(lover.rule("Jack", { favours: "5, 2" }).play().show("Jack").favours).toBe("2");
  expect(() => lover.rule("Jack", { favours: "5, high" })).toThrow("list of levels");
});
