/** From bytes or pasted text to lines that are safe to parse. */

import { RoughcutError } from "../api/error";
import { checkLimit, limits } from "../api/limits";
import { checkSize } from "../sheet/sheet";
import { withPlainLineEnds } from "./rows";

/** Empty lines, and line breaks within cells, let a table have more lines than rows. */
const LINES_A_ROW = 4;

const OTHER_FORMATS: [name: string, start: RegExp][] = [
  ["JSON", /^\s*(?:\[\s*[[{]|\{\s*")/],
  ["HTML or XML", /^\s*<(?:!doctype|\?xml|html|table)\b/i],
  ["LaTeX", /^\s*(?:%.*\n)*\\begin\{/],
];

function notText(problem: string): RoughcutError {
  const message = `${problem} Save it as “CSV UTF-8” or as xlsx, or copy its cells and paste them here.`;
  const fixes = [
    { label: "Read it as Windows text (Western)", options: { reading: { encoding: "windows-1252" } } },
    { label: "Read it as Unicode text (UTF-16)", options: { reading: { encoding: "utf-16" } } },
  ];
  return new RoughcutError("not-text", message, { fixes });
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notText(`The file is neither ${encoding.toUpperCase()} text nor an xlsx workbook.`);
  }
}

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
export function plainText(data: string | Uint8Array, encoding = "utf-8"): string {
  const text = withPlainLineEnds(
    typeof data === "string" ? data.replace(/^\ufeff/, "") : decode(data, encoding),
  );
  if (text.includes("\0")) throw notText("The file has NUL characters, so it is not plain text.");
  const start = text.slice(0, 1000);
  for (const [name, pattern] of OTHER_FORMATS) {
    if (!pattern.test(start)) continue;
    const message = `This is ${name}, not a table of cells. Copy the cells as they are shown, or save them as CSV or xlsx.`;
    throw new RoughcutError("format", message);
  }
  checkLines(text);
  return text;
}
