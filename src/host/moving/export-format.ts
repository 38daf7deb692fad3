// The export file is public, and every later release must read it: see docs/moving.md.
import { z } from "zod";
import { monthSchema as month } from "../../engine/calendar.js";
import { castSchema } from "../../engine/cast.js";
import { type Secrecy, sha256 } from "../../engine/dice.js";
import type { Block } from "../../engine/document.js";
import { orderSetSchema } from "../../engine/orders/order-set.js";
import { Refusal } from "../../engine/refusal.js";
import { type Timetable, timetableSchema } from "../deadlines/records.js";
import { inputSchema, requestSchema } from "../desk/inputs.js";
import type { CharacterRow, Edition, GameRow, Message, MonthRow } from "../rows.js";

const FORMAT = "engarde-export";
const VERSION = 1;
export const MAX_EXPORT_BYTES = 480 * 1024 * 1024;

export interface ExportedMonth extends MonthRow {
  readonly messages: readonly Message[];
  readonly editions: readonly Edition[];
}

export interface ExportedGame {
  readonly game: Omit<GameRow, "id" | "dormant">;
  readonly characters: readonly CharacterRow[];
  readonly months: readonly ExportedMonth[];
  readonly timetable?: Timetable;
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

const exportedGame: z.ZodType<ExportedGame> = z.object({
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
  months: z.array(
    z.object({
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
    }),
  ),
});

const envelope = z.object({ format: z.literal(FORMAT), version: z.int(), sha256: text, contents: z.unknown() });

/** In plain ASCII, so that no mailer's or editor's idea of encodings can alter it. */
export function exportText(contents: ExportedGame): string {
  try {
    const json = JSON.stringify(contents);
    const ascii = json.replace(/[\u007f-\uffff]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const file = `{"format":"${FORMAT}","version":${VERSION},"sha256":"${sha256(json)}",\n"contents":${ascii}}\n`;
    if (file.length <= MAX_EXPORT_BYTES) return file;
  } catch (error) {
    // Thrown for a text longer than Node can hold, which is not far past our own limit.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal("This game is over an export's limit of 480 MB. Back up the database itself.");
}

export function looksLikeExport(start: string): boolean {
  return start.slice(0, 200).includes(`"${FORMAT}"`);
}

function parsed(typed: string, file: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    throw new Refusal(
      `${file} ${looksLikeExport(typed) ? "has been cut short or damaged" : 'is not a file from "engarde export"'}.`,
    );
  }
}

/** The checksum is of the contents as compact JSON, so that a change of layout or line ends does no harm. */
export function readExport(typed: string, file: string): ExportedGame {
  const { data } = envelope.safeParse(parsed(typed, file));
  if (!data) throw new Refusal(`${file} is not a file from "engarde export".`);
  if (data.version > VERSION)
    throw new Refusal(`${file} is from a newer release (format ${data.version}). Upgrade engarde-host to restore it.`);
  if (data.version < 1 || sha256(JSON.stringify(data.contents ?? null)) !== data.sha256)
    throw new Refusal(`${file} has been edited or damaged since it was exported: its checksum does not match.`);
  const contents = exportedGame.safeParse(data.contents);
  if (contents.success) return contents.data;
  throw new Refusal(`${file} is malformed at ${contents.error.issues[0]?.path.join(" > ")}.`);
}
