// Prints the table of docs/hosting.md: real workers, PostgreSQL and SMTP on this machine. CPU time needs Linux.
import { readdirSync, readFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { fillSite, progressOf } from "../test/support/many-games.mjs";
import { POSTGRES } from "../test/support/servers/installed.mjs";
import { until } from "../test/support/servers/local.mjs";
import { query, startPostgres } from "../test/support/servers/postgres.mjs";
import { startProcess } from "../test/support/servers/processes.mjs";
import { startSmtp } from "../test/support/servers/smtp.mjs";

const PLAYERS = 6;
const MS_A_TICK = 10;

function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  } catch {
    return [];
  }
}

/** Of these processes and their children, living or gone. */
function cpuMs(pids) {
  if (process.platform !== "linux") return Number.NaN;
  const family = readdirSync("/proc").filter((pid) => pids.includes(Number(pid)) || pids.includes(statOf(pid)[1]));
  return MS_A_TICK * family.flatMap((pid) => statOf(pid).slice(11, 15)).reduce((sum, ticks) => sum + ticks, 0);
}

async function measure(postgres, { games, due, workers }) {
  const db = await postgres.emptyDatabase();
  await fillSite(db, { games, due, players: PLAYERS });
  await query(db, "analyze");
  const size = async () => Number((await query(db, "select pg_database_size(current_database()) as size"))[0].size);
  const sizeBefore = await size();
  const mail = { letters: 0, bytes: 0 };
  const smtp = await startSmtp((raw) =>
    Object.assign(mail, { letters: mail.letters + 1, bytes: mail.bytes + raw.length }),
  );
  const running = Array.from({ length: workers }, () => startProcess(["worker", "--db", db], tmpdir(), smtp.env));
  const clocks = () => [performance.now(), cpuMs(running.map(({ pid }) => pid)), cpuMs([postgres.pid()])];
  try {
    await until("a worker has started", () => running.some(({ said }) => said.stderr.includes('"started"')));
    const before = clocks();
    await until("all the mail has come", () => mail.letters >= due * PLAYERS * 2, 3600);
    const [wall, worker, database] = clocks().map((after, at) => (after - before[at]) / due);
    while ((await progressOf(db)).unsent > 0) await pause(100);
    return [1000 / wall, worker, database, ((await size()) - sizeBefore) / due / 1024, mail.bytes / due / 1024];
  } finally {
    await Promise.all(running.map((one) => one.end("SIGTERM")));
    await smtp.stop();
  }
}

if (POSTGRES) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  const postgres = await startPostgres({ durable: true });
  console.log(
    `\nGames of ${PLAYERS}, each month with its mail. ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}.\n`,
  );
  row(
    "Games",
    "Due",
    "Workers",
    "Months a second",
    "Worker CPU, ms a month",
    "PostgreSQL CPU, ms",
    "Stored, KB",
    "Mail, KB",
  );
  row(...Array(8).fill("---"));
  try {
    for (const run of [
      { games: 100, due: 100, workers: 1 },
      { games: 100, due: 100, workers: 2 },
      { games: 1000, due: process.argv.includes("--full") ? 1000 : 100, workers: 1 },
    ])
      row(
        ...Object.values(run),
        ...(await measure(postgres, run)).map((figure) => figure.toFixed(figure < 20 ? 1 : 0)),
      );
  } finally {
    await postgres.remove();
  }
} else console.log("\nPostgreSQL is not installed, so the workers have not been measured.");
