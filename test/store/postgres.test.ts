import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MIGRATIONS, type Migration } from "../../src/store/migrations.js";
import { postgresDialect } from "../../src/store/postgres.js";
import { sqlStore } from "../../src/store/sql-store.js";
import { OUR_FORMAT } from "../../src/store/upgrading.js";
import { scratchFolder } from "../support/command-line.js";
import { everything, seededGame, send } from "../support/games.js";
import { answerTo, invitedGame, SCHEDULE } from "../support/post.js";
import { POSTGRES } from "../support/servers/installed.mjs";
import { freePort, until } from "../support/servers/local.mjs";
import { query, startPostgres } from "../support/servers/postgres.mjs";
import { startProcess } from "../support/servers/processes.mjs";
import { mailContract } from "./mail-contract.js";
import { startGame, storeContract } from "./store-contract.js";

describe.skipIf(!POSTGRES)("PostgreSQL", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.remove());

  const emptyDatabase = async () => {
    const url = await server.emptyDatabase();
    return () => sqlStore(postgresDialect(url));
  };
  storeContract(emptyDatabase);
  mailContract(emptyDatabase);

  test("a game goes from SQLite to PostgreSQL and back, and plays the same in each", async () => {
    const [folder, db] = [await seededGame(), await server.emptyDatabase()];
    await folder.text("schedule", SCHEDULE);
    await folder.text("run", "--publish");
    await send(folder, "Jack", "Week 1: court Molly\nWeek 2: bawdy house");
    await folder.text("export", "out.json");
    await folder.text("restore", "out.json", "--db", db);
    const { contents } = JSON.parse(await everything(folder));
    expect(JSON.parse(await folder.text("export", "-", "--db", db)).contents).toEqual(contents);
    for (const where of [db, "engarde.db"]) await folder.text("run", "--publish", "--db", where);
    await folder.text("export", "back.json", "--db", db);
    await folder.text("restore", "back.json", "--db", "back.db");
    for (const where of [db, "back.db"])
      expect(await folder.json("events", "--db", where)).toEqual(await folder.json("events"));
    expect(await folder.json("verify", "--db", "back.db")).toMatchObject({ ok: true, months: 2 });
  });

  test("a worker takes a month and its mail from the job queue, and stops cleanly", async () => {
    const db = await server.emptyDatabase();
    const { folder, last, receive, to } = await invitedGame({ ENGARDE_DB: db });
    await folder.text("schedule", SCHEDULE, "--publish");
    await receive(answerTo(last("jack"), "Week 1: rest"));
    const port = await freePort();
    // It looks for dropped work once an hour, so only the jobs booked with each change can wake it.
    const worker = startProcess(["worker", "--port", String(port)], folder.cwd, {
      ...folder.env,
      ENGARDE_POLL_SECONDS: "3600",
    });
    onTestFinished(async () => void (await worker.end("SIGKILL")));
    await until("the worker has started", () => worker.said.stderr.includes("started"));
    await folder.text("extend", new Date(Date.now() + 3000).toISOString());
    await until("all have their reports", () => ["jack", "anne", "henry"].every((one) => to(one, /Report/).length > 0));
    expect(await (await fetch(`http://127.0.0.1:${port}/health`)).json()).toEqual({
      ok: true,
      mailbox: "none",
      overdue: 0,
    });
    expect(await worker.end("SIGTERM")).toBe(0);
    const log = worker.said.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(log.filter(({ msg }) => msg === "month published")).toMatchObject([{ game: "main", month: "1680-03" }]);
    expect(log.at(-1).msg).toBe("stopped");
  });

  test("a migration copies the tables first, and one that fails leaves nothing behind", async () => {
    const url = await server.emptyDatabase();
    const old = await sqlStore(postgresDialect(url));
    await startGame(old);
    await old.close();
    const addColumn: Migration = (db) => db.schema.alterTable("games").addColumn("motto", "text").execute();
    const open = (...more: Migration[]) =>
      sqlStore(postgresDialect(url), { ...OUR_FORMAT, migrations: [...MIGRATIONS, ...more] });
    await expect(open(addColumn, addColumn)).rejects.toThrow("motto");
    await (await open(addColumn)).close();
    const backups = await query(url, "select nspname from pg_namespace where nspname like 'engarde_backup_%'");
    expect(backups).toHaveLength(1);
    const [copied] = await query(url, `select * from ${backups[0].nspname}.games`);
    expect([copied.id, "motto" in copied]).toEqual(["main", false]);
    expect(await scratchFolder().refusal("status", "--db", url)).toContain("newer release");
  });

  test("a database that cannot be used is explained, without its password", async () => {
    const [folder, foreign] = [scratchFolder(), await server.emptyDatabase()];
    await query(foreign, "create table games (score integer)");
    const refusals = [
      [foreign, "not an engarde database"],
      [server.urlOf("nowhere"), "does not exist"],
      [server.urlOf("postgres").replace("engarde@", "stranger@"), "did not accept the user"],
      [`postgres://engarde@127.0.0.1:${await freePort()}/games`, "cannot be reached"],
      ["postgres:///games", "needs a host"],
    ];
    for (const [url, cause] of refusals) {
      const said = await folder.refusal("status", "--db", url.replace("@", ":doubloon@"));
      expect(said).toContain(cause);
      expect(said).not.toContain("doubloon");
    }
    expect(await query(foreign, "select from pg_namespace where nspname = 'graphile_worker'")).toEqual([]);
  });
});
