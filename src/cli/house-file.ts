import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../engine/refusal.js";
import { suggestion } from "../engine/spelling.js";
import { MB, nameOfFile, readText } from "./files.js";
import type { Terminal } from "./terminal.js";

const BUNDLED = fileURLToPath(new URL("../../data/house/", import.meta.url));

function bundledNames(): string[] {
  return existsSync(BUNDLED) ? readdirSync(BUNDLED).map((file) => file.replace(/\.yaml$/, "")) : [];
}

export function readBundledHouseFile(terminal: Terminal, name: string): Promise<string> {
  return readText(terminal, resolve(BUNDLED, `${name}.yaml`), MB);
}

/** What --house names: the GM's own file, or else a set of house rules that comes with the program. */
export async function readHouseFile(terminal: Terminal, typed: string): Promise<{ text: string; file: string }> {
  const isBareName = /^\w[\w-]*$/.test(typed) && !existsSync(resolve(terminal.cwd, typed));
  if (isBareName && !bundledNames().includes(typed)) {
    throw new Refusal(
      `"${typed}" is neither a file nor a bundled set of house rules. ${suggestion(typed, bundledNames())}`,
    );
  }
  const text = await (isBareName ? readBundledHouseFile(terminal, typed) : readText(terminal, typed, MB));
  return { text, file: nameOfFile(typed) };
}
