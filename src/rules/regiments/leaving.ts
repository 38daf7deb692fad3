import type { Id } from "../../engine/cast.js";
import { record } from "../../engine/events.js";
import { defineOrder } from "../../engine/orders/define.js";
import { mustBeInTown } from "../turn/index.js";
import * as events from "./events.js";
import { enrol } from "./officers.js";
import { isRegimental } from "./ranks.js";
import { isFrontier, noteService, type Regiments, regimentNames, regimentOf, serviceOf } from "./regiments.js";

/** He loses regiment and rank together, and gets nothing back. */
export function dismiss(w: Regiments, who: Id, cause: events.Dismissal = "disgrace"): void {
  const soldier = w.soldiers[who];
  if (!soldier) return;
  enrol(w, who, undefined);
  record(w, events.dismissed, { who: [who], data: { regiment: soldier.regiment, rank: soldier.rank, cause } });
}

/** For blatant poltroonery. The frontier, which takes anyone, stays open to him. */
export function drumOut(w: Regiments, who: Id): void {
  const regiment = regimentOf(w, who);
  const { fled } = serviceOf(w, who);
  const forEver = regiment && !isFrontier(w, regiment);
  noteService(w, who, { shunned: true, fled: forEver ? [...(fled ?? []), regiment] : fled });
  dismiss(w, who, "poltroonery");
}

export const leaveRegiment = defineOrder<Regiments, { regiment?: string }>({
  kind: "leave-regiment",
  timing: "before",
  help: "Resign from your regiment. A general keeps his rank; anyone else loses it.",
  form: "leave regiment[ {regiment}]",
  cues: ["leave regiment", "leave", "resign commission", "resign colonelcy", "resign from", "resign", "quit"],
  slots: { regiment: { type: "name", names: regimentNames } },
  check: (w, who, { regiment }) => {
    const present = regimentOf(w, who);
    if (!present) return "You belong to no regiment.";
    return regiment && regiment !== present
      ? `You belong to the ${present}, not the ${regiment}.`
      : mustBeInTown(w, who);
  },
  each: (w, { who }) => {
    const soldier = w.soldiers[who];
    if (!soldier?.regiment) return;
    const staysGeneral = !isRegimental(soldier.rank) && !soldier.brevet;
    enrol(w, who, staysGeneral ? { ...soldier, regiment: undefined } : undefined);
    record(w, events.resigned, { who: [who], data: { regiment: soldier.regiment, staysGeneral } });
  },
});
