import type { Block } from "../engine/document.js";

export interface Report {
  readonly title: string;
  readonly subtitle?: string;
  readonly blocks: readonly Block[];
  /** The rule-book sections that it cites, for a page that must stand alone. */
  readonly citedRules?: () => readonly Block[];
}

export interface RenderOptions {
  /** Where the rule book is. Each cited rule becomes a link to its section there. */
  readonly ruleBookUrl?: string;
}
