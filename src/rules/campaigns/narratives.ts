import type { Operation } from "./tables.js";

/** For a triumph or victory, an indecisive month, and a defeat or rout. */
const NARRATIVES: Readonly<Record<Operation, readonly (readonly string[])[]>> = {
  siege: [
    [
      "The sap reached the wall, and a governor beat the chamade.",
      "The mine was sprung at dawn, and a town's keys came out by noon.",
      "The heavy guns opened a breach, and a garrison marched out with the honours of war.",
    ],
    [
      "The trenches crept forward through the mud, and the enemy holds out.",
      "Much powder was burnt against walls that seem none the worse.",
      "A parley was held, and both sides used it to dig.",
    ],
    [
      "A sortie spiked the guns and fired the camp.",
      "A relieving army appeared, and the lines were abandoned by night.",
      "The river rose and drowned the trenches, and fever did the rest.",
    ],
  ],
  assault: [
    [
      "The breach was carried at push of pike.",
      "The ladders held, and our colours fly from the ravelin.",
      "The forlorn hope was over the palisade before the sentries woke.",
    ],
    [
      "The outworks were won, lost, and won again, to little purpose.",
      "The stormers gained the ditch and could go no farther.",
      "The attack was ordered three times, and twice countermanded.",
    ],
    [
      "The ladders proved short, and the ditch is full of our dead.",
      "The columns were thrown from the breach with great loss.",
      "The enemy had mined the bastion, and waited until it was full.",
    ],
  ],
  field: [
    [
      "The enemy's line broke, and his baggage is ours.",
      "A march by night turned the enemy's flank, and he left his guns behind.",
      "One charge at sunset settled it, and eleven standards are on their way to the King.",
    ],
    [
      "There was much marching, and both sides have sung a Te Deum.",
      "The armies cannonaded until dusk, and slept where they stood.",
      "The enemy declined a battle, and the foragers had the only fighting.",
    ],
    [
      "Our left gave way, and the rest followed it.",
      "The enemy's horse caught the columns at a ford.",
      "The reserve took the wrong road, and arrived in time to join the retreat.",
    ],
  ],
  defence: [
    [
      "The besiegers were beaten from the walls, and have burnt their camp.",
      "A sally took the enemy's batteries in the rear.",
      "Three assaults were thrown back, and the enemy has asked leave to bury his dead.",
    ],
    [
      "The walls hold, and the garrison is eating its horses.",
      "The enemy sat before the works and attempted nothing.",
      "The enemy's mortars have done great harm to the chimneys.",
    ],
    [
      "The enemy is over the outer works.",
      "A gate was forced by night, and the garrison cut its way out as it could.",
      "The magazine blew up, and took half the rampart with it.",
    ],
  ],
};

/** Taken in turn and not by lot, so that no front tells the same story twice in a season. */
export function narrative(operation: Operation, result: number, number: number): string {
  const stories = NARRATIVES[operation][Math.floor((result - 1) / 2)] ?? [];
  return stories[number % stories.length] ?? "";
}
