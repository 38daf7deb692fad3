import type { EventKind, Voice } from "../../engine/events.js";
import { entry } from "../../engine/ledger.js";

type AtClub = { readonly club: string };
const membership = { rule: "clubs.joining", audience: "everyone", column: "The clubs" } as const;

export const joined: EventKind<AtClub> = {
  ...membership,
  kind: "club-joined",
  tell: ({ club }, say) =>
    say.oneOf(
      `${say.who} has joined ${club}.`,
      `${say.who} has signed the book at ${club}.`,
      `${club} has a new member in ${say.who}.`,
    ),
};

export const resigned: EventKind<AtClub> = {
  ...membership,
  kind: "club-left",
  tell: ({ club }, say) =>
    say.oneOf(
      `${say.who} has resigned from ${club}.`,
      `${say.who} has taken ${say.his} name off the books at ${club}.`,
    ),
};

export const struckOff: EventKind<AtClub & { readonly disgraced: boolean }> = {
  ...membership,
  kind: "club-lost",
  tell: ({ club, disgraced }, say) =>
    disgraced
      ? `The committee of ${club} has struck the name of ${say.who} from its books.`
      : `${say.who} is no longer the officer that ${club} requires, and is struck off.`,
};

export const dues = entry<AtClub>("dues", "clubs.dues", ({ club }) => `Dues at ${club}`);
export const belonged = entry<AtClub>("membership", "clubs.status", ({ club }) => `Member of ${club}`);

export interface Evening {
  readonly caroused: boolean;
  readonly companion?: string;
}

export function onHisArm({ companion }: { readonly companion?: string }, say: Voice): string {
  return companion ? `, with ${companion} on ${say.his} arm` : "";
}

export const visited: EventKind<Evening> = {
  kind: "club-visit",
  rule: "clubs.visits",
  audience: "everyone",
  tell: (evening, say) => {
    const doings = evening.caroused
      ? say.oneOf(
          "caroused until the small hours",
          "drank deep and sang loud",
          "kept the potboys running",
          "called for bottle after bottle",
        )
      : say.oneOf("passed a sober week", "took a quiet table", "looked in for the news");
    return `${say.who} ${doings}${onHisArm(evening, say)}.`;
  },
};
