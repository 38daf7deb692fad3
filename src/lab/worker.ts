import { parentPort } from "node:worker_threads";
import { Refusal } from "../engine/refusal.js";
import { defineRuleset } from "../engine/ruleset.js";
import { loadRuleset } from "../rulesets/index.js";
import type { Reply, Task } from "./threads.js";

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

async function perform(task: Task): Promise<unknown> {
  const ruleset = defineRuleset({ ...(await loadRuleset(task.rules.name)), tables: task.rules.tables });
  if ("forecast" in task) return (await import("./forecast.js")).forecast(ruleset, task.forecast);
  return (await import("./simulation/game.js")).playGame(ruleset, task.game, () => reply({ tick: true }));
}

parentPort?.on("message", async (task: Task) => {
  try {
    reply({ result: await perform(task) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply({ refusal: error.message });
  }
});
