import { initialsOf } from "../../engine/cast.js";
import { fold } from "../../engine/spelling.js";

const FIRST = `Barnaby Cornelius Dunstan Ezekiel Fulke Gervase Horatio Jasper Kenelm Lancelot Mortimer Nathaniel
  Peregrine Quentin Roderick Septimus Tobias Vincent Wilfred Xavier Zachary`.split(/\s+/);
const LAST = `Brackenbury Cattermole Drinkwater Fothergill Grimshaw Hargreaves Jellicoe Kettleby Lockyer Marchbanks
  Nettleship Pendlebury Quarrington Rushworth Stanhope Throgmorton Vavasour Wainwright Yelverton Zabriskie`.split(
  /\s+/,
);

/** A name for each seat at the table, no two with the same initials. Past the first few hundred, all have three parts. */
export function nameForSeat(seat: number, seats: number): string {
  // The lists' lengths have no common factor, so the pairs repeat only after every one is used.
  const pairs = FIRST.length * LAST.length;
  const middle = seats > pairs ? [FIRST[Math.floor(seat / pairs)]] : [];
  return [FIRST[seat % FIRST.length], ...middle, LAST[seat % LAST.length]].join(" ");
}

/** A name that none of the living bears, and whose initials are free too. */
export function nameForBot(living: readonly string[], earlier: number): string {
  const taken = new Set(living.map((name) => fold(initialsOf(name))));
  const pairs = FIRST.length * LAST.length;
  for (let seat = earlier % pairs; ; seat++) {
    const name = nameForSeat(seat, seat + 1);
    if (!taken.has(fold(initialsOf(name)))) return name;
  }
}
