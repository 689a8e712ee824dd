/** From pasted text or a file's bytes to a sheet of cells. */

import { RoughcutError } from "../api/error";
import type { Reading, ReadResult } from "../api/table";
import { isArff, readArff } from "./arff";
import { checkData } from "./data";
import { delimitedRows, guessSeparator } from "./delimited";
import { refuseMarkup } from "./foreign";
import { isIsf, readIsf } from "./isf";
import { jsonRows } from "./json";
import { isMarkdown, markdownRows } from "./markdown";
import { sampleLines } from "./rows";
import { spacedLayout, spacedRows } from "./spaced";
import { tabulate } from "./tabulate";
import { plainText } from "./text";
import { isZip, readXlsx } from "./xlsx";

/** Empties the lines of a Markdown code fence, so that the others keep their numbers. */
function withoutFence(text: string): string {
  return text.slice(0, 4096).includes("```") ? text.replace(/^```\w*[ \t]*$/gm, "") : text;
}

/** A space stands for any run of them. */
function separatorOf(sample: string[]): string {
  const { separator, share } = guessSeparator(sample);
  const mayBeDecimal = separator === "," && !sample.some((line) => /(?:^|\D),|,(?:\D|$)/.test(line));
  const spaced = share < 0.3 || mayBeDecimal ? spacedLayout(sample).share : 0;
  return spaced > share && spaced >= 0.5 ? " " : separator;
}

function readText(whole: string, reading: Reading, isTabFile: boolean): ReadResult {
  const hint = /^"?sep=(.)"?[;,\t]*(?=\n)/i.exec(whole);
  const text = withoutFence(hint ? whole.slice(hint[0].length) : whole);
  const sample = sampleLines(text);
  const given = reading.separator || hint?.[1];
  if (!given && isMarkdown(sample)) return tabulate(markdownRows(text), reading, { rowsEndEarly: true });
  const separator = given ?? separatorOf(sample);
  const rows = separator === " " ? spacedRows(text, sample) : delimitedRows(text, separator);
  return tabulate(rows, reading, { separator, isTabFile });
}

function checkReading({
  encoding = "",
  separator = "",
  sheet = "",
  header = true,
  keepLines = [],
}: Reading): void {
  const texts = [encoding, separator, sheet].every((text) => typeof text === "string");
  if (texts && typeof header === "boolean" && Array.isArray(keepLines)) return;
  throw new RoughcutError(
    "bad-option",
    "In reading, give encoding, separator and sheet as texts, header as true or false, and keepLines as a list.",
  );
}

/** The format is told from the content. The sheet is plain data that holds all that the file declared. */
export async function readSheet(
  data: string | Uint8Array,
  { fileName = "", reading = {} }: { fileName?: string; reading?: Reading } = {},
): Promise<ReadResult> {
  checkData(data);
  checkReading(reading);
  if (typeof data !== "string" && isZip(data)) return readXlsx(data, reading);
  const text = plainText(data, reading.encoding);
  if (isArff(text)) return readArff(text);
  if (isIsf(text)) return readIsf(text);
  const records = jsonRows(text);
  if (records) return tabulate(records, { header: true, ...reading });
  refuseMarkup(text);
  return readText(text, reading, /\.tab$/i.test(fileName));
}
