import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Folder, scratchFolder } from "../support/command-line.js";
import { everything } from "../support/games.js";
import { gameInPlay, rowsIn } from "./game-in-play.js";
import { engarde, expectRefusal, SHORT, type Straits } from "./real-process.js";

const KB = 1024;
const DB = "disk/engarde.db";

/** The folder `disk` of a scratch folder. `leave` gives the straits of a command that has only so much room there. */
interface Disk {
  leave(bytes: number): Straits;
  clear(): void;
}

/** No file may grow past the limit, whoever runs the tests. `sh` counts in blocks of 512 bytes. */
function limitOnFiles(): Disk {
  return { leave: (bytes) => ({ shell: `ulimit -f ${bytes / 512}; exec "$@"` }), clear: () => undefined };
}

const mounting = (path: string) => ["-t", "tmpfs", "-o", "size=4m", "engarde-test", path];

function smallDisk(folder: Folder): Disk {
  const [path, ballast] = [folder.path("disk"), folder.path("disk/.ballast")];
  execFileSync("mount", mounting(path));
  onTestFinished(() => void execFileSync("umount", [path]));
  return {
    leave: (bytes) => {
      writeFileSync(`${ballast}-room`, Buffer.alloc(bytes));
      expect(() => writeFileSync(ballast, Buffer.alloc(4096 * KB))).toThrow("ENOSPC");
      rmSync(`${ballast}-room`);
      return {};
    },
    clear: () => rmSync(ballast),
  };
}

function canMount() {
  if (process.platform !== "linux" || process.getuid() !== 0) return false;
  const path = mkdtempSync(join(tmpdir(), "engarde-"));
  const mounted = spawnSync("mount", mounting(path)).status === 0;
  if (mounted) execFileSync("umount", [path]);
  rmSync(path, { recursive: true });
  return mounted;
}

const DISKS = { "a limit on the size of files": limitOnFiles, ...(canMount() && { "a full disk": smallDisk }) };
if (!("a full disk" in DISKS))
  console.warn("No disk can be mounted here, so a limit on files stands in for a full one.");

const filesIn = (folder: Folder) => readdirSync(folder.path("disk")).filter((file) => !file.startsWith("."));
const redirected = ({ shell = 'exec "$@"' }: Straits, file: string) => ({ shell: `${shell} >${file}` });

describe.each(Object.entries(DISKS))("with %s", (_name, diskIn) => {
  async function gameOnDisk() {
    const folder = await gameInPlay();
    mkdirSync(folder.path("disk"));
    const disk = diskIn(folder);
    copyFileSync(folder.path("engarde.db"), folder.path(DB));
    return { folder, disk, before: rowsIn(folder) };
  }

  const writes = [["publish"], ["orders", "Anne", "late.txt"], ["amend", "--why", "A slip", "--yes"]];
  test.each(SHORT ? writes.slice(0, 1) : writes)("%s is refused whole, until there is room for it", async (...args) => {
    const { folder, disk, before } = await gameOnDisk();
    await folder.text(...args);
    let refusals = 0;
    for (let room = 0; ; room += (SHORT ? 64 : 8) * KB) {
      const ended = await engarde(folder, [...args, "--db", DB], disk.leave(room));
      disk.clear();
      if (ended.code === 0) break;
      expectRefusal(ended, /the disk (is|may be) full.*Nothing has been changed/);
      expect([ended.stdout, rowsIn(folder, DB)]).toEqual(["", before]);
      expect(++refusals).toBeLessThan(100);
    }
    console.log(args[0], { refusals });
    expect(refusals).toBeGreaterThan(0);
    expect(rowsIn(folder, DB)).toBe(rowsIn(folder));
  });

  test("the game can still be exported to somewhere else", async () => {
    const { folder, disk } = await gameOnDisk();
    const { code, stdout } = await engarde(folder, ["export", "-", "--db", DB], disk.leave(0));
    expect([code, stdout]).toEqual([0, await everything(folder)]);
  });

  test("an export that does not fit leaves the last one as it was", async () => {
    const { folder, disk } = await gameOnDisk();
    await folder.text("export", "disk/game.json");
    const last = folder.read("disk/game.json");
    await folder.text("publish");
    const ended = await engarde(folder, ["export", "disk/game.json"], disk.leave(40 * KB));
    expectRefusal(ended, /Cannot write disk\/game.json: (the disk is full|it would be larger)/);
    expect([folder.read("disk/game.json"), filesIn(folder)]).toEqual([last, ["engarde.db", "game.json"]]);
  });

  test("output that is cut short is an error", async () => {
    const { folder, disk } = await gameOnDisk();
    const ended = await engarde(folder, ["export", "-"], redirected(disk.leave(40 * KB), "disk/game.json"));
    expectRefusal(ended, /Cannot write to standard output: (the disk is full|it would be larger)/);
    expect(folder.read("disk/game.json")).toHaveLength(40 * KB);
  });

  test("an upgrade that has no room for its backup is not begun", async () => {
    const { folder, disk, before } = await gameOnDisk();
    new Sqlite(folder.path(DB)).exec("update engarde_format set release = '0.0.1'").close();
    expectRefusal(await engarde(folder, ["publish", "--db", DB], disk.leave(64 * KB)), /the disk (is|may be) full/);
    disk.clear();
    expect([rowsIn(folder, DB), filesIn(folder)]).toEqual([before, ["engarde.db"]]);
  });
});

test("a receipt that cannot be printed is an error, which says that the orders stand", async () => {
  const folder = await gameInPlay();
  const ended = await engarde(folder, ["orders", "Anne", "late.txt"], { shell: 'exec "$@" 1<late.txt' });
  expectRefusal(ended, /Cannot write to standard output: .* any change to the game stands/);
  expect((await folder.json("status")).sent).toContain("Anne Bonny");
});

test("a reader that stops early is no error", async () => {
  const ended = await engarde(await gameInPlay(), ["export", "-"], { shell: '("$@"; echo "exit $?" >&3) | head -c 1' });
  expect([ended.stdout, ended.report]).toEqual(["{", "exit 0\n"]);
});

/** Permissions do not bind root, unless he gives up the right to override them. */
const BOUND = ["", "setpriv --bounding-set=-all --inh-caps=-all", "unshare --user"].find((prefix) => {
  const path = mkdtempSync(join(tmpdir(), "engarde-"));
  const probe = `chmod 500 . && ${prefix} sh -c 'touch file || echo bound'`;
  const { stdout } = spawnSync("/bin/sh", ["-c", probe], { cwd: path, encoding: "utf8" });
  rmSync(path, { recursive: true });
  return stdout === "bound\n";
});

describe.skipIf(BOUND === undefined)("for a user whom permissions bind", () => {
  const asUser = (folder: Folder, ...args: string[]) => engarde(folder, args, { shell: `exec ${BOUND} "$@"` });
  function readOnly(path: string) {
    const restore = () => chmodSync(path, 0o700);
    chmodSync(path, 0o500);
    onTestFinished(restore);
    return restore;
  }

  test.each([
    ["file", "engarde.db"],
    ["folder", "."],
  ])("a game in a read-only %s can be read, and plays on once that is mended", async (_what, path) => {
    const folder = await gameInPlay();
    const [before, files] = [await everything(folder), readdirSync(folder.cwd)];
    const mend = readOnly(folder.path(path));
    expectRefusal(await asUser(folder, "publish"), /read-only.*Nothing has been changed/);
    expect((await asUser(folder, "export", "-")).stdout).toBe(before);
    expect(readdirSync(folder.cwd)).toEqual(files);
    mend();
    expect(await asUser(folder, "publish")).toMatchObject({ code: 0, stderr: "" });
  });

  test("a read-only export is not written over, and a read-only folder gets no export and no new game", async () => {
    const [folder, shut] = [await gameInPlay(), scratchFolder()];
    await folder.text("export", "game.json");
    const last = folder.read("game.json");
    await folder.text("publish");
    readOnly(folder.path("game.json"));
    readOnly(shut.cwd);
    expectRefusal(await asUser(folder, "export", "game.json"), "Cannot write game.json: permission is denied");
    expectRefusal(await asUser(folder, "export", shut.path("game.json")), "permission is denied");
    expectRefusal(await asUser(folder, "restore", "game.json", "--db", shut.path("new.db")), "read-only");
    expect([folder.read("game.json"), readdirSync(shut.cwd)]).toEqual([last, []]);
  });
});
