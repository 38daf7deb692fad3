import type { ColumnDefinitionBuilder, CreateTableBuilder } from "kysely";
import { createMailTables } from "./mail-tables.js";
import type { Database } from "./tables.js";
import { createVisitorTables } from "./visitor-records.js";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

function tableOfGame(db: Database, name: string): CreateTableBuilder<string, "game"> {
  return db.schema.createTable(name).addColumn("game", "text", (column) => column.notNull().references("games.id"));
}

async function createGames(db: Database): Promise<void> {
  await db.schema.createTable("engarde_format").addColumn("version", "integer", required).execute();
  await db.insertInto("engarde_format").values({ version: 0 }).execute();
  await db.schema
    .createTable("games")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("name", "text", required)
    .addColumn("rules", "text", required)
    .addColumn("first_month", "text", required)
    .addColumn("open_month", "text", required)
    .addColumn("hidden_secret", "text", required)
    .addColumn("seed", "text")
    .addColumn("dormant", "integer", required)
    .execute();
  await tableOfGame(db, "characters")
    .addColumn("id", "text", required)
    .addColumn("name", "text", required)
    .addColumn("email", "text")
    .addColumn("joined_in", "text", required)
    .addColumn("left_in", "text")
    .addColumn("replaces", "text")
    .addPrimaryKeyConstraint("characters_key", ["game", "id"])
    .execute();
  await tableOfGame(db, "months")
    .addColumn("month", "text", required)
    .addColumn("document", "text", required)
    .addPrimaryKeyConstraint("months_key", ["game", "month"])
    .execute();
  await tableOfGame(db, "messages")
    .addColumn("month", "text", required)
    .addColumn("who", "text", required)
    .addColumn("number", "integer", required)
    .addColumn("document", "text", required)
    .addPrimaryKeyConstraint("messages_key", ["game", "month", "who", "number"])
    .execute();
  await tableOfGame(db, "editions")
    .addColumn("month", "text", required)
    .addColumn("number", "integer", required)
    .addColumn("document", "text", required)
    .addPrimaryKeyConstraint("editions_key", ["game", "month", "number"])
    .execute();
  await createVisitorTables(db);
  await createMailTables(db);
}

export type Migration = (db: Database) => Promise<void>;

/** A database's format version is the number of these that it has had. One that has been released never changes. */
export const MIGRATIONS: readonly Migration[] = [createGames];
