import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { type Month, monthName, parseMonth } from "../../engine/calendar.js";
import type { Block } from "../../engine/document.js";
import { htmlOf } from "../../reports/formats/html.js";
import { type GameVisit, paramOf, type Visit } from "../site.js";

/** A report's blocks, each cited rule linked to this game's rule book. */
export function Blocks({ blocks, visit }: { blocks: readonly Block[]; visit: GameVisit }) {
  return raw(htmlOf(blocks, { ruleBookUrl: `${visit.base}/rules` }));
}

export function Table({ columns, rows }: { columns: readonly string[]; rows: readonly (readonly Child[])[] }) {
  return (
    // A wide table scrolls on a phone, and what scrolls must be reachable by keyboard.
    <div class="table" tabindex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: Child }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Links to the same page for the months on either side. */
export function Leaves({ months, month, stem }: { months: readonly Month[]; month: Month; stem: string }) {
  const at = months.indexOf(month);
  const [earlier, later] = [months[at - 1], months[at + 1]];
  return (
    <p class="leaves">
      {earlier ? <a href={`${stem}/${earlier}`}>← {monthName(earlier)}</a> : <span />}
      {later && <a href={`${stem}/${later}`}>{monthName(later)} →</a>}
    </p>
  );
}

export function monthAsked(visit: Visit): Month | undefined {
  return paramOf(visit, "month") ? parseMonth(paramOf(visit, "month")) : undefined;
}
