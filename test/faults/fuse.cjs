// Preloaded into a command, to have it killed at a chosen moment. Its steps are its start, each SQL statement and each
// print. FUSE is { step, ms }: SIGKILL comes that long after that step, from a thread, wherever the command then is.
// With no step, nothing is killed and the steps are reported. `skip` leaves out statements, to show that tests notice.
const { writeSync } = require("node:fs");
const { Worker } = require("node:worker_threads");
const Sqlite = require("better-sqlite3");

const { step, ms, skip } = JSON.parse(process.env.FUSE);
const [READY, LIT, NEVER] = [0, 1, 2];
const flags = new Int32Array(new SharedArrayBuffer(12));
if (ms > 0) {
  const burn = `const { flags, ms } = require("node:worker_threads").workerData;
    Atomics.store(flags, ${READY}, 1);
    Atomics.notify(flags, ${READY});
    Atomics.wait(flags, ${LIT}, 0);
    Atomics.wait(flags, ${NEVER}, 0, ms);
    process.kill(process.pid, "SIGKILL");`;
  new Worker(burn, { eval: true, execArgv: [], workerData: { flags, ms } }).unref();
  Atomics.wait(flags, READY, 0);
}

const steps = [];
function passed(what) {
  if (steps.push({ what: what.slice(0, 60), at: performance.now() }) - 1 !== step) return;
  if (!ms) process.kill(process.pid, "SIGKILL");
  Atomics.store(flags, LIT, 1);
  Atomics.notify(flags, LIT);
}

function watch(owner, method, describe) {
  const real = owner[method];
  owner[method] = function (...args) {
    const what = describe(this, ...args);
    if (skip && new RegExp(skip).test(what)) return { changes: 0 };
    const result = real.apply(this, args);
    passed(what);
    return result;
  };
}

const statements = Object.getPrototypeOf(new Sqlite().prepare("select 1"));
for (const method of ["run", "all"]) watch(statements, method, ({ source }) => source);
watch(Sqlite.prototype, "exec", (_file, source) => source);
watch(process.stdout, "write", () => "print");
passed("start");
process.on("exit", () => {
  if (step === undefined) writeSync(3, JSON.stringify([...steps, { what: "exit", at: performance.now() }]));
});
