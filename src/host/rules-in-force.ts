import type { Ruleset } from "../engine/ruleset.js";

const MAX_KEPT = 64;

/** Reading a house file costs more than running a small month, and a server meets the same few again and again. */
const kept = new Map<string, Ruleset>();

/** `file` is what a refusal calls the house rules. */
export async function rulesInForce(
  standard: Ruleset,
  house: string | null,
  file: string = "This game's house rules",
): Promise<Ruleset> {
  if (house === null) return standard;
  const key = `${standard.name}\n${house}`;
  const known = kept.get(key);
  if (known) return known;
  // A game on the standard rules never pays for loading the YAML reader.
  const { withHouseRules } = await import("../engine/house/house-rules.js");
  const ruleset = withHouseRules(standard, house, file);
  if (kept.size >= MAX_KEPT) kept.clear();
  kept.set(key, ruleset);
  return ruleset;
}
