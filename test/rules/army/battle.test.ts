import { expect, test } from "vitest";
import {
  armyWith,
  commands,
  FRONTIER,
  numbers,
  officer,
  PM,
  quietly,
  quietlyFor,
  summerWith,
} from "../../support/army.js";
import type { Fields, Played, Script } from "../../support/story.js";

/** With calm dice he is in the field with result 3: death 9, mention 12, promotion 8, crowns 10, before modifiers. */
const serve = (Rene: Fields, script: Script = {}, orders = "Week 1: rest") =>
  quietly(summerWith({ Rene }), { Rene: orders }, script);
const PROMOTED = { "promotion/rene": 6 };

test("EL-BATTLE-01 results flow down the chain of command, and are published", () => {
  const script = {
    "battle/first-army": 6,
    "battle/1st-division": 6,
    "battle/1st-foot": 1,
    "battle/picardy-musketeers/": 1,
    "battle/picardy-musketeers-first": 3,
  };
  const results = commands(quietly(summerWith({}), {}, script));
  // Ability 3 and a 6; 3+1 and a 6; 3+1 and a 1; 3-1 and a 1; 3-2 and a 3.
  expect(
    ["First Army", "1st Division", "1st Foot Brigade", PM, `${PM}, first battalion`].map(
      (name) => results[name]?.result,
    ),
  ).toEqual([2, 2, 5, 6, 5]);
});

test.each([
  [3, 2, 5],
  [4, 2, 4],
  [6, 3, 4],
  [7, 3, 3],
])("EL-BATTLE-01 a colonel of ability 5, an adjutant of %i and a roll of %i give result %i", (ma, die, result) => {
  const game = summerWith({
    Gaston: officer("Colonel", { ma: 5 }),
    Rene: officer("Captain", { ma, appointment: "Regimental Adjutant" }),
  });
  expect(commands(quietly(game, {}, { "battle/picardy-musketeers/": die }))[PM]?.result).toBe(result);
});

test("EL-BATTLE-02 rank, post and regiment change the numbers", () => {
  expect(numbers(serve(officer("Private")), "Rene")).toEqual({ death: 9, mention: 12, promotion: 9, plunder: 10 });
  expect(numbers(serve(officer("Major", { regiment: "King's Musketeers", sl: 9 })), "Rene")).toEqual({
    death: 13,
    mention: 11,
    promotion: 8,
    plunder: 7,
  });
  expect(
    numbers(serve(officer("Major", { regiment: "King's Musketeers", sl: 9, appointment: "Brigade Major" })), "Rene"),
  ).toEqual({ death: 13, mention: 12, promotion: 7, plunder: 8 });
  expect(numbers(serve(officer("Captain"), {}, "volunteer"), "Rene")).toEqual({
    death: 9,
    mention: 12,
    promotion: 9,
    plunder: 8,
  });
});

test("EL-BATTLE-03 EL-RANK-07 each reward comes on meeting its number, and a rout has no plunder", () => {
  const month = serve(officer("Private"), {
    "mention/rene": 6,
    "promotion/rene": [4, 5],
    "plunder/rene": 5,
    "loot/rene": [2, 3],
  });
  expect(month.show("Rene")).toMatchObject({ awards: 1, rank: "Subaltern", merit: true });
  expect([month.cash("Rene", "campaigns"), month.cash("Rene", "regiments.buying")]).toEqual([250, 0]);
  expect(
    serve(officer("Private"), { "mention/rene": [5, 6], "promotion/rene": 4, "plunder/rene": [4, 5] }).show("Rene"),
  ).toMatchObject({ awards: 0, rank: "Private", cash: 1004 });
  expect(numbers(serve(officer("Private"), { "battle/picardy-musketeers-": 1 }), "Rene")).toEqual({
    death: 6,
    mention: 7,
    promotion: 6,
  });
});

test("EL-BATTLE-03 EL-BATTLE-04 a met death roll kills, wounds or, in a poor result, captures", () => {
  const killed = serve(officer("Private"), { "death/rene": 5, "fate/rene": 3 });
  expect([killed.show("Rene").alive, numbers(killed, "Rene")]).toEqual([false, { death: 9 }]);
  const wounded = serve(officer("Private"), { "death/rene": [4, 5], "fate/rene": 3, maimed: 6, ...PROMOTED });
  expect(wounded.show("Rene")).toMatchObject({ constitution: 9, endurance: 22, rank: "Subaltern" });
  const hospital = quietly(wounded);
  expect([numbers(hospital, "Rene"), numbers(quietly(hospital), "Rene").death]).toEqual([{}, 10]);
  const captured = serve(officer("Private"), { "battle/picardy-musketeers-": 3, "death/rene": 4, "fate/rene": 3 });
  expect([captured.show("Rene").captured, numbers(captured, "Rene")]).toEqual(["1680-06", { death: 8 }]);
});

test.each([
  [officer("Subaltern"), 4, 10, 1],
  [officer("Private"), 4, 9, 0],
  [officer("Private"), 3, 8, 0],
  [officer("Private"), 2, 7, 0],
  [officer("Private", { regiment: "Gascon Regiment" }), 1, 5, -2],
])("EL-EXAMPLE-01 EL-BATTLE-06 bravery to 9, poltroonery to 7 (%#)", (Rene, die, death, modifier) => {
  const month = serve(
    Rene,
    { [Rene.regiment === PM ? "battle/picardy-musketeers-" : "battle/gascon-regiment-"]: die },
    "bravery to 9, poltroonery to 7",
  );
  expect(month.events("personal-outcome")[0]?.data).toMatchObject({ what: "death", needed: death, modifier });
});

test("EL-BATTLE-05 bravery adds to every roll", () => {
  const month = serve(
    officer("Private"),
    { "mention/rene": 5, "plunder/rene": 4, "loot/rene": 1, "death/rene": [3, 4], "fate/rene": 1 },
    "bravery +2",
  );
  expect([
    month.show("Rene").awards,
    month.cash("Rene", "campaigns"),
    month.events("wounded-in-action").length,
  ]).toEqual([1, 100, 1]);
});

test("EL-BATTLE-07 an unseen poltroon may be promoted, but takes no plunder", () => {
  const month = serve(officer("Private"), { "cowardice/rene": 1, ...PROMOTED }, "poltroonery -1");
  expect([month.show("Rene").rank, numbers(month, "Rene").plunder]).toEqual(["Subaltern", undefined]);
  expect(month.news()).not.toMatch(/hang back|hung back|the rear/);
});

test("EL-BATTLE-08 one who is seen loses twice his modifier each month in town, until he is mentioned", () => {
  const seen = serve(officer("Private"), { "cowardice/rene": 3 }, "poltroonery -2");
  expect(quietlyFor(3, seen).status("Rene", "courage")).toBe(-4);
  expect(quietlyFor(2, quietly(seen, {}, { "mention/rene": 6 })).status("Rene", "courage")).toBe(0);
});

test("EL-BATTLE-09 a blatant poltroon is dismissed for ever, and shunned until mentioned on the frontier", () => {
  const fled = serve(officer("Captain"), { "cowardice/rene": 4 }, "poltroonery -2");
  expect(fled.show("Rene")).toMatchObject({ regiment: null, shunned: true, sl: 7 });
  expect(
    quietly(quietlyFor(2, fled).rule("Rene", { front: null }), { Rene: "join 13th Fusiliers" }).setbacks("Rene"),
  ).toMatch(/until you are mentioned/);
  expect(quietlyFor(2, fled).show("Rene").front).toBe(FRONTIER);
  const home = quietly(quietly(fled, {}, { "mention/rene": 6 }));
  const month = quietly(home, { Rene: `join ${PM}\njoin 13th Fusiliers` }, { application: 6 });
  expect([month.setbacks("Rene"), month.show("Rene").regiment]).toEqual([
    expect.stringMatching(/never have you back/),
    "13th Fusiliers",
  ]);
});

test("EL-RANK-07 with no vacancy a promotion becomes a mention, but a comrade's death makes one for the senior", () => {
  const game = summerWith(
    { Rene: officer("Captain", { seniority: "1670-01" }), Louis: officer("Captain"), Henri: officer("Major") },
    { full: true },
  );
  expect(quietly(game, {}, PROMOTED).show("Rene")).toMatchObject({ rank: "Captain", awards: 1 });
  expect(quietly(game, {}, { ...PROMOTED, "mention/rene": 6 }).show("Rene").awards).toBe(1);
  const month = quietly(game, {}, { ...PROMOTED, "promotion/louis": 6, "death/henri": 6, "fate/henri": 6 });
  expect([month.show("Rene").rank, month.show("Louis").rank]).toEqual(["Major", "Captain"]);
  expect(quietly(game, {}, { ...PROMOTED, "/officer-falls/": 6 }).show("Rene").rank).toBe("Major");
});

test("EL-ABILITY-01 a commander who beats his superior may learn, once a season", () => {
  // Result 2 against his brigade's 3: a lead of 1, and ability 3 needs 7.
  const script = { "battle/picardy-musketeers/": 6, "lesson/rene": 6 };
  expect(serve(officer("Colonel"), { ...script, "lesson/rene": 5 }).show("Rene").ma).toBe(3);
  const learned = serve(officer("Colonel"), script);
  expect(learned.show("Rene").ma).toBe(4);
  expect(quietly(learned, {}, { "battle/picardy-musketeers/": 6 }).events("battle-lesson")).toEqual([]);
});

test("EL-BREVET-01 EL-BREVET-03 EL-EXAMPLE-06 a man short of the level is breveted, fills both posts and draws the higher pay", () => {
  const game = summerWith(
    { Rene: officer("Captain", { sl: 3 }), Henri: officer("Major"), Louis: officer("Subaltern") },
    { full: true },
  ).rule("Henri", { regiment: null });
  const month = quietly(game, {}, PROMOTED);
  expect([month.show("Rene").rank, month.show("Rene").brevet, month.cash("Rene", "regiments.ranks")]).toEqual([
    "Major",
    true,
    14,
  ]);
  expect(quietly(month, { Louis: "buy captain" }).setbacks("Louis")).toMatch(/no vacancy/);
  const confirmed = quietly(month.rule("Rene", { sl: 4 }));
  expect(confirmed.show("Rene").brevet).toBe(false);
  expect(quietly(confirmed, { Louis: "buy captain" }).show("Louis").rank).toBe("Captain");
});

test("EL-BREVET-05 promoted again he is confirmed instead, and never expelled for his level", () => {
  const month = serve(officer("Captain", { sl: 1 }), PROMOTED);
  const again = quietly(month, {}, PROMOTED);
  expect(again.show("Rene")).toMatchObject({ rank: "Major", brevet: false });
  expect(quietlyFor(5, again).show("Rene").rank).toBe("Major");
});

test("EL-BREVET-01 EL-EXAMPLE-06 EL-COMMAND-10 a colonel is breveted brigadier and stays colonel until he rises above it", () => {
  const june = serve(officer("Colonel", { sl: 10 }), PROMOTED);
  expect(june.show("Rene")).toMatchObject({ rank: "Brigadier", brevet: true, command: "regiment" });
  const july = quietly(june, {}, PROMOTED);
  expect(july.show("Rene")).toMatchObject({ rank: "Brigadier", brevet: false, regiment: PM });
  expect(quietly(july, {}, PROMOTED).show("Rene")).toMatchObject({ rank: "Lieutenant General", regiment: null });
});

test("EL-BREVET-01 a brigade's commander is confirmed at the end of August, and a triumph earns him a roll for a title", () => {
  const game = summerWith(
    { Rene: officer("Brigadier", { brevet: true, ma: 6, appointment: "Brigade Commander" }) },
    { start: "1680-08" },
  );
  const month = quietly(game, {}, { "battle/1st-foot": 6, "officer-ability/1st-foot-brigade/adjutant": 6 });
  expect(month.show("Rene").brevet).toBe(false);
  expect(month.news("Rene")).toMatch(/a triumph in command of the 1st Foot Brigade/);
});

test("EL-BREVET-02 a general is Field Marshal from the season's end for one year, in Paris", () => {
  const general = (sl: number) =>
    quietly(
      armyWith({ Rene: { rank: "General", sl, cash: 9000 } }, { start: "1680-05" }),
      { Rene: "volunteer" },
      PROMOTED,
    );
  expect(general(11).show("Rene")).toMatchObject({ rank: "General", awards: 1 });
  const june = quietly(general(12));
  expect(june.show("Rene")).toMatchObject({
    rank: "Field Marshal",
    brevet: true,
    appointment: "Field Marshal",
    front: null,
  });
  expect(quietly(june, { Rene: "volunteer" }).setbacks("Rene")).toMatch(/keeps you in town/);
  let may = june;
  for (let month = 0; month < 11; month++) may = quietly(may.rule("Rene", { sl: 13 }));
  expect(may.show("Rene").rank).toBe("Field Marshal");
  expect(quietly(may).show("Rene")).toMatchObject({ rank: "General", brevet: false, appointment: null });
});

test("EL-BATTLE-01 a commander is told what changed his ability", () => {
  // The brigade's 6 gives result 2, so +1. His NPC adjutant's 3 is two below him, so -1. Ability 5 and a 4 give result 3.
  const month = serve(officer("Colonel", { ma: 5 }), { "battle/1st-foot": 6 });
  expect(month.events("commanded")[0].text).toMatch(
    /ability 5, \+1 for his superior's result, -1 for his adjutant, and rolled 4: .*result 3/,
  );
});

test("EL-ABILITY-01 an Army Commander measures himself against a result of 4, and only a triumph is a service", () => {
  // Ability 3 and a 6 give result 2: a lead of 2, and he needs 7.
  const general = { rank: "General", sl: 12, appointment: "Army Commander", appointedAt: "First Army" };
  const months = [4, 5].map((die) => serve(general, { "battle/first-army": 6, "lesson/rene": die }));
  expect(months.map((month) => month.show("Rene"))).toMatchObject([{ ma: 3 }, { ma: 4, services: 0 }]);
});

test("EL-BATTLE-02 an NPC's death number takes in his rank and his regiment", () => {
  // Result 3 in the field is 9. A Colonel adds 2, and the Gascons take 1.
  const game = summerWith({ Rene: { regiment: "Gascon Regiment" } });
  const { name } = game.state.npcOfficers["Gascon Regiment"][0];
  const fallen = (dice: number[]) =>
    quietly(game, {}, { [`/officer-falls/${name.toLowerCase()}/`]: dice })
      .events("dispatch")
      .flatMap(({ data }) => data.mourned);
  expect([fallen([4, 5]), fallen([5, 5])]).toEqual([[], [{ regiment: "Gascon Regiment", rank: "Colonel", name }]]);
});

test("EL-BATTLE-04 a wound never takes the last point of constitution or of endurance", () => {
  const wounded = { "death/rene": [4, 5], "fate/rene": 1, maimed: 6 };
  expect(serve(officer("Private", { constitution: 1 }), wounded).show("Rene")).toMatchObject({
    alive: true,
    constitution: 1,
  });
  const weak = officer("Private", { strength: 18, constitution: 3, wounds: 53 });
  expect(serve(weak, wounded).show("Rene")).toMatchObject({ alive: true, constitution: 2, endurance: 1 });
});

test("EL-BATTLE-08 the returns mark who ran, and a promotion that became a mention", () => {
  const row = (month: Played) => month.events("campaign-matrix")[0].detail[0].rows[0];
  const fate = (die: number) => row(serve(officer("Private"), { "cowardice/rene": die }, "poltroonery -1"))[2];
  expect([1, 2, 5].map(fate)).toEqual(["unhurt", "ran", "ran"]);
  expect(row(serve({ front: FRONTIER }, PROMOTED))).toEqual(["Rene", 3, "unhurt", "yes", "", ""]);
});

test("EL-HONOUR-03 a permanent general's rank is a service to the state, and a brevet is not", () => {
  const services = (fields: Fields) => serve(fields, PROMOTED).show("Rene").services;
  expect([officer("Major"), officer("Colonel"), officer("Brigadier", { brevet: true })].map(services)).toEqual([
    0, 0, 1,
  ]);
});

test("EL-COMMAND-05 a man in hospital leaves his command to the next", () => {
  const game = summerWith({ Rene: officer("Colonel"), Louis: officer("Major") });
  const july = quietly(quietly(game, {}, { "death/rene": [5, 6], "fate/rene": 1 }));
  expect([commands(july)[PM].commander, commands(quietly(july))[PM].commander]).toEqual(["Louis", "Rene"]);
});

test("EL-VOLUNTEER-02 a detached battalion goes under its own NPC officers, and a second may follow it", () => {
  const game = armyWith({ Gaston: officer("Colonel"), Louis: officer("Private") }, { full: true });
  const march = quietly(game, { Gaston: "volunteer third battalion" }, { "company/louis": 5, "/officer-falls/": 6 });
  const { lines, mourned } = march.events("dispatch")[0].data;
  expect(march.events("company-drawn")[0].text).toContain("of E company");
  expect(mourned.map(({ rank }) => rank)).toEqual(["Major", "Captain", "Captain"]);
  expect(lines[1].commander).toBe(mourned[0].name);
  const april = quietly(march, { Gaston: "volunteer first battalion" });
  expect(Object.keys(commands(april))).toEqual(["The frontier", `${PM}, first battalion`, `${PM}, third battalion`]);
});

test("a man who is expelled at the front serves out the season on the frontier, at a private's pay", () => {
  const june = quietly(summerWith({ Gaston: officer("Colonel"), Rene: officer("Captain") }));
  const july = quietly(june, { Gaston: "expel Rene" });
  expect([july.show("Rene").front, july.cash("Rene")]).toEqual([FRONTIER, 2]);
});

test("EL-ABILITY-01 nothing is learnt from an equal result, nor past 10", () => {
  expect(serve(officer("Colonel")).events("battle-lesson")).toEqual([]);
  expect(serve(officer("Colonel", { ma: 10 }), { "battle/picardy-musketeers/": 6 }).events("battle-lesson")).toEqual(
    [],
  );
  const lesson = (die: number) =>
    serve(officer("Colonel"), { "battle/picardy-musketeers/": 6, "lesson/rene": die }).news("Rene");
  expect([lesson(5), lesson(6)]).toEqual([
    expect.stringMatching(/makes 6.*stays at 3/),
    expect.stringMatching(/makes 7.*rises to 4/),
  ]);
});
