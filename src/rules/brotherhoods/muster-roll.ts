import { nameOf } from "../../engine/cast.js";
import { type Block, type Cell, heading, paragraph, table } from "../../engine/document.js";
import { entryOf } from "../../engine/json.js";
import { counted } from "../../engine/prose.js";
import {
  type Brotherhoods,
  brotherhoodNamed,
  brotherhoodNames,
  captainsPost,
  headOf,
  holdersOf,
  ladderOf,
} from "./brotherhoods.js";
import { npcsIn, vacanciesIn } from "./ladder.js";

function row(w: Brotherhoods, brotherhood: string, post: string): Cell[] {
  const npcs = npcsIn(w, brotherhood, post);
  const captain = post === captainsPost(w) && entryOf(w.companies, brotherhood)?.captain?.name;
  const others = captain ? [`${captain} (NPC)`] : npcs > 0 ? [counted(npcs, "NPC")] : [];
  const holders = [...holdersOf(w, brotherhood, post).map((who) => nameOf(w, who)), ...others];
  return [post, holders.join(", "), vacanciesIn(w, brotherhood, post)];
}

/** Each ship's company, for the gazette. */
export function musterRoll(w: Brotherhoods): Block[] {
  const ships = brotherhoodNames.all(w).flatMap((brotherhood) => {
    const head = headOf(w, brotherhood);
    return [
      heading(`${brotherhood}: the ${brotherhoodNamed(w, brotherhood).ship}`, 3),
      ...(head ? [paragraph(`${nameOf(w, head)} is Head.`)] : []),
      table(
        ["Post", "Held by", "Vacant"],
        ladderOf(w)
          .toReversed()
          .map((post) => row(w, brotherhood, post)),
      ),
    ];
  });
  return [heading("The ships' companies"), ...ships];
}
