import type { SendMailOptions } from "nodemailer";
import type { Outgoing } from "../host/post/composing.js";
import { render } from "../reports/render.js";
import type { MailSettings } from "./settings.js";

/** On all our mail, so that any which finds its way back is known. */
export const OUR_HEADER = "x-engarde-letter";

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

export function messageOf(letter: Outgoing, { from, replyTo }: MailSettings): SendMailOptions {
  const { id, kind, token, report, answers } = letter;
  const inAddress = replyTo?.includes("{token}");
  const replyAddress = token ? replyTo?.replace("{token}", token) : replyTo?.replace(/[+-]?\{token\}/, "");
  return {
    messageId: `<${id}@${from.split("@")[1]}>`,
    from: { name: oneLine(letter.gameName), address: from },
    to: { name: "", address: letter.to },
    replyTo: replyAddress && !replyAddress.startsWith("@") ? { name: "", address: replyAddress } : undefined,
    subject: oneLine(`${letter.gameName}: ${letter.subject}${token && !inAddress ? ` [${token}]` : ""}`),
    inReplyTo: answers,
    references: answers,
    headers: {
      [OUR_HEADER]: kind,
      "Auto-Submitted": kind === "receipt" ? "auto-replied" : "auto-generated",
      "X-Auto-Response-Suppress": "OOF, AutoReply",
    },
    text: render(report, "text"),
    html: render(report, "html"),
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}
