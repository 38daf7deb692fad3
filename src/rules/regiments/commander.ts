import { type Id, living, nameOf } from "../../engine/cast.js";
import { characters } from "../../engine/names.js";
import { type DefinedOrder, defineOrder } from "../../engine/orders/define.js";
import { lookUp } from "../../engine/tables.js";
import { dismiss } from "./leaving.js";
import { playerCommanding } from "./officers.js";
import { rankNames } from "./ranks.js";
import { type Regiments, regimentNamed, regimentOf } from "./regiments.js";

type Decision = "admit" | "turn-away" | "excuse" | "grant-leave" | "bar-purchase";

/** Whether a commander has so decided this month: of one man, or with nobody named, of all comers. */
export function hasDecreed(w: Regiments, commander: Id, decision: Decision, man = "", rank = ""): boolean {
  return w.decrees.has(`${commander}/${decision}/${man}/${rank}`);
}

export function levelHeeded(w: Regiments, regiment: string): number {
  return lookUp(w.tables.service.commanderHeeds, regimentNamed(w, regiment).grade);
}

function isCommander(w: Regiments, who: Id): boolean {
  const regiment = regimentOf(w, who);
  return regiment !== undefined && playerCommanding(w, regiment) === who;
}

function mustCommand(w: Regiments, who: Id): string | undefined {
  return isCommander(w, who)
    ? undefined
    : "Only a regiment's commander decides that: its senior officer present for duty. You do not command one.";
}

function whyNotHisMan(w: Regiments, who: Id, man: Id): string | undefined {
  if (man === who) return 'To quit your own regiment, write "leave regiment".';
  return regimentOf(w, man) === regimentOf(w, who) ? undefined : `${nameOf(w, man)} is not in your regiment.`;
}

function hisMen(w: Regiments, who: Id): { man: Id }[] {
  if (!isCommander(w, who)) return [];
  return living(w).flatMap((man) => (whyNotHisMan(w, who, man) ? [] : [{ man }]));
}

type Whom = { man?: Id; anyone?: boolean };

function decree(kind: Decision, verb: string, help: string, cues: string[]): DefinedOrder<Regiments, Whom> {
  return defineOrder<Regiments, Whom>({
    kind,
    timing: "before",
    standing: true,
    help,
    form: `${verb}[ {man}][ {anyone}]`,
    cues: [verb, ...cues],
    slots: {
      man: { type: "name", names: characters },
      anyone: { type: "flag", cues: ["anyone", "everyone", "anybody", "all comers", "all applicants"] },
    },
    about: ({ man = "" }) => man,
    choices: (w, who) => (isCommander(w, who) ? [{ anyone: true }, ...hisMen(w, who)] : []),
    check: (w, who, { man, anyone }) =>
      mustCommand(w, who) ?? (man || anyone ? undefined : `Name the man, or write "${verb} anyone".`),
    each: (w, { who, args: { man = "" } }) => {
      w.decrees.add(`${who}/${kind}/${man}/`);
    },
  });
}

const admit = decree("admit", "admit", "As commander, take a man into your regiment though you turn others away.", [
  "accept into the regiment",
  "let in",
]);

const turnAway = decree("turn-away", "turn away", "As commander, refuse an application to your regiment.", [
  "reject",
  "blackball",
  "refuse application",
]);

const excuse = decree("excuse", "excuse", "As commander, let a man off this month's duty.", [
  "excuse from duty",
  "exempt",
]);

const grantLeave = decree(
  "grant-leave",
  "grant leave to",
  "As commander, let a man who asks it stay in Paris when his unit is volunteered.",
  ["grant leave", "give leave", "allow to stay"],
);

const barPurchase = defineOrder<Regiments, { man: Id; rank?: string }>({
  kind: "bar-purchase",
  timing: "before",
  standing: true,
  help: "As commander, forbid one of your men to buy a rank this month.",
  form: "bar {man}[ from {rank}]",
  cues: ["bar", "bar from buying", "forbid", "forbid to buy", "veto"],
  slots: {
    man: { type: "name", names: characters, required: true },
    rank: { type: "name", names: rankNames, cues: ["from {}", "from buying {}", "buy {}", "{}"] },
  },
  about: ({ man, rank = "" }) => `${man}/${rank}`,
  choices: hisMen,
  check: mustCommand,
  each: (w, { who, args: { man, rank = "" } }) => {
    w.decrees.add(`${who}/bar-purchase/${man}/${rank}`);
  },
});

const expel = defineOrder<Regiments, { man: Id }>({
  kind: "expel",
  timing: "before",
  help: "As commander, throw a man out of your regiment.",
  form: "expel {man}",
  cues: ["expel", "cashier", "throw out", "kick out", "drum out"],
  slots: { man: { type: "name", names: characters, required: true } },
  about: ({ man }) => man,
  choices: hisMen,
  check: (w, who, { man }) => mustCommand(w, who) ?? whyNotHisMan(w, who, man),
  each: (w, { args: { man } }) => dismiss(w, man, "commander"),
});

export const COMMANDERS_ORDERS = [expel, admit, turnAway, barPurchase, excuse, grantLeave] as const;

export function hearCommanders(w: Regiments): void {
  for (const order of COMMANDERS_ORDERS) order.step(w);
}
