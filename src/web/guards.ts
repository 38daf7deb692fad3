import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { originOf, type Site } from "./site.js";

export const MAX_BODY_BYTES = 2 * 1024 * 1024;
export const USUAL_REQUESTS_PER_MINUTE = 600;
/** A post can run a month or rehearse one, so it counts as several requests. */
const POST_WEIGHT = 4;
const MINUTE = 60_000;

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/** A request that gets no further. Its message is the page. */
export class TurnedAway extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 413 | 429,
    message: string,
  ) {
    super(message);
  }
}

const safetyHeaders: MiddlewareHandler = (http, next) => {
  http.header("Content-Security-Policy", POLICY);
  http.header("X-Content-Type-Options", "nosniff");
  http.header("Referrer-Policy", "same-origin");
  http.header("Cache-Control", "private, no-store");
  return next();
};

function addressOf(site: Site, http: Context<{ Bindings?: HttpBindings }>): string {
  // The last is the one that our own proxy wrote. The visitor can put anything before it.
  const forwarded = site.behindProxy ? http.req.header("x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
  return forwarded ?? http.env?.incoming.socket.remoteAddress ?? "";
}

function rateLimit(site: Site): MiddlewareHandler {
  const counts = new Map<string, number>();
  let ends = 0;
  return (http, next) => {
    if (site.requestsPerMinute === 0) return next();
    if (Date.now() >= ends) {
      counts.clear();
      ends = Date.now() + MINUTE;
    }
    const address = addressOf(site, http);
    const count = (counts.get(address) ?? 0) + (http.req.method === "POST" ? POST_WEIGHT : 1);
    counts.set(address, count);
    if (count <= site.requestsPerMinute) return next();
    http.header("Retry-After", String(Math.ceil((ends - Date.now()) / 1000)));
    throw new TurnedAway(429, "That is too many requests for one minute. Wait a little, then go back and try again.");
  };
}

/** Every browser marks a post from another site with one of these headers, and no page can forge them. */
function isCrossSite(site: Site, http: Context): boolean {
  const [from, origin] = [http.req.header("sec-fetch-site"), http.req.header("origin")];
  if (from !== undefined && from !== "same-origin" && from !== "none") return true;
  return (
    origin !== undefined && origin !== originOf(site, http) && URL.parse(origin)?.host !== new URL(http.req.url).host
  );
}

function ownFormsOnly(site: Site): MiddlewareHandler {
  const limited = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => {
      throw new TurnedAway(413, "A form may hold at most 2 MB. Go back, and send less.");
    },
  });
  return (http, next) => {
    if (http.req.method === "GET" || http.req.method === "HEAD") return next();
    if (isCrossSite(site, http)) throw new TurnedAway(403, "That form was sent from another site, so it was ignored.");
    return limited(http, next);
  };
}

export function guards(site: Site): MiddlewareHandler[] {
  return [safetyHeaders, rateLimit(site), ownFormsOnly(site)];
}
