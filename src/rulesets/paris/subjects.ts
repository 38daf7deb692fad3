import type { Subject } from "../../engine/subject.js";
import { appointments } from "../../rules/appointments/index.js";
import { awards } from "../../rules/awards/index.js";
import { bawdyHouse } from "../../rules/bawdy-house/index.js";
import { birth } from "../../rules/birth/index.js";
import { type BladeDuels, bladeDuels } from "../../rules/blade-duels/index.js";
import { campaigns } from "../../rules/campaigns/index.js";
import { captivity } from "../../rules/captivity/index.js";
import { carousing } from "../../rules/carousing/index.js";
import { newcomers } from "../../rules/characters/index.js";
import { clubs } from "../../rules/clubs/index.js";
import { courage } from "../../rules/courage/index.js";
import { dishonour, ladyExpecting } from "../../rules/disgrace/index.js";
import { duels } from "../../rules/duels/index.js";
import { duty } from "../../rules/duty/index.js";
import { type Exercise, exercise } from "../../rules/exercise/index.js";
import { type Favours, favours } from "../../rules/favours/index.js";
import { fencing } from "../../rules/fencing/index.js";
import { footpads } from "../../rules/footpads/index.js";
import { gambling } from "../../rules/gambling/index.js";
import { honours } from "../../rules/honours/index.js";
import { influence } from "../../rules/influence/index.js";
import { investments } from "../../rules/investments/index.js";
import { lending, moneyBesideLending } from "../../rules/lending/index.js";
import { militaryAbility } from "../../rules/military-ability/index.js";
import { mistressesWith } from "../../rules/mistresses/index.js";
import { obituaries } from "../../rules/obituaries/index.js";
import { outcomes } from "../../rules/outcomes/index.js";
import { physique } from "../../rules/physique/index.js";
import { type Players, players } from "../../rules/players/index.js";
import { ladysProvince, provinces } from "../../rules/provinces/index.js";
import { referee } from "../../rules/referee/index.js";
import { regiments } from "../../rules/regiments/index.js";
import { type StandIns, standIns } from "../../rules/stand-ins/index.js";
import { status } from "../../rules/status/index.js";
import { support } from "../../rules/support/index.js";
import { toadying } from "../../rules/toadying/index.js";
import { turn } from "../../rules/turn/index.js";
import { wounds } from "../../rules/wounds/index.js";
import type { Army } from "./army.js";
import type { Society } from "./society.js";

export type Paris = Players & StandIns & Society & BladeDuels & Exercise & Favours & Army;

export const subjects: readonly Subject<Paris>[] = [
  newcomers,
  players,
  obituaries,
  turn,
  status,
  moneyBesideLending,
  lending,
  birth,
  provinces,
  support,
  physique,
  clubs,
  carousing,
  gambling,
  toadying,
  mistressesWith<Society>([ladysProvince, ladyExpecting]),
  bawdyHouse,
  footpads,
  fencing,
  exercise,
  duels,
  bladeDuels,
  wounds,
  influence,
  favours,
  militaryAbility,
  regiments,
  duty,
  campaigns,
  outcomes,
  courage,
  awards,
  captivity,
  honours,
  dishonour,
  appointments,
  investments,
  standIns,
  referee,
];
