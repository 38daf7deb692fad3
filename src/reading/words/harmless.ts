// The words that an order may carry without claiming them. None may be able to deny, delay or redirect one.

import { formsOf, lazily, sayings, without, wordSet } from "./sayings.js";
import { isMark, isPast, type Token } from "./tokens.js";
import { turnAt } from "./turning.js";

const GRAMMAR = lazily(() =>
  wordSet(`a an the teh my our his her their its own some any i we he him me himself myself you it this that these
  those there here to at in on upon of for with w n from by into onto as up over down round around along and so then also
  too plus be is am are being have has having do does doing will shall must can please pls plz kindly just now again very
  really all both each usual yes y yep ok okay right oh ah ps pps nb sorry oops whoops actually instead anyway finally
  lastly first firstly next afterwards meanwhile during still m mr mrs miss ms sir madame mademoiselle mlle mme monsieur
  pre premonth premonthly monthly month week weeks weekly order orders action actions turn level sl hi hello hey hiya ahoy
  dear thanks thx ta cheers who whom add back few couple earned deserved light gentle intensive vigorous rigorous heavy much needed regular daily
  hard quiet quietly nice good little bit more further new whole full usually always private privately definitely
  certainly immediately forthwith obviously naturally simply duly promptly properly diligently formally humbly hereby
  happily gladly straight well long serious solid proper decent grand big small quick lovely fair young fine trusty normal
  em ye item honest respective fer therefore accordingly herewith thus senorita senora lavishly pray wee nicely tis twill resolved yer thee thy aboard gonna wanna lets alright well plenty extra bravely boldly proudly shamelessly cheerfully merrily eagerly dutifully faithfully
  respectfully politely discreetly carefully thoroughly furiously vigorously earnestly busily solemnly graciously mostly honestly sadly
  obligatory customary cheeky worth plain favourite night nights evening evenings day days time sum total amount rank post position place character hero`),
);

/** They only lead up to the order's own verb, or say that he goes where it is done. */
const LEADING =
  formsOf(`go get like love want wish intend plan mean try attempt hope decide need spend spent make take put set
  head pop visit start begin continue keep return come pass find see devote dedicate choose proceed enjoy attend call walk
  stroll wander saunter stagger trudge stride swagger hurry nip hit repair retire present treat indulge accept change let use work
  frequent patronise grace reward concentrate focus knuckle buckle schmooze mingle unwind chill drag haul roll limp
  seek improve hone perfect celebrate swing wield brandish sweat toil labour march dash trot slip sneak slink stumble swan
  saunter toddle venture settle stick opt fancy demand throw arrange register request submit lodge
  draw commence resort maintain sharpen switch mark finish fetch catch expend study undertake resume issue nominate enrol place session bout spot trip lesson`);

const TURNS =
  sayings(`would|should like|love, might|may as well, could|would you, could he, may he please, brush|brushes|brushing up, off to|down|at|for,
  out to|at, night|evening out, lay|lays|laying|splash|splashes|splashing|set|sets|take|takes|taking|work|works out,
  start|starts|kick|kicks|finish|finishes|round|rounds off, sleep|sleeps it off, back to|at|in|on|down,
  go|goes|going ahead, right|straight away, at once, once more|again, as well, of course, thank you, apply|applies myself|himself,
  before the month, before the month begins|starts, before anything|everything else, before all that, before the weeks,
  beforehand, upfront, up front, in advance, before week|wk 1, prior to week|wk 1, after that|which|this, followed by, given over to, give|gives the to, finish|finishes|finishing|end|ends|ending with|by|at,
  to finish, finish|finishes|finishing up|off with|by|at, if possible|poss, if he can|may, if you please|would|will,
  if that ok|okay|alright|fine|allowed, if that is ok|okay|alright|fine|allowed, no doubt, without fail|delay, why not, do not forget,
  by the way, on my|his own, as always|ever|before|promised|agreed|discussed|planned|arranged, what i sent before|earlier, as we|i agreed|discussed|promised|said, as i say, take|takes in, for now, at last, to pay for, buy|buys|buying drinks, buy|buys|buying my|his own drinks,
  for|before|like|as|from next|last month|time|turn|week, same as last month|time|turn|week, 1 more time|thing|go|try,
  1 small|quick|little, quick|short|quiet|simple|easy 1, 1 trip|visit|night, both|each|every time|times, second thought|thoughts, on reflection,
  should be|read|say, forgot to say|add|mention, nearly|almost forgot, i nearly|almost forgot, before i forget, in the meantime, for once, out of the way, put|puts he down, let|lets|letting his|my hair down, wait|waits|waiting upon, i forgot, i forgot to say|add|mention, position|post|rank wanted, forgot :|-, standing order|orders, from now on, every|each month,
  until further notice, until he say|says otherwise, nothing else|more|fancy|special, everything else, everything else the same, nothing but the best, with a view to,
  yet again|another|more, pay|pays|paying a visit|call, drop|drops|dropping in|by|into, r and r, trouble the, let|lets them|em know,
  make|makes|making a name, i think i qualify, as a backup|precaution, at|to|of said, pick|picks|picking up the tab|bill, while i remember, hang|hangs out,
  would be most|very grateful|obliged, would be grateful|obliged, holds out, carry|carries|carrying on with, on my|his behalf, be so good|kind as to, happy|glad|pleased|delighted|keen|eager to, would you mind,
  would|should also|really|just|quite|then|now|dearly like|love, would|should very much like,
  night|evening|week|days|hours away, sweat|sweats|sweating|slog|slogs|slogging it out, take|takes|seek|seeks|find|finds shelter|refuge|solace|comfort,
  to be safe|sure, to be on the safe side, why ever not, what else, if you can, if you do not mind, as per usual, which is, let|lets off steam, before that, like everybody|everyone else, to avoid the|a penalty|-2, to avoid the|a sp|-2 penalty|loss|hit, the only place|club|1 that|who|which will|would have|take he, while he am|is at it, on it, in any duel, in any pistol duel, pay their own way, guests buy|pay their own drinks|way, where he will, he can just,  no extras, may|can|will be found, first off|up, ask|asks|asking out, not to be disturbed, end of month, end of the month, by thunder, call|calls round, as usual, or so, follow suit, have|has|having a crack|go|bash|stab at, away to, no time, no - time, he had|would better, to the tune of, out on the common, at a|an cost|expense|outlay of, is|are fine|ok, all told, pot luck, lick|licks|licking his|my wounds, lick|licks wounds, surely, mark|marks|count he, you know,
  no more and no fewer|less than, no particular, or otherwise, bottle|glass|drink|evening or 2,
  sign|signs|signing up for, say|says i, ask|asks|asking for, ask|asks a, fit|fits in, see|sees out, to see he through`);

const SLANG_COIN = /^(quid|bucks|gold|coins|smackers)$/;
/** "Carouse only" leaves out the other riders, as it would without the "only". */
const SAYS_NO_MORE = /^(carous|drink)$/;
const JUST_IN_CASE = sayings("just in case");
const AS_LONG_AS = sayings("as long as");

/** Noises, which say nothing at all. */
const INTERJECTION =
  /^(y?a+r+g?h*|he+y+a?|hi+|yo+|(?:ha|he|ho){2,}h?|ho|lol+|lmao|hm+|u+m+|erm*|a+h+|o+h+|ooh|aye|avast|matey|hearties|hurrah|hooray|yay|whee+|woohoo|phew|ugh|sigh|gulp|hic|alas|obvs?|obvi|ofc|btw|tbh|innit|plse?|tia|ty|thanx|xx+|voila)$/;
/** What a form or a list heads its orders with. */
const HEADINGS =
  formsOf(`other misc miscellaneous admin administration extra preliminary prelim preamble note business general
  housekeeping finance financial money cash fund banking loan debt payment gift transfer spending expense purchase shopping club
  membership application career job appointment brotherhood regiment military ship social romance love duel duelling combat influence
  favour household lifestyle living home property investment para programme backup politics additional addition non free sundry thing stuff bit item matter start beginning setup upfront beforehand ashore oh`);

/** "Other:", "Money matters -": how many tokens from here only head what follows. */
function headingAt(tokens: readonly Token[], at: number): number {
  if (at > 0 && !isMark(tokens[at - 1], ".;\n(")) return 0;
  const length = tokens
    .slice(at, at + 6)
    .findIndex((token) => isMark(token, ":|)") || (isMark(token, "-") && token.spaced));
  const heads = ({ word, type }: Token): boolean => type === "mark" || HEADINGS().has(word) || GRAMMAR().has(word);
  return length > 0 && tokens.slice(at, at + length).every(heads) ? length : 0;
}

/** How many tokens from here may stand anywhere in any order, or 0. */
export function harmlessAt(tokens: readonly Token[], at: number): number {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.type === "word" && (token.money || (before?.type === "number" && SLANG_COIN.test(token.word)))) return 1;
  if (!token) return 0;
  if (isInterjection(token)) return 1;
  // "Practise cutlass (free)" and "sailing course (cont.)".
  if (/^(free|cont|contd)$/i.test(token.raw) && isMark(before, "(-") && next?.type !== "word") return 1;
  // The "N" of a form is a no, and elsewhere an "and".
  if (token.misspelt || (token.word === "n" && next?.type !== "word" && next?.type !== "number")) return 0;

  if (/^costs?$/.test(token.word) && next?.type === "number") return 1;
  if (token.word === "just" && JUST_IN_CASE.at(tokens, at) && (tokens[at + 3]?.type ?? "mark") === "mark") return 3;
  // "Drinking as long as the rum lasts" says how long, and not whether.
  if (/^for$|ing$/.test(before?.word ?? "") && AS_LONG_AS.at(tokens, at)) return 3;
  if (token.hedge === "elsewhen" || (turnAt(tokens, at) > 0 && token.word !== "only")) return TURNS.at(tokens, at);
  const isHeading = token.word === "before" && at === 0 && next?.type === "mark";
  const heading = HEADINGS().has(token.word) ? headingAt(tokens, at) || (before && headingAt(tokens, at - 1) - 1) : 0;
  if (heading && heading > 0) return heading;
  const isMeasure =
    /^(only|x)$/.test(token.word) &&
    (before?.type === "number" ||
      (token.word === "only" && SAYS_NO_MORE.test(before?.stem ?? "") && next?.type !== "word") ||
      (token.word === "x" && next?.type !== "word") ||
      next?.type === "number");
  const isGreeted =
    /^(hi|hello|hey|hiya|ahoy|dear|sorry|thanks|cheers)$/.test(before?.word ?? "") && next?.type !== "word";
  if (token.stem === "let" && before?.type === "word" && /^(will|would|can|shark|he|they)$/.test(before.word)) return 0;
  if (token.word === "her" && before?.word === "with" && (next?.type !== "word" || /^(in|for|and)$/.test(next.word)))
    return 0;
  if (
    /^(couple|few)$/.test(token.word) &&
    tokens.slice(at + 1, at + 3).some(({ raw }) => /^(hundred|thousand|dozen)/i.test(raw))
  )
    return 0;
  // "I can borrow 300" only says that he could, and "bet 40 in all" is no stake.
  if (token.word === "can" && /^(i|he)$/.test(before?.word ?? "") && tokens[at - 2]?.type !== "word") return 0;
  if (token.word === "all" && before?.word === "in" && /^(bet|gambl|stak|wager)/.test(tokens[at - 3]?.word ?? ""))
    return 0;
  if (token.word === "much" && before?.word === "as") return 0;
  if (token.word === "own" && (next?.type !== "word" || turnAt(tokens, at + 1) > 0)) return 0;
  if (token.word === "plan" && next?.word === "a" && tokens[at + 2]?.type !== "word") return 0;
  const isLeading = LEADING().has(token.word) && (!isPast(token) || /^(is|are|be|has|have)$/.test(before?.word ?? ""));
  const isAddressee =
    isGreeted && token.type === "word" && !token.mentions && (/^\p{Lu}\p{Ll}/u.test(token.raw) || at === 1);
  return (
    TURNS.at(tokens, at) || Number(GRAMMAR().has(token.word) || isLeading || isMeasure || isHeading || isAddressee)
  );
}

export function withoutTurnsOfSpeech(tokens: readonly Token[]): Token[] {
  return without(tokens, TURNS)[0];
}

/** "Get a rapier" and "find a doctor" do something to the thing, where "go to" one only leads up to it. */
export function takesObject(tokens: readonly Token[], at: number): boolean {
  const isVerb =
    /^(get|find|see|return|keep|put|set|change|switch|treat|call|present|place|make|seek|request|throw|stick|slip)(s|ing)?$/.test(
      tokens[at]?.word ?? "",
    );
  return isVerb && /^(a|an|the|my|his)$/.test(tokens[at + 1]?.word ?? "");
}

function isInterjection({ word, mentions }: Token): boolean {
  return !mentions && word.length < 12 && INTERJECTION.test(word);
}

/** A word of these lists is no slip for one of the game's. */
export function isOrdinary(token: Token): boolean {
  return (
    [GRAMMAR, LEADING, HEADINGS].some((list) => list().has(token.word)) ||
    isInterjection(token) ||
    turnAt([token], 0) > 0
  );
}
