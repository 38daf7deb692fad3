import type { Id } from "../../engine/cast.js";
import { record } from "../../engine/events.js";
import { certain } from "../../engine/json.js";
import { defineOrder } from "../../engine/orders/define.js";
import { fail } from "../../engine/orders/outcomes.js";
import { askNpc, type Matter } from "../influence/index.js";
import { mustBeInTown } from "../turn/index.js";
import {
  type Brotherhoods,
  brotherhoodNames,
  brotherhoodOf,
  headOf,
  ladderOf,
  postNamed,
  postNames,
  styled,
} from "./brotherhoods.js";
import { dropNpc } from "./companies.js";
import * as events from "./events.js";
import { npcsIn } from "./ladder.js";

interface Ousting {
  post: string;
  brotherhood?: string;
  byHead?: boolean;
}

export const retirement: Matter<Brotherhoods> = {
  name: "retirement",
  aliases: ["ousting", "dismissal"],
  about: postNames,
};

function whyNotOust(w: Brotherhoods, who: Id, args: Ousting): string | undefined {
  const { post, brotherhood = brotherhoodOf(w, who), byHead } = args;
  if (!brotherhood) return `Say which brotherhood: "oust ${post} of ${brotherhoodNames.all(w)[0]}".`;
  if (npcsIn(w, brotherhood, post) === 0) return `No ${post} of ${styled(brotherhood)} is a non-player.`;
  const head = headOf(w, brotherhood);
  return byHead && head && head !== who
    ? `The Head of ${styled(brotherhood)} is a player. Write to him, and he can give this order himself.`
    : undefined;
}

function levelHeeded(w: Brotherhoods, { post, byHead }: Ousting): number {
  return byHead ? w.tables.crews.headFavour : postNamed(w, post).favour;
}

export const oust = defineOrder<Brotherhoods, Ousting>({
  kind: "oust",
  timing: "before",
  help: "Talk a non-player into retiring from his post, or have the Head dismiss him. It takes influence.",
  form: "oust {post}[ of {brotherhood}]",
  cues: ["oust", "retire", "persuade to retire", "dismiss", "get rid of", "remove"],
  slots: {
    post: { type: "name", names: postNames, required: true },
    brotherhood: { type: "name", names: brotherhoodNames },
    byHead: { type: "flag", cues: ["through the head", "ask the head", "by the head", "head", "chief"] },
  },
  about: ({ post }) => post,
  complete: (w, who, args) => ({ ...args, brotherhood: args.brotherhood ?? brotherhoodOf(w, who) }),
  choices: (w, who) => (brotherhoodOf(w, who) ? ladderOf(w).map((post) => ({ post })) : []),
  check: (w, who, args) => mustBeInTown(w, who) ?? whyNotOust(w, who, args),
  caution: (w, who, args) => {
    const brotherhood = args.brotherhood ?? brotherhoodOf(w, who);
    return brotherhood && headOf(w, brotherhood) !== who
      ? `This needs ${w.tables.crews.retireOn} on a d6. A favour of level ${levelHeeded(w, args)} or more will help: "use favour for my ${args.post} retirement".`
      : undefined;
  },
  together: (w, claims) => {
    for (const claim of claims) {
      const { post, brotherhood = certain(brotherhoodOf(w, claim.who), claim.who), byHead = false } = claim.args;
      const isHead = headOf(w, brotherhood) === claim.who;
      const hearing = { matter: retirement, whose: claim.who, about: post, sides: 6, needs: w.tables.crews.retireOn };
      const gone = isHead || askNpc(w, { ...hearing, level: levelHeeded(w, claim.args) }).granted;
      if (gone) dropNpc(w, brotherhood, post);
      else fail(claim);
      record(w, events.ousted, { who: [claim.who], data: { brotherhood, post, gone, dismissal: isHead || byHead } });
    }
  },
});
