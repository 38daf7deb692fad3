import { expect, onTestFinished, test } from "vitest";
import { type Folder, scratchFolder } from "../support/command-line.js";
import { POSTGRES } from "../support/servers/installed.mjs";
import { startPostgres } from "../support/servers/postgres.mjs";
import { engarde, expectRefusal, here, SHORT } from "./real-process.js";

const ROUNDS = SHORT ? 1 : 5;
const PLAYERS = [..."ABCDEFGHIJKLMNOPQRST"].map((letter) => `${letter}. Zane`);
const GATE = { node: ["--require", here("gate.cjs")] };

/** Twenty send orders and two publish, all let go at one moment. */
async function race(folder: Folder, round: number) {
  const game = ["--game", `race-${round}`];
  await folder.text("new", `race-${round}`, "--rules", "port-royale", "--seed", "race");
  await folder.text("join", "--from", folder.write("roster.csv", ["Name", ...PLAYERS].join("\n")), ...game);
  const pressOf = (who: string) => `${who} was here in round ${round}.`;
  const env = { GATE: folder.path(`gate-${round}`), RUNNERS: String(PLAYERS.length + 2) };
  const start = (...args: string[]) => engarde(folder, [...args, ...game], { ...GATE, env });
  const [sendings, publishings] = await Promise.all([
    Promise.all(PLAYERS.map((who) => start("orders", who, folder.write(`${who}.txt`, `Press: ${pressOf(who)}`)))),
    Promise.all([1, 2].map(() => start("run", "--publish", "--month", "1680-03"))),
  ]);

  expect(publishings.map(({ code }) => code).sort(), publishings.map(({ stderr }) => stderr).join()).toEqual([0, 1]);
  for (const loser of publishings.filter(({ code }) => code !== 0)) expectRefusal(loser, "already been published");
  const { months } = JSON.parse(await folder.text("export", "-", ...game)).contents;
  expect(months.map(({ editions }) => editions.map(({ number }) => number))).toEqual([[1], []]);
  expect(await folder.json("verify", ...game)).toMatchObject({ ok: true, months: 1 });

  const printed = JSON.stringify(await folder.json("events", "--public", "--month", "1680-03", ...game));
  return PLAYERS.map((who, at) => {
    const { code, stdout, stderr } = sendings[at];
    const filedIn = months.flatMap(({ messages }) => messages).filter(({ text }) => text.includes(pressOf(who)));
    if (code !== 0) expectRefusal(sendings[at], "March 1680 has already been published");
    else expect(stderr).toBe("");
    // An order is in the month that its receipt names and, if that month has been run, was carried out in it.
    const month = code !== 0 ? undefined : stdout.includes("March 1680") ? "1680-03" : "1680-04";
    expect(
      filedIn.map((message) => message.month),
      who,
    ).toEqual(month ? [month] : []);
    expect(printed.includes(pressOf(who)), who).toBe(month === "1680-03");
    return month ?? "refused";
  });
}

async function races(folder: Folder, database: string) {
  const tally = { "1680-03": 0, "1680-04": 0, refused: 0 };
  for (let round = 1; round <= ROUNDS; round++) for (const fate of await race(folder, round)) tally[fate]++;
  console.log(database, JSON.stringify(tally));
}

test("twenty send orders while two publish, on SQLite", () => races(scratchFolder(), "SQLite"));

test.skipIf(!POSTGRES)("twenty send orders while two publish, on PostgreSQL", async () => {
  const [folder, server] = [scratchFolder(), await startPostgres()];
  onTestFinished(server.remove);
  folder.env.ENGARDE_DB = await server.emptyDatabase();
  await races(folder, "PostgreSQL");
});
