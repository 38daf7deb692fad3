import { sql } from "kysely";
import { Refusal } from "../engine/refusal.js";
import type { Chore, Hand, Running } from "../host/chores.js";
import type { Records, Store } from "../host/store.js";
import { characters, editions, games, messages, months } from "./game-records.js";
import { type Book, chores, inbox, outbox, timetables, tokens } from "./mail-records.js";
import { MIGRATIONS, type Migration } from "./migrations.js";
import { pollChores } from "./polling.js";
import type { Database } from "./tables.js";
import { applications, passes } from "./visitor-records.js";

interface JobQueue {
  install(): Promise<void>;
  /** Within the transaction, and in place of any earlier booking of the same chore. */
  book(connection: Database, chore: Chore, at: string): Promise<void>;
  work(hand: Hand): Promise<Running>;
}

/** All that differs from one database to another. */
export interface Dialect {
  readonly db: Database;
  /** What messages call the database. Never a password. */
  readonly name: string;
  beginReading(connection: Database): Promise<void>;
  /** Returns once no other writer holds the lock of this name. */
  beginWriting(connection: Database, lock: string): Promise<void>;
  tableNames(connection: Database): Promise<string[]>;
  /** Called before a database of an older format is changed. */
  backUp(version: number): Promise<void>;
  /** A refusal for a failure that the operator can mend, such as a full disk. Anything else comes back as it is. */
  explain(error: unknown): unknown;
  readonly queue?: JobQueue;
}

/** No game's id has a space in it. */
const MIGRATION_LOCK = "engarde migrations";

function recordsOn({ queue }: Dialect, db: Database): Records {
  const book: Book | undefined = queue && ((chore, at) => queue.book(db, chore, at));
  return {
    games: games(db),
    months: months(db),
    characters: characters(db),
    messages: messages(db),
    editions: editions(db),
    outbox: outbox(db, book),
    inbox: inbox(db),
    tokens: tokens(db),
    timetables: timetables(db, book),
    chores: chores(db),
    passes: passes(db),
    applications: applications(db),
  };
}

/** Kysely's own transactions begin with a plain BEGIN, which fails when two SQLite processes read and then write. */
async function transaction<T>(dialect: Dialect, lock: string | null, work: (db: Database) => Promise<T>): Promise<T> {
  try {
    return await dialect.db.connection().execute(async (connection) => {
      try {
        await (lock === null ? dialect.beginReading(connection) : dialect.beginWriting(connection, lock));
        const result = await work(connection);
        await sql`commit`.execute(connection);
        return result;
      } catch (error) {
        // After some failures the database has rolled back already, and the first error is the one to report.
        await sql`rollback`.execute(connection).catch(() => undefined);
        throw error;
      }
    });
  } catch (error) {
    throw dialect.explain(error);
  }
}

async function formatOf(dialect: Dialect, db: Database, newest: number): Promise<number> {
  const tables = await dialect.tableNames(db);
  if (tables.length === 0) return 0;
  if (!tables.includes("engarde_format"))
    throw new Refusal(`${dialect.name} is not an engarde database, so it has been left untouched.`);
  const { version } = await db.selectFrom("engarde_format").select("version").executeTakeFirstOrThrow();
  if (version <= newest) return version;
  throw new Refusal(
    `${dialect.name} is from a newer release (format ${version}; this one reads up to ${newest}), so it has been left untouched. Upgrade engarde-host to open it.`,
  );
}

async function migrate(dialect: Dialect, migrations: readonly Migration[]): Promise<void> {
  const newest = migrations.length;
  const found = await transaction(dialect, null, (db) => formatOf(dialect, db, newest));
  if (found === newest) return;
  if (found > 0) await dialect.backUp(found);
  await transaction(dialect, MIGRATION_LOCK, async (db) => {
    await dialect.queue?.install();
    // Another process may have done some of it while this one waited.
    for (const migration of migrations.slice(await formatOf(dialect, db, newest))) await migration(db);
    await db.updateTable("engarde_format").set({ version: newest }).execute();
  });
}

/** Checks that the database is ours, and brings it up to date. */
export async function sqlStore(dialect: Dialect, migrations: readonly Migration[] = MIGRATIONS): Promise<Store> {
  try {
    await migrate(dialect, migrations);
  } catch (error) {
    await dialect.db.destroy();
    throw dialect.explain(error);
  }
  const read: Store["read"] = (work) => transaction(dialect, null, (db) => work(recordsOn(dialect, db)));
  return {
    read,
    write: (game, work) => transaction(dialect, game, (db) => work(recordsOn(dialect, db))),
    work: async (hand) => dialect.queue?.work(hand) ?? pollChores({ read }, hand),
    close: () => dialect.db.destroy(),
  };
}
