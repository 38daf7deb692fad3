import type { Id } from "../../engine/cast.js";
import { characters } from "../../engine/names.js";
import { fold } from "../../engine/spelling.js";
import { type Lexicon, ownNameAt } from "../phrases/lexicon.js";
import { isEnglish } from "../words/english.js";
import { sayings } from "../words/sayings.js";
import { type Token, withoutMarks } from "../words/tokens.js";
import { monthNamed } from "./asides.js";
import { opensWithWeek } from "./line-starts.js";

const TITLE =
  /^(orders?|turn|moves|plans|actions|month|character|char|pc|name|for|of|from|the|here|are|is|these|my|sl|re|fwd?|revised|new|en|garde|mr|mrs|miss|monsieur)$/;

/** The character whom a title names, if it says nothing else: "Orders for Jack Rackham, March 1680". */
export function namedInTitle({ w }: Pick<Lexicon, "w">, title: readonly Token[]): Id | undefined {
  const words = withoutMarks(title.slice(0, 30));
  const town = fold(w.setting.town).split(" ");
  const named = words.flatMap(({ mentions = [] }) =>
    mentions.flatMap(({ names, values }) => (names === characters ? values : [])),
  );
  const rest = words.filter((token) => !token.named && !token.mentions?.some(({ names }) => names === characters));
  const isTitle = rest.every(
    (token) => TITLE.test(token.word) || token.type === "number" || monthNamed(token) || town.includes(token.word),
  );
  // A first name alone is more likely a greeting.
  const isGreeting = words.length === 1;
  return isTitle && !isGreeting && new Set(named).size === 1 ? named[0] : undefined;
}

const ORDERS_FOR = sayings("orders|turn|moves for|of, character|char|pc :");

/** Whether a title gives the orders to somebody else, of this game or of another: "Orders for Gaston de Vire". */
export function isForAnother(lexicon: Lexicon, title: readonly Token[]): boolean {
  const tokens = title.slice(0, 30);
  if (tokens.some((token) => ownNameAt(lexicon, token))) return false;
  if (namedInTitle(lexicon, tokens) && tokens.some(({ word }) => /^(orders|turn|moves)$/.test(word))) return true;
  const town = fold(lexicon.w.setting.town).split(" ");
  const isStranger = (token: Token): boolean =>
    /^\p{Lu}\p{Ll}/u.test(token.raw) &&
    !token.mentions &&
    !(TITLE.test(token.word) || monthNamed(token) || town.includes(token.word) || isEnglish(token));
  return tokens.some((token, at) => {
    const isCharacter = token.mentions?.some(({ names }) => names === characters);
    return at >= 2 && ORDERS_FOR.at(tokens, at - 2) > 0 && (isCharacter || isStranger(token));
  });
}

/** Whose orders a message's first lines say that it holds. */
export function headedFor(
  lexicon: Pick<Lexicon, "w">,
  lines: readonly (readonly Token[])[],
): { who: Id; line: number } | undefined {
  for (const tokens of lines.slice(0, 4)) {
    if (opensWithWeek(tokens)) break;
    const who = namedInTitle(lexicon, tokens);
    if (who) return { who, line: tokens[0]?.line ?? 0 };
  }
  return undefined;
}
