import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const folders = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...versions.map((one) => join(DEBIAN, one, "bin")),
];

/** ENGARDE_TEST_SERVERS=none runs the tests as if neither were installed. */
function folderWith(...files) {
  if (process.env.ENGARDE_TEST_SERVERS === "none") return undefined;
  return folders.find((folder) => files.every((file) => existsSync(join(folder, file))));
}

export const POSTGRES = folderWith("initdb", "postgres");
export const DOVECOT = existsSync("/usr/lib/dovecot/imap") ? folderWith("dovecot") : undefined;

/** Vitest calls this once, before any test. */
export function setup() {
  const missing = [
    !POSTGRES && "PostgreSQL (apt install postgresql)",
    !DOVECOT && "Dovecot (apt install dovecot-imapd)",
  ];
  const names = missing.filter(Boolean).join(" and ");
  if (names && process.env.ENGARDE_TEST_SERVERS === "required") throw new Error(`These tests need ${names}.`);
  return () => names && console.warn(`Skipped the tests that need ${names}.`);
}
