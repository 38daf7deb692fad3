import type { EventKind } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";

export const reckoned: EventKind<Readonly<Record<"sp" | "stay" | "rise" | "level" | "after", number>>> = {
  kind: "status-reckoned",
  rule: "status.levels",
  audience: "concerned",
  tell: ({ sp, stay, rise, level, after }, say) =>
    `${say.who} earned ${sp} SP, needing ${stay} to stay and ${rise} to rise, and ${after === level ? "remains at" : "is now at"} social level ${after}.`,
};

export const frozen: EventKind<{ readonly level: number; readonly absence: string }> = {
  kind: "status-frozen",
  rule: "turn.away",
  audience: "concerned",
  tell: ({ level, absence }, say) =>
    `${say.who} was ${absence}, so no status points were counted and ${say.he} remains at social level ${level}.`,
};

const COLUMN = "Up and down in the world";

export const rose: EventKind<{ readonly level: number }> = {
  kind: "level-rose",
  rule: "status.levels",
  audience: "everyone",
  column: COLUMN,
  tell: ({ level }, say) =>
    say.oneOf(
      `${say.who} is the talk of the town, and rises to social level ${level}.`,
      `Hats come off for ${say.who}, who rises to social level ${level}.`,
      `${say.who} is asked everywhere, and rises to social level ${level}.`,
    ),
};

export const fell: EventKind<{ readonly level: number }> = {
  kind: "level-fell",
  rule: "status.levels",
  audience: "everyone",
  column: COLUMN,
  tell: ({ level }, say) =>
    say.oneOf(
      `${say.who} is half forgotten, and falls to social level ${level}.`,
      `Fewer doors open to ${say.who}, who falls to social level ${level}.`,
      `Little has been heard of ${say.who}, who falls to social level ${level}.`,
    ),
};

export const adjusted = entry("status-adjusted", "status.levels", () => "By the GM's ruling");
