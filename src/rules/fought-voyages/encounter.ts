import { type Roll, roll } from "../../engine/dice.js";
import { record } from "../../engine/events.js";
import { certain } from "../../engine/json.js";
import { lookUp } from "../../engine/tables.js";
import { fightBattle, isLost, type Ship, type Throw } from "../ships/index.js";
import type { Voyage } from "../voyages/index.js";
import { bringHome } from "./dockyard.js";
import * as events from "./events.js";
import type { Encounter, FoughtVoyages } from "./fought-voyages.js";
import { muster, strangerSheet } from "./muster.js";

function damageTo({ sheet, body, sail, crew }: Ship): number {
  return sheet.body - body + (sheet.sail - sail) + (sheet.crew - crew);
}

function resultOf(w: FoughtVoyages, { running }: Encounter, ours: Ship, theirs: Ship): number {
  const { prize, sinking, lost, drawn } = w.tables.foughtVoyages.results;
  if (isLost(ours)) return lost;
  if (isLost(theirs)) return theirs.fate === "captured" ? prize : sinking;
  const result = lookUp(drawn, damageTo(theirs) - damageTo(ours));
  return ours.fate === "escaped" ? Math.max(result, running) : result;
}

/** Fights a month's voyage out, and gives its battle result. Its own event shows the dice. */
export function fightVoyage(w: FoughtVoyages, voyage: Voyage): { result: number; rolls: Roll[] } {
  const { key, ship, activity, aboard, captain } = voyage;
  const { encounters, weather } = w.tables.foughtVoyages;
  const encounter = certain(encounters[activity], activity);
  const sighting = roll(w, `stranger/${key}`, encounter.strangers.length);
  const glass = roll(w, `weather/${key}`, weather.length);
  const stranger = certain(encounter.strangers[sighting.value - 1], "a stranger");
  const storm = weather[glass.value - 1];

  const rolls = [sighting, glass];
  const sheet = muster(w, voyage, stranger);
  const die: Throw = (thrower) => {
    const thrown = roll(w, `sea-fight/${key}/${thrower.sheet === sheet ? "own" : "enemy"}`, 6);
    rolls.push(thrown);
    return thrown.value;
  };
  const passage = { waters: encounter.waters, storm: storm ? w.tables.passages.storms[storm]?.needs : undefined };
  const sheets = [sheet, strangerSheet(w, stranger, sheet)];
  const { ships, log, met } = fightBattle(
    w.tables,
    { sheets, simplest: false, range: encounter.range, passage, voyager: sheet.name },
    die,
  );
  const [ours, theirs] = [certain(ships[0], "our ship"), certain(ships[1], "the stranger")];

  const fates = [ours.fate, theirs.fate] as const;
  const enemy = met ? `the ${stranger.ship} ${theirs.name}` : undefined;
  const data = { ship, activity, enemy, fates, log: events.newsworthy(log) };
  record(w, events.fought, { who: aboard, rolls, data });
  if (aboard.length > 0) record(w, events.logged, { who: captain ? [captain] : [], data: { ship, log } });
  bringHome(w, voyage, ours);
  return { result: resultOf(w, encounter, ours, theirs), rolls: [] };
}
