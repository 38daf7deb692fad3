import type { Phase } from "../../engine/calendar.js";
import type { Id } from "../../engine/cast.js";
import type { GameEvent } from "../../engine/events.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { bodyOf } from "./census.js";

export interface Death {
  readonly who: Id;
  readonly phase: Phase;
  /** How many of the month's events came before it. */
  readonly at: number;
  /** His brotherhood or regiment, which he may have joined only that month. */
  readonly body: string;
}

/** The same rules, with each death noted in the list as it happens. */
export function withCoroner(ruleset: Ruleset, deaths: Death[]): Ruleset {
  const coroner: Ruleset["subjects"][number] = {
    title: "The coroner",
    book: () => [],
    release: (w, who) => deaths.push({ who, phase: w.phase, at: w.events.length, body: bodyOf(ruleset, w, who) }),
  };
  return { ...ruleset, subjects: [coroner, ...ruleset.subjects] };
}

/** The chapter of the rules that killed him: that of the public event about him that stands nearest his death. */
export function causeOf({ who, at }: Death, events: readonly GameEvent[]): string {
  const tells = (event: GameEvent | undefined): boolean => event?.audience === "everyone" && event.who.includes(who);
  for (let gap = 0; gap < events.length; gap++) {
    const event = [events[at - 1 - gap], events[at + gap]].find(tells);
    if (event) return event.rule.replace(/\..*/, "");
  }
  return "unknown";
}
