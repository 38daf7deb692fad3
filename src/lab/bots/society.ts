import type { Id } from "../../engine/cast.js";
import type { Order } from "../../engine/orders/order-set.js";
import { bestClubFor, clubmen, clubNamed, clubOf } from "../../rules/clubs/index.js";
import { mistressOf } from "../../rules/mistresses/index.js";
import { levelOf } from "../../rules/status/index.js";
import { isAway } from "../../rules/turn/index.js";
import type { Town } from "../town.js";
import type { Bot } from "./bot.js";

/** The best club that will have him, if it is better than his own and his purse would bear this many months of it. */
export function betterClub(bot: Bot, months: number): Order | undefined {
  const { town, who } = bot;
  const [best, his] = [bestClubFor(town, who), clubOf(town, who)];
  if (!best || clubNamed(town, best).dues * months > bot.cash) return undefined;
  return his && clubNamed(town, his).rank >= clubNamed(town, best).rank
    ? undefined
    : bot.order("join-club", { club: best });
}

/** A week at his own club, with the door open to anyone. */
export function atHome(bot: Bot, carouse: boolean): Order | undefined {
  return bot.order("club", carouse ? { carouse, anyone: true } : { anyone: true });
}

const GRANDEES = 4;
const grandees = new WeakMap<Town, readonly Id[]>();

/** The highest clubmen in town. Who they are is public, so bots who share a view work it out once. */
function grandeesOf(town: Town): readonly Id[] {
  const known = grandees.get(town);
  if (known) return known;
  const hosts = clubmen(town).filter((who) => !isAway(town, who));
  const highest = hosts.sort((a, b) => levelOf(town, b) - levelOf(town, a)).slice(0, GRANDEES + hosts.length / 10);
  grandees.set(town, highest);
  return highest;
}

/** A week with one of the grandest men in town, bot or player. Chance spreads the guests among the hosts. */
export function toadying(bot: Bot, carouse: boolean): Order | undefined {
  const host = bot.luck.pick(grandeesOf(bot.town).filter((who) => levelOf(bot.town, who) > bot.level));
  return host === undefined ? undefined : bot.order("toady", carouse ? { host, carouse } : { host });
}

/** Suit to a free lady who would bring him more status for her keep than the one he has. */
export function betterMistress(bot: Bot, thrift: number): Order | undefined {
  const { town, who, level } = bot;
  const worth = (her: { level: number; beauty: boolean; wealth: boolean }): number =>
    1 + Math.max(0, her.level - level) + Number(her.beauty) - (her.wealth ? 0 : thrift * her.level);
  const his = mistressOf(town, who);
  return bot.best("court", ({ lady }) => {
    const her = town.mistresses[String(lady)];
    return her && !her.lover ? worth(her) - (his ? worth(his) + 1 : 0) : 0;
  });
}

/** The month's companionship, as cheaply as he can have it. */
export function company(bot: Bot): (Order | undefined)[] {
  return [bot.order("visit-mistress") ?? bot.order("bawdy-house")];
}

/** Pays off what he owes, as soon as he can do so and still live. */
export function repayment(bot: Bot): Order | undefined {
  return bot.debt > 0 && bot.cash > bot.debt + 10 * bot.level ? bot.order("repay") : undefined;
}
