// What the tests' servers share. Each runs on loopback in a scratch folder, and never as root.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

export const IS_ROOT = process.getuid?.() === 0;

export function account() {
  const name = IS_ROOT ? "nobody" : userInfo().username;
  const id = (option) => execFileSync("id", [option, name], { encoding: "utf8" }).trim();
  return { name, group: id("-gn"), uid: Number(id("-u")), gid: Number(id("-g")) };
}

export function serverFolder(name) {
  const folder = mkdtempSync(join(tmpdir(), `engarde-${name}-`));
  const { uid, gid } = account();
  chownSync(folder, uid, gid);
  chmodSync(folder, 0o755);
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Timed by a clock that tests do not set. */
export async function until(what, isSo, seconds = 120) {
  const giveUp = performance.now() + seconds * 1000;
  while (!(await isSo())) {
    if (performance.now() > giveUp) throw new Error(`Gave up waiting until ${what}.`);
    await pause(50);
  }
}

export async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
