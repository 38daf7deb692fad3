import type { JSX } from "hono/jsx/jsx-runtime";
import type { Block } from "../../engine/document.js";
import type { GameVisit } from "../site.js";
import { Blocks } from "./matter.js";

/** A table with more columns than this will not fit one column of the page. */
const NARROW_TABLE = 3;
/** In characters. A section with less prose than this would leave columns empty. */
const SHORT_SECTION = 900;

interface Run {
  readonly inColumns: boolean;
  readonly blocks: Block[];
}

function isMainHeading(block: Block): boolean {
  return block.type === "heading" && block.level <= 2;
}

function isWide(block: Block): boolean {
  return block.type === "table" && block.columns.length > NARROW_TABLE;
}

function sectionsIn(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [[]];
  for (const block of blocks) {
    if (isMainHeading(block)) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections;
}

function isShort(section: readonly Block[]): boolean {
  const isNews = section.some((block) => block.type === "paragraph" && block.rule);
  const length = section.reduce((sum, block) => sum + ("text" in block ? block.text.length : SHORT_SECTION), 0);
  return isNews && length < SHORT_SECTION;
}

/** Its heading and wide tables go across the page, each table with the heading above it. */
function runsOf(section: readonly Block[]): Run[] {
  const runs: Run[] = [];
  for (const [at, block] of section.entries()) {
    const next = section[at + 1];
    const inColumns = !(isMainHeading(block) || isWide(block) || (block.type === "heading" && next && isWide(next)));
    const last = runs.at(-1);
    if (last?.inColumns === inColumns) last.blocks.push(block);
    else runs.push({ inColumns, blocks: [block] });
  }
  return runs;
}

/** Prose runs in columns under each main heading. Short sections that follow one another stand side by side. */
export function Broadsheet({ blocks, visit }: { blocks: readonly Block[]; visit: GameVisit }): JSX.Element {
  const bands: Block[][][] = [];
  for (const section of sectionsIn(blocks)) {
    const last = bands.at(-1);
    if (last?.every(isShort) && isShort(section)) last.push(section);
    else bands.push([section]);
  }
  const part = (some: readonly Block[], style?: string): JSX.Element => (
    <div class={style}>
      <Blocks blocks={some} visit={visit} />
    </div>
  );
  return (
    <div class="broadsheet">
      {bands.map((band) =>
        band.length > 1 ? (
          <div class="abreast">{band.map((section) => part(section))}</div>
        ) : (
          runsOf(band.flat()).map((run) =>
            part(run.blocks, run.inColumns && run.blocks.length > 1 ? "columns" : undefined),
          )
        ),
      )}
    </div>
  );
}
