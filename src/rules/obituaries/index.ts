import type { Id } from "../../engine/cast.js";
import { section } from "../../engine/document.js";
import { type EventKind, record } from "../../engine/events.js";
import { listed } from "../../engine/prose.js";
import type { Subject } from "../../engine/subject.js";
import { levelOf, type Status } from "../status/index.js";

export type Obituaries = Status & {
  /** What the town knew him as: "Bosun of the Sea Dogs". */
  readonly links: { readonly knownAs: (who: Id) => readonly string[] };
};

const obituary: EventKind<{ readonly level: number; readonly knownAs: readonly string[] }> = {
  kind: "obituary",
  rule: "obituaries.notice",
  audience: "everyone",
  column: "Obituaries",
  tell: ({ level, knownAs }, say) => {
    const farewell = say.oneOf(
      `The town will drink to ${say.his} memory.`,
      `We shall not soon see ${say.his} like again.`,
      `May ${say.he} rest more quietly than ${say.he} lived.`,
      `Those who knew ${say.him} best ask for no flowers, but a bottle.`,
    );
    return `${say.who}${knownAs.length > 0 ? `, ${listed(knownAs)},` : ""} has died at social level ${level}. ${farewell}`;
  },
};

/** A ruleset lists this ahead of every subject that `knownAs` asks, so that it is written before his posts are freed. */
export const obituaries: Subject<Obituaries> = {
  title: "Death",
  events: [obituary],
  release: (w, who) => {
    // At the GM's desk a man may only be retiring, and the ruling says so itself.
    if (w.phase !== "desk")
      record(w, obituary, { who: [who], data: { level: levelOf(w, who), knownAs: w.links.knownAs(who) } });
  },
  book: () => [
    section(
      "obituaries.notice",
      "Obituaries",
      "The gazette prints a notice of everyone who dies, with his level and his posts.",
    ),
  ],
};
