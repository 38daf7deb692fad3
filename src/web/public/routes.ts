import type { GameRoute, SiteRoute } from "../route.js";
import type { GameVisit } from "../site.js";
import { archivePage } from "./archive.js";
import { dicePage, proofFile } from "./dice.js";
import { feed } from "./feed.js";
import { fightsPage } from "./fights.js";
import { gazettePage } from "./gazette.js";
import { homePage, startGame } from "./home.js";
import { apply, joinPage } from "./joining.js";
import { rulesPage, townPage } from "./reference.js";
import { leave, signInPage, spendLink } from "./signing-in.js";
import { characterPage, standingsPage } from "./standings.js";

export const SITE_ROUTES: readonly SiteRoute[] = [
  { method: "GET", path: "/", access: "anyone", answer: homePage },
  { method: "POST", path: "/games", access: "operator", answer: startGame, back: homePage },
  { method: "GET", path: "/sign-in/:token", access: "anyone", answer: signInPage },
  { method: "POST", path: "/sign-in/:token", access: "anyone", answer: spendLink },
  { method: "POST", path: "/sign-out", access: "anyone", answer: leave },
];

export const PUBLIC_ROUTES: readonly GameRoute<GameVisit>[] = [
  { get: "", view: gazettePage },
  { get: "/archive", view: archivePage },
  { get: "/archive/:month", view: gazettePage },
  { get: "/standings", view: standingsPage },
  { get: "/characters/:who", view: characterPage },
  { get: "/town", view: townPage },
  { get: "/fights", view: fightsPage },
  { get: "/fights/:month", view: fightsPage },
  { get: "/rules", view: rulesPage },
  { get: "/dice", view: dicePage },
  { get: "/dice/:month", view: dicePage },
  { get: "/dice/:month/proof.json", view: proofFile },
  { get: "/feed.atom", view: feed },
  { get: "/join", view: joinPage },
  { post: "/join", change: apply, back: joinPage, anyMonth: true },
];
