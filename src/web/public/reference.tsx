import { monthName } from "../../engine/calendar.js";
import { heading } from "../../engine/document.js";
import { visibleTo } from "../../engine/events.js";
import { openWorld } from "../../engine/open-world.js";
import { listed } from "../../engine/prose.js";
import type { ToldEvent } from "../../engine/telling.js";
import { issueOf, nameIn, publishedMonths } from "../../host/archive/issues.js";
import { type Game, loadMonth } from "../../host/game.js";
import { eventBlocks } from "../../reports/chronicle.js";
import { ruleBook } from "../../reports/rule-book.js";
import { Blocks, Leaves, monthAsked } from "../frame/matter.js";
import type { Page } from "../frame/page.js";
import type { GameVisit } from "../site.js";

export async function townPage(game: Game, visit: GameVisit): Promise<Page> {
  const { ruleset, desk, month } = await loadMonth(game);
  const w = openWorld(ruleset, desk.state);
  return {
    title: `Who is who in ${ruleset.setting.town}`,
    subtitle: `As ${monthName(month)} opens`,
    narrow: true,
    body: <Blocks blocks={ruleset.subjects.flatMap((subject) => subject.gazette?.(w) ?? [])} visit={visit} />,
  };
}

function isFight({ kind, detail = [] }: ToldEvent): boolean {
  return detail.length > 0 && /\b(duel|combat|fight|race)\b/.test(kind);
}

export async function fightsPage(game: Game, visit: GameVisit): Promise<Page> {
  const months = publishedMonths(game);
  const title = "Fights, blow by blow";
  if (months.length === 0) return { title, narrow: true, body: <p>No month has been played yet.</p> };
  const { month, edition } = await issueOf(game, { month: monthAsked(visit) });
  const blocks = visibleTo("public", edition.events)
    .filter(isFight)
    .flatMap((fight) => [
      heading(listed(fight.who.map((who) => nameIn(month, who))) || (fight.place ?? "At sea")),
      ...eventBlocks(fight),
    ]);
  return {
    title,
    subtitle: monthName(month.month),
    narrow: true,
    body: (
      <>
        {blocks.length === 0 && <p>Nobody fought this month.</p>}
        <Blocks blocks={blocks} visit={visit} />
        <Leaves months={months} month={month.month} stem={`${visit.base}/fights`} />
      </>
    ),
  };
}

export async function rulesPage(game: Game, visit: GameVisit): Promise<Page> {
  const { title, subtitle, blocks } = ruleBook((await loadMonth(game)).ruleset, game.standard);
  const chapters = blocks.flatMap((block) =>
    block.type === "heading" && block.level === 2 && block.id ? [block] : [],
  );
  return {
    title,
    subtitle,
    narrow: true,
    body: (
      <>
        <nav aria-label="Chapters" class="chapters">
          {chapters.map(({ id, text }) => (
            <a href={`#${id}`}>{text}</a>
          ))}
        </nav>
        <Blocks blocks={blocks} visit={visit} />
      </>
    ),
  };
}
