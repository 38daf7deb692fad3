// The export file is public, and every later release must read it: see docs/moving.md.
import { createHash } from "node:crypto";
import { z } from "zod";
import { monthSchema as month } from "../../engine/calendar.js";
import { castSchema } from "../../engine/cast.js";
import type { Secrecy } from "../../engine/dice.js";
import type { Block } from "../../engine/document.js";
import { orderSetSchema } from "../../engine/orders/order-set.js";
import { Refusal } from "../../engine/refusal.js";
import { type Timetable, timetableSchema } from "../deadlines/records.js";
import { inputSchema, requestSchema } from "../desk/inputs.js";
import { isLaterRelease, RELEASE } from "../release.js";
import type { CharacterRow, Edition, GameRow, Message, MonthRow } from "../rows.js";

const FORMAT = "engarde-export";
const VERSION = 1;
export const MAX_EXPORT_BYTES = 480 * 1024 * 1024;
const ENVELOPE_BYTES = 1024;

export interface ExportedMonth extends MonthRow {
  readonly messages: readonly Message[];
  readonly editions: readonly Edition[];
}

interface ExportedHead {
  readonly game: Omit<GameRow, "id" | "dormant">;
  readonly characters: readonly CharacterRow[];
  readonly timetable?: Timetable;
}

export interface ExportedGame extends ExportedHead {
  readonly months: readonly ExportedMonth[];
}

const text = z.string();
const count = z.int().min(0);
const balances = z.record(text, z.int());
// The subjects' slices are checked later, against the game's own rules.
const state = z.looseObject({ month, cast: castSchema, cash: balances, sp: balances });
const secrecy = z.custom<Secrecy>((value) => typeof value === "string" && /^(public|hidden|own:.+)$/.test(value));
const rolls = z.array(z.object({ key: text, sides: z.int().min(1), value: z.int(), secrecy }));
const events = z.array(
  z.object({
    kind: text,
    rule: text,
    who: z.array(text),
    audience: z.enum(["everyone", "concerned", "gm"]),
    phase: z.literal(["desk", "before", 1, 2, 3, 4, "after"]),
    place: text.optional(),
    rolls,
    data: z.unknown(),
    cash: z.int().optional(),
    sp: z.int().optional(),
    text,
    column: text.optional(),
    detail: z
      .array(z.custom<Block>((block) => typeof block === "object" && block !== null && "type" in block))
      .optional(),
  }),
);
const secrets = z.object({ commitment: text, secret: text, privateRoot: text });
const problems = z.array(z.object({ severity: z.enum(["error", "warning"]), line: z.int().nullable(), message: text }));
const amendment = z.object({ at: text, why: text, ordersOf: z.array(text), ruleChanges: z.boolean() });

const exportedGame: z.ZodType<ExportedHead & { months: unknown[] }> = z.object({
  game: z.object({
    name: text,
    rules: text,
    firstMonth: month,
    openMonth: month,
    hiddenSecret: text,
    seed: text.nullable(),
  }),
  timetable: timetableSchema.optional(),
  characters: z.array(
    z.object({
      id: text,
      name: text,
      email: text.nullable(),
      joined: month,
      left: month.nullable(),
      replaces: text.nullable(),
    }),
  ),
  months: z.array(z.unknown()),
});

const exportedMonth: z.ZodType<ExportedMonth> = z.object({
  month,
  secrets,
  formerSecrets: z.array(secrets),
  opening: z.object({ state, house: text.nullable(), requests: z.array(requestSchema) }),
  inputs: z.array(z.object({ at: text, input: inputSchema, failure: text.optional() })),
  desk: z.object({ state, house: text.nullable(), events, rolls }),
  revision: count,
  drafted: z.boolean(),
  changedAfterDraft: z.array(text),
  messages: z.array(
    z.object({
      month,
      number: count,
      who: text,
      at: text,
      via: text,
      text,
      set: orderSetSchema,
      unread: problems,
      problems,
    }),
  ),
  editions: z.array(
    z.object({
      month,
      number: count,
      at: text,
      revision: count,
      closing: state,
      events,
      rolls,
      amendments: z.array(amendment),
    }),
  ),
});

const envelope = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  release: text.regex(/^\d+\.\d+\.[\w.+-]+$/),
});
const sealed = z.object({ sha256: text, contents: z.record(text, z.unknown()) });

/**
 * In plain ASCII, so that no mailer's or editor's idea of encodings can alter it. A long game is far larger as
 * objects than as text, so only one month of it is held as objects at a time.
 */
export async function exportText(head: ExportedHead, months: AsyncIterable<ExportedMonth>): Promise<string> {
  const checksum = createHash("sha256");
  let contents = "";
  const add = (json: string): void => {
    checksum.update(json);
    contents += json.replace(/[\u007f-\uffff]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
    if (contents.length > MAX_EXPORT_BYTES - ENVELOPE_BYTES)
      throw new Refusal("This game is over an export's limit of 480 MB. Back up the database itself.");
  };
  add(`${JSON.stringify(head).slice(0, -1)},"months":[`);
  let comma = "";
  for await (const one of months) {
    add(comma + JSON.stringify(one));
    comma = ",";
  }
  add("]}");
  const opening = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    release: RELEASE,
    sha256: checksum.digest("hex"),
  });
  return `${opening.slice(0, -1)},\n"contents":${contents}}\n`;
}

export function looksLikeExport(start: string): boolean {
  // The second is one whose keys have been sorted.
  return (
    start.slice(0, 200).includes(`"${FORMAT}"`) ||
    /^\s*\{\s*"contents":\s*\{\s*"(characters|game|months|timetable)"/.test(start)
  );
}

export function notAnExport(file: string): Refusal {
  return new Refusal(`${file} is not a file from "engarde export".`);
}

function parsed(typed: string, file: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    throw looksLikeExport(typed) ? new Refusal(`${file} has been cut short or damaged.`) : notAnExport(file);
  }
}

/** Of the contents as compact JSON, so that a change of layout or line ends does no harm. Taken a month at a time. */
function checksumOf(contents: Readonly<Record<string, unknown>>): string {
  const checksum = createHash("sha256").update("{");
  for (const [at, [key, value]] of Object.entries(contents).entries()) {
    checksum.update(`${at > 0 ? "," : ""}${JSON.stringify(key)}:`);
    if (Array.isArray(value)) {
      checksum.update("[");
      for (const [nth, item] of value.entries()) checksum.update((nth > 0 ? "," : "") + JSON.stringify(item));
      checksum.update("]");
    } else checksum.update(JSON.stringify(value));
  }
  return checksum.update("}").digest("hex");
}

function hasChecksum(contents: Readonly<Record<string, unknown>>, sha256: string): boolean {
  try {
    return checksumOf(contents) === sha256;
  } catch (error) {
    // It is nested more deeply than anything that could have been exported.
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** The value itself, and not the schema's copy, which would quietly lack whatever the schema has forgotten to name. */
function asWritten<T>(schema: z.ZodType<T>, value: unknown, file: string, ...path: (string | number)[]): T {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw new Refusal(`${file} is malformed at ${[...path, ...issue.path].join(" > ")}.`);
  return value as T;
}

export function readExport(typed: string, file: string): ExportedGame {
  const whole = parsed(typed, file);
  // These three keys are all that a later format need keep, to be refused for the right reason.
  const { data: stamp } = envelope.safeParse(whole);
  if (!stamp) throw notAnExport(file);
  if (stamp.version > VERSION || isLaterRelease(stamp.release, RELEASE))
    throw new Refusal(
      `${file} is from a newer release (${stamp.release}, format ${stamp.version}; this is ${RELEASE}). Upgrade engarde-host to restore it.`,
    );
  const { sha256, contents } = asWritten(sealed, whole, file);
  if (!hasChecksum(contents, sha256))
    throw new Refusal(`${file} has been edited or damaged since it was exported: its checksum does not match.`);
  const game = asWritten(exportedGame, contents, file);
  return { ...game, months: game.months.map((one, at) => asWritten(exportedMonth, one, file, "months", at)) };
}
