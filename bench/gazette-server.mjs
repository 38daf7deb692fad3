// The real site, and one route more that gives the gazette's text with no work done.
import { openStore } from "../dist/store/open-store.js";
import { webApp } from "../dist/web/app.js";
import { listen } from "../dist/web/listen.js";

const store = await openStore(process.argv[2], { cwd: "/", create: false });
const app = webApp({ store, requestsPerMinute: 0, onFault: console.error });
let fixed = "";
app.get("/fixed", (http) => http.html(fixed));
const { url } = await listen(app, "127.0.0.1", 0);
fixed = await (await fetch(`${url}/games/bench`)).text();
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1000);
});
process.send(url);
