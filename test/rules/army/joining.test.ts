import { expect, test } from "vitest";
import { armyWith, officer, PM, quietly, quietlyFor } from "../../support/army.js";

const needed = (month: ReturnType<typeof quietly>) => month.events("hearing").map(({ data }) => data);

test.each([
  [1, 5],
  [2, 5],
  [3, 4],
  [5, 3],
  [7, 2],
])("EL-JOIN-01 at level %i the Picardy Musketeers need a %i", (sl, needs) => {
  const game = armyWith({ Rene: { sl } });
  expect(quietly(game, { Rene: `join ${PM}` }, { application: needs }).show("Rene")).toMatchObject({
    regiment: PM,
    rank: "Private",
  });
  expect(quietly(game, { Rene: `join ${PM}` }, { application: needs - 1 }).show("Rene").regiment).toBeNull();
});

test("EL-JOIN-01 a favour helps, and a man below the base is told where to go instead", () => {
  const game = armyWith({ Rene: { sl: 2, favours: "2" } });
  expect(
    quietly(game, { Rene: `join ${PM}\nuse favour 2 for my application` }, { application: 4 }).show("Rene").regiment,
  ).toBe(PM);
  expect(quietly(game, { Rene: "join Royal Foot Guards" }).setbacks("Rene")).toMatch(
    /needs social level 7 and you are 2.*Royal Marines/,
  );
});

test("EL-JOIN-02 EL-COMMAND-07 a character in command admits or turns away without a roll, but not below the minimum", () => {
  const game = armyWith({
    Gaston: officer("Colonel", { regiment: "Dragoon Guards", sl: 10 }),
    Rene: { sl: 5 },
    Louis: { sl: 5 },
    Henri: { sl: 4 },
  });
  const apply = { Rene: "join Dragoon Guards", Louis: "join Dragoon Guards", Henri: "join Dragoon Guards" };
  const joined = (orders: string) => {
    const month = quietly(game, { ...apply, Gaston: orders });
    expect(needed(month)).toEqual([]);
    return Object.keys(apply).filter((name) => month.show(name).regiment);
  };
  expect(joined("Week 1: rest")).toEqual(["Rene", "Louis"]);
  expect(joined("turn away Louis\nadmit Henri")).toEqual(["Rene"]);
  expect(joined("turn away anyone\nadmit Louis")).toEqual(["Louis"]);
});

test("EL-JOIN-03 after a refusal only lower regiments will hear him", () => {
  const month = quietly(
    armyWith({ Rene: {} }),
    { Rene: `join ${PM}\njoin Royal Marines\njoin 13th Fusiliers\njoin Gascon Regiment` },
    { "application/rene/picardy": 1, "application/rene/13th": 6 },
  );
  expect(month.show("Rene").regiment).toBe("13th Fusiliers");
  expect(month.setbacks("Rene")).toMatch(
    /Royal Marines stands above the Picardy Musketeers.*\n.*Gascon.*second choice.*13th Fusiliers/,
  );
});

test("EL-JOIN-04 every two refusals take 1 from later rolls, until he is accepted", () => {
  let game = armyWith({ Rene: { sl: 1 } });
  const modifiers = [];
  for (const die of [1, 1, 5, 1, 6]) {
    const month = quietly(game, { Rene: `join ${PM}` }, { application: die });
    modifiers.push(...needed(month).map((data) => (data as { modifier: number }).modifier));
    game = month;
  }
  expect(modifiers).toEqual([0, 0, -1, -1, -2]);
  expect(game.show("Rene")).toMatchObject({ regiment: null, refusals: 5 });
  expect(quietly(game, { Rene: "join frontier" }).show("Rene").refusals).toBe(0);
});

test.each([`join ${PM} as major`, `join ${PM}\nbuy major`])(
  "EL-JOIN-05 EL-EXAMPLE-02 EL-RANK-03 a majority on entry costs every step, and three horses: %j",
  (Rene) => {
    const month = quietly(armyWith({ Rene: {} }), { Rene }, { application: 6 });
    expect(month.cash("Rene", "regiments.buying")).toBe(-(80 + 90 + 110));
    expect(month.show("Rene")).toMatchObject({ rank: "Major", horses: 3 });
    expect(month.cash("Rene", "regiments.horses")).toBe(-(300 + 3 * 3 + 2));
  },
);

test("EL-JOIN-05 no rank above major on entry, nor one that he cannot afford or lacks the level for", () => {
  const refusal = (Rene: string, fields = {}) => quietly(armyWith({ Rene: fields }), { Rene }).setbacks("Rene");
  expect(refusal(`join ${PM} as lieutenant colonel`, { sl: 9 })).toMatch(
    /No rank above Major.*You could join as Major/,
  );
  expect(refusal(`join ${PM} as major`, { sl: 3 })).toMatch(
    /needs social level 4 and you are 3. Rise in society first.*You could join as Captain/,
  );
  expect(refusal(`join ${PM} as captain`, { cash: 269 })).toMatch(/needs 270 crowns/);
  expect(refusal("join frontier as captain")).toMatch(/cannot be bought/);
});

test("EL-EXAMPLE-03 with two majors in a regiment nobody can buy major", () => {
  const month = quietly(armyWith({ Rene: {}, Louis: officer("Captain") }, { full: true }), {
    Rene: `join ${PM} as major`,
    Louis: "buy major",
  });
  for (const name of ["Rene", "Louis"]) expect(month.setbacks(name)).toMatch(/no vacancy for a Major/);
});

test("a newcomer who is beaten to the last majority becomes a captain", () => {
  const game = armyWith({ Rene: {}, Louis: officer("Captain"), Henri: officer("Major") });
  const month = quietly(game, { Rene: `join ${PM} as major`, Louis: "buy major" }, { application: 6 });
  expect([month.show("Louis").rank, month.show("Rene").rank]).toEqual(["Major", "Captain"]);
  expect(month.cash("Rene", "regiments.buying")).toBe(-170);
});

test.each([
  ["Royal Foot Guards", "Private", 12, 6],
  [PM, "Captain", 10, 3],
  ["Gascon Regiment", "Colonel", 20, 3],
  [null, "Brigadier", 30, 8],
  [null, "Lieutenant General", 35, 9],
  [null, "General", 40, 10],
  [null, "Field Marshal", 45, 20],
])("EL-RANK-01 EL-RANK-09 %s, %s: pay %i and %i SP", (regiment, rank, pay, sp) => {
  const month = quietly(armyWith({ Rene: { regiment, rank, sl: 12 } }));
  expect([month.cash("Rene", "regiments.ranks"), month.status("Rene", "regiments")]).toEqual([pay, sp]);
});

test("EL-RANK-02 the colonel takes a quarter of a commission, and resigning refunds nothing", () => {
  const bought = quietly(armyWith({ Gaston: officer("Colonel"), Rene: officer("Subaltern") }), { Rene: "buy captain" });
  expect(bought.cash("Gaston", "regiments.buying")).toBe(22);
  const gone = quietly(bought, { Rene: "leave regiment" });
  expect(gone.show("Rene")).toMatchObject({ regiment: null, rank: null });
  expect(gone.cash("Rene", "regiments")).toBe(-5);
});

test("EL-RANK-03 EL-RANK-04 a trooper buys a horse, one groom keeps any number, and only spare ones can be sold", () => {
  const joined = quietly(armyWith({ Rene: {} }), { Rene: "join Princess Louisa's Light Dragoons" }, { application: 6 });
  expect(joined.cash("Rene", "regiments.horses")).toBe(-105);
  const more = quietly(joined, { Rene: "buy 2 horses" });
  expect(more.cash("Rene", "regiments.horses")).toBe(-211);
  expect(quietly(more, { Rene: "sell 3 horses" }).setbacks("Rene")).toMatch(/your rank needs 1/);
  expect(quietly(more, { Rene: "sell 2 horses" }).cash("Rene", "regiments.horses")).toBe(95);
});

test("EL-RANK-05 the next rank may be bought, and none skipped", () => {
  const game = armyWith({ Rene: officer("Major", { enlisted: "1679-01" }) }, { dice: {} });
  expect(quietly(game, { Rene: "buy colonel" }).setbacks("Rene")).toMatch(
    /No rank can be skipped.*buy Lieutenant Colonel/,
  );
  const month = quietly(game, { Rene: "buy lieutenant colonel" });
  expect([month.show("Rene").rank, month.cash("Rene", "regiments.buying")]).toEqual(["Lieutenant Colonel", -130]);
});

test("a man whom the GM has just put in a regiment may buy as an old member", () => {
  expect(quietly(armyWith({ Rene: officer("Major") }), { Rene: "buy lieutenant colonel" }).show("Rene").rank).toBe(
    "Lieutenant Colonel",
  );
});

test.each(["Rene", "Louis"])("EL-RANK-06 of rival buyers the senior wins: %s", (senior) => {
  const major = (name: string) =>
    officer("Major", { enlisted: "1678-01", seniority: name === senior ? "1679-01" : "1679-02" });
  const month = quietly(armyWith({ Rene: major("Rene"), Louis: major("Louis") }), {
    Rene: "buy lieutenant colonel",
    Louis: "buy lieutenant colonel",
  });
  expect(["Rene", "Louis"].filter((name) => month.show(name).rank === "Lieutenant Colonel")).toEqual([senior]);
  expect(month.cash(senior === "Rene" ? "Louis" : "Rene", "regiments.buying")).toBe(0);
});

test("EL-RANK-08 three months below his rank's level and he is expelled, and may apply afresh", () => {
  const warned = quietlyFor(2, armyWith({ Rene: officer("Major", { sl: 1 }) }));
  expect(warned.news("Rene")).toMatch(/1 month to regain it/);
  expect(quietly(warned.rule("Rene", { sl: 5 })).show("Rene").rank).toBe("Major");
  const expelled = quietly(warned);
  expect(expelled.show("Rene").regiment).toBeNull();
  expect(quietly(expelled, { Rene: "join frontier" }).show("Rene").rank).toBe("Private");
});
