import { entryOf } from "../engine/json.js";
import { Refusal } from "../engine/refusal.js";
import type { Ruleset } from "../engine/ruleset.js";
import { slug, suggestion } from "../engine/spelling.js";

/** Loaded on demand, so that a game pays only for its own rules at start-up. */
const RULESETS: Readonly<Record<string, () => Promise<Ruleset>>> = {
  "port-royale": async () => (await import("./port-royale/index.js")).portRoyale,
  paris: async () => (await import("./paris/index.js")).paris,
  "paris-skills": async () => (await import("./paris-skills/index.js")).parisSkills,
};

export const RULESET_NAMES: readonly string[] = Object.keys(RULESETS);

export async function loadRuleset(name: string): Promise<Ruleset> {
  const load = entryOf(RULESETS, slug(name));
  if (!load) throw new Refusal(`There are no rules called "${name}". ${suggestion(name, RULESET_NAMES)}`);
  return load();
}
