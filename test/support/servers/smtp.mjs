import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { freePort } from "./local.mjs";

export const SMTP_PASSWORD = "yo-ho-ho-1680";

/** `answers` gives the code with which an address is turned away. `take` may throw one for a message that it has seen. */
export async function startSmtp(take, tls) {
  const port = await freePort();
  const answers = {};
  const no = (responseCode, words) => Object.assign(new Error(words), { responseCode });
  let server;

  async function start() {
    server = new SMTPServer({
      // Given a `key` and a `cert`, it takes no password in the clear. `secure` makes it begin with TLS.
      ...(tls ?? { allowInsecureAuth: true, disabledCommands: ["STARTTLS"] }),
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }, _session, done) =>
        password === SMTP_PASSWORD ? done(null, { user: username }) : done(no(535, `Not with ${password}`)),
      onRcptTo: ({ address }, _session, done) => done(answers[address] ? no(answers[address], "Not for him") : null),
      onData: (stream, { envelope }, done) =>
        void buffer(stream)
          .then((raw) =>
            take(
              raw,
              envelope.rcptTo.map(({ address }) => address),
            ),
          )
          .then(() => done(), done),
    });
    // A sender that is killed leaves its connection broken.
    server.on("error", () => undefined);
    await once(server.listen(port, "127.0.0.1"), "listening");
  }
  await start();
  return {
    answers,
    start,
    stop: () => new Promise((done) => server.close(done)),
    env: {
      ENGARDE_SMTP_URL: `smtp://gm@127.0.0.1:${port}`,
      ENGARDE_SMTP_PASSWORD: SMTP_PASSWORD,
      ENGARDE_MAIL_FROM: "orders@example.org",
    },
  };
}
