import { monthName } from "../../engine/calendar.js";
import type { Block } from "../../engine/document.js";
import type { Publication } from "../../host/months/running.js";
import { textOf } from "../../reports/formats/text.js";

/** A command's answer, laid out like a report. */
export function page(title: string, subtitle: string | undefined, blocks: readonly Block[]): string {
  return textOf({ title, subtitle, blocks });
}

export function publicationText({ month, next, commitment }: Publication): string {
  return [
    `${monthName(month)} is published, and ${monthName(next)} is open. Its commitment, which the gazette gives, is:`,
    `  ${commitment}`,
    'The gazette is "engarde report", and a player\'s own is "engarde report --for WHO".',
  ].join("\n");
}
