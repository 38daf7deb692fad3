import { roll } from "../../src/engine/dice.js";
import { section } from "../../src/engine/document.js";
import { entry, post } from "../../src/engine/ledger.js";
import { defineOrder } from "../../src/engine/orders/define.js";
import type { Subject } from "../../src/engine/subject.js";
import type { World } from "../../src/engine/world.js";

const soldCatch = entry("catch", "fishing.catch", () => "The week's catch, sold on the quay");

const goFishing = defineOrder<World>({
  kind: "fishing",
  timing: "week",
  help: "Spend the week with a line, and sell what bites.",
  form: "go fishing",
  cues: ["go fishing", "fish", "angle"],
  slots: {},
  each: (w, { who }) => {
    const die = roll(w, `fishing/${who}`, 6, `own:${who}`);
    post(w, who, { cash: die.value, rolls: [die] }, soldCatch, null);
  },
});

export const fishing: Subject<World> = {
  title: "Fishing",
  orders: [goFishing],
  events: [soldCatch],
  book: () => [section("fishing.catch", "A week's fishing", "A week's catch sells for a d6 in cash.")],
};
