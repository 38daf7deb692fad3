import { expect, test } from "vitest";
import { answerTo, invitedGame, mailFrom, SCHEDULE, timeIs } from "../support/post.js";
import { siteIn } from "../support/site.js";

const GM = "/games/main/gm";

async function postRoom() {
  const game = await invitedGame();
  const site = await siteIn(game.folder);
  return { ...game, ...site, gm: await site.signedIn("--gm") };
}

test("held mail is accepted once, as the orders of the man whom the GM chooses", async () => {
  const { gm, receive, ordersOf, status } = await postRoom();
  await receive(mailFrom("jack@example.org", "My orders", "Week 1: practise sabre"));
  expect((await gm.go(GM)).text).toContain("1 letter held or stuck");
  const page = await gm.go(`${GM}/mail`);
  expect(page.text).toMatch(/From Jack Rackham.*jack@example.org.*My orders.*Week 1: practise sabre/s);
  expect(page.document.querySelector("option[selected]").textContent).toBe("Jack Rackham");

  expect((await gm.submit(page, "/accept", { who: "anne-bonny" })).text).toContain(
    "Filed as the orders of Anne Bonny.",
  );
  expect([await ordersOf("anne"), await ordersOf("jack")]).toEqual(["Week 1: practise sabre", ""]);
  const again = await gm.submit(page, "/accept");
  expect([again.status, await ordersOf("jack"), (await status()).mail.held]).toEqual([422, "", 0]);
  expect(again.text).not.toContain("engarde");
});

test("held mail that is discarded files nothing", async () => {
  const { gm, receive, ordersOf } = await postRoom();
  await receive(mailFrom("jack@example.org", "My orders", "Week 1: practise sabre"));
  expect((await gm.submit(`${GM}/mail`, "/discard")).text).toContain("Nothing is held.");
  expect(await ordersOf("jack")).toBe("");
});

test("a refused letter shows the server's words, and goes when the GM has it tried again", async () => {
  const { gm, folder, smtp, to, work } = await postRoom();
  smtp.answers["anne@example.org"] = 550;
  await folder.run("mail", "invite", "Anne");
  smtp.answers["anne@example.org"] = undefined;
  await work();
  expect(to("anne")).toHaveLength(1);
  const page = await gm.go(`${GM}/mail`);
  expect(page.text).toMatch(/to anne@example.org.*Not for him/s);
  await gm.submit(page, "/retry");
  await work();
  expect(to("anne")).toHaveLength(2);
  expect((await gm.go(`${GM}/mail`)).text).toContain("Nothing is waiting.");
});

test("a deadline is set, extended once by a double click, paused, resumed and given up", async () => {
  timeIs("2027-01-04T12:00:00Z");
  const { gm, last, receive, status, work } = await postRoom();
  const at = `${GM}/schedule`;
  const page = await gm.submit(at, "/schedule", { schedule: SCHEDULE, first: "2027-01-08" });
  await gm.submit(page, "/extend", { by: "2d" });
  await gm.submit(page, "/extend", { by: "2d" });
  expect((await status()).deadline).toBe("2027-01-10T20:00:00.000Z");

  expect((await gm.submit(at, "/pause")).text).toContain("deadlines are paused");
  timeIs("2027-01-11T12:00:00Z");
  await work();
  expect((await status()).draft).toBe("none");
  expect((await receive(answerTo(last("jack"), "Week 1: rest"))).outcome).toBe("filed");

  await gm.submit(at, "/resume");
  expect((await status()).deadline).toBe("2027-01-22T20:00:00.000Z");
  await gm.submit(at, "/clear");
  expect((await status()).deadline).toBeNull();
});
