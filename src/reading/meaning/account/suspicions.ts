// Which talk is weighed against which orders.

import { sayings } from "../../words/sayings.js";
import { lineOf, type Notes } from "../notes.js";
import { endsInColon, lacksStop, opensParagraph } from "./frames.js";
import { weighed } from "./odds.js";
import type { Sentence } from "./own-sentence.js";
import { isOwnWords, lastLineOf, opensWeek, type Part } from "./parts.js";
import { annotatedBy, isForMonth, type Remark, rivalledBy, type Suspicion, suspectedBy, unsaidBy } from "./talk.js";
import { SURE, type Trust } from "./trust.js";

const POINTS_ON = sayings("below, following, follows, next, rest, after, under");

/** Talk that may make the orders below it something else: a draft, an example, another man's. */
interface Frame {
  readonly remark: Remark;
  /** Not even the weeks are played meanwhile. */
  isSure: boolean;
  /** It is hard on a list of its own, and so gives way to the next heading. Any other lasts, though less surely. */
  readonly isHeading: boolean;
}

function isTalk({ part }: Remark, { giving }: Sentence): boolean {
  return giving.length === 0 && !(opensWeek(part) && part.clause.name?.style !== "prose" && !part.clause.sentence);
}

function isTitle({ part }: Remark): boolean {
  return endsInColon(part) || (opensParagraph(part) && lacksStop(part));
}

/** What talk does to the orders above it and below it. */
export function suspicionsIn(notes: Notes, sentences: readonly Sentence[], trust: Trust): Suspicion[] {
  const suspicions: Suspicion[][] = [];
  const [orders, given] = [sentences.flatMap(({ giving }) => giving), [] as Part[]];
  let [talk, last]: [Remark[], readonly Part[]] = [[], []];
  let frame: Frame | undefined;

  function lookBack(next?: Part): readonly Remark[] {
    const placed = talk.map((remark) => [remark, next && isTitle(remark) ? "above" : "below"] as const);
    const { telling } = weighed(notes, given.length > 0 ? placed : [], { orders, trust });
    // Talk that leads up to a change of a week has said why.
    const isExplained =
      next?.clause.replaces === "said" &&
      !talk.some(({ part }) => part.clause.line < next.clause.line - 1) &&
      next.tokens.some((token) => notes.replacing.has(token));
    suspicions.push(
      suspectedBy(notes, telling, given, last).filter(([part]) => !isExplained || isForMonth(notes, part)),
    );
    return telling;
  }

  function lookOn(next: Part, ofEarlier: readonly Remark[]): void {
    const leadsOn = (remark: Remark): boolean =>
      endsInColon(remark.part) ||
      opensParagraph(remark.part) ||
      lineOf(remark.part.tokens) === lineOf(next.tokens) ||
      (lineOf(remark.part.tokens) !== lastLineOf(last.at(-1)) &&
        (!ofEarlier.includes(remark) || POINTS_ON.within(remark.part.tokens)));
    const placed = talk.filter(leadsOn).map((remark) => [remark, "above"] as const);
    const { telling, odds } = weighed(notes, placed, { orders, next, trust });
    const [remark] = telling;
    const opens = talk.some(({ part }) => opensParagraph(part));
    const isHeading = remark !== undefined && endsInColon(remark.part);
    if (remark) frame = { remark, isSure: odds > SURE && isHeading, isHeading: isHeading && !opensParagraph(next) };
    else if (frame?.isHeading && opens) frame = undefined;
    else if (frame && (opens || opensParagraph(next))) frame.isSure = false;
  }

  for (const sentence of sentences) {
    const [first] = sentence.giving;
    if (first) {
      if (sentence.leadIn) talk.push(sentence.leadIn);
      lookOn(first, lookBack(first));
      [talk, last] = [[], sentence.giving];
    }
    for (const remark of sentence.remarks) {
      suspicions.push(rivalledBy(remark, given));
      const annotated = annotatedBy(notes, remark, given);
      if (annotated.length > 0) suspicions.push(annotated);
      else if (isTalk(remark, sentence)) talk.push(remark);
      else
        suspicions.push(
          unsaidBy(notes, remark, [
            ...given,
            ...sentence.giving.slice(0, Math.max(0, sentence.giving.indexOf(remark.part))),
          ]),
        );
    }
    // His own words cost him nothing.
    for (const part of sentence.giving)
      if (frame && (frame.isSure || !isOwnWords(part))) suspicions.push([[part, frame.remark, frame.isSure]]);
    given.push(...sentence.giving);
  }
  lookBack();
  return suspicions.flat();
}
