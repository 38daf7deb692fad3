import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { type Folder, scratchFolder } from "../support/command-line.js";
import { everything, prose, seededGame, send } from "../support/games.js";

function amend(folder: Folder, who: string, orders: string, ...options: string[]) {
  return folder.json(
    "amend",
    "--why",
    "It came in time",
    "--orders",
    `${who}=${folder.write("fix.txt", orders)}`,
    ...options,
  );
}

test("amending one man of twelve leaves the events, keys and values of the other eleven alone", async () => {
  const folder = scratchFolder();
  const names = [..."ABCDEFGHIJKL"].map((letter) => `${letter}dam ${letter}oe`);
  await folder.text("new", "main", "--rules", "port-royale");
  await folder.text(
    "join",
    "--from",
    folder.write("roster.csv", `Name,SL,Cash\n${names.map((name) => `${name},4,500`).join("\n")}`),
  );
  for (const name of names) await send(folder, name, "Weeks 1-4: bawdy house, bet 5 x2");
  await folder.text("run", "--publish");
  const [first, ...others] = names;
  const eventsOf = async (name: string) => (await folder.json("events")).filter(({ who }) => who.includes(name));
  const all = async () => {
    const events = await folder.json("events");
    return others.map((name) => events.filter(({ who }) => who.includes(name)));
  };
  const [before, his] = [await all(), await eventsOf(first)];
  const { secret, rolls } = await folder.json("proof");

  // He is the first to roll each week, and now rolls more: any shared counter would move everyone's keys.
  const { changes } = await amend(folder, first, "Week 1: bawdy house, bet 5 x7", "--yes");
  for (const events of before) expect(events.flatMap((event) => event.rolls).length).toBeGreaterThanOrEqual(16);
  expect(await all()).toEqual(before);
  expect(await eventsOf(first)).not.toEqual(his);
  expect(changes.map(({ who }) => who)).toEqual([first]);
  expect(await folder.json("proof")).toMatchObject({ secret, rolls: { length: rolls.length + 10 } });
  expect((await folder.json("verify")).ok).toBe(true);
});

test("an amendment is shown first, then announced, and the earlier edition can still be read", async () => {
  const folder = await seededGame();
  await folder.text("ruling", "Jack", "--add", "cash=100", "--why", "A legacy");
  await send(folder, "Jack", "borrow 100\nWeek 1: rest");
  await folder.text("run", "--publish");
  const before = await everything(folder);
  const preview = await amend(folder, "Jack", "join The Sailor");
  expect(preview).toMatchObject({ committed: false, ordersOf: ["Jack Rackham"] });
  expect(await everything(folder)).toBe(before);

  expect((await amend(folder, "Jack", "join The Sailor", "--yes")).changes).toEqual(preview.changes);
  // 200, the legacy and the loan once each, less 8 for support and 5 for dues.
  expect(await folder.json("show", "Jack")).toMatchObject({ cash: 387, debt: 120, club: "The Sailor" });
  expect(await prose(folder, "report")).toMatch(
    /was amended.*"It came in time"\. The orders of Jack Rackham were changed/,
  );
  const first = await prose(folder, "report", "--edition", "1");
  expect(first).toContain("has since been amended");
  expect(first).not.toContain("The Sailor");
  expect(await folder.refusal("amend", "--why", "so", "--month", "1680-02")).toContain("Only the last month");
});

test("the open month keeps its secret, orders, joins and rulings, has them checked afresh, and loses its draft", async () => {
  const folder = await seededGame();
  await send(folder, "Jack", "join The Sailor");
  await folder.text("run", "--publish");
  const { commitment } = await folder.json("status");
  const newcomer = await folder.json("join", "Mary Read");
  await folder.text("ruling", "Anne", "--add", "cash=7", "--why", "Found in the street");
  await folder.text("ruling", "Jack", "--add", "cash=-150", "--why", "Robbed");
  await send(folder, "Jack", "Week 1: club");
  await folder.text("run");
  const anne = await folder.json("show", "Anne");

  const { lapsed, problems } = await amend(folder, "Jack", "start again\ngive 100 to Henry Morgan", "--yes");
  expect(lapsed).toEqual([expect.objectContaining({ text: expect.stringContaining("Robbed") })]);
  expect(problems).toContainEqual(expect.objectContaining({ who: "Jack Rackham", severity: "error" }));
  expect(await folder.json("status")).toMatchObject({
    commitment,
    draft: "none",
    sent: ["Jack Rackham"],
    lapsed: { length: 1 },
  });
  expect(await folder.json("show", "Mary")).toEqual(newcomer);
  expect(await folder.json("show", "Anne")).toEqual(anne);
  expect(await folder.refusal("publish")).toContain("no draft");
  await folder.text("run", "--publish");
  expect((await folder.json("verify")).ok).toBe(true);
});

test("a correction that cannot be read is refused", async () => {
  const folder = await seededGame();
  await folder.text("run", "--publish");
  const before = await everything(folder);
  const fix = folder.write("fix.txt", "Week 1: rest\nWeek 2: frobnicate the wombat");
  expect(await folder.refusal("amend", "--why", "so", "--orders", `Jack=${fix}`, "--yes")).toContain("Line 2");
  expect(await everything(folder)).toBe(before);
});

test("an amendment can bring a dead man back", async () => {
  const folder = await seededGame();
  await folder.text("ruling", "Jack", "--set", "strength=1", "--set", "constitution=1", "--why", "Ague");
  await folder.text("ruling", "Teach", "--set", "duel=Jack", "--why", "An old quarrel");
  await send(folder, "Teach", "no quarter\nDuel plan: lunge, slash");
  await send(folder, "Jack", "accept Edward Teach");
  await folder.text("run", "--publish");
  expect((await folder.json("show", "Jack")).alive).toBe(false);
  await folder.text("join", "John Ross", "--email", "jack@example.org");

  const { lapsed } = await amend(folder, "Jack", "start again\nrefuse Edward Teach", "--yes");
  expect(lapsed[0].failure).toContain("initials JR");
  await folder.text("run", "--publish");
  await folder.text("run", "--publish");
  expect((await folder.json("show", "JR")).alive).toBe(true);
  expect((await folder.json("why", "JR")).month).toBe("1680-05");
});

test("what an upgrade has changed is listed apart, and must be accepted", async () => {
  const folder = await seededGame();
  await folder.text("run", "--publish");
  // The month as a release with other dues for The Sea Monster would have stored it.
  const file = new Sqlite(folder.path("engarde.db"));
  const edition = JSON.parse(file.prepare("select document from editions").pluck().get() as string);
  edition.events.find(({ who, rule }) => who[0] === "anne-bonny" && rule === "clubs.dues").cash -= 1;
  edition.closing.cash["anne-bonny"] -= 1;
  file.prepare("update editions set document = ?").run(JSON.stringify(edition));
  file.close();
  expect((await folder.run("verify")).stdout).toContain("1680-04 does not begin where 1680-03 ended");

  const { ruleChanges, changes } = await amend(folder, "Jack", "join The Sailor");
  expect([ruleChanges, changes].map((found) => found.map(({ who }) => who))).toEqual([
    ["Anne Bonny"],
    ["Jack Rackham"],
  ]);
  expect(await folder.refusal("amend", "--why", "so", "--orders", "Jack=fix.txt", "--yes")).toContain(
    "--accept-rule-changes",
  );
  await amend(folder, "Jack", "join The Sailor", "--yes", "--accept-rule-changes");
  expect(await prose(folder, "report")).toContain("newer release of the rules");
});
