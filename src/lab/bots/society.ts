import type { Order } from "../../engine/orders/order-set.js";
import { bestClubFor, clubNamed, clubOf } from "../../rules/clubs/index.js";
import { mistressOf } from "../../rules/mistresses/index.js";
import { levelOf } from "../../rules/status/index.js";
import { isAway } from "../../rules/turn/index.js";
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

/** A week with one of the grandest men in town, bot or player. Chance spreads the guests among the hosts. */
export function toadying(bot: Bot, carouse: boolean): Order | undefined {
  const { town, luck, level } = bot;
  const order = bot.best("toady", ({ host }) =>
    isAway(town, String(host)) ? 0 : (levelOf(town, String(host)) - level) * (2 + luck.below(3)),
  );
  return order && (carouse ? order : bot.order("toady", { host: order.args.host }));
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
