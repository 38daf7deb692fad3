import type { Played } from "./story.js";

/** A played month as the reports take it. */
export function recordOf({ ruleset, opening, state, told }: Played) {
  const seal = { commitment: "c0ffee", secret: "open-sesame" };
  return {
    ruleset,
    month: opening.month,
    last: opening,
    closing: state,
    events: told,
    draft: false,
    seal,
    nextSeal: { commitment: "decade" },
    privateSeals: (who: string) => ({ seal: { commitment: `sealed-for-${who}` } }),
    notices: [],
  };
}
