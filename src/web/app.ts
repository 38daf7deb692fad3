import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { HTTPException } from "hono/http-exception";
import type { Child } from "hono/jsx";
import { Refusal } from "../engine/refusal.js";
import { StoreFailure } from "../host/records/store.js";
import { ASSETS } from "./assets.js";
import { GM_ROUTES } from "./gm/routes.js";
import { guards, TurnedAway } from "./guards.js";
import { framed } from "./layout/page.js";
import { forgetPages } from "./page-cache.js";
import { OWN_ROUTES } from "./player/routes.js";
import { PUBLIC_ROUTES, SITE_ROUTES } from "./public/routes.js";
import { answerGame, answerSite } from "./requests.js";
import type { Access, GameRoute } from "./route.js";
import type { GameVisit, Site } from "./site.js";
import { type Door, toAnyone, toGm, toGmAsPlayer, toPlayer } from "./who-may-enter.js";

export interface Route {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly access: Access;
  /** As its list has it. */
  readonly declared?: object;
  readonly handle: (site: Site, http: Context) => Response | Promise<Response>;
}

function addressOf(route: { get: string } | { post: string }, stem = ""): Pick<Route, "method" | "path"> {
  return "get" in route ? { method: "GET", path: stem + route.get } : { method: "POST", path: stem + route.post };
}

function under<V extends GameVisit>(
  stem: string,
  access: Access,
  door: Door<V>,
  routes: readonly GameRoute<V>[],
): Route[] {
  const part = { stem: `/games/:game${stem}`, door, routes };
  return routes.map((route) => ({
    ...addressOf(route, part.stem),
    access,
    declared: route,
    handle: (site, http) => answerGame(site, http, part, route),
  }));
}

/** Every route of the site, with who may use it. */
export const ROUTES: readonly Route[] = [
  ...ASSETS.map(
    ({ path, send }): Route => ({ method: "GET", path, access: "anyone", handle: (_, http) => send(http) }),
  ),
  ...SITE_ROUTES.map(
    (route): Route => ({
      ...addressOf(route),
      access: route.access,
      declared: route,
      handle: (site, http) => answerSite(site, http, SITE_ROUTES, route),
    }),
  ),
  ...under("", "anyone", toAnyone, PUBLIC_ROUTES),
  ...under("/me", "own", toPlayer, OWN_ROUTES),
  ...under("/gm", "gm", toGm, GM_ROUTES),
  ...under("/gm/as/:who", "gm", toGmAsPlayer, OWN_ROUTES),
];

const TITLES = {
  400: "Not understood",
  401: "Please sign in",
  403: "Not for you",
  404: "Not found",
  413: "Too long",
  429: "Not so fast",
  500: "A fault of ours",
} as const;

export function webApp(site: Site): Hono {
  forgetPages();
  const apology = (http: Context, status: keyof typeof TITLES, message: Child): Response =>
    http.html(framed({ title: TITLES[status], body: message, narrow: true }, { site, http, holders: [] }), status);
  const app = new Hono({ strict: false });
  app.get("/health", async (http) => {
    const health = (await site.health?.()) ?? { ok: true };
    const ok = await site.store.check().then(
      () => health.ok,
      () => false,
    );
    return http.json({ ...health, ok }, ok ? 200 : 503);
  });
  app.use(...guards(site));
  for (const { method, path, handle } of ROUTES) app.on(method, path, (http) => handle(site, http));
  app.notFound((http) => apology(http, 404, "There is no such page."));
  app.onError((error, http) => {
    if (error instanceof TurnedAway) {
      const onward = error.signIn && html`<p><a class="button" href="${error.signIn}">Get a new link</a></p>`;
      return apology(http, error.status, [html`<p>${error.message}</p>`, onward]);
    }
    if (error instanceof HTTPException && error.status === 403)
      return apology(http, 403, "That form was sent from another site, so it was ignored.");
    // Even the page that would have shown the refusal is about something that is not there.
    if (error instanceof Refusal && !(error instanceof StoreFailure)) return apology(http, 404, error.plain);
    // The second tap of a double one cuts off the first, which is no fault of the site's.
    if (!("code" in error && error.code === "ECONNRESET" && error.message === "aborted")) site.onFault(error);
    return apology(http, 500, "Something went wrong, and nothing was changed. Go back and try again.");
  });
  return app;
}
