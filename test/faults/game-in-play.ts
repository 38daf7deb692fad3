import { existsSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { type Folder, scratchFolder } from "../support/command-line.js";
import { seededGame, send } from "../support/games.js";

let played: Buffer | undefined;

async function play() {
  const folder = await seededGame();
  await send(folder, "Jack", "Week 1: court Molly Malone\nWeek 2: bawdy house, bet 5 x3");
  await folder.text("run", "--publish");
  await send(folder, "Henry", "Week 1: club, carouse");
  await folder.text("run");
  return readFileSync(folder.path("engarde.db"));
}

/** March is published, with its mail queued. April has one man's orders and a draft, and more wait in late.txt. */
export async function gameInPlay() {
  played ??= await play();
  const folder = scratchFolder();
  folder.write("engarde.db", played);
  folder.write("late.txt", "Week 1: bawdy house, carouse\nWeek 2: practise cutlass");
  return folder;
}

/** Every row of every table, but for times and the ids of letters, which differ from one run to the next. */
export function rowsIn(folder: Folder, db = "engarde.db") {
  if (!existsSync(folder.path(db))) return "";
  const file = new Sqlite(folder.path(db));
  try {
    const health = file.pragma("integrity_check", { simple: true });
    if (health !== "ok") throw new Error(`${db} is damaged: ${health}`);
    const tables = file.prepare("select name from sqlite_master where type = 'table' and name <> 'engarde_format'");
    return tables
      .pluck()
      .all()
      .flatMap((table) =>
        file
          .prepare(`select * from ${table}`)
          .all()
          .map((row: { id?: string }) => {
            const text = `${table} ${JSON.stringify(row)}`.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");
            return table === "outbox" ? text.replaceAll(row.id, "ID") : text;
          }),
      )
      .sort()
      .join("\n");
  } finally {
    file.close();
  }
}
