/** A Vitest reporter. Where every server is meant to be installed, a skipped test fails the run. */
export default class NoSkipping {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    if (process.env.ENGARDE_TEST_SERVERS !== "required" || skipped.length === 0) return;
    console.error(`These tests were skipped:\n${skipped.map(({ fullName }) => `  ${fullName}`).join("\n")}`);
    process.exitCode = 1;
  }
}
