import { expect, test } from "vitest";
import {
  armyWith,
  commands,
  FRONTIER,
  gazetteOf,
  officer,
  PM,
  quietly,
  quietlyFor,
  summerWith,
} from "../../support/army.js";
import type { Fields, Played, Script } from "../../support/story.js";

const GRANDEE = { sl: 14, title: "Comte" };
const STATE = { ...GRANDEE, appointment: "Minister of State" };
const WAR = { ...GRANDEE, appointment: "Minister of War" };
const MARSHAL = { rank: "Field Marshal", sl: 14 };
// The Guards, the 1st Foot and the 2nd Foot.
const THREE_BRIGADES = { commitment: 1, "brigade-drawn": 1 };

const sent = (may: Played) => may.events("army-organised")[0].data.armies.flatMap(({ brigades }) => brigades);

test.each<[string, Fields, string, RegExp]>([
  ["1680-04", STATE, "commit 2 brigades", /from 3 to 8/],
  ["1680-04", STATE, "commit 8 brigades", /^$/],
  ["1680-05", STATE, "commit 5 brigades", /decided in April/],
  ["1680-04", STATE, "petition for more brigades", /may simply give the order/],
  ["1680-05", {}, "petition for more brigades", /decided in April/],
  ["1680-05", STATE, "mobilise Heavy Brigade", /Only the Minister of War/],
  ["1680-04", WAR, "mobilise Heavy Brigade", /decided in May/],
  ["1680-05", WAR, "mobilise Heavy Brigade, Dragoon Brigade, 1st Foot and 2nd Foot", /allowed only 3 brigades/],
  ["1680-05", {}, "assign Cavalry Division to Second Army", /Only the Minister of War/],
  ["1680-04", WAR, "assign Cavalry Division to Second Army", /decided in May/],
  ["1680-04", {}, "petition to send Heavy Brigade", /decided in May/],
  ["1680-05", WAR, "petition to send Heavy Brigade", /may simply give the order/],
])("EL-CAMPAIGN-05 in %s, %j writes %j", (start, Rene, orders, answer) => {
  const game = armyWith({ Rene }, { start, dice: start === "1680-05" ? { commitment: 1 } : {} });
  expect(quietly(game, { Rene: orders }).setbacks("Rene")).toMatch(answer);
});

test("EL-CAMPAIGN-05 brigades are drawn by their weights: 1, 3, 4, 4, 4, 2, 2, 3", () => {
  const may = armyWith({}, { start: "1680-05", dice: { commitment: 1 } });
  // The last of 23 lots; then the 17th of 20, which is the first of the Horse Guards' two; then the 4th of 18.
  const month = quietly(may, {}, { "brigade-drawn": [23, 17, 4] });
  expect(sent(month)).toEqual(["1st Foot Brigade", "Horse Guards Brigade", "Dragoon Brigade"]);
  expect(month.resolution.rolls.flatMap(({ key, sides }) => (key.includes("brigade-drawn") ? sides : []))).toEqual([
    23, 20, 18,
  ]);
});

test.each([
  ["send Heavy Brigade", "spare Heavy Brigade", ["Guards Brigade", "1st Foot Brigade", "2nd Foot Brigade"]],
  ["send Guards Brigade", "spare Heavy Brigade", ["Guards Brigade", "1st Foot Brigade", "2nd Foot Brigade"]],
  ["spare Guards Brigade", "spare 3rd Foot Brigade", ["1st Foot Brigade", "2nd Foot Brigade", "4th Foot Brigade"]],
])("granted petitions to %s and to %s send %j", (first, second, brigades) => {
  const game = armyWith(
    { Rene: { favours: "7" }, Louis: { favours: "7" } },
    { start: "1680-05", dice: { commitment: 1 } },
  );
  const plea = (what: string) => `petition to ${what}\nuse favour 7 for my petition`;
  const script: Script = { "brigade-drawn": 1, "petition/": 6, ...(first.startsWith("spare") && { "relief/": 1 }) };
  expect(sent(quietly(game, { Rene: plea(first), Louis: plea(second) }, script))).toEqual(brigades);
});

test.each([
  ["1680-07", `substitute Gascon Regiment for ${PM}`, /decided in June/],
  ["1680-06", `substitute Royal Marines for ${PM}`, /going on campaign already/],
  ["1680-06", "substitute Gascon Regiment for 27th Musketeers", /not with the summer's army/],
  ["1680-06", `substitute Gascon Regiment for ${FRONTIER}`, /not with the summer's army/],
  ["1680-06", `recall ${FRONTIER}`, /never leaves the frontier/],
  ["1680-06", "recall Gascon Regiment", /not at the front/],
])("EL-CAMPAIGN-08 in %s the Field Marshal cannot %s", (start, Gaston, reason) => {
  const game = summerWith({ Gaston: MARSHAL }, { start, dice: THREE_BRIGADES });
  expect(quietly(game, { Gaston }).setbacks("Gaston")).toMatch(reason);
});

test("EL-CAMPAIGN-08 of two regiments granted the same place, the higher lot goes", () => {
  const game = summerWith(
    { Rene: { regiment: "Gascon Regiment", favours: "6" }, Louis: { regiment: "27th Musketeers", favours: "6" } },
    { dice: THREE_BRIGADES },
  );
  const plea = (regiment: string) => `substitute ${regiment} for ${PM}\nuse favour 6 for my petition`;
  const orders = { Rene: plea("Gascon Regiment"), Louis: plea("27th Musketeers") };
  const fronts = (lot: number) => {
    const month = quietly(game, orders, {
      "petition/": 6,
      "substitution-lot/rene": lot,
      "substitution-lot/louis": 500,
    });
    return [month.show("Rene").front, month.show("Louis").front];
  };
  expect([fronts(501), fronts(499)]).toEqual([
    ["Gascon Regiment", null],
    [null, "27th Musketeers"],
  ]);
});

test("EL-VOLUNTEER-07 only the Field Marshal recalls, and he brings home only those who serve with that regiment", () => {
  const game = summerWith({
    Gaston: MARSHAL,
    Rene: officer("Private"),
    Louis: officer("Private", { front: FRONTIER }),
    Paul: { regiment: "Royal Marines" },
  });
  const june = quietly(game, { Rene: `recall ${PM}` });
  expect(june.setbacks("Rene")).toMatch(/Only the Field Marshal/);
  const july = quietly(june, { Gaston: `recall ${PM}` });
  expect(["Rene", "Louis", "Paul"].map((name) => july.show(name).front)).toEqual([null, FRONTIER, "Royal Marines"]);
});

test("EL-BREVET-02 there is one baton: a second General's promotion is a mention", () => {
  const general = (seniority: string) => ({ rank: "General", sl: 13, front: FRONTIER, seniority });
  const rivals = armyWith({ Rene: general("1670-01"), Louis: general("1675-01") });
  const march = quietly(rivals, {}, { "promotion/": 6 });
  expect([march.show("Rene").awards, march.show("Louis").awards]).toEqual([0, 1]);
  expect([quietlyFor(2, march), quietlyFor(3, march)].map((month) => month.show("Rene").rank)).toEqual([
    "General",
    "Field Marshal",
  ]);
  const held = quietly(armyWith({ Gaston: MARSHAL, Rene: general("1670-01") }), {}, { "promotion/rene": 6 });
  expect([held.show("Rene").awards, held.events("baton-promised")]).toEqual([1, []]);
});

test("EL-VOLUNTEER-04 a general volunteers the whole of his own command, and nothing else", () => {
  const cast = {
    Victor: { rank: "General", sl: 12, appointment: "Army Commander", appointedAt: "Second Army" },
    Henri: { rank: "Brigadier", sl: 9, appointment: "Brigade Commander", appointedAt: "Heavy Brigade" },
  };
  const month = quietly(
    armyWith(cast),
    { Victor: "volunteer my command", Henri: `volunteer ${PM}` },
    { "petition/": 5 },
  );
  expect(Object.keys(commands(month)).filter((name) => /Army|Division|Brigade/.test(name))).toEqual([
    "Second Army",
    "2nd Division",
    "2nd Foot Brigade",
    "3rd Foot Brigade",
    "4th Foot Brigade",
  ]);
  expect(month.setbacks("Henri")).toMatch(/You command the Heavy Brigade.*one of its regiments/);
});

test("a brevet Brigadier who holds no Brigadier's post is not confirmed in August", () => {
  const brevet = (more: Fields) => officer("Brigadier", { brevet: true, ...more });
  const cast = {
    Rene: brevet({}),
    Louis: brevet({ regiment: "Royal Marines", appointment: "Minister without Portfolio" }),
  };
  const august = quietly(summerWith(cast, { start: "1680-08" }));
  expect([august.show("Rene").brevet, august.show("Louis").brevet]).toEqual([true, true]);
});

test("EL-CAMPAIGN-07 the gazette's standing matter gives the frontier, the summer's force and who is away", () => {
  const cast = { Rene: { front: FRONTIER }, Louis: { front: FRONTIER, captured: "1680-03" } };
  const april = quietly(armyWith(cast, { start: "1680-04", dice: { "front/frontier": 6 } }), {}, { commitment: 1 });
  expect(gazetteOf(april)).toMatch(
    /On the frontier \(Spain, field operations\).*3 brigades will campaign.*At the front: Rene\./,
  );
  const may = gazetteOf(quietly(april, {}, { "brigade-drawn": 1, "operation/1st": 1, "front/first": 1 }));
  expect(may).toContain("First Army (Flanders), 1st Division, for siege");
  expect(may).toContain("1st Foot Brigade: Royal Marines and Picardy Musketeers");
  expect(may).not.toMatch(/will campaign|At the front/);
});

test.each([
  ["campaign: { fewest: 7, most: 6 }", /cannot be more than/],
  ["brigades:\n  Royal Marines: { division: 1st Division, weight: 1 }", /both called "Royal Marines"/],
])("the house rules %j are refused", (house, fault) => {
  expect(() => armyWith({}, { house })).toThrow(fault);
});
