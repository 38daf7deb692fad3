import { z } from "zod";
import { listed } from "../prose.js";
import { suggestion } from "../spelling.js";

export type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** The schema inside its wrappers: optional, nullable, default and the like. */
export function bare(schema: z.core.$ZodType | undefined): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return bare(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  const def = schema?._zod.def;
  return def && "innerType" in def && def.innerType instanceof z.ZodType ? bare(def.innerType) : schema;
}

export function schemaOfPart(schema: z.core.$ZodType | undefined, step: string | number): z.core.$ZodType | undefined {
  const inner = bare(schema);
  if (inner instanceof z.ZodObject) return Object.hasOwn(inner.shape, step) ? inner.shape[step] : undefined;
  if (inner instanceof z.ZodRecord) return inner.valueType;
  if (inner instanceof z.ZodTuple) return inner.def.items[Number(step)];
  return inner instanceof z.ZodArray ? inner.element : undefined;
}

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(
    (part, step) => (Array.isArray(part) ? part[Number(step)] : isMapping(part) ? part[step] : undefined),
    value,
  );
}

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a set of named values",
  record: "a set of named values",
};

function cause(issue: z.core.$ZodIssue, given: unknown): string {
  const shown =
    isMapping(given) || Array.isArray(given)
      ? ""
      : `, not ${given === null ? "empty" : JSON.stringify(given)?.slice(0, 60)}`;
  const unit = Array.isArray(given) ? " entries" : typeof given === "string" ? " letters" : "";
  if (given === undefined) return " is missing.";
  switch (issue.code) {
    case "invalid_type":
      return ` must be ${KINDS[issue.expected] ?? issue.expected}${shown}.`;
    case "too_small":
      return ` must be at least ${issue.minimum}${unit}${shown}.`;
    case "too_big":
      return ` must be at most ${issue.maximum}${unit}${shown}.`;
    case "not_multiple_of":
      return ` must be a multiple of ${issue.divisor}${shown}.`;
    case "invalid_value":
      return ` must be ${listed(issue.values.map(String), "or")}${shown}.`;
    case "invalid_key":
      return `: ${issue.issues[0]?.message}.`;
    default:
      return `: ${issue.message.replace(/\.$/, "")}.`;
  }
}

/** A schema's complaints in a GM's words. */
export function faultsOf(error: z.ZodError, schema: z.ZodType, value: unknown): Fault[] {
  return error.issues.flatMap((issue): Fault[] => {
    const path = issue.path.map((step) => (typeof step === "number" ? step : String(step)));
    const where = path.map((step) => (typeof step === "number" ? `entry ${step + 1}` : step)).join(" > ");
    if (issue.code !== "unrecognized_keys")
      return [{ path, message: `${where || "The file"}${cause(issue, valueAt(value, path))}` }];
    const owner = bare(path.reduce(schemaOfPart, schema));
    const known = owner instanceof z.ZodObject ? Object.keys(owner.shape) : [];
    return issue.keys.slice(0, 50).map((key) => ({
      path: [...path, key],
      message: `There is no "${key.slice(0, 60)}"${where && ` in ${where}`}. ${suggestion(key, known)}`,
    }));
  });
}
