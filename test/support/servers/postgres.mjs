import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { POSTGRES } from "./installed.mjs";
import { account, freePort, serverFolder, until } from "./local.mjs";

export async function query(url, statement) {
  const client = new pg.Client(url).on("error", () => undefined);
  await client.connect();
  return client
    .query(statement)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** Unless it is `durable`, it does not wait for the disk. */
export async function startPostgres({ durable = false } = {}) {
  const folder = serverFolder("postgres");
  const { uid, gid } = account();
  const as = { uid, gid, cwd: folder, stdio: "ignore" };
  const data = join(folder, "data");
  execFileSync(
    join(POSTGRES, "initdb"),
    ["-D", data, "-U", "engarde", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"],
    as,
  );
  const port = await freePort();
  const urlOf = (database) => `postgres://engarde@127.0.0.1:${port}/${database}`;
  let server;
  let databases = 0;

  async function start() {
    const options = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", "", ...(durable ? [] : ["-F"])];
    server = spawn(join(POSTGRES, "postgres"), options, as);
    await until("PostgreSQL answers", () => query(urlOf("postgres"), "select 1").catch(() => false));
  }
  /** With no checkpoint, so that it starts again by recovering from its log. */
  async function crash() {
    if (server.kill("SIGQUIT")) await once(server, "exit");
  }
  await start();
  return {
    urlOf,
    pid: () => server.pid,
    start,
    crash,
    async emptyDatabase() {
      const name = `games_${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
