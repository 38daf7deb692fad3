import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { describe, expect, test } from "vitest";
import { runCommandLine } from "../../src/cli/program.js";
import { scratchFolder } from "../support/command-line.js";

const EXAMPLE = readFileSync("test/fixtures/battle.yaml", "utf8");
const DICE = ["--dice", "5,3,4,3,6,1,5"];
const AFTER_EXAMPLE = {
  winner: "SilverHawk",
  ships: [
    { name: "Red Death", body: -1, sail: 2, crew: 3, fate: "sunk" },
    { name: "SilverHawk", body: 3, sail: 2, crew: 1, fate: "afloat" },
  ],
};

function withFile(text: string = EXAMPLE) {
  const folder = scratchFolder();
  folder.write("b.yaml", text);
  return folder;
}

describe("the example of play", () => {
  test("SH-EXAMPLE-03 SH-EXAMPLE-04 SH-EXAMPLE-05 SH-EXAMPLE-06 is replayed, with its arithmetic", async () => {
    const folder = withFile();
    expect(await folder.json("battle", "b.yaml", ...DICE)).toMatchObject(AFTER_EXAMPLE);
    const story = await folder.text("battle", "b.yaml", ...DICE);
    expect(story.match(/(?<== )\d+/g)).toEqual(["8", "5", "9", "6", "6", "5", "8"]);
    expect(story).toContain("SilverHawk: die 6 + sail 2 - bulky 1 - short-handed 1 = 6, needing 6");
  });

  test("SH-EXAMPLE-01 its ships are the ready sloop and flute", async () => {
    const file = `range: hailing\nfirst: Red Death\nships:
      - { name: Red Death, type: pirate sloop, orders: "close, fire grape at crew" }
      - { name: SilverHawk, type: flute, orders: "maneuver for broadside, fire ball" }`;
    const spelt = await withFile().text("battle", "b.yaml", ...DICE);
    expect(
      (await withFile(file).text("battle", "b.yaml", ...DICE)).replace(/ \((sloop|flute)\)/g, "").split(/\s+/),
    ).toEqual(spelt.split(/\s+/));
  });

  test.each([
    ["British spelling", EXAMPLE.replace("maneuverable", "manoeuvrable").replace("maneuver ", "manœuvre ")],
    [
      "capitals and Windows line ends",
      `\ufeff${EXAMPLE.replace(/^[ -]*[a-z]+:|\[.*|- [cm].*/gm, (part) => part.toUpperCase())}`.replaceAll(
        "\n",
        "\r\n",
      ),
    ],
    [
      "the text's own layout",
      EXAMPLE.replaceAll("crew: ", "Crew/Min Crew: ").replace(/[[\]]/g, "").replace("2x s", "2xS"),
    ],
    ["quoted figures", EXAMPLE.replace("body: 1", 'body: "1"').replace("3/2", "3 / 2").replace("2x", "2 ×")],
  ])("reads the same in %s", async (_, text) => {
    expect(await withFile(text).json("battle", "b.yaml", ...DICE)).toMatchObject(AFTER_EXAMPLE);
  });
});

test("SH-SHEET-01 SH-SHEET-02 SH-SHEET-05 a sheet has details and an archetype, and Body follows tonnage or masts", async () => {
  const folder = withFile(`ships:
    - { name: Ann, archetype: Indiaman, details: Painted red., tonnage: 450, masts: 3, crew: 4/2, fittings: extra cargo }
    - { name: Bess, masts: 2, crew: 2 }`);
  const story = (await folder.text("battle", "b.yaml")).replace(/\s+/g, " ");
  expect(story).toContain(
    "Ann (Indiaman): body 4, sail 3, crew 4/2 (40 to 80 men), cargo 5; extra cargo. Painted red.",
  );
  expect(story).toContain("Bess: body 2, sail 2, crew 2/1");
});

test("a seed gives the same fight again, and the odds sum to 1", async () => {
  const folder = withFile("ships: [sloop, brigantine]");
  const once = await folder.json("battle", "b.yaml");
  expect(await folder.json("battle", "b.yaml", "--seed", once.seed)).toEqual(once);
  const { trials, wins, undecided } = await folder.json("battle", "b.yaml", "--trials", "200");
  expect(trials).toBe(200);
  expect(wins.Sloop + wins.Brigantine + undecided).toBeCloseTo(1, 10);
});

describe("--play", () => {
  const play = ["battle", "b.yaml", "--play", "red", "--json"];

  test("takes a round's orders at a time, and asks again after one that cannot be obeyed", async () => {
    const { stdout, stderr } = await withFile().pipe(
      "board\nfier\nclose, fire ball\n",
      ...play,
      "--dice",
      "5,3,4,6,1,6",
    );
    expect(stderr).toMatch(/Boarders need boarding range.*Did you mean "fire"/s);
    expect(JSON.parse(stdout).ships).toMatchObject([{ fate: "sunk" }, { body: 1, crew: 3 }]);
  });

  test("leaves the fight to her captain when the input ends", async () => {
    const { stdout } = await withFile().pipe("", ...play, ...DICE);
    expect(JSON.parse(stdout)).toMatchObject(AFTER_EXAMPLE);
  });
});

describe("bad input", () => {
  test.each([
    ["bulky", "bulkey", /line 17: There is no fitting called "bulkey". Did you mean "bulky"\?/],
    ["broadsides 2", "brodsides 2", /line 17: .*Did you mean "broadsides 2"\?/],
    ["broadsides 2", "broadsides", /line 17: .*needs the most damage/],
    ["bulky", "bulky, maneuverable", /line 17: A ship cannot have both/],
    ["body: 3", "body: 7", /line 14: .*body: .*from 0 to 6, not 7/],
    ["body: 3", "body: -1", /line 14: .*body: .*from 0 to 6, not -1/],
    ["3/2", "9/2", /line 16: .*from 0 to 6/],
    ["body: 3", "bdoy: 3", /line 14: There is no "bdoy".*Did you mean "body"/],
    ["close, fire grape at crew", "board", /line 12: Red Death cannot obey.*the enemy is at hailing range/],
    ["close, fire grape at crew", "ram", /line 12: .*from close range to boarding/],
    ["close, fire grape at crew", "close, flee", /line 12: .*one move a round/],
    ["close, fire grape at crew", "don't fire", /line 12: .*"dont" is not part of any order/],
    ["fire grape at crew", "fire ball at sails", /line 12: .*Ball only harms the hull/],
    ["for broadside", "for fore/aft", /line 19: .*She has no fore\/aft guns/],
    ["first: Red Death", "first: Red Daeth", /line 4: .*Did you mean "Red Death"/],
    ["name: SilverHawk", "name: red death", /Both ships are called/],
    ["body: 3", "type: galeon", /line 14: .*Did you mean "galleon"/],
  ])("%s as %s", async (sound, slip, message) => {
    expect(await withFile(EXAMPLE.replace(sound, slip)).refusal("battle", "b.yaml")).toMatch(message);
  });

  test("too few dice names the roll that was wanted next", async () => {
    const folder = withFile();
    expect(await folder.refusal("battle", "b.yaml", "--dice", "5,3,4,3")).toContain("SilverHawk's roll to manoeuvre");
    expect(await folder.refusal("battle", "b.yaml", "--dice", "5,7")).toContain('"7" is not one');
    expect((await folder.run("battle", "b.yaml", ...DICE, "--trials", "5")).code).toBe(2);
  });
});

test("--play lets go of an input that stays open, as a terminal's does", async () => {
  const input = new PassThrough();
  input.write("close, fire grape at crew\r\n");
  const quiet = { write: () => true };
  const terminal = { cwd: withFile().cwd, env: {}, stdin: () => input, stdout: quiet, stderr: quiet };
  expect(await runCommandLine(["battle", "b.yaml", "--play", "red", ...DICE], terminal)).toBe(0);
  expect(input.destroyed).toBe(true);
});
