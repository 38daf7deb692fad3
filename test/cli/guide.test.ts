import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder, wordsOf } from "../support/command-line.js";

test("every command that the GM's guide shows can be given, in its order", async () => {
  const folder = scratchFolder();
  const guide = readFileSync("docs/gm-guide.md", "utf8");
  const steps = [
    ...guide.matchAll(/(This is|Add this to) `([^`]+)`:\n\n```text\n([^`]*)```|^engarde (.*?)(?: > (\S+))?$/gm),
  ];
  expect(steps.length).toBeGreaterThan(25);
  for (const [, how, file, content, command, output] of steps) {
    if (file) folder.write(file, (how === "This is" ? "" : folder.read(file)) + content);
    const said = command && (await folder.text(...wordsOf(command)));
    if (output) folder.write(output, said);
  }
  expect((await folder.json("house")).changes.join()).toMatch(/dues: 8.*voyages|voyages.*dues: 8/);
  expect(await folder.json("verify")).toMatchObject({ ok: true, months: 1 });
});

test("the roster that the manual shows can be brought in", async () => {
  const folder = scratchFolder();
  const [, roster] = /```csv\n([^`]*)```/.exec(readFileSync("docs/moving.md", "utf8")) ?? [];
  await folder.text("new", "main", "--rules", "port-royale", "--start", "1683-07", "--empty");
  await folder.text("join", "--from", folder.write("roster.csv", roster));
  expect(await folder.json("show", "Jack")).toMatchObject({
    cash: 1500,
    mistress: "Molly Malone",
    loans: "120 due 1683-09",
    wounds: 14,
    pistols: true,
    weapon: "rapier",
    duel: "Edward Teach",
  });
});

test.each(readdirSync("data/demo"))(
  "the demo of %s plays without a faulty order, and what it suggests works",
  async (rules) => {
    const folder = scratchFolder();
    folder.env.TMPDIR = folder.cwd;
    const said = await folder.text("demo", "--rules", rules, "--db", "mine.db");
    expect(said).toContain("The standings");
    expect(readdirSync(folder.cwd)).toEqual([expect.stringMatching(/^engarde-demo-/)]);

    const suggested = [...said.matchAll(/^ {2}engarde (.*?)(?: > \S+)?$/gm)].map(([, command]) => wordsOf(command));
    // A server would run until it was stopped, so the web site has tests of its own.
    for (const command of suggested.filter((words) => !words.includes("--serve"))) await folder.text(...command);
    const db = suggested[0][suggested[0].indexOf("--db") + 1];
    const { months } = JSON.parse(await folder.text("export", "-", "--db", db)).contents;
    const problems = months.flatMap(({ messages }) => messages.flatMap((one) => [...one.unread, ...one.problems]));
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  },
);
