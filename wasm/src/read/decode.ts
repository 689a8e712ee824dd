/** From a text file's bytes to its text. */

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { RoughcutError } from "../api/error";
import type { Fix } from "../api/table";
import { quote } from "../sheet/words";

/** What the user may pick from, when a file is not UTF-8. */
const USUAL_ENCODINGS: Record<string, string> = {
  "windows-1252": "Western",
  "utf-16le": "Unicode (UTF-16)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  macintosh: "Western (old Mac)",
  shift_jis: "Japanese",
  gb18030: "Chinese (simplified)",
  big5: "Chinese (traditional)",
  "euc-kr": "Korean",
  "utf-8": "UTF-8, with its gaps",
};

/** One choice for each encoding, showing how it reads the first line that is not plain ASCII. */
function encodingFixes(bytes: Uint8Array): Fix[] {
  const odd = bytes.findIndex((byte) => byte === 0 || byte > 127);
  const start = Math.max(bytes.lastIndexOf(10, odd) + 1, odd - 24);
  return Object.entries(USUAL_ENCODINGS).map(([encoding, name]) => {
    const [line] = legacyHookDecode(bytes.subarray(start, start + 200), encoding).split(/[\r\n]/);
    const preview = line.replace(/\p{Cc}/gu, " ").slice(0, 40);
    return { label: `${name}: ${quote(preview)}`, options: { reading: { encoding } } };
  });
}

/** A byte-order mark overrules `encoding`. Letters that could not be read are an error, unless UTF-8 was asked for. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  let text: string;
  try {
    text = legacyHookDecode(bytes, encoding);
  } catch {
    const message = `There is no encoding ${quote(encoding ?? "")}. Give a label such as “windows-1252”.`;
    throw new RoughcutError("bad-option", message);
  }
  if (!text.includes("\0") && (encoding === "utf-8" || !text.includes("\ufffd"))) return text;
  throw new RoughcutError(
    "not-text",
    `The file is not ${(encoding ?? "utf-8").toUpperCase()} text. Pick the encoding that shows it rightly, or save it as “CSV UTF-8”.`,
    { fixes: encodingFixes(bytes) },
  );
}
