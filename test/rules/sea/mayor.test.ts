import { expect, test } from "vitest";
import { gazetteOf, inPort, inSpring, quietPatrol } from "../../support/sea.js";
import type { Fields, Script } from "../../support/story.js";

/** Of too low a level to rise, so that a promotion is a second award. */
const hero = { brotherhood: "Scurvy Crew", post: "Bosun", sl: 3 };

/** A March in which each wins one award, or two with a promotion. */
function march(cast: Record<string, Fields>, awards: number, script: Script = {}) {
  return inSpring(cast, { house: `mayor: { awards: ${awards} }` }).play({}, quietPatrol({ "mention/": 6, ...script }));
}

test.each([
  ["the most awards", { ...hero, sl: 4 }, { "promotion/zeb": 6, "mayor/abe": 9, "mayor/zeb": 1 }],
  ["social level", { ...hero, sl: 2 }, { "mayor/abe": 9, "mayor/zeb": 1 }],
  ["a die", hero, { "mayor/abe": 1, "mayor/zeb": 9 }],
])("PR-BATTLE-09 rivals for the mayoralty are parted by %s", (_, Abe, script) => {
  const month = march({ Abe, Zeb: hero }, 1, script);
  expect([month.show("Abe").mayor, month.show("Zeb").mayor]).toEqual([false, true]);
  expect(gazetteOf(month)).toContain("Zeb wears the chain.");
});

test("PR-BATTLE-09 the gazette says whom he unseats, or that he stays", () => {
  expect(march({ Jack: hero, Anne: { mayor: true } }, 1).news()).toContain("made Town Mayor, in place of Anne.");
  expect(march({ Jack: hero }, 1).news()).toContain("Jack is carried through the streets and made Town Mayor.");
  expect(march({ Jack: { ...hero, mayor: true } }, 1).news()).toContain("Jack is confirmed as Town Mayor.");
});

test("PR-BATTLE-09 a mayor has his 15 SP only in town, and sails like anyone else", () => {
  const mayor = { ...hero, mayor: true };
  expect(inPort({ Jack: mayor }).play().status("Jack", "mayor")).toBe(15);
  const atSea = inSpring({ Jack: mayor }).play({}, quietPatrol());
  expect([atSea.events("at-sea").length, atSea.status("Jack", "mayor")]).toEqual([1, 0]);
});

test("a mayor's death leaves the chair empty, and another man's does not", () => {
  const death = { activity: 1, "captain-ability": 1, "battle/": 6, "death/": 6 };
  const month = inSpring({ Jack: { ...hero, mayor: true } }).play({}, death);
  expect(month.events("obituary")[0]?.text).toContain("Town Mayor");
  expect(gazetteOf(month)).not.toContain("Mayor");
  expect(
    inSpring({ Jack: hero, Anne: { mayor: true } })
      .play({}, death)
      .show("Anne").mayor,
  ).toBe(true);
});

test("the GM may take the chain from a mayor", () => {
  expect(
    inPort({ Jack: { mayor: true } })
      .rule("Jack", { mayor: false })
      .show("Jack").mayor,
  ).toBe(false);
});
