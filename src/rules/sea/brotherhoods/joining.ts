import { type Id, nameOf } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { cashOf, post as postEntry } from "../../../engine/ledger.js";
import { highestAffordable, upTo } from "../../../engine/orders/amounts.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineOrder } from "../../../engine/orders/define.js";
import { fail, lapse } from "../../../engine/orders/outcomes.js";
import { capitalised, listed } from "../../../engine/prose.js";
import { isDefaulter } from "../../character/money/index.js";
import { levelOf } from "../../character/status/index.js";
import { mustBeInTown } from "../../referee/weeks/index.js";
import { askNpc, type Matter } from "../../town/influence/index.js";
import {
  areEnemies,
  type Brotherhoods,
  brotherhoodNamed,
  brotherhoodNames,
  brotherhoodOf,
  headOf,
  ladderOf,
  lowestPost,
  postNamed,
  postNames,
  styled,
} from "./brotherhoods.js";
import * as events from "./events.js";
import { termsOf, whyNotBerth } from "./ladder.js";
import { resign } from "./leaving.js";
import { type Bid, winningBids } from "./rivals.js";

interface Application {
  brotherhood: string;
  post?: string;
  highest?: boolean;
}

export const brotherhoodApplication: Matter<Brotherhoods> = { name: "application", about: brotherhoodNames };

export function entryPosts(w: Brotherhoods): string[] {
  return ladderOf(w).filter((post) => postNamed(w, post).entry);
}

function whyUnwelcome(w: Brotherhoods, who: Id, brotherhood: string): string | undefined {
  const [{ sl }, they] = [brotherhoodNamed(w, brotherhood), capitalised(styled(brotherhood))];
  const last = brotherhoodOf(w, who) ?? w.justLeft.get(who);
  if (w.outcasts[who]?.includes(brotherhood)) return `${they} cast you out, and will never have you back.`;
  if (last && areEnemies(w, last, brotherhood)) return `You cannot go over from ${styled(last)} to their enemies.`;
  return levelOf(w, who) < sl ? `${they} need social level ${sl} and you are ${levelOf(w, who)}.` : undefined;
}

function postsOpenTo(w: Brotherhoods, who: Id, brotherhood: string): string[] {
  if (brotherhood === brotherhoodOf(w, who) || whyUnwelcome(w, who, brotherhood)) return [];
  return entryPosts(w).filter((post) => !whyNotBerth(w, who, brotherhood, post));
}

function advice(w: Brotherhoods, who: Id, brotherhood: string): string {
  const posts = postsOpenTo(w, who, brotherhood);
  if (posts.length > 0) return `You could join them as ${listed(posts, "or")}.`;
  const others = brotherhoodNames.all(w).filter((other) => postsOpenTo(w, who, other).length > 0);
  return others.length > 0
    ? `You could join ${listed(others.map(styled), "or")}.`
    : "No other brotherhood is open to you yet.";
}

function whyNotJoin(w: Brotherhoods, who: Id, { brotherhood, post = lowestPost(w) }: Application): string | undefined {
  if (isDefaulter(w, who)) return "No brotherhood will have a man in default. Repay what is overdue first.";
  const reason =
    whyUnwelcome(w, who, brotherhood) ??
    (postNamed(w, post).entry
      ? whyNotBerth(w, who, brotherhood, post)
      : `A newcomer cannot be ${post}: that comes by purchase or promotion after the first month.`);
  return reason && `${reason} ${advice(w, who, brotherhood)}`;
}

/** What a Head who is a player has said of him, if anything. */
function wordOn(w: Brotherhoods, who: Id, brotherhood: string): { head: string; welcome: boolean } | undefined {
  const head = headOf(w, brotherhood);
  if (head === undefined) return undefined;
  const welcome = w.headsWord.get(`${head}/${who}`);
  return welcome === undefined ? undefined : { head: nameOf(w, head), welcome };
}

function rollToJoin(
  w: Brotherhoods,
  who: Id,
  brotherhood: string,
): Record<"level" | "sides" | "needs" | "modifier", number> {
  const { rank, sl } = brotherhoodNamed(w, brotherhood);
  const { joiningDie: sides, headFavour: level } = w.tables.crews;
  return { level, sides, needs: sides - rank, modifier: levelOf(w, who) - sl };
}

/** With no favour or bribe behind him. A 1 always fails. */
function oddsOfJoining(w: Brotherhoods, who: Id, brotherhood: string): string {
  const { sides, needs, modifier } = rollToJoin(w, who, brotherhood);
  return `${Math.max(0, sides + 1 - Math.max(2, needs - modifier))} in ${sides}`;
}

function passesRoll(w: Brotherhoods, who: Id, brotherhood: string): boolean {
  const terms = rollToJoin(w, who, brotherhood);
  return askNpc(w, { matter: brotherhoodApplication, whose: who, about: brotherhood, ...terms }).granted;
}

/** His bid for the berth, if the brotherhood will have him. */
function hear(w: Brotherhoods, claim: Claim<Application>): (Bid & { head?: string })[] {
  const { who } = claim;
  const { brotherhood, post = lowestPost(w) } = claim.args;
  if (brotherhood === brotherhoodOf(w, who)) {
    lapse(w, claim, `You belong to ${styled(brotherhood)} already. To rise, buy a post.`);
    return [];
  }
  const word = wordOn(w, who, brotherhood);
  if (word?.welcome ?? passesRoll(w, who, brotherhood)) return [{ claim, brotherhood, post, head: word?.head }];
  fail(claim);
  record(w, events.turnedAway, { who: [who], data: { brotherhood, head: word?.head } });
  return [];
}

export const joinBrotherhood = defineOrder<Brotherhoods, Application>({
  kind: "join-brotherhood",
  timing: "before",
  help: "Apply to a brotherhood for a berth in its ship, leaving any other if you are accepted.",
  form: "join {brotherhood}[ as {post}]",
  scenery: ["job", "berth", "common", "ordinary"],
  cues: [
    "join",
    "join brotherhood",
    "apply to",
    "apply to join",
    "sign on",
    "sign up",
    "enlist",
    "ship with",
    "transfer to",
    "sign with",
    "sign aboard",
    "berth with",
    "apply for {brotherhood}",
    "apply {brotherhood}",
    "try for {post} in {brotherhood}",
    "try for {post} with {brotherhood}",
    "offer my sword to {brotherhood}",
    "put me down for {brotherhood}",
    "{brotherhood} please",
    "enter name on books of {brotherhood}",
    "{brotherhood} for me",
    "{brotherhood} as {post}",
    "{brotherhood}, as {post}",
    "brotherhood: {brotherhood}",
    "application: {brotherhood}",
    "ask {brotherhood} to take me",
    "ship out with",
    "throw in with",
    "seek a berth",
    "try {brotherhood}",
    "become {brotherhood}",
  ],
  slots: {
    brotherhood: { type: "name", names: brotherhoodNames, required: true },
    post: { type: "name", names: postNames, cues: ["as {}", "{}"] },
    highest: highestAffordable("post", (w, who, args) => {
      const brotherhood = String(args.brotherhood);
      const open = postsOpenTo(w, who, brotherhood);
      const isOpen = (post: string): boolean =>
        open.includes(post) && termsOf(w, brotherhood, post).price <= cashOf(w, who);
      return upTo(ladderOf(w), args.post).findLast(isOpen) ?? lowestPost(w);
    }),
  },
  complete: (w, _who, args) => (args.highest ? args : { ...args, post: args.post ?? lowestPost(w) }),
  choices: (w, who) =>
    brotherhoodNames
      .all(w)
      .flatMap((brotherhood) => postsOpenTo(w, who, brotherhood).map((post) => ({ brotherhood, post }))),
  check: (w, who, args) =>
    args.brotherhood === brotherhoodOf(w, who) ? undefined : (mustBeInTown(w, who) ?? whyNotJoin(w, who, args)),
  cost: (w, who, { brotherhood, post = lowestPost(w) }) =>
    brotherhood === brotherhoodOf(w, who) ? 0 : termsOf(w, brotherhood, post).price,
  caution: (w, who, args) =>
    args.brotherhood === brotherhoodOf(w, who)
      ? undefined
      : `${w.links.perilOfBerth(args.brotherhood, args.post ?? lowestPost(w))} Unaided, your chance of being accepted is ${oddsOfJoining(w, who, args.brotherhood)}.`,
  terms: (w, who, { brotherhood, post = lowestPost(w) }) =>
    `${oddsOfJoining(w, who, brotherhood)} to get in, ${w.links.riskOfBerth(brotherhood, post)} to die each month at sea`,
  together: (w, claims) => {
    const bids = claims.flatMap((claim) => hear(w, claim));
    for (const { claim, brotherhood, post, head } of winningBids(w, bids)) {
      resign(w, claim.who);
      w.berths[claim.who] = { brotherhood, post, joined: w.month };
      record(w, events.joined, { who: [claim.who], data: { brotherhood, post, head } });
      postEntry(w, claim.who, { cash: -termsOf(w, brotherhood, post).price }, events.paidFor, { brotherhood, post });
    }
  },
});
