// Loaded into a measured process, to tell the benchmark how much CPU time it took.
process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  require("node:fs").writeSync(3, String((user + system) / 1000));
});
