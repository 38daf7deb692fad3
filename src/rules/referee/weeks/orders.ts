import { record } from "../../../engine/events.js";
import { defineCondition, defineOrder } from "../../../engine/orders/define.js";
import * as events from "./events.js";
import { isAway, type Turn } from "./turn.js";

export const rest = defineOrder<Turn>({
  kind: "rest",
  timing: "week",
  help: "Do nothing for a week.",
  form: "rest",
  scenery: ["heal", "wound"],
  cues: [
    "rest",
    "do nothing",
    "nothing",
    "stay home",
    "stay at home",
    "stay in",
    "relax",
    "idle",
    "recuperate",
    "at home",
    "in bed",
    "sleep",
    "lie low",
    "week off",
    "take it easy",
    "feet up",
    "recover",
    "convalesce",
    "laze",
    "chill",
    "quiet week",
  ],
  slots: {},
  each: (w, { who }) => record(w, events.rested, { who: [who], data: null }),
});

export const toGm = defineOrder<Turn, { text: string }>({
  kind: "to-gm",
  timing: "either",
  help: "Ask the GM, in private, for something that the rules do not cover.",
  form: "GM: {text}",
  cues: [
    "gm",
    "to the gm",
    "note to gm",
    "for the referee",
    "referee",
    "ref",
    "for the gm",
    "note for gm",
    "message to gm",
    "question for gm",
    "note to referee",
    "note for referee",
    "gm note",
    "gm only",
    "q for gm",
    "for the gm eyes only",
    "gm eyes only",
    "private to gm",
    "letter to gm",
    "letter for gm",
    "private note to gm",
    "private note for gm",
    "private message to gm",
    "private message for gm",
  ],
  slots: { text: { type: "text", maxLength: 5000, required: true } },
  adds: true,
  about: ({ text }) => text,
  choices: () => [{ text: "I make discreet enquiries." }],
  each: (w, { who, args }) =>
    record(w, events.askedGm, { who: [who], data: { text: args.text, tookWeek: typeof w.phase === "number" } }),
});

export const inTown = defineCondition<Turn>({
  kind: "in-town",
  form: "I am in town",
  opposite: "I am away",
  against: ["out of town"],
  cues: ["in town", "in Paris", "in port", "ashore"],
  slots: {},
  holds: (w, who) => !isAway(w, who),
});

export const weekSucceeded = defineCondition<Turn, { week: number }>({
  kind: "week-succeeded",
  form: "week {week} succeeded",
  opposite: "week {week} failed",
  cues: ["succeed", "successful", "work", "go well", "come off", "pay off"],
  slots: { week: { type: "number", min: 1, max: 4, required: true, cues: ["week {}"] } },
  holds: (w, who, { week }) => w.claims.get(who)?.find(({ phase }) => phase === week)?.outcome === "done",
});
