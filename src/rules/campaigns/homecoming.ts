import { addMonths, monthOfYear, seasonEnd } from "../../engine/calendar.js";
import { type Id, living } from "../../engine/cast.js";
import { record } from "../../engine/events.js";
import { certain } from "../../engine/json.js";
import { cashOf, post } from "../../engine/ledger.js";
import { defineOrder } from "../../engine/orders/define.js";
import { termsOf } from "../appointments/index.js";
import { confirmBrevet, dismiss, horsesLacking, isBrevet, payForHorses, rankOf } from "../regiments/index.js";
import { atTheFront, type Campaigns, commonFrontier, owesRegiment, ownFrontier } from "./campaigns.js";
import * as events from "./news.js";
import { planFor } from "./planning.js";

const AUGUST = 8;

/** At the front the stores supply the horses that his rank needs, and lend what he cannot pay. */
export function remount(w: Campaigns, who: Id): void {
  const count = horsesLacking(w, who);
  const shortfall = count * w.tables.horses.price - cashOf(w, who);
  if (shortfall > 0) {
    w.storesOwed[who] = (w.storesOwed[who] ?? 0) + shortfall;
    post(w, who, { cash: shortfall }, events.lentForHorses, null);
  }
  payForHorses(w, who, count);
}

function repayStores(w: Campaigns, who: Id): void {
  const owed = w.storesOwed[who] ?? 0;
  if (owed === 0 || owed > cashOf(w, who)) return;
  post(w, who, { cash: -owed }, events.repaidStores, null);
  delete w.storesOwed[who];
}

/** From those who came home in debt, as soon as they have the whole sum. */
export function collectForStores(w: Campaigns): void {
  for (const who of Object.keys(w.storesOwed).sort()) if (!atTheFront(w, who)) repayStores(w, who);
}

export const returnInDebt = defineOrder<Campaigns>({
  kind: "return-in-debt",
  timing: "before",
  help: "Come home at the season's end even if you cannot repay your regiment's loan, and be dismissed in disgrace.",
  form: "return in debt",
  cues: ["return in debt", "come home in debt", "return without paying"],
  slots: {},
  check: (w, who) =>
    atTheFront(w, who) && owesRegiment(w, who)
      ? undefined
      : "You are not held at the front by any debt to your regiment.",
  caution: () => "If you cannot repay the stores when the season ends, you will be dismissed in disgrace.",
  each: (w, { who }) => {
    certain(w.tours[who], who).absconding = true;
  },
});

function endTour(w: Campaigns, who: Id): boolean {
  const { frontier, company, absconding } = certain(w.tours[who], who);
  delete w.tours[who];
  if (w.links.isPrisoner(who)) return false;
  repayStores(w, who);
  const sentenced = w.links.servesSentence(who);
  if (sentenced || (owesRegiment(w, who) && !absconding)) {
    w.tours[who] = { frontier: frontier ?? commonFrontier(w), company };
    record(w, events.heldBack, { who: [who], data: { sentenced } });
    return false;
  }
  if (owesRegiment(w, who)) {
    dismiss(w, who, "debt");
    w.links.onUnpaidStores(who);
  }
  return !ownFrontier(w, who);
}

function confirmBrigadiers(w: Campaigns): void {
  for (const who of living(w)) {
    const needs = termsOf(w, who)?.needs;
    if (rankOf(w, who) !== "Brigadier" || !isBrevet(w, who) || needs?.rank !== "Brigadier" || !needs.exactly) continue;
    confirmBrevet(w, who);
    w.links.onService(who, "becoming a Brigadier");
  }
}

function endSeason(w: Campaigns): void {
  const home = Object.keys(w.tours)
    .sort()
    .filter((who) => endTour(w, who));
  if (home.length > 0) record(w, events.returned, { who: home, data: null });
  Object.assign(w.season, { frontier: undefined, volunteered: [], recalled: [], stayers: {}, abilities: {} });
  if (monthOfYear(w.month) !== AUGUST) return;
  Object.assign(w.summer, { brigades: undefined, armies: [], substitutes: {} });
  confirmBrigadiers(w);
}

/** Comes after levels are reckoned and the summer's investments paid. Brings the army home, and plans what is next. */
export function closeCampaigns(w: Campaigns): void {
  if (w.month === seasonEnd(w.month)) endSeason(w);
  planFor(w, addMonths(w.month, 1));
}
