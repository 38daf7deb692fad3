import { resolve } from "node:path";
import { Refusal } from "../engine/refusal.js";
import { properEmail } from "../host/desk/joining.js";

type Environment = Readonly<Record<string, string | undefined>>;

export interface Server {
  /** The variables that it came from begin with this. */
  readonly prefix: string;
  readonly host: string;
  readonly port: number;
  /** From the first byte, by STARTTLS, or not at all. */
  readonly tls: "at-once" | "upgrade" | "none";
  readonly user: string;
  readonly password: string;
  /** The folder of a mailbox. */
  readonly path: string;
}

/** There is no default server: what is not set is not used. */
export interface MailSettings {
  readonly smtp?: Server;
  readonly imap?: Server;
  /** Where mail goes when there is no SMTP server. */
  readonly folder: string;
  readonly from: string;
  /** With "{token}" in it, the token goes here and not in the subject. */
  readonly replyTo?: string;
  /** The web site's address, which letters then give. */
  readonly site?: string;
  readonly paceMs: number;
}

const PORTS: Readonly<Record<string, number>> = { smtp: 587, smtps: 465, imap: 143, imaps: 993 };
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;
const NOBODY = "engarde@engarde.invalid";

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** No message repeats the address, since someone may have put a password in it. */
function serverIn(env: Environment, protocol: "smtp" | "imap"): Server | undefined {
  const prefix = `ENGARDE_${protocol.toUpperCase()}`;
  const typed = env[`${prefix}_URL`]?.trim();
  if (!typed) return undefined;
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  const scheme = url?.protocol.slice(0, -1) ?? "";
  if (!url?.hostname || ![protocol, `${protocol}s`].includes(scheme))
    throw new Refusal(`${prefix}_URL should look like ${protocol}s://USER@${protocol}.example.org.`);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const [user, password] = [decoded(url.username), env[`${prefix}_PASSWORD`] || decoded(url.password)];
  if (!user && (password || protocol === "imap"))
    throw new Refusal(`${prefix}_URL needs a user, as in ${scheme}://USER@${url.host}.`);
  if (user && !password) throw new Refusal(`${prefix}_URL names a user, so set ${prefix}_PASSWORD as well.`);
  const asked = url.searchParams.get("tls") ?? (LOOPBACK.test(host) ? "off" : "on");
  if (asked !== "on" && asked !== "off") throw new Refusal(`${prefix}_URL may end in ?tls=on or ?tls=off.`);
  const tls = scheme !== protocol ? "at-once" : asked === "off" ? "none" : "upgrade";
  const path = decoded(url.pathname.slice(1)) || "INBOX";
  return { prefix, host, port: Number(url.port || PORTS[scheme]), tls, user, password, path };
}

function addressIn(env: Environment, name: string): string | undefined {
  try {
    return env[name] ? properEmail(env[name]) : undefined;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
  }
}

/** `home` is the folder in which the mail folder is made, unless the environment names another. */
export function mailSettings(env: Environment, cwd: string, home: string): MailSettings {
  const [smtp, imap] = [serverIn(env, "smtp"), serverIn(env, "imap")];
  const from = addressIn(env, "ENGARDE_MAIL_FROM");
  if (smtp && !from) throw new Refusal("Set ENGARDE_MAIL_FROM to the address that the game's mail comes from.");
  const seconds = Number(env.ENGARDE_POLL_SECONDS || 30);
  if (!(seconds >= 0.1 && seconds <= 3600)) throw new Refusal("ENGARDE_POLL_SECONDS is a number from 0.1 to 3600.");
  return {
    smtp,
    imap,
    folder: env.ENGARDE_MAIL_DIR ? resolve(cwd, env.ENGARDE_MAIL_DIR) : resolve(home, "engarde-mail"),
    from: from ?? NOBODY,
    replyTo: addressIn(env, "ENGARDE_MAIL_REPLY_TO"),
    site: URL.parse(env.ENGARDE_URL ?? "")?.origin,
    paceMs: seconds * 1000,
  };
}
