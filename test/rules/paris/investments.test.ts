import { expect, test } from "vitest";
import { defineRuleset } from "../../../src/engine/ruleset.js";
import { parisPlan } from "../../../src/rulesets/paris/index.js";
import { armyWith, quietly, summerWith } from "../../support/army.js";
import { ORDINARY, parisWith, sheetOf } from "../../support/paris.js";
import { type Fields, type Script, type Story, storyOf } from "../../support/story.js";

/** Paris, with the news from the war decided beforehand: `results` are those of a season's three months. */
function atWar(start: string, cast: Record<string, Fields>, brigades: number, results = [4, 4, 4]) {
  const links = (w) => ({
    ...parisPlan.links(w),
    brigadesSent: () => brigades,
    armyResults: () => [results[Number(w.month.slice(5)) % 3]],
  });
  return storyOf(defineRuleset({ ...parisPlan, links }), { ...ORDINARY, cash: 5000 }, cast, { start });
}

test("EL-INVEST-01 money goes in by blocks of 1000, and is solvent", () => {
  const rich = { cash: 3000 };
  const month = parisWith({ Jean: rich, Luc: rich, Marc: { cash: 900 } }).play({
    Jean: "invest 2000 in commerce",
    Luc: "invest 1500 in arms",
    Marc: "invest 1000 in finance",
  });
  expect([month.show("Jean").commerce, month.cash("Jean", "investments")]).toEqual([2000, -2000]);
  expect(sheetOf(month, "Jean")).toContain("solvent");
  expect(month.setbacks("Luc")).toContain("blocks of 1000. You could say 1000.");
  expect(month.setbacks("Marc")).toContain("You could borrow 100");
  expect(month.news()).not.toContain("commerce");
});

test("EL-INVEST-02 arms and finance can be bought from September to March", () => {
  const buy = (start: string) => parisWith({ Jean: {} }, { start }).play({ Jean: "invest 1000 in arms" });
  expect(["1680-03", "1680-04", "1680-08", "1680-09"].map((start) => buy(start).show("Jean").arms)).toEqual([
    1000, 0, 0, 1000,
  ]);
  expect(buy("1680-04").setbacks("Jean")).toContain("September 1680");
});

test.each([
  [3, -1000, 800],
  [4, -400, 400],
  [5, 600, 200],
  [6, 1000, -1200],
  [7, 1600, -1200],
  [8, 2000, -1200],
])(
  "EL-INVEST-02 EL-INVEST-04 EL-INVEST-05 with %i brigades, 2000 returns %i in arms and %i in finance",
  (brigades, arms, finance) => {
    const august = atWar("1680-08", { Jean: { arms: 2000 }, Luc: { finance: 2000 } }, brigades).play();
    const september = august.play();
    const october = september.play();
    for (const [name, gain] of [
      ["Jean", arms],
      ["Luc", finance],
    ] as const) {
      expect([august, september, october].map((month) => month.cash(name, "investments"))).toEqual([
        0,
        Math.max(0, gain),
        Math.min(0, gain),
      ]);
    }
    expect([october.show("Jean").arms, october.show("Luc").finance]).toEqual([2000, 2000]);
  },
);

test.each([
  [[1, 1, 2], 100],
  [[1, 2, 3], 50],
  [[2, 3, 3], 25],
  [[3, 4, 5], 0],
  [[5, 5, 4], -25],
  [[6, 6, 5], -50],
])("EL-INVEST-03 EL-INVEST-04 results of %j return %i on commerce, after the next whole season", (results, gain) => {
  const november = atWar("1680-10", { Jean: {} }, 5, results).play({ Jean: "invest 1000 in commerce" }).play();
  const december = november.play();
  const february = december.playFor(2);
  const flows = [november, december, february, february.play()].map((month) => month.cash("Jean", "investments"));
  expect(flows).toEqual([0, 0, Math.max(0, gain), Math.min(0, gain)]);
});

test("EL-INVEST-05 a loss that is not paid in the next month loses everything", () => {
  const september = atWar("1680-08", { Jean: { arms: 1000, cash: 400 }, Luc: { arms: 1000 } }, 3).playFor(2);
  expect(sheetOf(september, "Jean")).toContain("500 to pay by the end of October 1680");
  const october = september.play({ Luc: "write off arms" });
  for (const name of ["Jean", "Luc"])
    expect([october.show(name).arms, october.cash(name, "investments")]).toEqual([0, 0]);
});

test("EL-INVEST-06 a solvent investment is cashed for nine tenths, and an insolvent one only once made good", () => {
  const game = parisWith({ Jean: { finance: 3000 } }, { start: "1680-05" });
  expect(game.play({ Jean: "liquidate finance" }).cash("Jean", "investments")).toBe(2700);
  expect(game.play({ Jean: "liquidate 1000 in finance" }).show("Jean").finance).toBe(2000);

  const september = atWar("1680-08", { Jean: { arms: 1000 } }, 4).playFor(2);
  expect(september.play({ Jean: "liquidate arms" }).setbacks("Jean")).toContain("insolvent");
  expect(september.play({ Jean: "make good arms\nliquidate arms" }).cash("Jean", "investments")).toBe(900 - 200);
});

test("EL-INVEST-08 the Chancellor's financier counts two brigades fewer, that year only", () => {
  const cast = {
    Jean: { sl: 10, title: "Baron", appointment: "Chancellor" },
    Luc: { finance: 1000 },
    Marc: { finance: 1000 },
  };
  const august = atWar("1680-08", cast, 6).play({ Jean: "award contract to Luc", Marc: "seek contract in finance" });
  expect(august.setbacks("Marc")).toContain("If a player holds the office, ask him");
  const september = august.play();
  expect([september.cash("Luc", "investments"), september.events("insolvency").map(({ who }) => who)]).toEqual([
    200,
    [["marc"]],
  ]);
  expect(september.state.market.contracts).toEqual([]);
});

test("EL-INVEST-09 an NPC Chancellor needs a 7, and so takes influence", () => {
  const game = atWar("1680-08", { Luc: { finance: 1000, favours: 7 } }, 5);
  const gain = (orders: string) => game.play({ Luc: orders }, { "contract/": 6 }).play().cash("Luc", "investments");
  expect(gain("seek contract in finance")).toBe(100);
  expect(gain("seek contract in finance\nuse favour 7 for my contract")).toBe(400);
});

test("EL-INVEST-09 of two who are heard, the higher total has the one contract", () => {
  const game = atWar("1680-07", { Jean: { finance: 1000, favours: 7 }, Luc: { finance: 1000, favours: 8 } }, 5);
  const plea = (level: number) => `seek contract in finance\nuse favour ${level} for my contract`;
  const month = game.play({ Jean: plea(7), Luc: plea(8) }, { "contract/": 6 });
  expect(["contract", "contract-lost"].map((kind) => month.events(kind).map(({ who }) => who[0]))).toEqual([
    ["luc"],
    ["jean"],
  ]);
});

test("EL-INVEST-04 commerce follows the armies in summer, and the frontier at other times", () => {
  // Ability 3 and a 6 give result 2, which pays 5%. A 1 gives result 6.
  const gain = (game: Story, script: Script) => quietly(game, {}, script).cash("Jean", "investments");
  const cast = { Jean: { commerce: 1000 } };
  const armies = { "battle/first-army": 6, "battle/second-army": 6, "battle/the-frontier": 1 };
  expect(gain(summerWith(cast, { start: "1680-08" }), armies)).toBe(50);
  expect(gain(armyWith(cast, { start: "1680-11" }), { "battle/the-frontier": 6 })).toBe(50);
});

test("EL-INVEST-03 commerce is open in summer, and what is taken out again is the money that was idle", () => {
  const july = atWar("1680-07", { Jean: { commerce: 2000 } }, 5, [1, 1, 1]).play({ Jean: "invest 1000 in commerce" });
  expect(sheetOf(july, "Jean")).toContain("1000 earns from next season");
  const august = july.play({ Jean: "liquidate 1000 in commerce" });
  expect(august.cash("Jean", "investments")).toBe(900 + 200);
  expect(sheetOf(august, "Jean")).not.toContain("earns from next season");
});

test.each([
  ["liquidate 3000 in arms", /only 2500 in arms/],
  ["liquidate 2500 in arms", /^$/],
  ["liquidate 1500 in arms", /blocks of 1000/],
  ["make good arms", /is solvent/],
  ["write off finance", /nothing invested in finance/],
  ["seek contract in finance", /nothing invested in finance/],
  ["seek contract in arms", /Try again in June 1680/],
  ["award contract to me", /Only the Chancellor/],
])("EL-INVEST-06 in March, with 2500 in arms, %j", (Jean, answer) => {
  expect(
    parisWith({ Jean: { arms: 2500 } })
      .play({ Jean })
      .setbacks("Jean"),
  ).toMatch(answer);
});

test("EL-INVEST-05 a loss takes his last crown, but cannot be made good with less", () => {
  const september = atWar("1680-08", { Jean: { arms: 1000, sl: 1 } }, 3).playFor(2);
  // His support is 2 a month.
  expect([501, 502].map((cash) => september.rule("Jean", { cash }).play().show("Jean").arms)).toEqual([0, 1000]);
  expect(september.rule("Jean", { cash: 499 }).play({ Jean: "make good arms" }).setbacks("Jean")).toMatch(/500/);
});

test("EL-INVEST-07 EL-INVEST-09 each office gives one contract a year, and no man has two in one venture", () => {
  const quartermaster = { rank: "Brigadier", sl: 9, appointment: "Quartermaster General", appointedAt: "First Army" };
  const investor = { arms: 1000, favours: "4" };
  const june = quietly(summerWith({ Quentin: quartermaster, Jean: investor, Luc: investor, Marc: investor }), {
    Quentin: "award contract to Jean",
  });
  const plea = "seek contract in arms\nuse favour 4 for my contract";
  const july = quietly(june, { Quentin: "award contract to Marc", Jean: plea, Luc: plea }, { "contract/luc": 6 });
  expect(july.setbacks("Quentin")).toMatch(/given this year's contract already/);
  expect(july.setbacks("Jean")).toMatch(/a contract in arms already/);
  expect(july.events("contract").map(({ text }) => text)).toEqual([expect.stringMatching(/Second Army has named Luc/)]);
  expect(quietly(july, { Marc: plea }).setbacks("Marc")).toMatch(/No NPC has a contract/);
});

test("EL-INVEST-09 equal totals are settled by lot", () => {
  const game = atWar("1680-07", { Jean: { finance: 1000, favours: 7 }, Luc: { finance: 1000, favours: 7 } }, 5);
  const plea = "seek contract in finance\nuse favour 7 for my contract";
  const winner = (lot: number) =>
    game
      .play({ Jean: plea, Luc: plea }, { "contract/": 6, "contract-lot/jean": lot, "contract-lot/luc": 500 })
      .events("contract")[0].who;
  expect([winner(499), winner(501)]).toEqual([["luc"], ["jean"]]);
});
