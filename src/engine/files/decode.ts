import { Refusal } from "../refusal.js";

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark to say so, UTF-16 shows itself by the zero in every other byte of Latin text.
  const sample = bytes.subarray(0, 400);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > sample.length / 4 && zeros(0) < sample.length / 20) return "utf-16le";
  if (zeros(0) > sample.length / 4 && zeros(1) < sample.length / 20) return "utf-16be";
  return undefined;
}

// Some versions of Node decode "windows-1252" as Latin-1, which has control codes in place of these.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const latin = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    return latin.replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80] ?? code);
  }
}

/** A text file however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ends and byte order marks. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = decode(bytes);
  if (text.includes("\0")) throw new Refusal(`${file} is not a text file. Save it as plain text, and try again.`);
  return text.replaceAll("\ufeff", "").replace(/\r+\n|\r/g, "\n");
}
