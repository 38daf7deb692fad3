// Compiles src/ into a clean dist/. Types are checked apart, by `npm run typecheck`.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "--noCheck"], { stdio: "inherit" });
chmodSync(JSON.parse(readFileSync("package.json", "utf8")).bin.engarde, 0o755);
