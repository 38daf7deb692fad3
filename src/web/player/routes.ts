import { forecastPage, liveForecast } from "../orders/forecast.js";
import { checkPosted, liveReceipt, ordersPage, sendPosted } from "../orders/page.js";
import type { GameRoute } from "../route.js";
import type { OwnVisit } from "../site.js";
import { acceptNotice, boardPage } from "./board.js";
import { ledgerPage, reportPage, reportsPage } from "./reports.js";
import { endMonth, rollSuccessor, sheetPage } from "./sheet.js";

export const OWN_ROUTES: readonly GameRoute<OwnVisit>[] = [
  { get: "", view: sheetPage },
  { post: "/successor", change: rollSuccessor, back: sheetPage },
  { post: "/end-month", change: endMonth, back: sheetPage },
  { get: "/orders", view: ordersPage },
  { post: "/orders/form", change: sendPosted, back: ordersPage },
  { post: "/orders/form/check", view: checkPosted, back: ordersPage },
  { post: "/orders/text", change: sendPosted, back: ordersPage },
  { post: "/orders/text/check", view: checkPosted, back: ordersPage },
  { post: "/orders/receipt", view: liveReceipt, back: ordersPage },
  { post: "/orders/forecast", view: liveForecast, back: ordersPage },
  { get: "/forecast", view: forecastPage },
  { get: "/board", view: boardPage },
  { post: "/board", change: acceptNotice, back: boardPage },
  { get: "/reports", view: reportsPage },
  { get: "/reports/:month", view: reportPage },
  { get: "/ledgers/:month", view: ledgerPage },
];
