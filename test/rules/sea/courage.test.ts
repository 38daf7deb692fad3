import { expect, test } from "vitest";
import { BECALMED, inSpring, quietPatrol } from "../../support/sea.js";
import type { Played, Script } from "../../support/story.js";

// On a quiet patrol his death number is 9.
const may = () => inSpring({ Jack: { brotherhood: "Scurvy Crew" } }, { start: "1680-05" });
const modifierIn = (month: Played) =>
  month.events("personal-outcome").map(({ data }) => (data as { modifier: number }).modifier)[0];
const seen = (cowardice: number): Script => ({
  activity: 1,
  "captain-ability": 1,
  "battle/": 6,
  "death/": 1,
  cowardice,
  ...BECALMED,
});

test.each([
  ["bravery to 7", 2],
  ["bravery to 9, cowardice to 7", 0],
  ["Bravery 12, Cowardice 11", -2],
  ["poltroonery to 10", -1],
  ["bravery +2", 2],
  ["cowardice -3", -3],
])('PR-BATTLE-01 against a death number of 9, "%s" is worth %i', (Jack, modifier) => {
  expect(modifierIn(may().play({ Jack }, { activity: 1, "captain-ability": 1, "battle/": 6 }))).toBe(modifier);
});

test("PR-BATTLE-01 bravery brings both death and glory nearer", () => {
  expect(
    may()
      .play({ Jack: "bravery +2" }, quietPatrol({ "mention/": 4 }))
      .show("Jack").awards,
  ).toBe(1);
  expect(
    may().play({ Jack: "bravery +2" }, { activity: 1, "captain-ability": 1, "battle/": 6, "death/": 4 }).show("Jack")
      .alive,
  ).toBe(false);
});

test("a bravery figure below the cowardice figure is refused, and counts for nothing", () => {
  const month = may().play({ Jack: "bravery to 7, cowardice to 9" }, quietPatrol());
  expect(month.setbacks("Jack")).toContain("contradicts");
  expect(modifierIn(month)).toBe(0);
});

test("courage holds for one month, or as a standing order until replaced", () => {
  const next = (Jack: string) =>
    modifierIn(
      inSpring({ Jack: { brotherhood: "Scurvy Crew" } })
        .play({ Jack }, quietPatrol())
        .play(),
    );
  expect([next("bravery +1"), next("Standing: bravery +1")]).toEqual([0, 1]);
});

test("an unseen coward lives, may still be honoured, and has no share of the prize", () => {
  const month = may().play({ Jack: "cowardice -1" }, quietPatrol({ "death/": 5, cowardice: 1, "mention/": 6 }));
  expect(month.show("Jack")).toMatchObject({ alive: true, awards: 1, shame: 0 });
  expect(month.cash("Jack", "voyages.prizes")).toBe(0);
  expect(month.news()).not.toMatch(/coward|hang back|hung back|in the rear/i);
});

test("a coward who is seen loses twice his modifier each month, until an award redeems him", () => {
  const june = may().play({ Jack: "cowardice -2" }, seen(3)).play({}, { sailings: 1 });
  expect([june.status("Jack", "courage"), june.show("Jack").post]).toEqual([-4, "Crewhand"]);
  const july = june.play({}, { "death/": 1, "mention/": 6, ...BECALMED });
  expect(july.events("cowardice-redeemed")).toHaveLength(1);
  expect(july.play().status("Jack", "courage")).toBe(0);
});

test("a blatant coward is expelled for good", () => {
  const month = may().play({ Jack: "cowardice -2" }, seen(4));
  expect(month.show("Jack").brotherhood).toBeNull();
  expect(month.play({ Jack: "join Scurvy Crew" }).setbacks("Jack")).toContain("never have you back");
});
