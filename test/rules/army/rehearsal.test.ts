import { expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice.js";
import { resolveMonth } from "../../../src/engine/month.js";
import { NO_ORDERS } from "../../../src/engine/orders/order-set.js";
import { FRONTIER, officer, summerWith } from "../../support/army.js";

const game = summerWith(
  {
    Rene: officer("Subaltern"),
    Gaston: officer("Captain"),
    Henri: officer("Subaltern", { seniority: "1670-01" }),
    Victor: { rank: "Brigadier", sl: 9, appointment: "Brigade Commander", appointedAt: "1st Foot Brigade", ma: 6 },
    Louis: { front: FRONTIER },
    Marc: { regiment: "13th Fusiliers", rank: "Major", front: FRONTIER },
    Paul: {},
  },
  { full: true },
);

function month(who: string, seed: number, rehearsal: boolean) {
  const orders = { [who]: { ...NO_ORDERS } };
  return resolveMonth(game.ruleset, game.state, orders, seededDice(`${seed}`), { rehearsal });
}

test.each(["rene", "victor", "louis"])("on the same dice, %s fares in a rehearsal as in the real month", (who) => {
  for (let seed = 0; seed < 25; seed++) {
    const [rehearsed, real] = [true, false].map((rehearsal) =>
      month(who, seed, rehearsal).events.filter((event) => event.phase === "after" && event.who[0] === who),
    );
    expect(real.map(({ kind }) => kind)).toContain("under-fire");
    expect(rehearsed).toEqual(real);
  }
});

test("a rehearsal for a man in town rolls only the results that commerce follows", () => {
  const battles = month("paul", 0, true).rolls.flatMap(({ key }) => /\/(battle|death)\/[^/]+/.exec(key)?.[0] ?? []);
  expect(battles).toEqual(["/battle/first-army", "/battle/second-army", "/battle/the-frontier"]);
});
