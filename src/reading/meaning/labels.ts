// What stands between "Press" and its colon: a pen name, an addressee, a title, or a wish not to be named.

import { characters, type Names } from "../../engine/names.js";
import type { World } from "../../engine/world.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isSmall } from "../words/english.js";
import { withoutMarks } from "../words/tokens.js";

export interface Byline {
  anonymous?: true;
  penName?: string;
  to?: string;
  title?: string;
}

const ANONYMOUS = /\b(?:as |by |from )?(?:anon(?:ymous(?:ly)?)?|unsigned|incognito|no name)\b\.?/i;
export const OF_SECRECY =
  /\b(anon\w*|under the name|unsigned|incognito|pseudonym\w*|pen.?name|nom de plume|alias|(without|not?|n't|off) (\w+ ){0,2}my name|name off)\b/i;
const PEN_NAME =
  /(?:^|[\s,(])(?:as|by|from|signed|under the (?:pen.?)?name(?: of)?|pen.?name|alias) (?:["“]([^"”]+)["”]|([^()"“]+))/i;
const ADDRESSEE = /(?:^|[\s,])to ([^()"“]+?)(?=$|[("“]|,? (?:as|from|by|signed) )/i;

function trimmed(words: string): string {
  return words.replace(/^[\s,*_-]+|,? (en)?titled\s*$|[\s,*_-]+$/g, "");
}

/** The characters that some words could name, if they name nothing else. */
export function charactersNamed(lexicon: Lexicon, words: string, among: Names<World> = characters): readonly string[] {
  const tokens = withoutMarks(lexicon.scan(words, 0));
  const at = tokens.findIndex(({ mentions }) => mentions?.some(({ names }) => names === among));
  const mention = tokens[at]?.mentions?.find(({ names }) => names === among);
  const isTitle = (word: string): boolean =>
    /^(the|mr|mrs|m|mme|mlle|monsieur|madame|sir|captain|capt|dear|only|private|privately)$/.test(word);
  const others = tokens.filter((token, n) => (n < at || n >= at + (mention?.length ?? 0)) && !token.named);
  return mention && others.every(({ word }) => isTitle(word)) ? mention.values : [];
}

/** `doubt` is whatever else the label says that may be a wish not to be named. */
export function bylineIn(lexicon: Lexicon, label: string): { byline: Byline; doubt?: string } {
  const byline: Byline = {};
  let rest = label.replace(/\s+/g, " ");
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, " ");
    return match ? trimmed(match[1] ?? match[2] ?? match[0]) : undefined;
  };
  const title = take(/(?<!\b(?:as|by|from|signed|name|alias) )(?<!\S)["“](.+)["”]/);
  if (title) byline.title = title;
  const isDenied = /\b(not|never|non)[ -]anon/i.test(rest);
  if (!isDenied && !/\b(as|by|from) (an?|the) anon/i.test(rest) && take(ANONYMOUS)) byline.anonymous = true;
  // In "as A Friend to Truth" nobody is addressed.
  const pen = rest.search(PEN_NAME);
  const addressed = ADDRESSEE.exec(rest);
  const isInPenName =
    addressed?.[1] !== undefined &&
    pen >= 0 &&
    pen < addressed.index &&
    !/,\s?to /.test(rest) &&
    charactersNamed(lexicon, addressed[1]).length === 0;
  const to = take(/\(to ([^"]+)\)/i) ?? (isInPenName ? undefined : take(ADDRESSEE));
  if (to) byline.to = to;
  const penName = take(PEN_NAME);
  const isHimself =
    penName !== undefined &&
    (/^(me|myself|usual|follows|below)$/i.test(penName) || charactersNamed(lexicon, penName).join() === lexicon.who);
  if (penName && !isHimself) byline.penName = penName;
  const left = withoutMarks(lexicon.scan(rest, 0)).filter(
    (token) => !isSmall(token) && !token.named && !ownNameAt(lexicon, token),
  );
  const mayBeName = /\(\s*\p{Lu}\p{Ll}/u.test(rest) && left.some(({ raw }) => /^\p{Lu}/u.test(raw));
  const isDoubtful =
    !isDenied &&
    !byline.anonymous &&
    !byline.penName &&
    (mayBeName || OF_SECRECY.test(rest) || /name|secret/i.test(rest));
  return { byline, doubt: isDoubtful ? trimmed(rest) : undefined };
}
