import { isFamiliar } from "./common-words.js";
import { wordSet } from "./sayings.js";
import { stemsOf } from "./stems.js";
import type { Token } from "./tokens.js";

export const ARTICLES: ReadonlySet<string> = wordSet("a an the");

/** May stand between any two words of a phrase without changing it. */
export const FILLERS: ReadonlySet<string> = wordSet(
  "a an the my his our own some another himself myself mr mrs miss mlle mme madame mademoiselle monsieur",
);

/** Words that say nothing of which order is meant. They guide the guess, and do not excuse it: see harmless.ts. */
const SMALL_WORDS = stemsOf(`a an the my our your her their its own some any another i we you she they them it this that
  these those there here to at in on of for with from by into onto as up off out over down about around round along
  back and or but so then also too plus be have do go get will shall would should can must let like love want wish
  intend plan mean try attempt hope decide need please pls plz kindly just only now again more most very really all
  both each usual usually well yes y yep ok okay right sure spend make take put set head pop visit start begin finish
  end continue keep first firstly next last lastly finally before after during while once still anyway oh ah
  pre premonth premonthly monthly month week weekly time order action turn day night evening bit little lot few good
  new nice quiet whole full ahead way thing else other character man mr mrs miss ms sir madame mademoiselle mlle
  monsieur sum total amount cost worth level no not never none actually instead ps pps nb note private privately
  course definitely certainly straight away immediately which who when where what than if x worth
  probably hopefully obviously naturally basically simply merely duly promptly properly hard away try gonna wanna everything`);

/** What people write to one another beside their orders. */
const PLEASANTRIES = stemsOf(`hi hello hey dear ahoy greetings morning afternoon thanks thank thx ta cheers regards best
  wishes yours sincerely sorry apologies apologise love shout know email mail message phone text reply report late
  deadline weekend holiday work job kids wife husband family computer laptop game rules sent luck fun everyone
  pub monday tuesday wednesday thursday friday saturday sunday christmas`);

/** Less common words that lie within a slip of some word of the game, and so must never be "corrected". */
const EVERYDAY =
  stemsOf(`patty replay rust john bride brine borough barrow burrow curt carouser cursed duet raper salon saloon
  salty grit vole rote pastry hose hoist heal lease trait tech wink wagon fist fort kitten medal mister muster pine purse shore
  supper dock ankle lick`);

/** Means nothing by itself in an order. */
export function isSmall({ type, stem, money }: Token): boolean {
  return type === "mark" || (type === "word" && money === true) || SMALL_WORDS().has(stem);
}

export function isPleasantry({ stem }: Token): boolean {
  return PLEASANTRIES().has(stem);
}

export function isEnglish(token: Token): boolean {
  return isSmall(token) || isPleasantry(token) || EVERYDAY().has(token.stem) || isFamiliar(token.word);
}
