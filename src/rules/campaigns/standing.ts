import { heldByTheDead, nameOf } from "../../engine/cast.js";
import { type Block, heading, list, paragraph } from "../../engine/document.js";
import { entryOf } from "../../engine/json.js";
import { counted, listed } from "../../engine/prose.js";
import type { TableFault } from "../../engine/subject.js";
import { battalionName } from "../regiments/index.js";
import type { Campaigns } from "./campaigns.js";
import { armyAsSent, everyPartOf, type Formation, frontierOf, type Theatre } from "./formations.js";
import { OPERATIONS } from "./wording.js";

function unitInWords(w: Campaigns, { name, only }: Formation): string {
  return only ? `${name} (${listed(only.map((at) => battalionName(w, name, at)))})` : name;
}

function armyInWords(army: Theatre): Block[] {
  return army.parts.flatMap(({ name, operation = army.operation, parts }) => [
    paragraph(`${army.name} (${army.front}), ${name}, for ${OPERATIONS[operation]}:`),
    list(parts.map((brigade) => `${brigade.name}: ${listed(brigade.parts.map((one) => one.name))}`)),
  ]);
}

export function gazette(w: Campaigns): Block[] {
  const { brigades, armies } = w.summer;
  const frontier = frontierOf(w);
  const away = Object.keys(w.tours)
    .filter((who) => !w.links.isPrisoner(who))
    .map((who) => nameOf(w, who))
    .sort();
  const blocks = [
    frontier &&
      paragraph(
        `On the frontier (${frontier.front}, ${OPERATIONS[frontier.operation]}) stand the ${listed(frontier.parts.map((part) => unitInWords(w, part)))}.`,
      ),
    brigades !== undefined &&
      armies.length === 0 &&
      paragraph(`${counted(brigades, "brigade")} will campaign this summer. They will be named with May's results.`),
    ...armies.flatMap((army) => armyInWords(armyAsSent(w, army))),
    away.length > 0 && paragraph(`At the front: ${listed(away)}.`),
  ];
  return [heading("The army in the field"), ...blocks.flatMap((block) => block || [])];
}

export function violations(w: Campaigns): string[] {
  const units = [
    ...w.summer.armies.flatMap(({ divisions }) => divisions.flatMap(({ brigades }) => brigades)),
    ...Object.entries(w.summer.substitutes).flat(),
    ...w.season.volunteered.flatMap(({ level, name }) => (level === "brigade" || level === "regiment" ? [name] : [])),
    ...Object.values(w.tours).flatMap(({ frontier }) => frontier ?? []),
  ];
  const lost = units.filter((name) => !entryOf(w.tables.brigades, name) && !entryOf(w.tables.regiments, name));
  const fielded = w.summer.armies.flatMap((army) => everyPartOf(armyAsSent(w, army))).map(({ name }) => name);
  return [
    ...heldByTheDead(w, "a place at the front", Object.keys(w.tours)),
    ...heldByTheDead(w, "a debt to the stores", Object.keys(w.storesOwed)),
    ...heldByTheDead(
      w,
      "the marshal's baton",
      Object.values(w.baton).flatMap((who) => who ?? []),
    ),
    ...[...new Set(lost)].map((name) => `The ${name} is on campaign, but is not in the rules.`),
    ...fielded.filter((name, at) => fielded.indexOf(name) !== at).map((name) => `The ${name} is in two places.`),
  ];
}

export function tableFaults({ tables }: Campaigns): TableFault[] {
  const missing = (
    what: string,
    known: Readonly<Record<string, unknown>>,
    name: string | null,
    ...path: string[]
  ): TableFault[] =>
    name === null || entryOf(known, name) ? [] : [{ path, message: `There is no ${what} called "${name}".` }];
  const { regiments, brigades, divisions, staff, appointments, campaign } = tables;
  const names = [regiments, brigades, divisions]
    .flatMap(Object.keys)
    .concat([...new Set(Object.values(divisions).map(({ army }) => army))]);
  return [
    ...Object.entries(regiments).flatMap(([name, { brigade }]) =>
      missing("brigade", brigades, brigade, "regiments", name, "brigade"),
    ),
    ...Object.entries(brigades).flatMap(([name, { division }]) =>
      missing("division", divisions, division, "brigades", name, "division"),
    ),
    ...Object.keys(staff).flatMap((name) => missing("appointment", appointments, name, "staff", name)),
    ...missing("appointment", appointments, campaign.powers.marshal.appointment, "campaign", "powers", "marshal"),
    ...names
      .filter((name, at) => names.indexOf(name) !== at)
      .map((name) => ({ path: ["brigades"], message: `Two formations are both called "${name}".` })),
    ...(campaign.fewest > campaign.most
      ? [{ path: ["campaign", "fewest"], message: "`fewest` cannot be more than `most`." }]
      : []),
  ];
}
