import type { Accounts, LedgerLine } from "../engine/accounts.js";
import { type Block, type Cell, heading, paragraph, table } from "../engine/document.js";
import { signed } from "../engine/prose.js";

function rows(lines: readonly LedgerLine[]): Cell[][] {
  return lines.map(({ amount, text, rule }) => [signed(amount), { text, rule }]);
}

export function ledgerBlocks({ sp, cash }: Accounts): Block[] {
  return [
    heading("Status points"),
    sp.lines.length > 0 ? table(["SP", "For"], [...rows(sp.lines), [sp.total, "In all"]]) : paragraph("None."),
    heading("Cash"),
    table(
      ["Sum", "For"],
      [[cash.opening, "In hand at the start"], ...rows(cash.lines), [cash.closing, "In hand at the end"]],
    ),
  ];
}
