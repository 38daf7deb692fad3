import { describe, expect, test } from "vitest";
import { fought, meeting } from "../../support/sea-fight.js";

const SLOOP = { body: 1, sail: 2, crew: "3/1", fittings: ["maneuverable", "veteran crew", "2x swivel 1"] };

describe("the first move", () => {
  test("SH-COMBAT-02 goes to the higher Mind plus crew quality, and a tie is thrown again", () => {
    const file = meeting({ fittings: ["green crew"], captain: 5 }, {}, { first: null });
    const { totals, battle } = fought(file, [2, 3, 2, 4], 0);
    expect(totals).toEqual([6, 6, 6, 7]);
    expect(battle.fight.ships[0].name).toBe("Bess");
  });

  test("dice that always tie do not hold up the fight", () => {
    expect(fought(meeting({}, {}, { first: null }), Array(24).fill(1), 0).battle.fight.ships[0].name).toBe("Ann");
  });
});

describe("sailing", () => {
  test("SH-COMBAT-04 SH-SHEET-04 SH-SHEET-06 closing is opposed Sail, with fast and slow but not the rig", () => {
    const file = meeting(
      { sail: 3, fittings: ["fast", "bulky"], orders: ["close"] },
      { fittings: ["slow"] },
      { range: "horizon" },
    );
    expect(fought(file, [1, 3])).toMatchObject({ totals: [5, 4], range: "hailing" });
    expect(fought(file, [1, 4])).toMatchObject({ totals: [5, 5], range: "horizon" });
  });

  test("SH-COMBAT-04 fleeing opens the range a step, and from the horizon escapes", () => {
    const file = meeting({ orders: ["flee", "flee"] }, { orders: ["hold"] }, { range: "hailing" });
    expect(fought(file, [4, 3])).toMatchObject({ range: "horizon", ann: { fate: "afloat" } });
    expect(fought(file, [4, 3, 4, 3], 3).ann.fate).toBe("escaped");
  });

  test("SH-SHEET-07 SH-SHEET-05 veterans add 1, and a green or short crew takes 1 off", () => {
    const file = meeting({ fittings: ["veteran crew"], orders: ["close"] }, { fittings: ["green crew"], crew: "1/2" });
    expect(fought(file, [3, 3]).totals).toEqual([6, 3]);
  });

  test("a ship with no sail cannot move, and loses every sailing check unthrown", () => {
    const { range, story } = fought(meeting({ orders: ["close"] }, { sail: 0, orders: ["flee"] }), [], 2);
    expect(range).toBe("boarding");
    expect(story).toContain("She has no sail, and cannot move.");
  });

  test.each([
    [[4, 3], "broadside"],
    [[3, 1], undefined],
    [[5, 5], undefined],
  ])("SH-COMBAT-05 manoeuvring for a shot must win and make 6: %j", (dice, position) => {
    expect(
      fought(meeting({ fittings: ["broadsides 2"], orders: ["manoeuvre for broadside"] }), dice).ann.position,
    ).toBe(position);
  });

  test("SH-COMBAT-06 position outlasts the enemy's flight, and the shot is then at the longer range", () => {
    const file = meeting(
      { fittings: ["broadsides 3"], orders: ["maneuver for broadside", "fire"] },
      { orders: ["flee"] },
    );
    const { bess, totals } = fought(file, [6, 1, 6, 1, 5], 3);
    expect([totals.at(-1), bess.body]).toEqual([8, 1]);
  });

  test("SH-COMBAT-08 manoeuvring away must win and make only 4", () => {
    const ann = { sail: 1, fittings: ["broadsides 3", "bulky"], orders: ["maneuver for broadside"] };
    const file = meeting(ann, { orders: ["maneuver away"] });
    expect(fought(file, [6, 1, 2, 1], 2).ann.position).toBeUndefined();
    expect(fought(file, [6, 1, 1, 1], 2).ann.position).toBe("broadside");
  });

  test("SH-COMBAT-07 a ship raked from fore or aft loses her broadside until she manoeuvres again", () => {
    const file = meeting(
      { fittings: ["broadsides 3"], orders: ["manoeuvre for broadside", "fire", "manoeuvre for broadside, fire"] },
      { fittings: ["fore/aft 1"], orders: ["manoeuvre for fore/aft, fire", "hold"] },
    );
    const raked = fought(file, [6, 1, 6, 1, 6], 3);
    expect([raked.ann.body, raked.bess.body]).toEqual([2, 3]);
    expect(raked.story).toContain("Her broadside guns do not bear");
    expect(fought(file, [6, 1, 6, 1, 6, 6, 1, 4], 5).bess.body).toBe(1);
  });
});

describe("gunnery", () => {
  const firing = (order: string, rest = {}, bess = {}) =>
    meeting({ fittings: ["3x swivel 1"], orders: [order] }, bess, rest);

  test.each([
    ["hailing", 7, 2],
    ["close", 8, 1],
    ["boarding", 9, 0],
  ])("SH-COMBAT-01 SH-COMBAT-09 a 4 at %s range makes %i against 6", (range, total, body) => {
    expect(fought(firing("fire ball", { range }), [4])).toMatchObject({ totals: [total], bess: { body } });
  });

  test("SH-COMBAT-03 a ship moves, then fires at the new range", () => {
    expect(fought(firing("fire, close", { range: "hailing" }), [6, 1, 4]).totals).toEqual([8, 3, 8]);
  });

  test("SH-COMBAT-01 an order to fire that the dice leave on the horizon is explained", () => {
    expect(fought(firing("close, fire", { range: "horizon" }), [1, 6]).story).toContain(
      "No gun carries to the horizon",
    );
  });

  test("SH-COMBAT-11 SH-SHEET-03 damage is the margin up to the cap, and she floats at 0", () => {
    expect(fought(firing("fire"), [2]).bess.body).toBe(3);
    expect(fought(firing("fire"), [6]).bess).toMatchObject({ body: 0, fate: "afloat" });
    expect(fought(firing("fire", {}, { body: 0 }), [3]).bess).toMatchObject({ body: -1, fate: "sunk" });
  });

  test("SH-EXAMPLE-02 one swivel, on a 5, does only 1", () => {
    expect(fought(meeting({ ...SLOOP, orders: ["fire one swivel"] }), [5]).bess.body).toBe(2);
  });

  test("SH-COMBAT-10 SH-SHEET-10 chain or grape hits sails against 8", () => {
    expect(fought(firing("fire chain at sails"), [5]).bess).toMatchObject({ body: 3, sail: 1, crew: 3 });
    expect(fought(firing("fire grape at sails"), [4]).bess.sail).toBe(2);
  });

  test("SH-COMBAT-12 fire at crew is opposed, and their quality does not help them duck", () => {
    const file = firing("fire chain at crew", {}, { fittings: ["veteran crew"] });
    expect(fought(file, [3, 3])).toMatchObject({ totals: [7, 6], bess: { crew: 2, body: 3 } });
    expect(fought(firing("fire grape", {}, { fittings: ["nimble"] }), [3, 3]).bess.crew).toBe(3);
    expect(fought(file, [6, 1]).bess).toMatchObject({ crew: 0, fate: "captured" });
  });

  test("SH-COMBAT-12 a character aboard takes the whole difference himself", () => {
    const file = meeting({ fittings: ["swivel 1"], orders: ["fire grape"] }, { aboard: [{ name: "Flint", dodge: 1 }] });
    expect(fought(file, [5, 6, 2]).bess).toMatchObject({ crew: 3, heroes: [{ body: 0 }] });
  });

  test("SH-SHEET-08 SH-SHEET-09 every gun that bears fires, each kind on its own die, and no other", () => {
    const fittings = ["Broadsides 2", "Fore/Aft 3", "3xSwivel 1"];
    const all = meeting({ fittings, orders: ["manoeuvre for broadside, fire"] }, { body: 6 });
    expect(fought(all, [6, 1, 6, 6]).bess.body).toBe(1);
    expect(fought(all, [1, 6, 6]).bess.body).toBe(3);
    const mixed = meeting({ fittings, orders: ["manoeuvre for broadside, fire swivels chain, fire ball"] });
    expect(fought(mixed, [6, 1, 5, 3]).bess).toMatchObject({ sail: 1, body: 2 });
  });
});

describe("alongside", () => {
  test("SH-COMBAT-13 the loser of a ramming takes the margin, and the ships lock", () => {
    const file = meeting({ body: 1, fittings: ["ram"], orders: ["ram"] }, { fittings: ["ram"], orders: ["flee"] });
    const struck = fought(file, [6, 1, 5, 2], 2);
    expect(struck).toMatchObject({ totals: [8, 3, 7, 5], range: "boarding", bess: { body: 1 } });
    expect(struck.story).toContain("locked together, and neither can move");
    expect(fought(file, [6, 1, 1, 2]).ann).toMatchObject({ body: -1, fate: "sunk" });
    expect(fought(file, [1, 6]).range).toBe("close");
  });

  test("SH-COMBAT-14 the losing crew loses the margin, and a ship with none is captured", () => {
    const file = meeting({ fittings: ["skilled boarders"], orders: ["board"] }, {}, { range: "boarding" });
    expect(fought(file, [3, 3])).toMatchObject({ totals: [7, 6], bess: { crew: 2 } });
    expect(fought(file, [2, 3])).toMatchObject({ ann: { crew: 3 }, bess: { crew: 3 } });
    expect(fought(file, [1, 6]).ann).toMatchObject({ crew: 0, fate: "captured" });
  });

  test("SH-COMBAT-14 characters fight in person, and the winner heartens his crew", () => {
    const file = meeting(
      { aboard: [{ name: "Red Beard", skill: 1 }], orders: ["board"] },
      { aboard: [{ name: "Flint" }] },
      { range: "boarding" },
    );
    expect(fought(file, [4, 3, 2, 2])).toMatchObject({
      totals: [8, 6, 6, 5],
      bess: { crew: 2, heroes: [{ body: 1 }] },
    });
  });

  test("SH-SHEET-03 a ship at 0 Body that loses her crew is taken, not sunk", () => {
    const file = meeting({ orders: ["board"] }, { body: 0 }, { range: "boarding" });
    expect(fought(file, [6, 1])).toMatchObject({
      bess: { fate: "captured" },
      story: expect.stringContaining("nobody left"),
    });
  });

  test("each of two champions adds 1", () => {
    const file = meeting(
      { aboard: [{ name: "Red" }, { name: "Black" }], orders: ["board"] },
      {},
      { range: "boarding" },
    );
    expect(fought(file, [6, 1, 6, 1, 1, 1]).totals.slice(-2)).toEqual([6, 4]);
  });

  test("a ship that strikes is captured", () => {
    expect(fought(meeting({ orders: ["strike"] }), []).ann.fate).toBe("captured");
  });

  test("after 30 rounds the fight is undecided", () => {
    const idle = { orders: Array(40).fill("hold") };
    const { story, battle } = fought(meeting(idle, idle), [], 80);
    expect(battle.fight.phases).toBe(60);
    expect(story).toMatch(/after 30 rounds, with the fight undecided.$/);
  });
});
