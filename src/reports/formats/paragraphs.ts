import type { Block } from "../../engine/document.js";

export interface Sentence {
  readonly text: string;
  readonly rule?: string;
}

/** A block as it is printed: a paragraph has taken in those that run on from it. */
export type Printed =
  Exclude<Block, { type: "paragraph" }> | { readonly type: "paragraph"; readonly sentences: Sentence[] };

/** Neighbours that cite the same rule cite it once. */
export function printed(blocks: readonly Block[]): Printed[] {
  const all: Printed[] = [];
  for (const block of blocks) {
    const last = all.at(-1);
    if (block.type !== "paragraph") all.push(block);
    else if (!block.runsOn || last?.type !== "paragraph") all.push({ type: "paragraph", sentences: [block] });
    else {
      const kindred = last.sentences.at(-1)?.rule === block.rule ? last.sentences.pop() : undefined;
      last.sentences.push(kindred ? { ...kindred, text: `${kindred.text} ${block.text}` } : block);
    }
  }
  return all;
}
