// The words of an order's sentence that have no place in it.

import { monthOfYear } from "../../../engine/calendar.js";
import { monthNamed } from "../../layout/asides.js";
import { back, DITTO, forward } from "../../layout/week-mentions.js";
import { weekNameAt } from "../../layout/week-names.js";
import { ownNameAt } from "../../phrases/lexicon.js";
import { isJoint } from "../../phrases/parting.js";
import { isFamiliar } from "../../words/common-words.js";
import { isEnglish, isSmall } from "../../words/english.js";
import { harmlessAt } from "../../words/harmless.js";
import { sayings } from "../../words/sayings.js";
import { isMark, isName, type Token } from "../../words/tokens.js";
import { turnAt } from "../../words/turning.js";
import type { Notes } from "../notes.js";
import { asTyped, type Part } from "./parts.js";
import { isTelling, isTellingMark, reachesFurther } from "./telling.js";

const REQUEST = sayings("please, pls, can|could|would|will you, why not, ok|okay ?");
const MAY_HE = sayings("can|could|may he|we");
const POINTS_AT_WEEK = /^(for|as|in|like|\()$/;

/** "Marjorie, one small change" and "Tam - can I borrow 50?" */
function isHailed(part: Part): boolean {
  const typed = asTyped(part);
  const [name, mark] = typed;
  return (
    (part.clause.name === undefined || part.clause.sentence !== undefined) &&
    name === part.tokens[0] &&
    /^\p{Lu}\p{Ll}/u.test(name?.raw ?? "") &&
    !name?.mentions &&
    !isEnglish(name as Token) &&
    (isMark(mark, ",") || (isMark(mark, "-") && MAY_HE.at(typed, 2) > 0))
  );
}

/** The words of a part that nothing claimed and that are not harmless. `sentence` is the whole that it belongs to. */
export function unplacedIn(notes: Notes, part: Part, sentence: readonly Part[]): Token[] {
  const { heeded, near, lexicon } = notes;
  const tokens = sentence.flatMap((one) => one.tokens);
  const from = tokens.indexOf(part.tokens[0] as Token);
  const isClaimed = (token: Token): boolean => heeded.has(token);
  const isRequest =
    REQUEST.within(tokens) || (MAY_HE.within(tokens) && tokens.some((token) => notes.replacing.has(token)));
  // What is ordered for another month is not ordered now, but says nothing against what is.
  const isLater = (at: number): boolean => {
    const later = tokens.slice(Math.max(0, at - 12), at + 12).filter(({ hedge }) => hedge === "elsewhen");
    return (
      tokens[at]?.hedge === "elsewhen" &&
      later.some((token) => !isSmall(token) && lexicon.orders.signals.has(token.stem))
    );
  };
  const isApart = (at: number): boolean =>
    !tokens.slice(back(tokens, at, 0, isJoint), forward(tokens, at, isJoint)).some(isClaimed);
  const isKnown = (token: Token, at: number): boolean =>
    token.type === "number" ||
    token.named ||
    token.mentions !== undefined ||
    lexicon.cueWords.has(token.word) ||
    lexicon.orders.signals.has(token.stem) ||
    isSmall(token) ||
    /^(last|next|month|turn)$/.test(token.stem) ||
    (isFamiliar(token.word) && isApart(at));
  const passes = (token: Token, at: number): boolean => {
    // "But" only joins, where something is ordered on both sides of it.
    if (token.word === "but")
      return (
        tokens.slice(at + 1, at + 12).some((one, n) => isClaimed(one) || isLater(at + 1 + n)) &&
        // In the midst of one order it must bring in a change: "as week 1 but sabre", "club but no bets".
        (DITTO.within(tokens) || !isName(tokens[at + 1]) || !isClaimed(tokens[at - 1] as Token)) &&
        tokens[at + 1]?.type !== "number" &&
        tokens.slice(0, at).some((one, n) => isClaimed(one) || isLater(n)) &&
        !/^(all|any|every)/.test(tokens[at - 1]?.word ?? "")
      );
    if (at === 0 && isHailed(part)) return true;
    // "Once" is scanned as a figure and a "times" that he never typed.
    if (token.raw === "" && token.word === "times") return isClaimed(tokens[at - 1] as Token);
    if (isLater(at))
      return isKnown(token, at) && (/^(not|no|out|off|away|only)$/.test(token.word) || !turnAt(tokens, at));
    if (token.word === "off")
      return (
        tokens.slice(Math.max(0, at - 2), at).some(({ type }) => type === "number") &&
        tokens.slice(at + 1, at + 3).some(isClaimed)
      );
    if (token.word === "should")
      return (
        (tokens[at - 1]?.word === "he" || ownNameAt(lexicon, tokens[at - 1]) > 0) && tokens[at + 1]?.word !== "have"
      );
    if (token.word === "could") return isRequest && ownNameAt(lexicon, tokens[at + 1]) > 0;
    if (/^(or|yet|required|needed)$/.test(token.word)) return token.denial !== undefined && isClaimed(token.denial);
    if (monthNamed(token) === monthOfYear(lexicon.w.month) && token.word !== "may") return true;
    return token.aside === "column";
  };
  const unplaced: Token[] = [];
  for (let at = from; at < from + part.tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.type === "mark") {
      const isQuestion = token.word === "?" && !part.isAnswered && !isRequest;
      if (isQuestion || isTellingMark(notes, part.tokens, at - from)) unplaced.push(token);
      continue;
    }
    const week = POINTS_AT_WEEK.test(tokens[at - 1]?.word ?? "") ? weekNameAt(tokens, at) : undefined;
    const isOwnWeek = !isMark(tokens[at - 1], "(") || String(week?.weeks) === String(part.clause.name?.weeks);
    const length =
      (near.get(token) === "pivotal" && !tokens.some(({ word }) => word === "if") ? 0 : ownNameAt(lexicon, token)) ||
      (isTelling(notes, tokens, at) ? 0 : harmlessAt(tokens, at)) ||
      (week && isOwnWeek ? week.to - at : 0) ||
      Number((isClaimed(token) && !reachesFurther(notes, tokens, at)) || passes(token, at));
    if (length === 0) unplaced.push(token);
    else at += length - 1;
  }
  return unplaced;
}
