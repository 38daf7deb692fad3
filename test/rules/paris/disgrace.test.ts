import { expect, test } from "vitest";
import { gazetteOf } from "../../support/army.js";
import { parisWith, sheetOf } from "../../support/paris.js";

const knave = { disgrace: "crime", knave: true };
const ninon = { mistresses: { Ninon: { sl: 4 } } };

test("EL-DISGRACE-01 DB-MONEY-05 EL-DISGRACE-04 a default is a disgrace, which ends when he has paid", () => {
  const month = parisWith({ Jean: { cash: 50, loans: "110 due 1680-03" } }).play();
  expect(month.show("Jean").disgrace).toBe("debt");
  expect(month.news()).toContain("costs him 1 social level");
  expect(month.play().events("disgrace")).toEqual([]);
  expect(month.rule("Jean", { cash: 500 }).play().show("Jean")).toMatchObject({ disgrace: null, debt: 0 });
});

test("EL-DISGRACE-01 a duel within one regiment disgraces both men, and the regiment expels them", () => {
  const marine = { regiment: "Royal Marines" };
  const game = parisWith({ Jean: { ...marine, mistress: "Ninon" }, Luc: marine }, ninon);
  const month = game.play({ Luc: "Week 1: court Ninon" }, { "court/": 6 }).play({ Jean: "challenge Luc" }).play();
  for (const name of ["Jean", "Luc"]) expect(month.show(name)).toMatchObject({ disgrace: "duel", regiment: null });
});

test("EL-DISGRACE-01 leaving a mistress is a disgrace only if she is with child", () => {
  const after = (pregnant: boolean, orders: string, dice = {}) =>
    parisWith({ Jean: { mistress: "Ninon" } }, { mistresses: { Ninon: { sl: 4, pregnant }, Odile: { sl: 4 } } })
      .play({ Jean: orders }, dice)
      .show("Jean").disgrace;
  expect(after(false, "leave mistress")).toBe(null);
  expect(after(true, "leave mistress")).toBe("abandonment");
  expect(after(true, "Week 1: court Odile", { "court/": 6 })).toBe("abandonment");
});

test("EL-DISGRACE-01 EL-DISGRACE-03 DB-DISGRACE-01 a conviction costs a level, his post, his regiment and his mistress", () => {
  const jean = { sl: 8, title: "Chevalier", appointment: "Commissioner", regiment: "Royal Marines", mistress: "Ninon" };
  const convicted = parisWith({ Jean: jean }, ninon).rule("Jean", { disgrace: "crime" });
  expect(convicted.show("Jean")).toMatchObject({ sl: 7, appointment: null, regiment: null, mistress: null });
  expect(convicted.rule("Jean", { disgrace: null }).show("Jean").disgrace).toBe(null);
});

test("a man who joins in disgrace does not pay for it a second time", () => {
  expect(parisWith({ Jean: { sl: 8, disgrace: "crime, duel" } }).show("Jean")).toMatchObject({
    sl: 8,
    disgrace: "duel, crime",
  });
});

test("EL-DISGRACE-02 the two best clubs and the shylock are closed to him", () => {
  const shamed = { sl: 12, disgrace: "other" };
  const game = parisWith({ Jean: shamed, Luc: shamed, Marc: { ...shamed, club: "Hunter's" } });
  const month = game.play({ Jean: "join Bothwell's\nborrow 100", Luc: "join Blue Gables" });
  expect(month.setbacks("Jean")).toContain("Bothwell's will not have a man in disgrace. You could join Blue Gables.");
  expect(month.setbacks("Jean")).toContain("lends nothing to a man in disgrace");
  expect(["Jean", "Luc", "Marc"].map((name) => month.show(name).club)).toEqual([null, "Blue Gables", null]);
});

test("EL-DISGRACE-03 he is thrown out of a party unless he is invited by name", () => {
  const game = parisWith({ Jean: { disgrace: "other" }, Luc: { club: "Red Phillips" } });
  const guests = (party: string) =>
    game.play({ Jean: "Week 1: attend party of Luc", Luc: `Week 1: ${party}` }).events("party")[0]?.who;
  expect([guests("host party"), guests("host party, invite Jean")]).toEqual([["luc"], ["luc", "jean"]]);
});

test("DB-STATUS-04 a knave is a commoner until he is redeemed", () => {
  const game = parisWith({ Jean: knave });
  expect(game.show("Jean").class).toBe("commoner");
  expect(game.rule("Jean", { disgrace: null }).show("Jean")).toMatchObject({ class: "gentleman", knave: false });
});

test("DB-DISGRACE-03 a knave has -2 to court", () => {
  const won = (die: number) =>
    parisWith({ Jean: knave }, ninon).play({ Jean: "Week 1: court Ninon" }, { "court/": die }).show("Jean").mistress;
  expect([won(4), won(5)]).toEqual([null, "Ninon"]);
});

test("DB-DISGRACE-03 a knave has -2 to apply for a post", () => {
  // Level 8 is six above the base of the Marines, and needs a 2.
  const joined = (die: number) =>
    parisWith({ Jean: { ...knave, sl: 8 } })
      .play({ Jean: "join Royal Marines" }, { "application/": die })
      .show("Jean").regiment;
  expect([joined(3), joined(4)]).toEqual([null, "Royal Marines"]);
  const hopeful = { sl: 8, title: "Chevalier" };
  const post = (fields: object) =>
    parisWith({ Jean: { ...hopeful, ...fields } })
      .play({ Jean: "apply for Commissioner of Public Safety" }, { "application/": 6 })
      .show("Jean").appointment;
  expect([post({}), post(knave)]).toEqual(["Commissioner of Public Safety", null]);
});

test("DB-DISGRACE-04 toadying with a knave costs his level, as guest or as host", () => {
  const club = { club: "Red Phillips" };
  const orders = { Jean: "Week 1: toady to Luc", Luc: "Week 1: club, receive Jean" };
  expect(
    parisWith({ Jean: {}, Luc: { ...club, ...knave, sl: 7 } })
      .play(orders)
      .status("Jean", "disgrace"),
  ).toBe(-7);
  expect(
    parisWith({ Jean: { ...knave, sl: 3 }, Luc: club })
      .play(orders)
      .status("Luc", "disgrace"),
  ).toBe(-3);
});

test("DB-DISGRACE-05 anyone may challenge a knave unmet, and beats him as an enemy", () => {
  const months = [
    parisWith({ Jean: { strength: 18 }, Luc: { ...knave, strength: 5 } }).play({ Jean: "challenge Luc" }),
  ];
  months.push(months[0].play());
  expect(months[0].status("Jean", "duels") + months[1].status("Jean", "duels")).toBe(5);
});

test("DB-DISGRACE-05 a knave's challenge may be ignored without loss", () => {
  // Two idle months take Jean to level 6, and refusing costs half of it.
  const refusing = (luc: object) =>
    parisWith({ Jean: { sl: 8 }, Luc: { ...luc, mistress: "Ninon" } }, ninon)
      .play({ Jean: "Week 1: court Ninon" }, { "court/": 6 })
      .play({ Luc: "challenge Jean" })
      .play({ Jean: "refuse" })
      .status("Jean", "duels");
  expect([refusing({}), refusing(knave)]).toEqual([-3, 0]);
});

test("the gazette lists those in disgrace, and each man's sheet gives his cure", () => {
  const game = parisWith({ Jean: { disgrace: "debt, duel" }, Luc: { knave: true }, Marc: {} });
  expect(gazetteOf(game)).toMatch(
    /"Jean","unpaid debts and a duel with a comrade[^"]*"\],\["Luc, a knave","conduct unbecoming"\]\]/,
  );
  expect(sheetOf(game, "Jean")).toContain("pay what is overdue and serve at the front until the end of February 1681");
  expect(sheetOf(game, "Marc")).not.toContain("disgrace");
  expect(game.play({ Luc: "return to town" }).setbacks("Luc")).toMatch(/not at the front/);
});
