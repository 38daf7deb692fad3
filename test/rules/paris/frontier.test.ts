import { expect, test } from "vitest";
import { parisWith, sheetOf } from "../../support/paris.js";

const atFrontier = { front: "Frontier Regiment" };
const quiet = { "death/jean": 1, "mention/jean": 1, "promotion/jean": 1 };
const heroic = { ...quiet, "mention/jean": 6, "battle/": 6 };

function quietly(game, months: number, orders = {}) {
  return months === 0 ? game : quietly(game.play(orders, quiet), months - 1, orders);
}

test("DB-STATUS-03 at the front his level stands, his allowance comes and his mistress is still kept", () => {
  const jean = { ...atFrontier, orphan: false, allowance: 50, mistress: "Ninon", club: "Red Phillips" };
  const month = parisWith({ Jean: jean }, { mistresses: { Ninon: { sl: 5 } } }).play(
    {},
    { ...quiet, "family-death": 6 },
  );
  expect(["birth", "mistresses", "support", "clubs"].map((rule) => month.cash("Jean", rule))).toEqual([50, -15, 0, 0]);
  expect(month.show("Jean").sl).toBe(4);
  expect(month.play({ Jean: "leave mistress" }, quiet).show("Jean").mistress).toBe(null);
});

test("DB-MONEY-05 a loan falls due on campaign too", () => {
  const month = parisWith({ Jean: { ...atFrontier, cash: 0, loans: "110 due 1680-03" } }).play({}, quiet);
  expect(month.show("Jean").disgrace).toBe("debt");
});

test("EL-HONOUR-01 EL-HONOUR-02 a mention brings its die for three months from his return, and then 1 for life", () => {
  let month = parisWith({ Jean: { ...atFrontier, awards: 1 } }, { start: "1680-11" }).play(
    { Jean: "bravery +1" },
    { ...heroic, "award/": 5 },
  );
  const earned = [month.status("Jean", "awards")];
  for (let count = 0; count < 4; count++) {
    month = month.play();
    earned.push(month.status("Jean", "awards"));
  }
  expect(earned).toEqual([0, 6, 6, 6, 2]);
});

test("EL-HONOUR-02 the three months run on, wasted, if he goes back", () => {
  const december = parisWith({ Jean: atFrontier }, { start: "1680-11" })
    .play({ Jean: "bravery +1" }, { ...heroic, "award/": 5 })
    .play();
  const march = december.play({ Jean: "volunteer" }, quiet).play({}, quiet).play();
  expect([december.status("Jean", "awards"), march.status("Jean", "awards")]).toEqual([5, 1]);
});

test("EL-HONOUR-08 a mention won by bravery brings a medal at the next ball", () => {
  const may = parisWith({ Jean: atFrontier }, { start: "1680-05" }).play(
    { Jean: "bravery +2" },
    { ...heroic, "medal/": 4 },
  );
  expect(may.play().show("Jean").medals).toBe("Croix du Roi");
});

test("EL-DISGRACE-04 he stays at the frontier until a mention wipes out a crime, though not a duel", () => {
  const june = quietly(parisWith({ Jean: { ...atFrontier, disgrace: "crime" } }, { start: "1680-05" }), 2);
  expect(june.show("Jean")).toMatchObject({ disgrace: "crime", front: "Frontier Regiment" });
  const brave = { Jean: "bravery +1" };
  expect(june.play(brave, heroic).show("Jean").disgrace).toBe(null);
  expect(june.rule("Jean", { disgrace: "crime, duel" }).play(brave, heroic).show("Jean").disgrace).toBe("duel");
});

test("EL-DISGRACE-04 a duel is forgiven after a full year, and only at the front", () => {
  const game = parisWith({ Jean: { ...atFrontier, disgrace: "duel" }, Luc: { disgrace: "duel" } });
  expect(sheetOf(game, "Jean")).toContain("until the end of February 1681");
  const january = quietly(game, 11);
  expect(january.show("Jean").disgrace).toBe("duel");
  const february = quietly(january, 1);
  expect(february.show("Jean")).toMatchObject({ disgrace: null, front: null });
  expect(february.show("Luc").disgrace).toBe("duel");
});

test("DB-DISGRACE-02 a man who comes home with his sentence unserved is a knave", () => {
  const april = parisWith({ Jean: { ...atFrontier, disgrace: "crime" } }, { start: "1680-04" }).play(
    { Jean: "return to town" },
    quiet,
  );
  expect(april.show("Jean")).toMatchObject({ knave: false, front: "Frontier Regiment" });
  expect(quietly(april, 1).show("Jean")).toMatchObject({ knave: true, front: null, class: "commoner" });
});

test("EL-DISGRACE-01 blatant poltroonery is a disgrace", () => {
  const month = parisWith({ Jean: { ...atFrontier, regiment: "Royal Marines" } }).play(
    { Jean: "poltroonery -5" },
    { "death/jean": 1 },
  );
  expect(month.show("Jean")).toMatchObject({ disgrace: "poltroonery", regiment: null, sl: 3 });
});

test("EL-INVEST-07 EL-INVEST-09 a Quartermaster General's supplier, himself or another, counts one brigade more", () => {
  const investor = { arms: 1000 };
  const quartermaster = {
    ...investor,
    sl: 8,
    rank: "Brigadier",
    appointment: "Quartermaster General",
    appointedAt: "First Army",
  };
  // A 3 sends five brigades, for 30%. Six would give 50%.
  const dividends = (cast, orders, dice = {}) => {
    const safe = "Jean" in cast ? { "death/jean": 1 } : {};
    const may = parisWith({ ...cast, Luc: { ...investor, favours: null }, Marc: investor }, { start: "1680-04" })
      .play({}, { commitment: 3 })
      .play();
    const september = may
      .rule("Luc", { favours: 4 })
      .play(orders, { ...safe, ...dice })
      .play({}, safe)
      .play({}, safe)
      .play();
    return [...Object.keys(cast), "Luc", "Marc"].map((name) => september.cash(name, "investments"));
  };
  expect(dividends({ Jean: quartermaster }, { Jean: "award contract to me" })).toEqual([500, 300, 300]);
  expect(dividends({}, { Luc: "seek contract in arms\nuse favour 4 for my contract" }, { "contract/": 6 })).toEqual([
    500, 300,
  ]);
});

test("EL-INVEST-04 commerce follows the frontier though no player is there", () => {
  const may = parisWith({ Jean: {} }).playFor(3);
  expect(may.events("commerce-returns")).toHaveLength(1);
});
