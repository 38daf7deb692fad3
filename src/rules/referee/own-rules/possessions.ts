import type { Id } from "../../../engine/cast.js";
import { section } from "../../../engine/document.js";
import { defineCondition } from "../../../engine/orders/define.js";
import type { OrderKind, Phrase } from "../../../engine/orders/kinds.js";
import type { Args } from "../../../engine/orders/order-set.js";
import { MAX_SUM } from "../../../engine/orders/slots.js";
import { capitalised, counted } from "../../../engine/prose.js";
import { coins } from "../../../engine/setting.js";
import { isAway, mustBeInTown } from "../weeks/index.js";
import { holdingInWords, pay, rivalOf } from "./changing.js";
import type { Part } from "./compiled-entry.js";
import { sentence } from "./entries.js";
import { held, hold, type Own } from "./holdings.js";
import { lacks, needsInWords, needsOf, secretObstacle } from "./needs.js";
import { blockOf, enact, type Play, sceneOf } from "./outcomes.js";
import { fault, type Possession, type Scope } from "./scope.js";
import { eventOf, say, WHO } from "./wording.js";

export interface PossessionPart extends Part {
  readonly buy: OrderKind<Own>;
  readonly sell: OrderKind<Own>;
  readonly keep: (w: Own, who: Id) => void;
  /** A party has been given there. The host is the first of the company. */
  readonly feast: (w: Own, company: readonly Id[]) => void;
}

const INVESTING = ["take", "get", "invest in", "put it into", "put me down for"];

function verbsOf({ say: verbs }: Possession, deal: "buy" | "sell"): string[] {
  const usual = deal === "buy" ? ["buy", "purchase"] : ["sell"];
  return verbs?.only && verbs[deal]?.length ? verbs[deal] : [...(verbs?.[deal] ?? []), ...usual];
}

function lotOf({ count = 1 }: Args): number {
  return Number(count);
}

/** `most` is how many shares he means by "all". */
function worded(
  thing: Possession,
  deal: "buy" | "sell",
  most: (w: Own, who: Id) => number,
): Phrase<Own> & Pick<OrderKind<Own>, "timing" | "adds" | "choices"> {
  const [{ name, shares }, verbs] = [thing, verbsOf(thing, deal)];
  const common = { kind: `${thing.kind}:${deal}`, timing: "before" } as const;
  if (!shares)
    return { ...common, form: `${verbs[0]} ${name}`, cues: verbs.map((verb) => `${verb} ${name}`), slots: {} };
  const lots = [
    `{count} shares in ${name}`,
    `{count} more shares in ${name}`,
    `{count} shares of ${name}`,
    `{count} ${name} shares`,
    `{count} shares ${name}`,
    `shares in ${name}`,
    `${name} shares`,
    `${name}, {count} shares`,
  ];
  return {
    ...common,
    form: `${verbs[0]} ${lots[0]}`,
    cues: [
      ...verbs.flatMap((verb) => lots.map((lot) => `${verb} ${lot}`)),
      ...(deal === "buy"
        ? INVESTING.flatMap((verb) => [lots[0], lots[2], lots[3]].map((lot) => `${verb} ${lot}`))
        : []),
      ...(deal === "buy" ? [`invest in ${name}`, `buy {count} ${name}`, `shares: buy {count} ${name}`] : []),
    ],
    scenery: ["more", "venture", "business", "trade", "plantation"],
    slots: {
      count: { type: "number", min: 1, max: MAX_SUM, required: true },
      all: {
        type: "flag",
        cues: deal === "sell" ? ["all", "sell my shares", `sell my ${name} shares`] : ["all"],
        settles: { slot: "count", to: (w, who) => Math.max(1, most(w, who)) },
      },
    },
    adds: true,
    choices: () => [{ count: 1 }],
  };
}

export function possessionPart(scope: Scope, thing: Possession): PossessionPart {
  const {
    name,
    id,
    kind,
    rule,
    path,
    about,
    price = 0,
    resale = 0,
    oneOf,
    shares,
    whileAway = true,
    forSale = true,
  } = thing;
  const needs = needsOf(scope, [...path, "needs"], thing.needs);
  const monthly = blockOf(scope, [...path, "monthly"], thing.monthly);
  const [toHost, toGuests] = (["host", "guests"] as const).map((whom) =>
    blockOf(scope, [...path, "party", whom], thing.party?.[whom]),
  ) as [Play, Play];
  if (thing.party && !thing.venue)
    fault(scope, [...path, "party"], 'No party can be given there without "venue: true".');
  const countOf = (w: Own, who: Id): number => held(w.possessions, who, id) ?? 0;
  const has = (w: Own, who: Id): boolean => countOf(w, who) > 0;
  const trade = (w: Own, who: Id, verb: string, change: number, each: number): void => {
    const count = countOf(w, who) + change;
    hold(w.possessions, who, id, count || undefined);
    const now = count
      ? `now has ${holdingInWords(thing, count)}`
      : `no longer has ${shares ? "shares in " : ""}${name}`;
    say(w, eventOf(thing), { rule, who: [who] }, `${WHO} ${now}.`);
    pay(w, who, { name: `${capitalised(verb)} ${holdingInWords(thing, Math.abs(change))}`, rule }, -change * each, 0);
  };
  const whyNotBuy = (w: Own, who: Id, args: Args): string | undefined => {
    if (has(w, who) && !shares) return `You have ${name} already.`;
    if (shares && countOf(w, who) + lotOf(args) > shares)
      return `You may hold at most ${holdingInWords(thing, shares)}, and you have ${countOf(w, who)}.`;
    const [rival, lacking] = [rivalOf(scope, w, who, thing), lacks(w, who, needs)];
    if (rival)
      return `You can have only one ${oneOf}, and you have ${rival.name}. Order "${verbsOf(rival, "sell")[0]} ${rival.name}" too.`;
    return mustBeInTown(w, who) ?? (lacking && `${name} needs ${lacking}.`);
  };
  const whyNotSell = (w: Own, who: Id, args: Args): string | undefined => {
    if (!has(w, who)) return `You have no ${shares ? "shares in " : ""}${name}.`;
    return lotOf(args) > countOf(w, who)
      ? `You have only ${holdingInWords(thing, countOf(w, who))}.`
      : mustBeInTown(w, who);
  };
  const [[buying = ""], [selling = ""]] = [verbsOf(thing, "buy"), verbsOf(thing, "sell")];
  const buy: OrderKind<Own> = {
    ...worded(thing, "buy", (w, who) => (shares ?? 1) - countOf(w, who)),
    help: sentence(about ?? `Have ${name} for your own`),
    check: whyNotBuy,
    consent: (w, who) => secretObstacle(w, who, needs),
    cost: (_w, _who, args) => price * lotOf(args),
    each: (w, { who, args }) => trade(w, who, buying, lotOf(args), price),
  };
  const sell: OrderKind<Own> = {
    ...worded(thing, "sell", countOf),
    help: `Part with ${shares ? "shares in " : ""}${name}${resale > 0 ? `, for ${coins(scope.blank, resale)}${shares ? " each" : ""}` : ""}.`,
    check: whyNotSell,
    each: (w, { who, args }) => trade(w, who, selling, -lotOf(args), resale),
  };
  const owns = defineCondition<Own>({
    kind,
    form: `I own ${name}`,
    opposite: `I do not own ${name}`,
    cues: [`own ${name}`, `have ${name}`, name],
    slots: {},
    holds: has,
  });
  const parting = `"${selling} ${holdingInWords(thing, 1)}" brings ${resale || "nothing"}.`;
  const terms = [
    about && sentence(about),
    forSale
      ? `"${capitalised(buying)} ${holdingInWords(thing, 1)}" costs ${price ? coins(scope.blank, price) : "nothing"}, and ${parting}`
      : `It cannot simply be bought, but ${parting}`,
    shares && `You may hold ${counted(shares, "share")}.`,
    thing.venue && 'You may "host party at home" there.',
    needs.length > 0 && `It needs ${needsInWords(needs)}.`,
    oneOf && `You can have only one ${oneOf}.`,
  ];
  return {
    entry: thing,
    section: section(
      rule,
      name,
      terms.filter(Boolean).join(" "),
      ...monthly.book(`Each month${whileAway ? "" : " in town"}${shares ? ", for each share" : ""}`),
      ...toHost.book("The host of a party there"),
      ...toGuests.book("Each guest"),
    ),
    orders: forSale ? [buy, sell] : [sell],
    conditions: [owns],
    buy,
    sell,
    feast: (w, company) => {
      const source = { name: `A party: ${name}`, rule };
      for (const [at, who] of company.entries())
        enact(thing, sceneOf(w, thing, who, { source }), at === 0 ? toHost : toGuests);
    },
    keep: (w, who) => {
      if (!whileAway && isAway(w, who)) return;
      const count = countOf(w, who);
      const its = shares ? { shares: count, source: { name: holdingInWords(thing, count), rule } } : {};
      enact(thing, sceneOf(w, thing, who, its), monthly);
    },
  };
}
