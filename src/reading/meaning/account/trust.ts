// How much benefit of the doubt a letter's words get, as log odds on their changing an order.

/** For the words of an order's own sentence. */
export interface Bounds {
  /** Below this, innocent words are a mere remark. */
  readonly remark: number;
  /** Above this, even harmless words hold the order. */
  readonly harmless: number;
  /** The same, where they follow it and make a clause. */
  readonly trailing: number;
}

export interface Trust {
  /** Above this, talk holds the orders beside it. */
  readonly talk: number;
  /** For a week that he has named. */
  readonly week: Bounds;
  /** For an order outside the weeks, which cannot be played on a guess, and for a week that was only counted. */
  readonly month: Bounds;
}

export const TRUSTING: Trust = {
  talk: -1.5,
  week: { remark: -1.5, harmless: 1, trailing: 0 },
  month: { remark: -2.5, harmless: 0, trailing: -2.5 },
};
/** For a letter that has puzzled the reader once. It is seldom the only such thing in it, and he must answer anyway. */
export const WARY: Trust = {
  talk: -3,
  week: { remark: -Infinity, harmless: -0.5, trailing: -1.5 },
  month: { remark: -4, harmless: -1.5, trailing: -4 },
};

/** What is added to the odds on a remark, for what the table cannot know. */
export const SHIFTS = {
  /** It is on the very line of an order outside the weeks, which may be part of a story. */
  hardBy: 1.5,
  /** It has a figure, beside such an order that has one of its own. */
  rivalFigure: 6,
  /** It is on the line of a week, and has a figure or some word of that order's riders. */
  rider: 12,
  /** It names an order that he has given. */
  ofHisOrder: 1,
  /** It puts such an order's word in quotation marks, and may be saying what he means by it. */
  quotesHisOrder: 6,
  /** It is a bare "Not!" after an order, or points into the letter to take something back. */
  flatDenial: 4,
  /** It turns down, or puts off, only what he has not ordered. */
  ofNoOrder: -3,
  /** The same, added to the odds on its being a request. */
  noRequest: -6,
  /** It is a heading that denies or supposes something. */
  turnedHeading: 6,
  /** It is a heading with more to say than whose orders they are, and for when. */
  wordyHeading: 1.5,
  /** It is in a sentence that changes an order on file, which is all that it may seem to be doing. */
  revision: -2.5,
  /** It is below his name, and no postscript. */
  underSignature: -3,
  /** It is one piece of a sentence, which says less by itself than it seems to. */
  piece: -2,
} as const;

/** Above this, a week is not played on the guess. */
export const SURE = 2;

/** The odds on its being a request, above which talk is asked about, by how much of an order it holds. */
export const ASKING = { anything: 0, wordOfAnOrder: -2, nearlyAnOrder: -4 } as const;
