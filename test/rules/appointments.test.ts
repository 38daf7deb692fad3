import { describe, expect, test } from "vitest";
import { armyWith, officer } from "../support/army.js";
import { parisWith } from "../support/paris.js";
import { portRoyaleWith } from "../support/port-royale.js";
import type { Fields, Opening } from "../support/story.js";

const IN_PORT = { start: "1680-06", dice: { sailings: 6 } };
const ABLE = { sl: 10, expertise: 13, sailing: 6, medical: 5, pistol: 3 };
const dog = (post: string, more: Fields = {}) => ({ ...ABLE, brotherhood: "Sea Dogs", post, ...more });
const town = (cast: Record<string, Fields>, opening: Opening = {}) => portRoyaleWith(cast, { ...IN_PORT, ...opening });

// biome-ignore format: the text's table
const TABLE: [name: string, post: string, sl: number, level: number, sp: number, favour: number, roll: number, pay: number][] = [
  ["Club Bouncer",              "Crewhand",   2,  6, 2,  0, 6, 10],
  ["Governor's Bargehand",      "Crewhand",   4,  2, 3,  0, 7, 15],
  ["Governor's Barge Bosun",    "Bosun",      5,  8, 5,  1, 6, 20],
  ["Sergeant of the Guard",     "Bosun",      6,  5, 5,  0, 6, 30],
  ["Brotherhood Clerk",         "Bosun",      4,  7, 4,  1, 6, 25],
  ["Brotherhood Harbour Pilot", "Bosun",      4,  7, 6,  0, 6, 30],
  ["Timber Merchant",           "Carpenter",  5,  9, 6,  1, 7, 100],
  ["Chief of Ordnance",         "Gunner",     6,  9, 6,  1, 7, 100],
  ["Chief Medical Officer",     "Doctor",     7,  9, 6,  1, 7, 100],
  ["Harbour Master",            "Navigator",  6,  9, 8,  2, 6, 75],
  ["Chief Cartographer",        "Navigator",  8,  8, 10, 2, 7, 100],
  ["Captain of Town Guard",     "Lieutenant", 6,  8, 8,  3, 6, 75],
  ["Brotherhood Chief's Aide",  "Lieutenant", 7,  7, 10, 3, 6, 50],
  ["Governor's Aide",           "Captain",    8,  9, 12, 5, 7, 100],
  ["Prize Agent",               "Captain",    8,  9, 10, 2, 6, 50],
  ["Club Inspector",            "Captain",    10, 9, 14, 4, 7, 120],
  ["Fencing Instructor",        "Crewhand",   6,  5, 8,  0, 6, 25],
];

describe("applying", () => {
  test.each(TABLE)("PR-APPOINT-01 PR-APPOINT-02 PR-INFLUENCE-04 %s", (name, post, sl, level, sp, favour, roll, pay) => {
    const orders = { Jack: `apply for ${name}\nuse favour ${level} for my ${name} application` };
    const applying = (fields: Fields, dice = {}) =>
      town({ Jack: dog(post, { favours: level, ...fields }) }).play(orders, dice);

    const won = applying({ sl }, { "application/jack": roll - 1 });
    expect(won.show("Jack")).toMatchObject({ appointment: name, favours: favour ? String(favour) : null });
    expect([won.status("Jack", "appointments"), won.cash("Jack", "appointments")]).toEqual([sp, pay]);
    expect(applying({ sl }, { "application/jack": roll - 2 }).show("Jack").appointment).toBeNull();
    expect(applying({ sl: sl - 1 }).setbacks("Jack")).toContain(`needs social level ${sl}`);
  });

  test.each([
    ["Club Bouncer", dog("Crewhand", { expertise: 8 }), /weapon skill of 9 and you have 8/],
    ["Club Bouncer", ABLE, /Crewhand or higher.*could apply for Fencing Instructor/],
    ["Sergeant of the Guard", dog("Crewhand"), /Bosun or higher/],
    ["Timber Merchant", dog("Captain"), /needs you to be Carpenter\./],
    ["Harbour Master", dog("Navigator", { sailing: 5 }), /sailing ability of 6/],
    ["Chief Medical Officer", dog("Doctor", { medical: 4 }), /medical ability of 5/],
    ["Chief of Ordnance", dog("Gunner", { pistol: 2 }), /pistol skill of 3/],
    ["Brotherhood Clerk at Salty Brethren", dog("Bosun"), /must belong to the brotherhood/],
  ])("PR-APPOINT-01 %s is refused to a man who lacks what it needs", (name, Jack, reason) => {
    expect(
      town({ Jack })
        .play({ Jack: `apply for ${name}` })
        .setbacks("Jack"),
    ).toMatch(reason);
  });

  test("of those who pass, the highest level wins, and then the lot", () => {
    const apply = "apply for Fencing Instructor";
    const month = town({ Anne: { ...ABLE, sl: 7 }, Jack: ABLE, Mary: ABLE }).play(
      { Anne: apply, Jack: apply, Mary: apply },
      { application: 6, "lot/jack": 10, "lot/mary": 11 },
    );
    expect(["Anne", "Jack", "Mary"].map((who) => month.show(who).appointment)).toEqual([
      null,
      null,
      "Fencing Instructor",
    ]);
    expect(month.play({ Jack: apply }).setbacks("Jack")).toContain("Fencing Instructor is held by Mary");
  });

  test("each club has two bouncers", () => {
    const apply = "apply for Club Bouncer at The Sailor";
    const month = town({
      Anne: dog("Crewhand", { sl: 5 }),
      Jack: dog("Crewhand", { sl: 4 }),
      Mary: dog("Crewhand", { sl: 3 }),
      Ned: dog("Crewhand", { sl: 2, club: "Rat and Parrot" }),
    }).play({ Anne: apply, Jack: apply, Mary: apply, Ned: "apply for Club Bouncer" }, { application: 6 });
    const seats = ["Anne", "Jack", "Mary", "Ned"].map((who) => month.show(who).appointedAt);
    expect(seats).toEqual(["The Sailor", "The Sailor", null, "Rat and Parrot"]);
  });

  test("a man holds one appointment, and the highest is heard first", () => {
    const month = town({ Jack: dog("Navigator", { appointment: "Brotherhood Clerk" }) }).play(
      { Jack: "apply for Fencing Instructor\napply for Harbour Master" },
      { application: 6 },
    );
    expect(month.show("Jack").appointment).toBe("Harbour Master");
    expect(month.news()).toContain("gives up the post of Brotherhood Clerk (Sea Dogs)");
    expect(month.setbacks("Jack")).toContain("just been given another");
  });
});

describe("a player who appoints", () => {
  const guard = () =>
    town({ Henry: dog("Lieutenant", { appointment: "Captain of Town Guard" }), Jack: ABLE, Ned: { ...ABLE, sl: 5 } });
  const apply = "apply for Fencing Instructor";

  test("PR-APPOINT-02 chooses without a roll", () => {
    const month = guard().play({ Henry: "appoint Jack as Fencing Instructor", Jack: apply });
    expect(month.show("Jack").appointment).toBe("Fencing Instructor");
    expect(month.events("hearing")).toEqual([]);
  });

  test("PR-APPOINT-02 is bound by the requirements", () => {
    const month = guard().play({ Henry: "appoint Ned as Fencing Instructor", Ned: apply });
    expect(month.show("Ned").appointment).toBeNull();
    expect(month.setbacks("Henry")).toContain("No application that you could grant");
  });

  test("may pass a man over, and if silent leaves it to the roll", () => {
    expect(guard().play({ Henry: "pass over Jack", Jack: apply }).events("hearing")).toEqual([]);
    expect(guard().play({ Jack: apply }, { application: 6 }).show("Jack").appointment).toBe("Fencing Instructor");
  });

  test("cannot both appoint a man and pass him over", () => {
    const month = guard().play({ Henry: "pass over Jack\nappoint Jack as Fencing Instructor", Jack: apply });
    expect(month.show("Jack").appointment).toBe("Fencing Instructor");
    expect(month.setbacks("Henry")).toContain("also ordered that Jack be appointed");
  });

  test("has his man at his own seat, if the man names none", () => {
    const commander = { rank: "Brigadier", sl: 8, appointment: "Brigade Commander", appointedAt: "1st Foot Brigade" };
    const month = armyWith({ Luc: commander, Jean: { regiment: "13th Fusiliers", rank: "Subaltern" } }).play({
      Luc: "appoint Jean",
      Jean: "apply for Aide to a Brigadier",
    });
    expect(month.show("Jean")).toMatchObject({ appointment: "Aide to a Brigadier", appointedAt: "1st Foot Brigade" });
  });

  test("has only what is in his gift", () => {
    expect(guard().play({ Henry: "appoint Jack as Harbour Master" }).setbacks("Henry")).toContain(
      "gift of the Governor",
    );
  });

  test("a Head appoints his own brotherhood's clerk", () => {
    const month = town({ Henry: dog("Captain", { head: true }), Jack: dog("Bosun") }).play({
      Henry: "appoint Jack",
      Jack: "apply for Brotherhood Clerk",
    });
    expect(month.show("Jack")).toMatchObject({ appointment: "Brotherhood Clerk", appointedAt: "Sea Dogs" });
  });
});

describe("seats", () => {
  const bouncer = (appointedAt: string) => dog("Crewhand", { appointment: "Club Bouncer", appointedAt });

  test("a man who names no club is heard at his own, or where there is room if that is full", () => {
    const seat = (others: Record<string, Fields>) =>
      town({ ...others, Jack: dog("Crewhand", { club: "The Sailor" }) })
        .play({ Jack: "apply for Club Bouncer" }, { application: 6 })
        .show("Jack").appointedAt;
    expect(seat({ Anne: bouncer("The Sailor") })).toBe("The Sailor");
    expect(seat({ Anne: bouncer("The Sailor"), Mary: bouncer("The Sailor") })).toBe("The Slimy Deck");
  });

  test("PR-APPOINT-04 he reapplies where he served, with +1 until that is filled", () => {
    const house = "sailings: { firstMonth: 0, afterPort: 0 }";
    const served = { ...bouncer("Horn Pipe"), appointedUntil: "1680-05" };
    const after = (others: string[]) => {
      const cast = Object.fromEntries(others.map((name) => [name, dog("Crewhand")]));
      const orders = Object.fromEntries(others.map((name) => [name, "apply for Club Bouncer at Horn Pipe"]));
      return town({ ...cast, Jack: served }, { house, dice: {} }).play(orders, { application: 6 });
    };
    expect(after(["Anne"]).play({ Jack: "apply for Club Bouncer" }, { application: 5 }).show("Jack").appointedAt).toBe(
      "Horn Pipe",
    );
    const replaced = after(["Anne", "Mary"]).rule("Mary", { appointment: null });
    expect(
      replaced.play({ Jack: "apply for Club Bouncer at Horn Pipe" }, { application: 5 }).show("Jack").appointment,
    ).toBeNull();
  });

  test("any number may be bargehands", () => {
    const hand = dog("Crewhand", { appointment: "Governor's Bargehand" });
    expect(town({ Anne: hand, Jack: hand, Mary: hand }).play().events("appointment-pay")).toHaveLength(3);
  });

  test.each([
    ["apply for Captain of Town Guard", /Captain of Town Guard already/],
    ["apply for Fencing Instructor", /in your own gift/],
    ["resign as Harbour Master", /not Harbour Master/],
  ])('the Captain of Town Guard cannot "%s"', (Henry, reason) => {
    const month = town({ Henry: dog("Lieutenant", { appointment: "Captain of Town Guard" }) }).play({ Henry });
    expect(month.setbacks("Henry")).toMatch(reason);
  });
});

describe("in Paris", () => {
  const baron = { sl: 12, title: "Baron" };

  test("a man applies once a season, and a ministry is held for twelve months", () => {
    const both = { Jean: "apply for Minister without Portfolio\napply for Commissioner of Public Safety" };
    const march = parisWith({ Jean: baron }).play(both, { application: 2 });
    expect(march.events("hearing")).toHaveLength(1);
    expect(march.setbacks("Jean")).toContain("only 1 application");
    const june = march.playFor(2).play({ Jean: "apply for Commissioner of Public Safety" }, { application: 5 });
    expect(june.show("Jean")).toMatchObject({
      appointment: "Commissioner of Public Safety",
      appointedUntil: "1681-05",
    });
  });

  test("a military post is lost with its rank", () => {
    const aide = armyWith({ Jean: officer("Subaltern", { appointment: "Aide to a Brigadier" }) });
    expect(aide.play().show("Jean").appointment).toBe("Aide to a Brigadier");
    expect(aide.rule("Jean", { rank: "Captain" }).play().show("Jean").appointment).toBeNull();
  });
});

describe("holding office", () => {
  const november = () =>
    portRoyaleWith({ Jack: { ...ABLE, appointment: "Fencing Instructor" }, Mary: ABLE }, { start: "1680-11" }).play();

  test("PR-APPOINT-03 every appointment falls free in December", () => {
    expect(november().cash("Jack", "appointments")).toBe(25);
    const december = november().play();
    expect(december.show("Jack").appointment).toBeNull();
    expect(december.cash("Jack", "appointments")).toBe(0);
  });

  test("PR-APPOINT-04 the last holder has +1, and nobody else", () => {
    const apply = "apply for Fencing Instructor";
    const december = november().play({ Jack: apply, Mary: apply }, { application: 5 });
    expect(december.show("Jack")).toMatchObject({ appointment: "Fencing Instructor", appointedUntil: "1681-11" });
    expect(december.news("Mary")).toContain("The die showed 5: refused");
  });

  test("PR-INFLUENCE-04 an appointment's favour is lost at the season's end, and renewed", () => {
    const august = town({ Jack: dog("Navigator", { sl: 6, appointment: "Harbour Master" }) }).playFor(3);
    expect(august.events("favour-expired")).toHaveLength(1);
    expect(august.show("Jack").favours).toBe("2");
  });

  test("PR-INFLUENCE-04 an appointment brings its favour even in the last month of its term", () => {
    const master = dog("Navigator", { sl: 6, appointment: "Harbour Master" });
    const november = town({ Jack: master }, { start: "1680-11" }).play();
    expect(november.events("favour-expired")).toHaveLength(1);
  });

  test("PR-APPOINT-01 teachers are paid for their pupils", () => {
    const month = town({
      Henry: dog("Navigator", { appointment: "Harbour Master" }),
      Mary: { appointment: "Fencing Instructor" },
      Jack: {},
      Ned: {},
    }).play({ Jack: "Weeks 1-3: sailing course", Ned: "Weeks 1-2: practise rapier at school" });
    expect([month.cash("Henry", "appointments"), month.cash("Mary", "appointments")]).toEqual([75 + 30, 25 + 2 * 20]);
  });

  test("the town's officers stay ashore unless they go to sea, and a brotherhood's sail", () => {
    const spring = portRoyaleWith({
      Anne: dog("Bosun", { appointment: "Sergeant of the Guard" }),
      Jack: dog("Bosun", { appointment: "Sergeant of the Guard" }),
      Mary: dog("Bosun", { appointment: "Brotherhood Clerk" }),
    });
    const rest = "Week 1: rest";
    const month = spring.play({ Anne: rest, Jack: `go to sea\n${rest}`, Mary: rest }, { death: 1 });
    expect(["Anne", "Jack", "Mary"].map((who) => month.setbacks(who).includes("at sea"))).toEqual([false, true, true]);
    expect([month.cash("Jack", "appointments"), month.status("Jack", "appointments")]).toEqual([30, 0]);
    expect(month.events("duty")).toMatchObject([{ who: ["anne"], place: "The dockyard" }]);
  });

  test("a brotherhood's appointment is lost on leaving it, and any may be resigned", () => {
    const month = town({
      Jack: dog("Bosun", { appointment: "Brotherhood Clerk" }),
      Mary: { appointment: "Fencing Instructor" },
    }).play({ Jack: "leave brotherhood", Mary: "resign appointment" });
    expect([month.show("Jack").appointment, month.show("Mary").appointment]).toEqual([null, null]);
    expect(month.news()).toMatch(/having left that brotherhood[\s\S]*Mary has resigned/);
  });

  test("a week may wait on whether he was appointed", () => {
    const Jack = "apply for Fencing Instructor\nWeek 1: if I have an appointment then rest else bawdy house";
    const rests = (application: number) => town({ Jack: ABLE }).play({ Jack }, { application }).events("rest").length;
    expect([rests(6), rests(5)]).toEqual([1, 0]);
  });

  test("the GM cannot give one seat to two men", () => {
    const held = { appointment: "Fencing Instructor" };
    expect(() => town({ Jack: held, Mary: held })).toThrow("Fencing Instructor is held by Jack");
  });

  test("a house file that names an unknown skill is refused", () => {
    const house = "appointments:\n  Club Bouncer:\n    needs: { skills: { pistol skil: 2 } }";
    expect(() => town({}, { house })).toThrow(/Did you mean "pistol skill"/);
  });

  test.each([
    ["needs: { within: true }", /needs `per`/],
    ["term: { endsWith: 11, months: 3 }", /not both/],
  ])("a house file that gives the Harbour Master %s is refused", (terms, fault) => {
    expect(() => town({}, { house: `appointments:\n  Harbour Master:\n    ${terms}` })).toThrow(fault);
  });
});
