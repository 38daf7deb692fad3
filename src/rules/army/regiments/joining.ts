import type { Id } from "../../../engine/cast.js";
import { record } from "../../../engine/events.js";
import { cashOf } from "../../../engine/ledger.js";
import { highestAffordable, upTo } from "../../../engine/orders/amounts.js";
import type { Claim } from "../../../engine/orders/claims.js";
import { defineCondition, defineOrder } from "../../../engine/orders/define.js";
import { fail, lapse, refuse } from "../../../engine/orders/outcomes.js";
import { lookUp } from "../../../engine/tables.js";
import { fullEnduranceOf } from "../../character/physique/index.js";
import { levelOf } from "../../character/status/index.js";
import { mustBeInTown } from "../../referee/weeks/index.js";
import { askNpc, type Matter } from "../../town/influence/index.js";
import { abilityOf } from "../military-ability/index.js";
import { countsAs, everyRank, everyRankNames } from "./added-ranks.js";
import { admits, levelHeeded } from "./commander.js";
import { outlayFor, whyNotHold, whyNotOnEntry } from "./commissions.js";
import * as events from "./events.js";
import { horsesLacking, payForHorses } from "./horses.js";
import { commission, playerCommanding } from "./officers.js";
import { RANKS, type Rank } from "./ranks.js";
import {
  byStanding,
  holdsRank,
  isFrontier,
  noteService,
  type Regiments,
  rankOf,
  regimentNamed,
  regimentNames,
  regimentOf,
  serviceOf,
} from "./regiments.js";

export const application: Matter<Regiments> = { name: "application", about: regimentNames };

/** A picked regiment asks the same of those who join it and those who only serve a season with it. */
export function whyNotPicked(w: Regiments, who: Id, regiment: string): string | undefined {
  const { picked } = regimentNamed(w, regiment);
  if (!picked) return undefined;
  const [endurance, expertise] = [fullEnduranceOf(w, who), w.links.bestExpertise(who)];
  if (endurance < picked.endurance || expertise < picked.expertise)
    return `The ${regiment} needs endurance ${picked.endurance} and expertise ${picked.expertise} with some weapon. You have ${endurance} and ${expertise}.`;
  if (!holdsRank(w, who, "Subaltern")) return undefined;
  if (abilityOf(w, who) < picked.officersAbility)
    return `An officer of the ${regiment} needs military ability ${picked.officersAbility}. You could study at the academy.`;
  return serviceOf(w, who).merit || w.links.mentions(who) > 0
    ? undefined
    : `An officer of the ${regiment} must have been promoted in the field or mentioned in dispatches.`;
}

function whyUnwelcome(w: Regiments, who: Id, regiment: string): string | undefined {
  if (isFrontier(w, regiment)) return whyNotPicked(w, who, regiment);
  const { fled, shunned } = serviceOf(w, who);
  if (fled?.includes(regiment)) return `You ran from the enemy in the ${regiment}, which will never have you back.`;
  if (shunned)
    return "No regular regiment will have you until you are mentioned in dispatches on the frontier. You could volunteer.";
  const { base } = regimentNamed(w, regiment);
  if (levelOf(w, who) < base) return `The ${regiment} needs social level ${base} and you are ${levelOf(w, who)}.`;
  return w.links.reception(who, regiment).refusal;
}

function whyNotJoin(w: Regiments, who: Id, regiment: string, rank: string): string | undefined {
  const present = regimentOf(w, who);
  if (present === regiment) return `You are in the ${regiment} already. To rise in it, buy the next rank.`;
  if (present) return `You belong to the ${present}. Add "leave regiment" to resign first, at the cost of your rank.`;
  if (rankOf(w, who)) return "A general cannot enter a regiment.";
  const away = mustBeInTown(w, who);
  if (away) return away;
  const isOpen = (name: string, as: Rank): boolean => !whyUnwelcome(w, who, name) && !whyNotHold(w, who, name, as);
  const unwelcome = whyUnwelcome(w, who, regiment) ?? whyNotHold(w, who, regiment, "Private");
  if (unwelcome) {
    const best = byStanding(w).find((name) => isOpen(name, "Private"));
    return best ? `${unwelcome} The best open to you is the ${best}.` : unwelcome;
  }
  const reason = whyNotOnEntry(w, countsAs(w, rank)) ?? whyNotHold(w, who, regiment, rank);
  return (
    reason && `${reason} You could join as ${RANKS.findLast((as) => !whyNotOnEntry(w, as) && isOpen(regiment, as))}.`
  );
}

function isAccepted(w: Regiments, who: Id, regiment: string): boolean {
  if (isFrontier(w, regiment)) return true;
  const commander = playerCommanding(w, regiment);
  if (commander) return admits(w, commander, who);
  const { rollToJoin, refusalsPerPenalty } = w.tables.service;
  return askNpc(w, {
    matter: application,
    whose: who,
    about: regiment,
    level: levelHeeded(w, regiment),
    sides: 6,
    needs: lookUp(rollToJoin, levelOf(w, who) - regimentNamed(w, regiment).base),
    modifier:
      w.links.reception(who, regiment).bonus - Math.floor((serviceOf(w, who).refusals ?? 0) / refusalsPerPenalty),
  }).granted;
}

type Application = { regiment: string; rank?: string; highest?: boolean };

function enlist(w: Regiments, claim: Claim<Application>): void {
  const { who, args } = claim;
  const lot = commission(w, who, args.regiment, "Private");
  w.recruits.add(who);
  noteService(w, who, { refusals: undefined });
  record(w, events.joined, { who: [who], rolls: [lot], data: { regiment: args.regiment } });
  payForHorses(w, who, horsesLacking(w, who));
  const { rank: style = "Private" } = args;
  if (style !== "Private") w.bids.set(who, { claim, rank: countsAs(w, style), style });
}

function hearApplications(w: Regiments, claims: readonly Claim<Application>[]): void {
  const standing = byStanding(w);
  const refusedBy = new Map<Id, string>();
  for (const claim of claims) {
    const { who, args } = claim;
    const last = refusedBy.get(who);
    if (regimentOf(w, who))
      lapse(w, claim, `It is only a second choice, not needed once the ${regimentOf(w, who)} has accepted you.`);
    else if (last && standing.indexOf(args.regiment) <= standing.indexOf(last))
      refuse(
        w,
        claim,
        `The ${args.regiment} stands above the ${last} in the list of regiments, and will not hear a man whom that has just refused. Put it first.`,
      );
    else if (isAccepted(w, who, args.regiment)) enlist(w, claim);
    else {
      fail(claim);
      refusedBy.set(who, args.regiment);
      noteService(w, who, { refusals: (serviceOf(w, who).refusals ?? 0) + 1 });
      record(w, events.turnedAway, { who: [who], data: { regiment: args.regiment } });
    }
  }
}

export const joinRegiment = defineOrder<Regiments, Application>({
  kind: "join-regiment",
  timing: "before",
  help: "Apply to a regiment, and buy a rank on entry. Most go to war in summer, and you with them. Name several, grandest first, in case of refusal.",
  form: "join {regiment}[ as {rank}]",
  scenery: ["buy", "purchase", "commission"],
  cues: [
    "join",
    "join regiment",
    "enlist",
    "enlist in",
    "get into {regiment}",
    "try {regiment}",
    "apply to",
    "apply to join",
    "apply {regiment}",
    "apply for {regiment}",
    "{regiment} as {rank}",
    "{regiment}, as {rank}",
    "application: {regiment}",
    "sign up",
    "enter",
  ],
  slots: {
    regiment: { type: "name", names: regimentNames, required: true },
    rank: { type: "name", names: everyRankNames, usual: "Private", cues: ["as {}", "rank of {}", "{}"] },
    highest: highestAffordable("rank", (w, who, args) => {
      const regiment = String(args.regiment);
      const isOpen = (rank: string): boolean =>
        !whyNotJoin(w, who, regiment, rank) && outlayFor(w, who, regiment, rank) <= cashOf(w, who);
      return upTo(everyRank(w), args.rank).findLast(isOpen) ?? "Private";
    }),
  },
  about: ({ regiment }) => regiment,
  choices: (w, who) =>
    rankOf(w, who)
      ? []
      : regimentNames.all(w).flatMap((regiment) =>
          everyRank(w)
            .filter((rank) => !whyNotOnEntry(w, countsAs(w, rank)) && !whyNotHold(w, who, regiment, rank))
            .map((rank) => ({
              regiment,
              rank,
            })),
        ),
  check: (w, who, { regiment, rank = "Private" }) => whyNotJoin(w, who, regiment, rank),
  cost: (w, who, { regiment, rank = "Private" }) => outlayFor(w, who, regiment, rank),
  together: hearApplications,
});

export const hasRegiment = defineCondition<Regiments, { regiment?: string }>({
  kind: "has-regiment",
  form: "I have a regiment[ called {regiment}]",
  opposite: "I have no regiment[ called {regiment}]",
  cues: [
    "have a regiment",
    "in a regiment",
    "in the regiment",
    "regiment",
    "have a post",
    "get into {regiment}",
    "got into {regiment}",
    "{regiment}",
  ],
  slots: { regiment: { type: "name", names: regimentNames } },
  holds: (w, who, { regiment }) => regimentOf(w, who) !== undefined && (!regiment || regiment === regimentOf(w, who)),
});
