// What a stored game says of itself through the command line's JSON, which no later release may change.
import { createHash } from "node:crypto";

const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Only the fields of the contract, since a later release may add others. */
function eventsDigest(events) {
  const dice = (rolls) => rolls.map(({ key, sides, value }) => [key, sides, value]);
  return digest(events.map(({ kind, rule, who, text, rolls }) => [kind, rule, who, text, dice(rolls)]));
}

/** `ask` runs a command with --json, and gives its answer. */
export async function testimony(ask, months, names) {
  const { month, commitment, sent, draft, requests, timetable } = await ask("status");
  const history = {};
  for (const one of months) {
    const { secret, rolls } = await ask("proof", "--month", one);
    history[one] = { secret, rolls: rolls.length, events: eventsDigest(await ask("events", "--month", one)) };
  }
  const characters = {};
  for (const name of names) characters[name] = await ask("show", name);
  return { status: { month, commitment, sent, draft, requests, schedule: timetable.schedule }, history, characters };
}
