import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { Folder } from "./command-line.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const ON_PATH = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

/** ENGARDE_CHROMIUM, or else the first on PATH. */
export const CHROMIUM = process.env.ENGARDE_CHROMIUM || ON_PATH.find((path) => existsSync(path));

if (!CHROMIUM) {
  const why = "No Chromium was found on PATH or in ENGARDE_CHROMIUM";
  if (process.env.ENGARDE_TEST_SERVERS === "required")
    throw new Error(`${why}, and the browser tests may not be skipped.`);
  process.stderr.write(`${why}, so the browser tests are SKIPPED.\n`);
}

/** The built command, as a process of its own. Gives what it prints. */
export async function served(folder: Folder, ...args: string[]) {
  const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
  const server = spawn(process.execPath, [main, ...args, "--port", "0", "--json"], {
    cwd: folder.cwd,
    env: { PATH: process.env.PATH, TMPDIR: folder.cwd },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await ended;
  });
  const [printed] = await Promise.race([once(server.stdout, "data"), ended]);
  return JSON.parse(String(printed));
}
