import { expect, test } from "vitest";
import { BROTHERHOODS, FOUGHT } from "../support/fought-voyages.js";
import { portRoyaleGame, seededGame, send } from "../support/games.js";
import { siteIn } from "../support/site.js";

const GAME = "/games/main";

test("the fights page opens at the latest fight, and the archive gives each month's headline", async () => {
  const folder = await seededGame();
  const reader = (await siteIn(folder)).stranger();
  await folder.text("join", "Zeb Pike");
  await folder.text("join", "Yann Quill");
  await folder.text("ruling", "Zeb", "--set", "cause=Yann", "--why", "a blow");
  await send(folder, "Zeb", "challenge Yann");
  await folder.text("run", "--publish");
  expect((await reader.go(`${GAME}/fights`)).text).toContain("Nobody has fought yet.");
  await folder.text("run", "--publish");
  await folder.text("run", "--publish");

  expect((await reader.go(`${GAME}/fights`)).text).toMatch(/April 1680.*Zeb Pike and Yann Quill/s);
  const { document } = await reader.go(`${GAME}/archive`);
  expect([...document.querySelectorAll("main [href*=fights]")].map((link) => link.getAttribute("href"))).toEqual([
    `${GAME}/fights/1680-04`,
  ]);
  expect(document.querySelector(".contents li:last-child").textContent).toContain(
    "High words between Zeb Pike and Yann Quill",
  );
});

test("voyages that are fought out are on the fights page, shot by shot", async () => {
  const folder = await portRoyaleGame("--seed", "sea");
  await folder.text("house", folder.write("house.yaml", FOUGHT));
  const captains = BROTHERHOODS.map((brotherhood, at) => `${"ABCDE"[at]} Zouche,${brotherhood},Captain`);
  await folder.text("join", "--from", folder.write("captains.csv", ["Name,Brotherhood,Post", ...captains].join("\n")));
  await folder.text("run", "--publish");
  const fights = (await folder.json("events", "--public")).filter(({ kind }) => kind === "sea-fight");
  const { document, text } = await (await siteIn(folder)).stranger().go(`${GAME}/fights`);
  const shown = fights.filter((fight) => text.includes(fight.text));
  expect(shown.length).toBeGreaterThan(0);
  expect(document.querySelectorAll("main h2")).toHaveLength(shown.length);
  expect(text).toMatch(/Zouche.*\((body|sail|crew) \d+ to -?\d+\)/s);
});
