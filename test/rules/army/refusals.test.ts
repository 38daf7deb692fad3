import { expect, test } from "vitest";
import { addNpc, atDesk } from "../../../src/engine/desk.js";
import { seededDice } from "../../../src/engine/dice.js";
import { seenBy } from "../../../src/engine/seen-by.js";
import { armyWith, FRONTIER, officer, PM, quietly, quietlyFor } from "../../support/army.js";
import type { Fields } from "../../support/story.js";

test.each<[Fields, string, RegExp]>([
  [officer("Private"), `join ${PM}`, /in the Picardy Musketeers already/],
  [officer("Private"), "join Royal Marines", /resign first/],
  [{ rank: "General", sl: 12 }, `join ${PM}`, /A general cannot enter/],
  [{ front: FRONTIER }, `join ${PM}`, /at the front/],
  [{ sl: 6 }, "join Royal Foot Guards", /needs social level 7 and you are 6/],
  [{}, `join ${FRONTIER} as subaltern`, /cannot be bought/],
  [{ expertise: 8 }, "join RNHR", /expertise 9/],
  [{}, "buy captain", /you have none/],
  [officer("Major"), "buy captain", /a Major already/],
  [{}, "leave regiment", /belong to no regiment/],
  [officer("Private"), "resign from Royal Marines", /not the Royal Marines/],
  [officer("Captain"), "sell horse", /your rank needs 1/],
  [{ horses: 99, cash: 5000 }, "buy 2 horses", /more than 100/],
  [{ horses: 99, cash: 5000 }, "buy horse", /^$/],
  [officer("Captain"), "ask to be excused", /owe no duty/],
  [officer("Private", { front: FRONTIER }), "ask to be excused", /lapsed. You were at the front/],
  [officer("Private"), "turn away anyone", /do not command one/],
  [officer("Colonel"), "admit", /Either name the men/],
  [{ front: FRONTIER }, "volunteer", /at the front already/],
  [officer("Captain", { awards: 1, ma: 2 }), "volunteer for the RNHR", /^$/],
])("%j writes %j", (Rene, orders, answer) => {
  expect(quietly(armyWith({ Rene }), { Rene: orders }).setbacks("Rene")).toMatch(answer);
});

test("a unit cannot be volunteered twice, but the rest of a regiment may follow its battalion", () => {
  const march = quietly(armyWith({ Gaston: officer("Colonel") }), { Gaston: "volunteer second battalion" });
  expect(march.news()).toContain(`The second battalion of the ${PM} goes`);
  expect(quietly(march, { Gaston: "volunteer second battalion" }).setbacks("Gaston")).toMatch(/at the front already/);
  const april = quietly(march, { Gaston: "volunteer my regiment" });
  expect(april.show("Gaston").front).toBe(PM);
  expect(quietly(april, { Gaston: "volunteer first battalion" }).setbacks("Gaston")).toMatch(/at the front already/);
});

test("EL-DUTY-02 a plea to a character lapses unless he has excused the man, and an excuse stays private", () => {
  const game = armyWith({ Gaston: officer("Colonel"), Rene: officer("Private"), Louis: officer("Private") });
  const month = quietly(game, { Gaston: "excuse Rene", Rene: "ask to be excused", Louis: "ask to be excused" });
  expect([month.setbacks("Rene"), month.setbacks("Louis")]).toEqual(["", expect.stringMatching(/gave no order/)]);
  expect(
    ["rene", "louis"].map((viewer) => seenBy(month.ruleset, month.state, viewer).soldiers.rene.excused?.length),
  ).toEqual([2, undefined]);
});

test("EL-RANK-06 men who take a rank in one month stand by their lots", () => {
  const game = armyWith({ Rene: officer("Subaltern"), Louis: officer("Subaltern") });
  const commands = (lot: number) => {
    const month = quietly(
      game,
      { Rene: "buy captain", Louis: "buy captain" },
      { "seniority/rene": lot, "seniority/louis": 50 },
    );
    return [month.show("Rene").command, month.show("Louis").command];
  };
  expect([commands(51), commands(49)]).toEqual([
    ["first battalion", "second battalion"],
    ["second battalion", "first battalion"],
  ]);
});

test("EL-COMMAND-02 the horse have squadrons and troops", () => {
  const rider = (rank: string) => officer(rank, { regiment: "Dragoon Guards" });
  const game = armyWith({ Rene: rider("Lieutenant Colonel"), Louis: rider("Captain") }, { full: true });
  expect([game.show("Rene").command, game.show("Louis").command]).toEqual(["first squadron", "F troop"]);
});

test("EL-RANK-08 months at the front do not count against a man below his rank's level", () => {
  const away = armyWith({ Rene: officer("Major", { sl: 1, front: FRONTIER }) }, { start: "1680-09" });
  const december = quietlyFor(4, away);
  expect(december.events("rank-in-danger")[0].text).toMatch(/2 months to regain it/);
});

test("the GM's fields for a soldier read back as set, and refuse what cannot be", () => {
  const facts = { brevet: true, enlisted: "1675-02", seniority: "1679-09", refusals: 3, merit: true, shunned: false };
  const game = armyWith({ Rene: officer("Major", { ...facts, sl: 1 }), Louis: {}, Paul: officer("Private") });
  expect(game.show("Rene")).toMatchObject(facts);
  expect(game.rule("Rene", { regiment: PM, rank: "Major" }).show("Rene")).toMatchObject(facts);
  expect(game.rule("Rene", { regiment: null }).show("Rene").rank).toBeNull();
  // A brevet given for want of the level is no ground for a warning.
  expect(quietly(game).events("rank-in-danger")).toEqual([]);
  expect(() => game.rule("Paul", { brevet: true })).toThrow(/Only an officer/);
  expect(() => game.rule("Louis", { seniority: "1679-09" })).toThrow(/Set regiment too/);
});

test.each([
  ["Aramis", { rank: "Subaltern" }, /from Captain to Colonel/],
  ["Aramis", { regiment: FRONTIER }, /No list is kept/],
  ["Rene", {}, /already in the game/],
])("an NPC officer %s cannot be given %j", (name, fields, reason) => {
  const { ruleset, state } = armyWith({ Rene: {}, Louis: {} });
  expect(() => atDesk(ruleset, state, seededDice("desk"), (w) => addNpc(ruleset, w, "officer", name, fields))).toThrow(
    reason,
  );
});

test("NPC officers have names of their own, however few the house rules allow", () => {
  const { state } = armyWith({}, { house: "npcOfficers: { stems: [Beau, Mar], endings: [fort, val] }" });
  const names = Object.values(state.npcOfficers).flatMap((npcs) => npcs.map(({ name }) => name));
  expect(new Set(names).size).toBe(17);
  expect(names).toEqual(expect.arrayContaining(["Beaufort", "Marfort", "Beauval", "Marval", "Marval 2"]));
});
