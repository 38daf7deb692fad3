import { WEEKS } from "../../engine/calendar.js";
import type { Order } from "../../engine/orders/order-set.js";
import type { Bot, Intentions } from "./bot.js";
import { atHome, betterClub, betterMistress, company, repayment, toadying } from "./society.js";

function enlistment(bot: Bot): Order | undefined {
  if (bot.field("brotherhood") ?? bot.field("regiment")) return undefined;
  return bot.any("join-brotherhood") ?? bot.any("join-regiment");
}

/** An application, with whatever influence he has behind it. */
function preferment(bot: Bot): (Order | undefined)[] {
  const application = bot.field("appointment") && bot.luck.chance(0.7) ? undefined : bot.any("apply-appointment");
  return [application, application && bot.best("influence", ({ matter }) => Number(matter === "application"))];
}

function random(bot: Bot): Intentions {
  return { before: bot.whims(0.12), weeks: WEEKS.map(() => [bot.anyWeek()]) };
}

function climber(bot: Bot): Intentions {
  const flush = bot.cash - bot.debt > 15 * bot.level;
  const joining = betterClub(bot, 4);
  const club = atHome(bot, flush) ?? (joining && { kind: "club", args: { carouse: true, anyone: true } });
  const outing = (): (Order | undefined)[] => [toadying(bot, flush), club];
  const suit = betterMistress(bot, flush ? 0.2 : 0.6);
  return {
    before: [
      repayment(bot),
      joining,
      bot.cash - bot.debt > 60 * bot.level ? bot.order("consumption", { level: 1 }) : undefined,
      ...preferment(bot),
    ],
    weeks: [suit ? [suit] : outing(), outing(), outing(), company(bot)],
  };
}

function duellist(bot: Bot): Intentions {
  const drill = bot.order("practice") ?? bot.anyWeek();
  return {
    before: [
      repayment(bot),
      betterClub(bot, 8),
      bot.luck.chance(0.3) ? enlistment(bot) : undefined,
      ...bot.sometimes({ challenge: 0.4, "duel-plan": 0.5, vote: 0.8, "buy-pistols": 0.05, "buy-post": 0.3 }),
    ],
    // Another man's mistress is the shortest way to a quarrel.
    weeks: [[drill], [toadying(bot, true), atHome(bot, true), drill], [bot.any("court") ?? drill], company(bot)],
  };
}

function adventurer(bot: Bot): Intentions {
  return {
    before: [
      repayment(bot),
      betterClub(bot, 10),
      enlistment(bot),
      ...preferment(bot),
      ...bot.sometimes({ "buy-post": 0.8, volunteer: 0.3, courage: 0.3, appoint: 0.5, "go-to-sea": 0.5 }),
    ],
    weeks: [[bot.anyWeek()], [toadying(bot, true), atHome(bot, true)], [atHome(bot, true)], company(bot)],
  };
}

function miser(bot: Bot): Intentions {
  const suit = betterMistress(bot, 10);
  const spare = bot.cash - bot.debt - 100 * bot.level;
  return {
    before: [
      repayment(bot),
      bot.best("invest", ({ amount }) => (Number(amount) <= spare ? Number(amount) : 0)),
      ...preferment(bot),
    ],
    weeks: [
      [suit ?? toadying(bot, false)],
      [toadying(bot, false)],
      [atHome(bot, false)],
      [bot.order("visit-mistress")],
    ],
  };
}

export const CHARACTERS = { climber, duellist, adventurer, miser, random } as const;
