import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { Refusal } from "../engine/refusal.js";

const GRACE_MS = 5000;

export interface Listening {
  readonly url: string;
  /** Lets the requests in hand finish first. */
  close(): Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listening> {
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const why = error.code === "EADDRINUSE" ? "another program has that port" : error.message;
    throw new Refusal(`Cannot listen on ${host}, port ${port}: ${why}. Choose another with --port or --host.`);
  });
  // It listens on a port, never on a pipe.
  const bound = server.address() as AddressInfo;
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return {
    url: `http://${name}:${bound.port}`,
    close: async () => {
      const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), "close");
      clearTimeout(impatience);
    },
  };
}
