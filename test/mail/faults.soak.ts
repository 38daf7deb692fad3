import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/command-line.js";
import { fillSite, progressOf } from "../support/many-games.mjs";
import { POSTGRES } from "../support/servers/installed.mjs";
import { until } from "../support/servers/local.mjs";
import { query, startPostgres } from "../support/servers/postgres.mjs";
import { startProcess } from "../support/servers/processes.mjs";
import { startSmtp } from "../support/servers/smtp.mjs";

const [GAMES, KILLS, CRASHES] = process.env.SOAK === "short" ? [24, 4, 1] : [200, 12, 2];
const [WORKERS, PLAYERS] = [4, 3];
const LETTERS = GAMES * PLAYERS * 2;
const PATIENCE = 900;

test.skipIf(!POSTGRES)(
  `${GAMES} games fall due together, while workers are killed and PostgreSQL crashes`,
  async () => {
    const postgres = await startPostgres({ durable: true });
    onTestFinished(postgres.remove);
    const db = await postgres.emptyDatabase();
    await fillSite(db, { games: GAMES, players: PLAYERS });

    /** The Message-ID of every copy that has come, by its address and kind. */
    const delivered = new Map<string, string[]>();
    const smtp = await startSmtp((raw, [to]) => {
      const header = (name: string) => new RegExp(`^${name}:\\s+(\\S+)`, "im").exec(raw.toString())[1];
      const key = `${to} ${header("X-Engarde-Letter")}`;
      delivered.set(key, [...(delivered.get(key) ?? []), header("Message-ID")]);
    });
    onTestFinished(smtp.stop);

    const folder = scratchFolder();
    const startWorker = () =>
      startProcess(["worker", "--db", db], folder.cwd, { ...smtp.env, ENGARDE_POLL_SECONDS: "2" });
    const workers = Array.from({ length: WORKERS }, startWorker);
    const killed = [];
    onTestFinished(async () => void (await Promise.all(workers.map((one) => one.end("SIGKILL")))));
    const isUp = (worker) => worker.said.stderr.includes('"started"');
    const allUp = () => until("the workers have started", () => workers.every(isUp), PATIENCE);

    // Faults come at even steps through the work, so that they fall among the months and among the mail at any speed.
    const begun = performance.now();
    const faults = [];
    for (let fault = 1; fault <= KILLS; fault++) {
      let progress: { published: number };
      const isTime = async () => {
        progress = await progressOf(db);
        return progress.published / GAMES + delivered.size / LETTERS >= (1.8 * fault) / (KILLS + 1);
      };
      await until(`fault ${fault} is due`, isTime, PATIENCE);
      faults.push(`${progress.published}/${delivered.size}`);
      const at = Math.max(
        0,
        workers.findIndex((one, nth) => nth >= fault % WORKERS && isUp(one)),
      );
      killed.push(workers[at]);
      await workers[at].end("SIGKILL");
      if (fault % (KILLS / CRASHES) === 2) {
        // One that begins while the database is down gives up, as it should, so only those at work meet the crash.
        await until("the others have started", () => workers.every((one) => one.hasEnded() || isUp(one)), PATIENCE);
        await postgres.crash();
        await postgres.start();
      }
      workers[at] = startWorker();
    }
    const isDone = async () => {
      const { published, unsent } = await progressOf(db);
      return published === GAMES && unsent === 0;
    };
    await until("all is published and sent", isDone, PATIENCE);
    const seconds = Math.round((performance.now() - begun) / 1000);
    await allUp();
    for (const worker of workers) expect(await worker.end("SIGTERM"), worker.said.stderr.slice(-3000)).toBe(0);

    const tally = (column: string, table: string) =>
      query(db, `select ${column} as value, count(*)::int from ${table} group by 1`);
    expect(await tally("open_month", "games")).toEqual([{ value: "1680-04", count: GAMES }]);
    expect(await tally("month || ' ' || number", "editions")).toEqual([{ value: "1680-03 1", count: GAMES }]);
    expect(await tally("status", "outbox")).toEqual([{ value: "sent", count: LETTERS }]);
    expect(delivered.size).toBe(LETTERS);
    expect([...delivered.values()].filter((ids) => new Set(ids).size > 1)).toEqual([]);
    const log = [...killed, ...workers].map(({ said }) => said.stderr).join("");
    const claimed = log.match(/"game":"[^"]+"(?=.*"month published")/g);
    expect(new Set(claimed).size).toBe(claimed.length);
    expect(await folder.json("verify", "--db", db, "--game", `game-${GAMES - 1}`)).toMatchObject({
      ok: true,
      months: 1,
    });

    const repeats = [...delivered.values()].flat().length - LETTERS;
    const failed = log.match(/"chore failed"/g)?.length ?? 0;
    console.log({
      GAMES,
      LETTERS,
      KILLS,
      CRASHES,
      seconds,
      repeats,
      failed,
      "months/letters at each kill": faults.join(" "),
    });
  },
);
