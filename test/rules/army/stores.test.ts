import { expect, test } from "vitest";
import { armyWith, FRONTIER, officer, PM, quietly, quietlyFor, summerWith } from "../../support/army.js";

const MARSHAL = { rank: "Field Marshal", sl: 14 };

test("EL-CAMPAIGN-04 the stores lend for the horses of a rank bought at the front, but not in town", () => {
  // A Major's commission is 110, and he needs two more horses at 100.
  const month = quietly(armyWith({ Rene: officer("Captain", { cash: 150, front: FRONTIER }) }), { Rene: "buy major" });
  expect(month.show("Rene")).toMatchObject({ rank: "Major", horses: 3, stores: 160, cash: 14 });
  expect(quietly(armyWith({ Rene: officer("Captain", { cash: 309 }) }), { Rene: "buy major" }).show("Rene").rank).toBe(
    "Captain",
  );
});

test("EL-CAMPAIGN-04 EL-DISGRACE-04 a recall brings home neither a debtor nor a man in disgrace", () => {
  const june = quietly(
    summerWith({
      Gaston: MARSHAL,
      Rene: officer("Captain", { cash: 0, stores: 170 }),
      Paul: officer("Captain", { cash: 160, stores: 170 }),
      Henri: officer("Captain", { cash: 0, stores: 170 }),
      Louis: officer("Private", { disgrace: "other" }),
    }),
  );
  const july = quietly(june, { Gaston: `recall ${PM}`, Henri: "return in debt" });
  expect(july.show("Rene")).toMatchObject({ front: FRONTIER, stores: 170, regiment: PM });
  expect(july.show("Paul")).toMatchObject({ front: null, stores: 0, regiment: PM });
  expect(july.show("Henri")).toMatchObject({ front: null, regiment: null, disgrace: "debt" });
  expect(july.show("Louis")).toMatchObject({ front: FRONTIER, knave: false });
});

test("EL-CAMPAIGN-04 EL-DISGRACE-04 nor does being freed after the season has ended", () => {
  const taken = { front: FRONTIER, captured: "1680-04" };
  const game = armyWith(
    {
      Rene: officer("Captain", { ...taken, cash: 0, stores: 170 }),
      Louis: { ...taken, disgrace: "crime" },
      Paul: taken,
    },
    { start: "1680-05" },
  );
  const july = quietly(quietlyFor(2, game), {}, { captors: 100 });
  expect(["Rene", "Louis", "Paul"].map((name) => july.show(name))).toMatchObject([
    { captured: null, front: FRONTIER },
    { captured: null, front: FRONTIER },
    { captured: null, front: null },
  ]);
});

test("a man who is wounded as the season ends, and must stay out, has his month in hospital", () => {
  const game = armyWith({ Louis: { front: FRONTIER, disgrace: "crime" } }, { start: "1680-11" });
  const november = quietly(game, {}, { "death/louis": 4, "fate/louis": 1 });
  expect(november.events("wounded-in-action")).toHaveLength(1);
  expect(quietly(november).events("under-fire")).toEqual([]);
});

test("EL-CAMPAIGN-04 EL-DISGRACE-04 the stores wait for the season's end, and a man who came home in debt is redeemed by paying", () => {
  const march = quietly(armyWith({ Rene: officer("Captain", { front: FRONTIER, stores: 170 }) }), {
    Rene: "Week 1: rest",
  });
  expect(march.show("Rene").stores).toBe(170);
  const may = quietly(quietly(march).rule("Rene", { cash: 0 }), { Rene: "return in debt" });
  expect(quietly(may, { Rene: "return in debt" }).setbacks("Rene")).toMatch(/not held at the front/);
  expect(quietly(may.rule("Rene", { cash: 500 })).show("Rene")).toMatchObject({ stores: 0, disgrace: null });
});
