import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { living } from "../../src/engine/cast.js";
import { admit, atDesk, beginGame } from "../../src/engine/desk.js";
import { dieValue, seededDice } from "../../src/engine/dice.js";
import { setFields } from "../../src/engine/fields.js";
import { resolveMonth } from "../../src/engine/month.js";
import { openWorld } from "../../src/engine/open-world.js";
import { NO_ORDERS, type Order, type OrderSet } from "../../src/engine/orders/order-set.js";
import type { Ruleset } from "../../src/engine/ruleset.js";
import { seenBy } from "../../src/engine/seen-by.js";
import { slug } from "../../src/engine/spelling.js";
import { monthViolations } from "../../src/engine/violations.js";
import type { State } from "../../src/engine/world.js";
import { gazette } from "../../src/reports/gazette.js";
import { privateReport } from "../../src/reports/private-report.js";
import { loadRuleset, RULESET_NAMES } from "../../src/rulesets/index.js";
import { recordOf } from "../support/records.js";
import { Played } from "../support/story.js";

const NAMES = ["Abel", "Basil", "Caspar", "Dirk", "Eustace", "Fulke", "Giles", "Hugo"];
const forAnySeed = (check: (seed: string) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())).map(String), check), { seed: 1680, numRuns: 5 });

function join(ruleset: Ruleset, state: State, seed: string, names: string[]) {
  return atDesk(ruleset, state, seededDice(seed), (w) => {
    for (const name of names) {
      const given = { sl: String(2 + dieValue(seed, name, 11)), cash: String(dieValue(seed, name, 900)) };
      admit(ruleset, w, { id: slug(name), name, given });
    }
  }).state;
}

function newGame(ruleset: Ruleset, seed: string, names = NAMES) {
  return join(ruleset, beginGame(ruleset, `1680-0${dieValue(seed, "start", 9)}`, seededDice(seed)).state, seed, names);
}

/** Any orders that the definitions offer, whether or not they can succeed. */
function anyOrders(ruleset: Ruleset, state: State, seed: string) {
  const w = openWorld(ruleset, state);
  const sets = living(state).map((who): [string, OrderSet] => {
    const order = (weekly: boolean, n: number): Order[] => {
      const pick = <T>(items: readonly T[], what: string) =>
        items[dieValue(seed, `${state.month}/${who}/${n}/${what}`, items.length) - 1];
      const kind = pick(
        [...ruleset.orders.values()].filter(({ timing }) => (timing === "week") === weekly),
        "kind",
      );
      const args = pick(kind?.choices?.(w, who) ?? [{}], "args");
      return kind && args ? [{ kind: kind.kind, args }] : [];
    };
    const week = (n: number) => [...order(true, n), ...order(true, -n)].map((one) => ({ order: one }));
    return [
      who,
      { before: Array.from({ length: 12 }, (_, n) => order(false, 10 + n)).flat(), weeks: [1, 2, 3, 4].map(week) },
    ];
  });
  return Object.fromEntries(sets);
}

function playOn(ruleset: Ruleset, start: State, seed: string, months: number, between = (state: State) => state) {
  let state = start;
  return Array.from({ length: months }, () => {
    const opening = between(state);
    const month = resolveMonth(ruleset, opening, anyOrders(ruleset, opening, seed), seededDice(seed));
    state = month.state;
    return { opening, month };
  });
}

const weeksOf = (order: Order, before: Order[] = []): OrderSet => ({
  before,
  weeks: [1, 2, 3, 4].map(() => [{ order }]),
});

describe.each(await Promise.all(RULESET_NAMES.map(loadRuleset)))("$name", (ruleset) => {
  test("ledgers balance, cash is never negative, and the opening state is left alone", () =>
    forAnySeed((seed) => {
      const start = newGame(ruleset, seed);
      const before = JSON.stringify(start);
      for (const { opening, month } of playOn(ruleset, start, seed, 8))
        expect(monthViolations(ruleset, opening, month)).toEqual([]);
      expect(JSON.stringify(start)).toBe(before);
    }));

  test("the order in which players joined or wrote changes nothing", () =>
    forAnySeed((seed) => {
      let [a, b] = [newGame(ruleset, seed), newGame(ruleset, seed, NAMES.toReversed())];
      for (let month = 0; month < 3; month++) {
        const orders = anyOrders(ruleset, a, seed);
        const first = resolveMonth(ruleset, a, orders, seededDice(seed));
        const second = resolveMonth(ruleset, b, Object.fromEntries(Object.entries(orders).reverse()), seededDice(seed));
        expect([second.state, second.events]).toEqual([first.state, first.events]);
        [a, b] = [first.state, second.state];
      }
    }));

  test("saving and reloading between months changes nothing", () =>
    forAnySeed((seed) => {
      const events = (between?: (state: State) => State) =>
        playOn(ruleset, newGame(ruleset, seed), seed, 5, between).map(({ month }) => month.events);
      expect(events((state) => ruleset.stateSchema.parse(JSON.parse(JSON.stringify(state))))).toEqual(events());
    }));

  /** A month in which nobody has dealings with Aaron, who comes first in every list. */
  function withLoner(seed: string, his: OrderSet, fields = {}) {
    const others = newGame(ruleset, seed);
    const joined = join(ruleset, others, seed, ["Aaron Zed"]);
    const { state } = atDesk(ruleset, joined, seededDice(seed), (w) =>
      setFields(w, ruleset.fields, "aaron-zed", { cash: "5000", ...fields }),
    );
    return new Played(
      ruleset,
      state,
      resolveMonth(ruleset, state, { ...anyOrders(ruleset, others, seed), "aaron-zed": his }, seededDice(seed)),
    );
  }

  test("changing one man's orders changes no die of anyone else", () =>
    forAnySeed((seed) => {
      const rolls = (his: OrderSet) => withLoner(seed, his).resolution.rolls;
      const gambling = rolls(weeksOf({ kind: "bawdy-house", args: { bets: [{ stake: 5, times: 9 }] } }));
      const notHis = (all: typeof gambling) => all.filter(({ key }) => !key.includes("aaron"));
      expect(gambling.length - notHis(gambling).length).toBeGreaterThanOrEqual(72);
      expect(notHis(gambling)).toEqual(notHis(rolls(NO_ORDERS)));
    }));

  test("no private fact reaches the gazette, another's report, or another's view of the game", () =>
    forAnySeed((seed) => {
      const seen = (month: Played) => ({
        gazette: gazette(recordOf(month)).blocks,
        report: privateReport(recordOf(month), "basil").blocks,
        view: seenBy(ruleset, month.state, "basil"),
      });
      const scheming = {
        ...weeksOf({ kind: "to-gm", args: { text: "a plot" } }, [{ kind: "borrow", args: { amount: 100 } }]),
        standing: weeksOf({ kind: "rest", args: {} }),
      };
      const plain = withLoner(seed, weeksOf({ kind: "rest", args: {} }));
      const secretive = withLoner(seed, scheming, { cash: "7777", strength: "19", constitution: "20" });
      expect(privateReport(recordOf(secretive), "aaron-zed").blocks).not.toEqual(
        privateReport(recordOf(plain), "aaron-zed").blocks,
      );
      expect(seen(secretive)).toEqual(seen(plain));
    }));
});
