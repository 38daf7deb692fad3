import type { Given } from "../../engine/fields.js";
import { Refusal } from "../../engine/refusal.js";

export const SETTINGS_HINT = 'Leave it blank to let the dice decide, or give one to a line, such as "sl = 4".';

/** Lines of FIELD = VALUE, as `--set` takes them. */
export function settingsIn(text: string): Given {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return Object.fromEntries(
    lines.map((line) => {
      const cut = line.search(/[=:]/);
      if (cut < 1) throw new Refusal(`"${line.slice(0, 80)}" does not say what to set. Write it like "sl = 4".`);
      return [line.slice(0, cut).trim(), line.slice(cut + 1).trim()];
    }),
  );
}
