/** From pasted text or a file's bytes to a sheet of cells. */

import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";
import type { Reading, ReadResult } from "../api/table";
import { isArff, readArff } from "./arff";
import { delimitedRows, guessSeparator } from "./delimited";
import { isMarkdown, markdownRows } from "./markdown";
import { type RowSource, sampleLines, withPlainLineEnds } from "./rows";
import { spacedLayout, spacedRows } from "./spaced";
import { tabulate } from "./tabulate";
import { readXlsx } from "./xlsx";

function notText(): RoughcutError {
  return new RoughcutError(
    "not-text",
    "The file is neither UTF-8 text nor an xlsx workbook. Save it as “CSV UTF-8” or as xlsx, or copy its cells and paste them here.",
  );
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
}

/** Empties the lines of a Markdown code fence, so that the others keep their numbers. */
function withoutFence(text: string): string {
  return text.slice(0, 4096).includes("```") ? text.replace(/^```\w*[ \t]*$/gm, "") : text;
}

function rowsOf(whole: string, chosen: string | undefined): RowSource {
  const hint = /^"?sep=(.)"?[;,\t]*(?=\n)/i.exec(whole);
  const text = withoutFence(hint ? whole.slice(hint[0].length) : whole);
  const sample = sampleLines(text);
  const given = chosen || hint?.[1];
  if (given) return given === " " ? spacedRows(text, sample) : delimitedRows(text, given);
  if (isMarkdown(sample)) return markdownRows(text);
  const { separator, share } = guessSeparator(sample);
  const mayBeDecimal = separator === "," && !sample.some((line) => /(?:^|\D),|,(?:\D|$)/.test(line));
  const spaced = share < 0.3 || mayBeDecimal ? spacedLayout(sample).share : 0;
  return spaced > share && spaced >= 0.5 ? spacedRows(text, sample) : delimitedRows(text, separator);
}

/** The format is told from the content. The sheet is plain data that holds all that the file declared. */
export async function readSheet(
  data: string | Uint8Array,
  { fileName = "", reading = {} }: { fileName?: string; reading?: Reading } = {},
): Promise<ReadResult> {
  checkLimit("fileBytes", data.length, "The file", "Use a sample of its rows.");
  const isZip =
    typeof data !== "string" && data[0] === 0x50 && data[1] === 0x4b && data[2] === 3 && data[3] === 4;
  if (isZip) return readXlsx(data, reading);
  const text = withPlainLineEnds(typeof data === "string" ? data.replace(/^\ufeff/, "") : decode(data));
  if (text.includes("\0")) throw notText();
  if (isArff(text)) return readArff(text);
  return tabulate(rowsOf(text, reading.separator), reading, /\.tab$/i.test(fileName));
}
