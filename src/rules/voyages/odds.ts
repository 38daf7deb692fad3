import { monthName } from "../../engine/calendar.js";
import { capitalised } from "../../engine/prose.js";
import { captainsPost, lowestPost, styled } from "../brotherhoods/index.js";
import { chanceOfHit, resultsFor } from "../outcomes/index.js";
import { isOrderedToSea, shipOf } from "./sailings.js";
import { numbersFor, resultOf, type Voyages } from "./voyages.js";

const MONTHS_IN_SEASON = 3;

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

/** Under a captain of this ability: the chances that a man lives through a month, with the captain and without him. */
function monthUnder(w: Voyages, ability: number, brotherhood: string, post: string): { with: number; without: number } {
  const months = Object.entries(w.tables.activities).flatMap(([activity, { faces }]) =>
    resultsFor(w, ability).flatMap((number) => {
      const dies = (who: string): number =>
        chanceOfHit(w, numbersFor(w, resultOf(w, activity, number), brotherhood, who).death);
      return Array<{ lives: number; captainDies: number }>(faces).fill({
        lives: 1 - dies(post),
        captainDies: dies(captainsPost(w)),
      });
    }),
  );
  return {
    with: mean(months.map(({ lives, captainDies }) => lives * (1 - captainDies))),
    without: mean(months.map(({ lives, captainDies }) => lives * captainDies)),
  };
}

/**
 * The exact chance of living through months at sea in one post, with no courage order, under a non-player captain.
 * One captain's ability holds from month to month, until he dies and another is rolled.
 */
export function survivalAtSea(
  w: Voyages,
  brotherhood: string,
  post: string,
  months: number = MONTHS_IN_SEASON,
): number {
  const { from, to } = w.tables.crews.captainAbility;
  const captains = Array.from({ length: to - from + 1 }, (_, at) => monthUnder(w, from + at, brotherhood, post));
  let thereafter = captains.map(() => 1);
  for (let month = 0; month < months; month++) {
    const underAnother = mean(thereafter);
    thereafter = captains.map((odds, at) => odds.with * (thereafter[at] ?? 0) + odds.without * underAnother);
  }
  return mean(thereafter);
}

export function percent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

/** The range over the brotherhoods, as a clause. */
export function springSurvival(w: Voyages): string {
  const post = lowestPost(w);
  const chances = Object.keys(w.tables.brotherhoods).map((name) => survivalAtSea(w, name, post));
  if (chances.length === 0) return "there is no brotherhood to sail with";
  return `a ${post.toLowerCase()} survives a spring at sea ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))} of the time, by brotherhood`;
}

export function perilOfBerth(w: Voyages, brotherhood: string, post: string): string {
  const ship = capitalised(shipOf(w, brotherhood));
  const plans = isOrderedToSea(w, brotherhood)
    ? `sails in ${monthName(w.month)}, so if you are accepted you will be at sea and your weeks will lapse`
    : `is not ordered to sea in ${monthName(w.month)}`;
  return `A ${post} of ${styled(brotherhood)} has a ${percent(1 - survivalAtSea(w, brotherhood, post, 1))} chance of dying in each month at sea, averaged over NPC captains and before bravery or cowardice. ${ship} ${plans}.`;
}
