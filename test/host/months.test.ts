import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/command-line.js";
import { everything, portRoyaleGame, prose, seededGame, send } from "../support/games.js";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const GAMBLER = "Week 1: bawdy house, bet 5 x3\nWeek 2: court Molly Malone";

test("Jack joins The Sailor, consumes and carouses: 6 SP, 159 doubloons, and a line for each", async () => {
  const folder = await seededGame();
  await send(folder, "Jack", "join The Sailor\nconsumption 2\nWeeks 1-4: club, carouse");
  await folder.text("run", "--publish");
  expect(await folder.json("show", "JR")).toMatchObject({ name: "Jack Rackham", sl: 4, cash: 159, club: "The Sailor" });
  const { sp, cash } = await folder.json("why", "Jack");
  const amounts = ({ lines }) => lines.map(({ amount }) => amount).sort((a, b) => a - b);
  expect([sp.total, amounts(sp)]).toEqual([6, [-2, 1, 1, 1, 1, 2, 2]]);
  expect([cash.opening, cash.closing, amounts(cash)]).toEqual([200, 159, [-20, -5, -4, -4, -4, -4]]);
});

test("six characters play three months from order files, to a gazette and six private reports each", async () => {
  const folder = await seededGame();
  for (const month of ["1680-03", "1680-04", "1680-05"]) {
    const orders = resolve("data/demo/port-royale", month);
    const men = readdirSync(orders).map((file) => file.replace(".txt", ""));
    for (const who of men) await folder.run("orders", who, resolve(orders, `${who}.txt`), "--month", month);
    expect((await folder.json("status")).missing).toEqual([]);
    await folder.text("run");
    await folder.text("publish", "--month", month);
    expect(await folder.text("report")).toContain((await folder.json("status")).commitment);
    expect(men).toHaveLength(6);
    for (const who of men) expect(await folder.text("report", "--for", who)).toContain("In hand at the end");
  }
  expect(await folder.json("verify")).toMatchObject({ ok: true, months: 3 });
});

test("each die of a proof can be worked out from the secret that was committed to before any order", async () => {
  const folder = await portRoyaleGame();
  const { commitment } = await folder.json("status");
  await send(folder, "Jack", GAMBLER);
  await folder.text("run", "--publish");
  const proof = await folder.json("proof");
  expect(sha256(proof.secret)).toBe(commitment);
  expect(proof.rolls.map(({ key }) => key)).toContain("1680-03/week-2/court/jack-rackham/1");
  for (const { key, sides, value } of proof.rolls)
    expect(value, key).toBe(1 + (Number.parseInt(sha256(`${proof.secret}:${key}`).slice(0, 12), 16) % sides));

  const player = scratchFolder();
  const check = async (content: string, ...options: string[]) =>
    player.run("verify", player.write("proof", content), ...options);
  const [first, ...rest] = proof.rolls;
  const forged = await check(
    JSON.stringify({ ...proof, rolls: [{ ...first, value: (first.value % first.sides) + 1 }, ...rest] }),
  );
  expect([forged.code, forged.stdout]).toEqual([1, expect.stringContaining(first.key)]);
  expect((await check(JSON.stringify(proof), "--commitment", commitment.toUpperCase())).code).toBe(0);
  expect((await check(await folder.text("proof"), "--commitment", commitment)).code).toBe(0);
  expect((await check(JSON.stringify(proof), "--commitment", sha256("another"))).code).toBe(1);
  expect((await check(JSON.stringify({ ...proof, secret: "other", rolls: [] }))).code).toBe(1);
  expect((await check(JSON.stringify(proof).slice(0, 200))).stderr).toContain("cut short");
  expect(readdirSync(player.cwd)).toEqual(["proof"]);
});

test("no secret is shown before its time, or to anyone but its owner", async () => {
  const folder = await portRoyaleGame();
  await send(folder, "Jack", GAMBLER);
  await folder.text("run");
  const { game, months } = JSON.parse(await everything(folder)).contents;
  const { secret, privateRoot } = months[0].secrets;
  const own = sha256(`${privateRoot}/jack-rackham`);
  const outputs = async (...commands: string[][]) => {
    let all = "";
    for (const command of commands) all += (await folder.run(...command)).stdout;
    return all;
  };
  const forAnne = [
    ["status"],
    ["report"],
    ["events", "--json"],
    ["proof"],
    ["report", "--for", "Anne"],
    ["proof", "--for", "Anne"],
  ];
  const forJack = [
    ["report", "--for", "Jack"],
    ["proof", "--for", "Jack"],
  ];
  const shown = (text: string) => [secret, own, privateRoot, game.hiddenSecret].filter((one) => text.includes(one));
  expect(shown(await outputs(...forAnne, ...forJack))).toEqual([]);
  expect(await folder.text("show", "Jack")).toContain(sha256(own));
  await folder.text("publish");
  expect(shown(await outputs(...forAnne))).toEqual([secret]);
  expect(shown(await outputs(...forJack))).toEqual([own]);
  expect(await folder.json("proof", "--for", "Jack")).toMatchObject({ commitment: sha256(own), secret: own });
});

test("a seed decides every secret, and the reports warn of it", async () => {
  const [one, other, unseeded] = [await seededGame(), await seededGame(), await portRoyaleGame()];
  for (const folder of [one, other, unseeded]) {
    await send(folder, "Jack", GAMBLER);
    await folder.text("run", "--publish");
  }
  expect(await one.text("report", "--for", "Jack")).toBe(await other.text("report", "--for", "Jack"));
  expect(await prose(one, "report")).toContain("dice are predictable");
  expect(await prose(unseeded, "report")).not.toContain("predictable");
  expect((await one.json("proof")).secret).not.toBe((await unseeded.json("proof")).secret);
});

test("a later order makes the draft stale; running again lists what changed, and the gazette says so", async () => {
  const folder = await seededGame();
  await send(folder, "Jack", "Week 1: rest");
  expect((await folder.json("run")).changes).toBeNull();
  expect((await folder.json("run")).changes).toEqual([]);
  expect((await folder.json("show", "Jack")).cash).toBe(200);

  await send(folder, "Jack", "join The Sailor");
  expect(await folder.refusal("publish")).toContain("stale");
  expect(await prose(folder, "report")).toContain("This draft is stale");
  const { changes } = await folder.json("run");
  expect(changes.map(({ who }) => who)).toEqual(["Jack Rackham"]);
  expect(changes[0].outcome).toEqual(
    expect.arrayContaining(["Cash: 187, in place of 192", "Club: The Sailor, in place of none"]),
  );
  await folder.text("publish");
  expect(await prose(folder, "report")).toContain(
    "Orders for Jack Rackham were filed or changed after the GM had run a draft",
  );
  expect(await folder.refusal("publish", "--month", "1680-03")).toContain("already been published");
});

test("--check stores nothing, and with an error the sound orders still stand", async () => {
  const folder = await seededGame();
  const before = await everything(folder);
  const orders = "join The Slimy Deck\nWeek 1: practise cutlass";
  expect((await folder.pipe(orders, "orders", "Jack", "--check")).code).toBe(1);
  expect(await everything(folder)).toBe(before);

  const { code, stdout } = await folder.pipe(orders, "orders", "Jack", "-", "--json");
  const receipt = JSON.parse(stdout);
  expect([code, receipt.weeks.map(({ action }) => action)]).toEqual([1, ["practice", null, null, null]]);
  expect(receipt.problems).toContainEqual(expect.objectContaining({ severity: "error", line: 1 }));
  const status = await folder.json("status");
  expect(status.sent).toEqual(["Jack Rackham"]);
  expect(status.problems).toContainEqual(expect.objectContaining({ who: "Jack Rackham", severity: "error" }));
});

test("a man whose message held no order is still missing", async () => {
  const folder = await seededGame();
  expect((await folder.pipe("As we discussed on the phone.", "orders", "Jack")).code).toBe(1);
  expect((await folder.json("status")).missing).toContain("Jack Rackham");
});

test("events are filtered for their reader", async () => {
  const folder = await seededGame();
  await send(folder, "Jack", "Week 1: GM: Where is the treasure?");
  await folder.text("run");
  const mentions = async (...options: string[]) => (await prose(folder, "events", ...options)).includes("the treasure");
  expect([
    await mentions(),
    await mentions("--for", "Jack"),
    await mentions("--for", "Anne"),
    await mentions("--public"),
  ]).toEqual([true, true, false, false]);
});

test("a proof may be pasted with its code fence", async () => {
  const folder = await seededGame();
  await folder.text("run", "--publish");
  const [{ rolls }, fence] = [await folder.json("proof"), "```"];
  for (const proof of [await folder.text("proof"), await folder.text("proof", "--json")]) {
    const pasted = folder.write("pasted.txt", `${fence}text\n${proof}${fence}\n`);
    expect(await folder.json("verify", pasted)).toMatchObject({ ok: true, rolls: rolls.length });
  }
});
