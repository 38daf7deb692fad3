import { z } from "zod";
import { type Id, living } from "../../../engine/cast.js";
import { cashOf, entry } from "../../../engine/ledger.js";
import { atMost } from "../../../engine/orders/amounts.js";
import { defineOrder } from "../../../engine/orders/define.js";
import { lapse } from "../../../engine/orders/outcomes.js";
import { coins } from "../../../engine/setting.js";
import { figure } from "../../../engine/tables.js";
import { absenceOf, isAway } from "../../referee/weeks/index.js";
import { charge, type Money } from "../money/index.js";
import { supportedLevelOf } from "../status/index.js";

export const tables = {
  support: z.strictObject({
    levels: z
      .array(z.strictObject({ cost: figure.count, status: figure.points }))
      .min(1)
      .describe("Normal support, then each level of conspicuous consumption. The cost is for each social level"),
    needsCarousing: z.boolean().describe("Whether conspicuous consumption lapses in a month with no carousing"),
  }),
};

export type Support = Money & {
  /** Each man's level of conspicuous consumption this month. */
  readonly lavish: Map<Id, number>;
  readonly tables: { readonly support: z.infer<typeof tables.support> };
  readonly links: { readonly hasCaroused: (who: Id) => boolean };
};

export const events = {
  supported: entry("support", "support.normal", () => "Support"),
  consumed: entry<{ level: number }>(
    "consumption",
    "support.consumption",
    ({ level }) => `Living in style, at conspicuous consumption ${level}`,
  ),
};

function termsOf(w: Support, who: Id, level: number): { cost: number; sp: number } {
  const { cost = 0, status = 0 } = w.tables.support.levels[level] ?? {};
  return { cost: cost * supportedLevelOf(w, who), sp: status };
}

function whyLapsed(w: Support, who: Id, level: number): string | undefined {
  const absence = absenceOf(w, who);
  const { cost } = termsOf(w, who, level);
  if (absence) return `You were ${absence}.`;
  if (w.tables.support.needsCarousing && !w.links.hasCaroused(who))
    return "It needs a week of carousing. Without one you pay normal support. Any week at the bawdy house or a party is one.";
  if (cost > cashOf(w, who))
    return `It costs ${coins(w, cost)}, and you have ${cashOf(w, who)} at the month's end. You pay normal support instead.`;
  return undefined;
}

function highestAffordable(w: Support, who: Id): number {
  return w.tables.support.levels.findLastIndex((_, level) => termsOf(w, who, level).cost <= cashOf(w, who));
}

export const consumption = defineOrder<Support, { level: number; most?: boolean }>({
  kind: "consumption",
  timing: "before",
  standing: true,
  help: "Live lavishly this month, for status points.",
  form: "consumption {level}",
  cues: [
    "consumption",
    "conspicuous consumption",
    "con con",
    "concon",
    "cc",
    "conspicuous",
    "consume",
    "cons",
    "conspic",
    "live {most}",
    "conspicuously",
  ],
  slots: {
    level: {
      type: "number",
      min: 0,
      max: 99,
      required: true,
      cues: ["level {}", "x{}", "{}x", "lvl {}", "at level {}"],
    },
    most: atMost("level", highestAffordable, {
      plain: "at the highest level I can afford",
      cues: [
        "highest I can afford",
        "highest level I can afford",
        "highest level",
        "as high as I can afford",
        "highest consumption I can afford",
        "highest level of consumption I can afford",
        "top level",
        "as lavishly as I can",
        "as lavishly as I can afford",
        "as conspicuously as I can afford",
      ],
      least: () => 0,
    }),
  },
  choices: (w) => w.tables.support.levels.map((_, level) => ({ level })).slice(1),
  terms: (w, who, { level }) => `${coins(w, termsOf(w, who, level).cost)} for ${termsOf(w, who, level).sp} SP`,
  check: ({ tables: { support } }, _who, { level }) =>
    level < support.levels.length
      ? undefined
      : `Conspicuous consumption goes up to level ${support.levels.length - 1}.`,
  each: (w, claim) => {
    const reason = claim.args.level > 0 && whyLapsed(w, claim.who, claim.args.level);
    if (reason) lapse(w, claim, reason);
    else w.lavish.set(claim.who, claim.args.level);
  },
});

export function chargeSupport(w: Support): void {
  consumption.step(w);
  for (const who of living(w)) {
    if (isAway(w, who)) continue;
    const level = w.lavish.get(who) ?? 0;
    if (level === 0) charge(w, who, termsOf(w, who, 0), events.supported, null);
    else charge(w, who, termsOf(w, who, level), events.consumed, { level });
  }
}
