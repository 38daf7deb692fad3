// Preloaded into each of RUNNERS commands. It holds one back at its first use of the database until all have got that
// far, since start-up would otherwise spread them out. GATE is a file, in which each leaves a mark.
const { appendFileSync, statSync } = require("node:fs");

let hasPassed = false;
function waitForAll() {
  if (hasPassed) return;
  hasPassed = true;
  appendFileSync(process.env.GATE, ".");
  const giveUp = Date.now() + 600_000;
  while (statSync(process.env.GATE).size < Number(process.env.RUNNERS) && Date.now() < giveUp)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
}

const [owner, method] = process.env.ENGARDE_DB ? [require("pg").Pool, "connect"] : [require("better-sqlite3"), "exec"];
const real = owner.prototype[method];
owner.prototype[method] = function (...args) {
  waitForAll();
  return real.apply(this, args);
};
