// Runs the real command line in this process, in a scratch folder that goes when the test ends.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished } from "vitest";
import { runCommandLine } from "../../src/cli/program.js";

export class Folder {
  readonly cwd = mkdtempSync(join(tmpdir(), "engarde-"));
  readonly env: Record<string, string> = {};

  path(file: string) {
    return join(this.cwd, file);
  }

  write(file: string, content: string | Uint8Array) {
    writeFileSync(this.path(file), content);
    return file;
  }

  read(file: string) {
    return readFileSync(this.path(file), "utf8");
  }

  remove() {
    rmSync(this.cwd, { recursive: true, force: true });
  }

  /** With `input` on standard input. */
  async pipe(input: string | Uint8Array, ...args: string[]) {
    const said = { stdout: "", stderr: "" };
    const stream = (name: keyof typeof said) => ({ write: (text: string) => (said[name] += text) });
    const code = await runCommandLine(args, {
      cwd: this.cwd,
      env: this.env,
      stdin: () => Readable.from([Buffer.from(input)]),
      stdout: stream("stdout"),
      stderr: stream("stderr"),
    });
    return { code, ...said };
  }

  run(...args: string[]) {
    return this.pipe("", ...args);
  }

  /** The output of a command that must succeed. */
  async text(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args);
    expect(code, `engarde ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  async json(...args: string[]) {
    return JSON.parse(await this.text(...args, "--json"));
  }

  /** The message of a command that must be refused. */
  async refusal(...args: string[]) {
    const { code, stdout, stderr } = await this.run(...args);
    expect(code, `engarde ${args.join(" ")}\n${stdout}${stderr}`).toBe(1);
    return stderr;
  }
}

export function scratchFolder() {
  const folder = new Folder();
  onTestFinished(() => folder.remove());
  return folder;
}

/** A command as a manual shows it, split as a shell would. */
export function wordsOf(command: string) {
  return [...command.matchAll(/"([^"]*)"|(\S+)/g)].map(([, quoted, bare]) => quoted ?? bare);
}
