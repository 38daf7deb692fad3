import { z } from "zod";
import { isMapping } from "../engine/files/faults.js";
import { readYaml, type YamlFile } from "../engine/files/yaml-file.js";
import { certain } from "../engine/json.js";

const MOST_FACTS = 40;
const MOST_LETTERS = 2000;

/** Keys in any case, as people type them. */
function lowerKeys(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => [key.trim().toLowerCase(), part] as const);
  return new Set(entries.map(([key]) => key)).size === entries.length ? Object.fromEntries(entries) : value;
}

/** Every fact is kept as text, to be read as a roster's is. A list stands for its items with commas between. */
const fact = z.preprocess(
  (value) => ([value].flat().some((part) => typeof part === "object") ? value : [value].flat().join(", ")),
  z.string().max(MOST_LETTERS).nullable(),
);

const duellist = z.preprocess(
  lowerKeys,
  z.record(z.string(), fact).refine((facts) => Object.keys(facts).length <= MOST_FACTS, "There are too many entries"),
);

const duelSchema = z.preprocess(
  (file) => {
    const lowered = lowerKeys(file);
    if (!isMapping(lowered) || !("duelists" in lowered) || "duellists" in lowered) return lowered;
    const { duelists, ...rest } = lowered;
    return { ...rest, duellists: duelists };
  },
  z.strictObject({ rules: z.string().default("port-royale"), duellists: z.array(duellist).length(2) }),
);

export type Facts = Readonly<Record<string, string>>;

export interface DuelFile extends Pick<YamlFile, "refusal"> {
  readonly rules: string;
  readonly duellists: readonly [Facts, Facts];
}

export function readDuelFile(text: string, file: string): DuelFile {
  const { value, refusal } = readYaml(text, file, duelSchema);
  const factsOf = (at: number): Facts =>
    Object.fromEntries(
      Object.entries(certain(value.duellists[at], "a duellist")).flatMap(([key, typed]) =>
        typed?.trim() ? [[key, typed]] : [],
      ),
    );
  return { rules: value.rules, duellists: [factsOf(0), factsOf(1)], refusal };
}
