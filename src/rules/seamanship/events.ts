import type { EventKind } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";

export const enrolled = entry("sailing-fee", "seamanship.course", () => "The Harbour Master's course");

export const attended: EventKind<null> = {
  kind: "sailing-course",
  rule: "seamanship.course",
  audience: "everyone",
  tell: (_, say) =>
    say.oneOf(
      `${say.who} tacked about the roads under the Harbour Master's eye.`,
      `${say.who} puzzled over tides and soundings with the Harbour Master.`,
      `${say.who} was put through ${say.his} knots and bearings.`,
    ),
};

export const forfeited: EventKind<null> = {
  kind: "sailing-course-forfeited",
  rule: "seamanship.course",
  audience: "concerned",
  tell: (_, say) => `${say.who} missed a week of the sailing course, and forfeits the fee.`,
  caution: () => "The sailing course's weeks must follow one another. A gap forfeits the fee.",
};

export const examined: EventKind<{ readonly learnt: boolean; readonly die: number; readonly ability: number }> = {
  kind: "sailing-lesson",
  rule: "seamanship.learning",
  audience: "concerned",
  tell: ({ learnt, die, ability }, say) =>
    `${say.who} rolled ${die} to learn, and ${say.his} sailing ability ${learnt ? "rises to" : "stays at"} ${ability}.`,
};
