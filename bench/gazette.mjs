// The gazette's requests a second, against a fixed page of the same size from the same server.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, get } from "node:http";
import { here, medians, USE_CPU } from "./clock.mjs";

const [REQUESTS, AT_ONCE, ROUNDS] = [400, 8, 5];

/** Milliseconds for a batch of each. `db` holds the game "bench". */
export async function measureGazette(db) {
  const server = fork(here("gazette-server.mjs"), [db]);
  const agent = new Agent({ keepAlive: true });
  const serverTime = async () => {
    server.send("time");
    return (await once(server, "message"))[0];
  };
  const clock = USE_CPU ? serverTime : () => performance.now();
  try {
    const [url] = await once(server, "message");
    const bytes = [];
    const fetchOne = async (path, at) => {
      const [response] = await once(get(url + path, { agent }), "response");
      if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}.`);
      let length = 0;
      for await (const chunk of response) length += chunk.length;
      bytes[at] = length;
    };
    const batch = (path, at) => async () => {
      const start = await clock();
      const visitor = async () => {
        for (let sent = 0; sent < REQUESTS / AT_ONCE; sent++) await fetchOne(path, at);
      };
      await Promise.all(Array.from({ length: AT_ONCE }, visitor));
      return (await clock()) - start;
    };
    return { ms: await medians(ROUNDS, ...["/games/bench", "/fixed"].map(batch)), bytes };
  } finally {
    agent.destroy();
    server.kill();
  }
}
