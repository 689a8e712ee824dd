/** Formats that people bring and Roughcut does not read. Each is refused by its name, with the cure. */

import { RoughcutError } from "../api/error";

const SAVE = "Save it as xlsx or “CSV UTF-8”, and open that.";
const COPY = "Copy the table's cells as they are shown, and paste them here.";

type Formats = [sign: RegExp, name: string, cure: string][];

/** By the first bytes, in hexadecimal. */
const BINARY: Formats = [
  [/^d0cf11e0/, "an old Excel workbook (.xls), or one with a password", SAVE],
  [/^255044462d/, "a PDF", COPY],
  [/^(?:89504e47|ffd8ff)/, "a picture", "Open the file that holds the table's cells."],
  [/^(?:1f8b08|377abcaf|52617221)/, "a compressed archive", "Unpack it, and open the table in it."],
  [/^50415231/, "a Parquet file", SAVE],
  [/^24464c3[23]/, "an SPSS file", SAVE],
  [/^53514c697465/, "an SQLite database", "Export one table as CSV, and open that."],
];

/** By the names of a zip file's parts. */
const ZIPPED: Formats = [
  [/^xl\/workbook\.bin$/m, "a binary Excel workbook (.xlsb)", SAVE],
  [/^content\.xml$/m, "an OpenDocument file (.ods)", SAVE],
  [/\.iwa$/m, "a Numbers file", SAVE],
  [/^(?:word|ppt)\//m, "a Word or PowerPoint document", COPY],
  [/^/, "a zip archive, not a workbook", "Unpack it, and open the table in it."],
];

/** By the first characters. */
const MARKUP: Formats = [
  [/^\s*(?:\[\s*[[{]|\{\s*")/, "JSON, but not a list of rows with two columns or more", SAVE],
  [/^\s*<(?:!doctype|\?xml|html|table)\b/i, "HTML or XML", COPY],
  [/^\s*(?:%.*\n)*\\begin\{/, "LaTeX", COPY],
];

function refuse(formats: Formats, start: string, code: string): void {
  for (const [sign, name, cure] of formats) {
    if (sign.test(start)) throw new RoughcutError(code, `This is ${name}. ${cure}`);
  }
}

export function refuseBinary(bytes: Uint8Array): void {
  const start = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0"));
  refuse(BINARY, start.join(""), "not-text");
}

/** Call it for a zip file that holds no xlsx workbook. */
export function refuseZip(partNames: readonly string[]): void {
  refuse(ZIPPED, partNames.join("\n"), "xlsx");
}

export function refuseMarkup(text: string): void {
  refuse(MARKUP, text.slice(0, 1000), "format");
}
