import { expect, test } from "vitest";
import { duelOdds } from "../../../src/lab/duel-odds.js";
import { portRoyale } from "../../../src/rulesets/port-royale/index.js";
import { duelOf, fought } from "../../support/duel.js";
import { portRoyaleWith } from "../../support/port-royale.js";
import type { Script } from "../../support/story.js";

const town = () => portRoyaleWith({ Jack: { pistol: 3, strength: 15 }, Edward: { pistol: 0, strength: 14 }, Anne: {} });
const engaged = () => town().rule("Jack", { pistolDuel: "Edward" });
const shoot = (jack: string, edward: string, dice: Script) =>
  engaged().play({ Jack: jack, Edward: edward }, { weather: 5, ...dice });
const story = (month: ReturnType<typeof shoot>) => month.events("pistol-duel")[0]?.text;

test("PR-PISTOL-01 pistols always need a vote, and then there is no backing out", () => {
  const march = town().rule("Jack", { cause: "Edward" }).play({ Jack: "challenge Edward to pistols" });
  expect(march.play().events("pistol-duel")).toEqual([]);
  const april = march.play({ Anne: "vote for Jack's challenge", Edward: "refuse Jack\nStanding: refuse" });
  expect(april.events("pistol-duel")).toHaveLength(1);
  expect(april.setbacks("Edward")).toMatch(/no backing out/);
});

test("PR-PISTOL-02 the weather is rolled once, and only the GM learns it", () => {
  const month = shoot("fire in phase 1", "fire in phase 1", { shot: 99 });
  expect(month.resolution.rolls.filter(({ key }) => key.includes("weather"))).toMatchObject([
    { sides: 10, secrecy: "hidden" },
  ]);
  expect(month.events("shooting-weather")[0]?.text).toMatch(/5%/);
  expect(month.news("Jack")).not.toMatch(/weather/);
});

test.each([
  [1, 6],
  [4, 9],
  [6, 11],
])("PR-PISTOL-03 PR-PISTOL-04 in weather 5, with skill 3, a shot in phase %i hits on %i", (phase, chance) => {
  const order = `fire in phase ${phase}`;
  expect(story(shoot(order, "fire wide", { "shot/jack": chance, wound: 20 }))).toMatch(/Edward was hit, and Jack won/);
  expect(story(shoot(order, "fire wide", { "shot/jack": chance + 1 }))).toMatch(/Nobody was hit/);
});

// Edward has strength 14 and constitution 10, so endurance 120.
const hit = (wound: number) => shoot("fire in phase 1", "fire in phase 2", { "shot/jack": 1, wound });

test.each([1, 2, 3, 10])("PR-PISTOL-05 wound %i kills", (wound) => {
  const month = hit(wound);
  expect([month.show("Edward").alive, month.status("Jack", "duels")]).toEqual([false, 4]);
});

test.each([
  [5, 40],
  [6, 30],
  [11, 10],
  [12, 9],
  [13, 9],
  [14, 8],
  [15, 7],
  [16, 6],
  [17, 5],
  [18, 4],
  [19, 3],
])("PR-PISTOL-05 wound %i takes %i endurance, which heals", (wound, lost) => {
  const month = hit(wound);
  expect(month.events("healing")[0]?.text).toContain(`has ${120 - Math.ceil(lost / 2)} of 120`);
  expect(month.show("Edward").endurance).toBe(120);
});

test("PR-PISTOL-05 the chest and the hand are lost for good, but an arm mends when he is whole", () => {
  expect(hit(4).playFor(3).show("Edward")).toMatchObject({ endurance: 60, strength: 14 });
  expect(hit(9).playFor(3).show("Edward")).toMatchObject({ endurance: 70, strength: 4 });
  const arm = engaged().rule("Edward", { constitution: 3 }).play({ Edward: "fire wide" }, { "shot/jack": 1, wound: 7 });
  // Of 50 endurance, 25 and then 3 a week have come back.
  expect(arm.show("Edward")).toMatchObject({ strength: 4, endurance: 69 });
  expect(arm.playFor(2).show("Edward")).toMatchObject({ strength: 14, endurance: 85 });
  const weakling = engaged()
    .rule("Edward", { strength: 6 })
    .play({ Edward: "fire wide" }, { "shot/jack": 1, wound: 9 });
  expect(weakling.show("Edward").strength).toBe(1);
});

test("PR-PISTOL-06 a man hit before he fires does not fire, but shots in one phase are simultaneous", () => {
  expect(hit(20).resolution.rolls.filter(({ key }) => key.includes("shot/edward"))).toEqual([]);
  expect(story(shoot("fire in phase 3", "fire in phase 3", { shot: 1, wound: 19 }))).toMatch(/Both were hit/);
  expect(story(shoot("fire in phase 3", "fire in phase 3", { shot: 1, wound: 1 }))).toMatch(/Both fell dead/);
});

test("PR-PISTOL-07 after three rounds without a hit, the lower total wins", () => {
  const month = shoot("fire in phase 1", "fire in phase 2", { "shot/jack": [20, 90, 90], "shot/edward": [66, 66, 67] });
  expect(story(month)).toMatch(/Edward won by coming nearest, with rolls of 199 in all against 200/);
  expect(month.status("Edward", "duels")).toBe(2);
});

test("PR-PISTOL-08 firing wide gains 3 whatever happens, and cannot win", () => {
  const month = shoot("fire wide", "fire in phase 2", { "shot/edward": 100 });
  expect([month.status("Jack", "duels"), month.status("Edward", "duels")]).toEqual([3, 2]);
  expect(shoot("fire wide", "fire in phase 1", { "shot/edward": 1, wound: 19 }).status("Jack", "duels")).toBe(3);
  expect(story(shoot("fire wide", "fire wide", {}))).toMatch(/draw/);
});

test("over many duels, hits and deaths agree with the tables", () => {
  // With one point of endurance, Edward dies of every wound but the 4 to 9 and the 20, which cannot take his last.
  const [jack, edward] = [
    { pistol: 20, plan: "fire in phase 6" },
    { endurance: 1, plan: "fire wide" },
  ];
  const odds = duelOdds(
    duelOf(portRoyale, { weapon: "pistols", ...jack }, { weapon: "pistols", ...edward }),
    4000,
    "s",
  );
  const hits =
    Array.from({ length: 10 }, (_, at) => 1 - (1 - (at + 1 + 5 + 10) / 100) ** 3).reduce((a, b) => a + b) / 10;
  // Within three standard errors.
  expect(Math.abs((odds.deaths.Edward ?? 0) - (hits * 13) / 20)).toBeLessThan(0.022);
  expect(odds.wins.Jack).toBe(1);
});

test("PR-PISTOL-07 there are three rounds of six phases, and equal totals draw", () => {
  const month = shoot("fire in phase 6", "fire in phase 2", { shot: 50 });
  expect(story(month)).toMatch(/Neither was hit, and it was called a draw/);
  expect(JSON.stringify(month.events("pistol-duel")[0]?.detail).match(/Round \d, phase \d/g)).toEqual(
    [1, 2, 3].flatMap((round) => [`Round ${round}, phase 2`, `Round ${round}, phase 6`]),
  );
  expect([month.status("Jack", "duels"), month.status("Edward", "duels")]).toEqual([0, 0]);
});

test("PR-PISTOL-05 the challenger may be the one who is hit, and of two who are hit the survivor wins", () => {
  const hurt = shoot("fire wide", "fire in phase 1", { "shot/edward": 1, wound: 4 });
  expect([hurt.show("Jack").endurance, hurt.show("Edward").endurance]).toEqual([63, 120]);
  const both = shoot("fire in phase 1", "fire in phase 1", { shot: 1, "wound/jack": 19, "wound/edward": 1 });
  expect(story(both)).toMatch(/Edward won, and Jack fell dead/);
});

test("each turn of a duel with pistols says who aims, who fires and what he loses", () => {
  const sure = { weapon: "pistols", pistol: 200, plan: "fire in phase 3" };
  const duel = fought(portRoyale, sure, { weapon: "pistols", plan: "fire in phase 2; fire wide" });
  expect([duel.jack(), duel.edward()]).toEqual(["AIM AIM FIRE", "AIM WIDE X"]);
  expect(duel.turns.map(({ damage }) => damage)).toEqual([
    [0, 0],
    [0, 0],
    [0, 1000 - (duel.duellists[1]?.endurance ?? 0)],
  ]);
});

test("there is no seventh phase", () => {
  expect(town().play({ Jack: "fire in phase 7" }).setbacks("Jack")).toContain("Choose one from 1 to 6");
});

test("he is told when his arm has mended", () => {
  expect(hit(7).events("healing").at(-1)?.text).toBe(
    "Edward regained 5 endurance and 10 strength, and is whole again.",
  );
  expect(hit(19).events("healing").at(-1)?.text).toBe("Edward regained 2 endurance, and is whole again.");
});
