import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededGame } from "../support/games.js";
import { siteIn } from "../support/site.js";

const ME = "/games/main/me";

async function withLink(settings = {}) {
  const folder = await seededGame();
  const link = new URL((await folder.json("link", "Jack")).link).pathname;
  return { folder, link, ...(await siteIn(folder, settings)) };
}

test("a link survives being fetched, works once, and is not in the database", async () => {
  const { folder, link, stranger } = await withLink();
  expect((await stranger().go(link)).text).toContain("signs you in as Jack Rackham");
  const [jack, thief] = [stranger(), stranger()];
  const answers = await Promise.all([jack.request(link, {}), thief.request(link, {})]);
  expect(answers.map(({ status }) => status)).toEqual([303, 404]);
  expect([(await jack.go(ME)).status, (await thief.go(ME)).status]).toEqual([200, 401]);

  const cookie = answers[0].headers.getSetCookie()[0];
  expect(cookie).toMatch(/^engarde=.*HttpOnly.*SameSite=Lax/);
  const unused = (await folder.json("link", "Anne")).link;
  const stored = readdirSync(folder.cwd).map((file) => readFileSync(folder.path(file), "latin1"));
  for (const token of [unused.split("/").at(-1), cookie.split(/[=;]/)[1]]) expect(stored.join()).not.toContain(token);
});

test("a link expires after a week", async () => {
  const { link, stranger } = await withLink();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7 * 86_400_000 + 1000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await stranger().request(link, {})).status).toBe(404);
});

test("revoking, handing over and signing out each end a session", async () => {
  const { folder, link, signedIn, stranger } = await withLink();
  const [gm, jack, anne, henry] = [
    await signedIn("--gm"),
    await signedIn("Jack"),
    await signedIn("Anne"),
    await signedIn("Henry"),
  ];
  await gm.submit("/games/main/gm/characters/jack-rackham", "/revoke");
  await folder.text("handover", "Anne", "--email", "new@example.org");
  expect((await henry.go(ME)).status).toBe(200);
  await henry.submit(ME, "/sign-out");
  for (const visitor of [jack, anne, henry]) expect((await visitor.go(ME)).status).toBe(401);
  expect((await stranger().request(link, {})).status).toBe(404);
});

test("under HTTPS the cookie is Secure, and links carry the public address", async () => {
  const { link, stranger, signedIn } = await withLink({ url: "https://games.example.org" });
  expect((await stranger().request(link, {})).headers.getSetCookie()[0]).toMatch(/^__Host-engarde=.*Secure/);
  const page = await (await signedIn("--gm")).submit("/games/main/gm/characters/anne-bonny", "/link");
  expect(page.document.querySelector("[data-copy]").getAttribute("value")).toMatch(
    /^https:\/\/games.example.org\/sign-in\//,
  );
});

test("a form from another site is ignored, and every page has the strict policy", async () => {
  const { folder, signedIn } = await withLink();
  const jack = await signedIn("Jack");
  const post = (headers) => jack.request(`${ME}/orders/text`, { month: "1680-03", text: "Week 1: rest" }, headers);
  for (const headers of [{ origin: "https://other.example" }, { origin: "null" }, { "sec-fetch-site": "same-site" }])
    expect((await post(headers)).status).toBe(403);
  expect((await folder.json("status")).sent).toEqual([]);
  expect((await post({ origin: "http://localhost", "sec-fetch-site": "same-origin" })).status).toBe(303);
  for (const path of [ME, "/nowhere", "/games/main/gm", "/games/main/feed.atom"])
    expect((await jack.request(path)).headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
});

test("a body over 2 MB is refused, and so is a visitor past his rate, but not his neighbour", async () => {
  const { stranger } = await withLink({ requestsPerMinute: 6, behindProxy: true });
  const from = (address: string, fields?) =>
    stranger().request("/games/main/join", fields, { "x-forwarded-for": address });
  expect((await from("one", { note: "x".repeat(2 * 1024 * 1024) })).status).toBe(413);
  const statuses = [];
  for (const address of ["one", "one", "forged, one", "two"]) statuses.push((await from(address)).status);
  expect(statuses).toEqual([200, 200, 429, 200]);
});
