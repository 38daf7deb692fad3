import PostalMime, { type Email } from "postal-mime";
import { decodeText } from "../../engine/files/decode.js";
import { Refusal } from "../../engine/refusal.js";

/** A message as the reader takes it, with whatever its envelope said. */
export interface Mail {
  readonly text: string;
  readonly from?: { readonly name: string; readonly address: string };
  readonly subject?: string;
  /** In ISO form. */
  readonly date?: string;
}

/** Notepad saves a mail with a byte order mark, or as UTF-16, and either would hide its headers. */
export function asSent(bytes: Uint8Array, fileName: string): Uint8Array | string {
  if (bytes.subarray(0, 40).includes(0)) return decodeText(bytes, fileName);
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

export async function bodyOf({ text = "", html, attachments }: Email): Promise<string> {
  const body = text.trim() === "" && html ? (await import("./html-text.js")).htmlText(html) : text;
  const attached = attachments
    .filter(({ mimeType, filename }) => mimeType === "text/plain" || /\.txt$/i.test(filename ?? ""))
    .map(({ content, filename }) =>
      typeof content === "string" ? content : decodeText(new Uint8Array(content), filename ?? "The attachment"),
    );
  // Attached orders go first, where no signature or quotation can hide them.
  return [...attached, body].join("\n\n").replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
}

export async function mailText(bytes: Uint8Array, fileName: string): Promise<Mail> {
  const mail = await PostalMime.parse(asSent(bytes, fileName)).catch((cause: Error) => {
    throw new Refusal(`${fileName} could not be read as a mail (${cause.message}). Save its text as a .txt file.`);
  });
  const { from, subject, date, headers } = mail;
  if (!headers.some(({ key }) => /^(from|to|subject|date|content-type|mime-version)$/.test(key)))
    return { text: decodeText(bytes, fileName) };
  return {
    text: await bodyOf(mail),
    from: from?.address ? { name: from.name, address: from.address } : undefined,
    subject,
    date: date && !Number.isNaN(Date.parse(date)) ? new Date(date).toISOString() : undefined,
  };
}
