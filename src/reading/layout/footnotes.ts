const SIGN = String.raw`\*{1,3}|[†‡¹²³]|\[\d\]|\([*\d]\)`;
const NOTE = new RegExp(String.raw`^\s*(${SIGN})[^*]+$`);
const CALL = new RegExp(String.raw`^\s*(?:\* )?[^*]*?[^\s*] ?(${SIGN})[^*]*$`);
const LONGEST_LINE = 300;

/** For each line that is a footnote, the lines above it that carry its sign. A bullet has none. */
export function footnotesIn(text: string): Map<number, number[]> {
  const calls = new Map<string, number[]>();
  const footnotes = new Map<number, number[]>();
  for (const [at, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (line.length > LONGEST_LINE) continue;
    const [called, sign] = [calls.get(NOTE.exec(line)?.[1] ?? ""), CALL.exec(line)?.[1]];
    if (called) footnotes.set(at + 1, called);
    else if (sign) calls.set(sign, [...(calls.get(sign) ?? []).slice(-8), at + 1]);
  }
  return footnotes;
}
