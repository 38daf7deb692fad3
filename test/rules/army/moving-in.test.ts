import { expect, test } from "vitest";
import { addNpc, atDesk } from "../../../src/engine/desk.js";
import { seededDice } from "../../../src/engine/dice.js";
import { armyWith, commands, officer, PM, quietly, quietlyFor, summerWith } from "../../support/army.js";
import { scratchFolder } from "../../support/command-line.js";
import { Story } from "../../support/story.js";

function announced({ ruleset, state }: Story, fields: Record<string, string>) {
  const work = atDesk(ruleset, state, seededDice("desk"), (w) => addNpc(ruleset, w, "campaign", "Campaign", fields));
  return new Story(ruleset, work.state);
}

test("a summer's campaign comes in with the roster, and is fought as announced", async () => {
  const folder = scratchFolder();
  await folder.text("new", "main", "--rules", "paris", "--start", "1680-07", "--seed", "test", "--empty");
  const roster = `Name,Kind,SL,Regiment,Brigades,Armies,Fronts,Operations,Substitutes
Rene Nauze,,8,Cardinal's Guard,,,,,
Campaign,campaign,,,"1st Foot, 4th Foot and Heavy Brigade",Cavalry Division: Second Army,First Army: Holland; Second Army: Spain; frontier: Savoy,1st Division: siege; Second Division: assault; Cavalry Division: field operations; the frontier: defense,CG for 69A`;
  await folder.text("join", "--from", folder.write("roster.csv", roster));
  expect(await folder.json("show", "campaign")).toEqual({
    name: "Campaign",
    brigades: "1st Foot Brigade, 4th Foot Brigade, Heavy Brigade",
    armies: "1st Division: First Army; 2nd Division: First Army; Cavalry Division: Second Army",
    fronts: "First Army: Holland; Second Army: Spain; frontier: Savoy",
    operations: "1st Division: siege; 2nd Division: assault; Cavalry Division: field; frontier: defence",
    substitutes: "Cardinal's Guard for 69th Arquebusiers",
    volunteered: null,
  });
  await folder.text("run", "--publish");
  const told = (await folder.json("events")).map(({ text }) => text).join("\n");
  expect(told).toMatch(/Rene Nauze was with the Cardinal's Guard, \w+ battalion \(assault/);
  expect(told).toMatch(/from Holland/i);
  expect(told).not.toContain("Minister of");
  await folder.text("verify");
});

test("EL-INVEST-04 investments follow the brigades that the GM has named", () => {
  const game = announced(summerWith({ Jean: { arms: 1000 } }), {
    brigades: "Guards Brigade; 1st Foot; 2nd Foot; Heavy; Dragoon",
  });
  expect(quietlyFor(4, game).cash("Jean", "investments")).toBe(300);
});

test("in May the GM gives the number, and the Minister of War still chooses", () => {
  const may = quietly(announced(armyWith({}, { start: "1680-05", dice: { commitment: 6 } }), { brigades: "3" }));
  expect(may.events("army-organised")[0].text.match(/ Brigade/g)).toHaveLength(3);
});

test("out of summer the GM can place volunteered units on the frontier, and men with them", () => {
  const volunteered = `Heavy Brigade, third battalion of the ${PM}`;
  const game = announced(armyWith({ Rene: officer("Private") }), { volunteered }).rule("Rene", { front: PM });
  const month = quietly(game);
  expect(Object.keys(commands(month))).toEqual(
    expect.arrayContaining(["Heavy Brigade", "Crown Prince Cuirassiers", `${PM}, third battalion`]),
  );
  expect(month.events("under-fire")[0].text).toContain(`${PM}, third battalion`);
});

test.each([
  ["1680-04", { brigades: "5" }, /only from May to August/],
  ["1680-05", { brigades: "Guards Brigade" }, /only their number/],
  ["1680-05", { brigades: "9" }, /from 3 to 8 brigades/],
  ["1680-06", { brigades: "5" }, /name the brigades/],
  ["1680-06", { brigades: "Heavy, Dragoon" }, /from 3 to 8 brigades/],
  ["1680-06", { brigades: "Heavy, Dragoon, Horse Guards", operations: "1st Division: siege" }, /not in the field/],
  ["1680-06", { fronts: "Flanders" }, /Write it like "First Army: Flanders"/],
  ["1680-06", { brigades: "1st Foot, 2nd Foot, 3rd Foot", substitutes: "DG for PM" }, /only by another of foot/],
  ["1680-06", { volunteered: "Heavy Brigade" }, /in summer/],
  ["1680-03", { volunteered: "Swiss Guard" }, /no unit called/],
])("in %s the campaign cannot be given %j", (start, fields, reason) => {
  expect(() => announced(armyWith({}, { start }), fields)).toThrow(reason);
});
