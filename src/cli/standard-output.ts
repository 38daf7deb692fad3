import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import type { Stream } from "./terminal.js";

const STDOUT = 1;

/** Standard output, which tells `onLoss` if any of it cannot be written. */
export function standardOutput(onLoss: (error: unknown) => void): Stream {
  // `engarde report | head` closes the pipe early, and that is nobody's mistake.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || onLoss(error));
  // A terminal and a pipe are both sockets to Node.
  if (process.stdout instanceof Socket) return process.stdout;
  return {
    // When a disk fills, process.stdout writes what fits and drops the rest without a word.
    write: (text) => {
      try {
        writeFileSync(STDOUT, text);
      } catch (error) {
        onLoss(error);
      }
    },
  };
}
