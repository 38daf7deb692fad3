import { expect, test } from "vitest";
import { scratchFolder } from "../support/command-line.js";

test("a changed figure is in the game's rule book, and in no other", async () => {
  const folder = scratchFolder();
  await folder.text(
    "new",
    "main",
    "--rules",
    "port-royale",
    "--house",
    folder.write("house.yaml", "clubs: { The Sailor: { dues: 8 } }"),
  );
  expect(await folder.text("rules", "--format", "markdown")).toContain("| The Sailor | SL 3 | 1 | 8 |");
  expect(await folder.text("rules", "--rules", "port-royale", "--format", "markdown")).toContain(
    "| The Sailor | SL 3 | 1 | 5 |",
  );
});

test("with no game, it prints a template that starts one, and a schema", async () => {
  const folder = scratchFolder();
  const template = await folder.text("rules", "--template");
  expect(JSON.parse(await folder.text("rules", "--schema")).properties).toHaveProperty("clubs");
  await folder.text("new", "main", "--rules", "port-royale", "--house", folder.write("house.yaml", template));
  expect(await folder.refusal("rules", "--rules", "pariss")).toContain('Did you mean "paris"?');
});
