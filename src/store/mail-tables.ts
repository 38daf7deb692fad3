import { sql } from "kysely";
import type { Database } from "./tables.js";

/** Plain SQL that both databases take. Mail that belongs to no game is kept too, so `inbox` refers to none. */
const STATEMENTS = [
  `create table outbox (
    id text not null primary key, game text not null references games (id), kind text not null,
    status text not null, address text not null, queued_at text not null, due_at text, document text not null)`,
  "create index outbox_by_status on outbox (game, status, due_at)",
  "create index outbox_by_age on outbox (game, queued_at)",
  "create index outbox_due on outbox (due_at) where due_at is not null",
  `create table tokens (
    token text not null primary key, game text not null references games (id), month text not null,
    who text not null, email text not null, revoked integer not null)`,
  "create index tokens_by_player on tokens (game, month, who)",
  `create table inbox (
    id text not null primary key, game text not null, status text not null, month text, who text,
    arrived_at text not null, document text not null)`,
  "create index inbox_by_status on inbox (game, status, month)",
  "create index characters_by_email on characters (lower(email))",
  "create table timetables (game text not null primary key references games (id), due_at text, document text not null)",
  "create index timetables_due on timetables (due_at) where due_at is not null",
];

export async function createMailTables(db: Database): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
