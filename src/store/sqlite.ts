import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect, sql } from "kysely";
import { Refusal } from "../engine/refusal.js";
import { StoreFailure } from "../host/store.js";
import type { Dialect } from "./sql-store.js";
import type { Tables } from "./tables.js";

const PATIENCE_MS = 60_000;
const SMALLEST_DATABASE = 512;

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_NOTADB: "is not an engarde database, so it has been left untouched.",
  SQLITE_CORRUPT: 'is damaged. Put back a backup, or use "engarde restore" on an export.',
  SQLITE_FULL: "cannot grow, because the disk is full. Nothing has been changed: make room, and try again.",
  SQLITE_READONLY: "is read-only, or its folder is. Nothing has been changed.",
  SQLITE_CANTOPEN: "cannot be opened. Check that you may write to it and to its folder.",
  SQLITE_IOERR: "could not be read or written: the disk may be full or failing. Nothing has been changed.",
  SQLITE_BUSY: "has been kept busy by another program for a minute. Nothing has been changed: try again.",
};

/** SQLITE_IOERR for SQLITE_IOERR_WRITE. */
function familyOf(error: unknown): string {
  return error instanceof Sqlite.SqliteError ? error.code.split("_", 2).join("_") : "";
}

function explained(error: unknown, path: string): unknown {
  const cause = CAUSES[familyOf(error)];
  if (cause) return new StoreFailure(`${path} ${cause}`);
  return error instanceof Error && "syscall" in error
    ? new StoreFailure(`Cannot use ${path}: ${error.message}.`)
    : error;
}

/** SQLite's own waiting stops the whole process, which a server cannot afford. So a writer waits here. */
async function whenFree(file: Sqlite.Database, statement: string): Promise<void> {
  const giveUp = Date.now() + PATIENCE_MS;
  for (;;) {
    file.pragma("busy_timeout = 0");
    try {
      file.exec(statement);
      return;
    } catch (error) {
      if (familyOf(error) !== "SQLITE_BUSY" || Date.now() > giveUp) throw error;
    } finally {
      file.pragma(`busy_timeout = ${PATIENCE_MS}`);
    }
    await pause(5 + Math.random() * 20);
  }
}

function openFile(path: string): Sqlite.Database {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // It will hold the secrets of the dice, so only its owner may read it.
    closeSync(openSync(path, "a", 0o600));
  }
  const found = statSync(path);
  // SQLite would take a file of one byte for an empty one, and write over it.
  if (!found.isFile() || (found.size > 0 && found.size < SMALLEST_DATABASE))
    throw new Refusal(`${path} ${CAUSES.SQLITE_NOTADB}`);
  const file = new Sqlite(path, { timeout: PATIENCE_MS });
  try {
    file.pragma("synchronous = FULL");
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

export function sqliteDialect(path: string): Dialect {
  let file: Sqlite.Database;
  try {
    file = openFile(path);
  } catch (error) {
    throw explained(error, path);
  }
  return {
    db: new Kysely<Tables>({ dialect: new SqliteDialect({ database: file }) }),
    name: path,
    beginReading: async () => {
      file.exec("begin");
    },
    // The journal is chosen only now, when the file is known to be ours. With this one, readers never wait.
    beginWriting: () => whenFree(file, "pragma journal_mode = wal; begin immediate"),
    tableNames: async (connection) => {
      const { rows } = await sql<{ name: string }>`select name from sqlite_master`.execute(connection);
      return rows.map(({ name }) => name);
    },
    backUp: async (version) => {
      const copy = `${path}.format-${version}.${Date.now()}-${process.pid}.backup`;
      closeSync(openSync(copy, "wx", 0o600));
      file.prepare("vacuum into ?").run(copy);
    },
    explain: (error) => explained(error, path),
  };
}
