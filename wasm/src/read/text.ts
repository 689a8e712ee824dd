/** From bytes or pasted text to lines that are safe to parse. */

import { checkLimit, limits } from "../api/limits";
import { checkSize } from "../sheet/sheet";
import { decode } from "./decode";
import { refuseBinary } from "./foreign";
import { withPlainLineEnds } from "./rows";

/** Empty lines, and line breaks within cells, let a table have more lines than rows. */
const LINES_A_ROW = 4;

/** Refuses at once a text that would be slow to refuse row by row. */
function checkLines(text: string): void {
  if (text.length <= limits.lineBytes) return;
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    if (next - start > limits.lineBytes)
      checkLimit("lineBytes", next - start, `Line ${line}`, "Put each row on a line of its own.");
    if (line > LINES_A_ROW * limits.rows) checkSize(line, 0);
    start = next;
  }
}

/** The lines of the result end in `\n`. */
export function plainText(data: string | Uint8Array, encoding?: string): string {
  if (typeof data !== "string") refuseBinary(data);
  const text = withPlainLineEnds(
    typeof data === "string" ? data.replace(/^\ufeff/, "") : decode(data, encoding),
  );
  checkLines(text);
  return text;
}
