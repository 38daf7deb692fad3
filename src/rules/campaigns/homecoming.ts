import { addMonths, monthOfYear, seasonEnd } from "../../engine/calendar.js";
import { type Id, living } from "../../engine/cast.js";
import { record } from "../../engine/events.js";
import { certain } from "../../engine/json.js";
import { termsOf } from "../appointments/index.js";
import { confirmBrevet, dismiss, isBrevet, rankOf } from "../regiments/index.js";
import { type Campaigns, commonFrontier, owesRegiment, ownFrontier } from "./campaigns.js";
import * as events from "./news.js";
import { planFor } from "./planning.js";
import { repayStores } from "./stores.js";

const AUGUST = 8;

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
