import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Block } from "../engine/document.js";
import { fold } from "../engine/spelling.js";
import { logBlocks } from "../reports/battle.js";
import {
  atRange,
  type Fight,
  playPhase,
  ROUND_ORDERS,
  type RoundOrders,
  readRound,
  roundOf,
  type Ship,
  shipToAct,
  whyNotNow,
} from "../rules/ships/index.js";
import type { Call } from "./terminal.js";

const HELP = `Give a move, a shot or both, like "close, fire grape at crew". The orders are: ${ROUND_ORDERS}. An empty line leaves one round to her captain, and "quit" all the rest.`;

function situation(fight: Fight, ship: Ship): string {
  const states = fight.ships.map(({ name, body, sail, crew, position }) => {
    return `  ${name}: body ${body}, sail ${sail}, crew ${crew}${position ? `, ${position} guns bearing` : ""}`;
  });
  const locked = fight.locked ? ", locked together" : "";
  return [`\nRound ${roundOf(fight)}, ${atRange(fight.range)}${locked}.`, ...states, `Orders for ${ship.name}?`].join(
    "\n",
  );
}

type Answer = RoundOrders | "pass" | "quit";

async function ask(call: Call, lines: AsyncIterator<string>, fight: Fight, ship: Ship): Promise<Answer> {
  call.note(situation(fight, ship));
  const mounts = ship.sheet.batteries.map(({ mount }) => mount);
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const word = fold(line.value);
    if (line.value.trim() === "") return "pass";
    if (word === "quit" || word === "exit") return "quit";
    const orders = word === "help" || word === "" ? HELP : readRound(line.value, mounts);
    const complaint = typeof orders === "string" ? orders : whyNotNow(fight, ship, orders);
    if (typeof orders !== "string" && !complaint) return orders;
    call.note(`${complaint}\nOrders for ${ship.name}?`);
  }
  return "quit";
}

/** Plays the fight out with one ship's orders from standard input, showing what happens as it goes. */
export async function captain(call: Call, fight: Fight, name: string, show: (blocks: Block[]) => void): Promise<void> {
  const input = Readable.from(call.stdin());
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  let answer: Answer = "pass";
  call.note(`\n${HELP}`);
  try {
    for (let ship = shipToAct(fight); ship; ship = shipToAct(fight)) {
      const hers = ship.name === name && answer !== "quit";
      if (hers) answer = await ask(call, lines, fight, ship);
      if (hers && answer === "quit") call.note("Her captain fights on without you.");
      const told = fight.log.length;
      playPhase(fight, ship, hers && typeof answer !== "string" ? answer : undefined);
      show(logBlocks(fight.log.slice(told)));
    }
  } finally {
    input.destroy();
  }
}
