/** The types and flags that Orange puts under the column names, or in front of them. */

import type { ColumnOptions } from "../api/table";
import { tidy } from "../sheet/words";
import type { Row } from "./rows";

const TYPE = /^(?:d|c|s|t|discrete|categorical|continuous|numeric|string|text|time)$/;
const FLAG = /^(?:class|meta|weight|ignore|[cmwi]|.+=.*)$/;

/** Splits at spaces, but for those escaped with a backslash. */
function items(cell = ""): string[] {
  return (cell.match(/(?:\\ |\S)+/g) ?? []).map((item) => item.replaceAll("\\ ", " "));
}

function declare(type: string[], flags: string[]): ColumnOptions {
  const has = (flag: string) => flags.includes(flag) || flags.includes(flag[0]);
  const options: ColumnOptions = {};
  if (type.length > 1) Object.assign(options, { type: "nominal", order: type });
  else if (/^(?:c|continuous|numeric)$/.test(type[0])) options.type = "numeric";
  else if (type.length === 1 && !/^(?:t|time)$/.test(type[0])) options.type = "nominal";
  const isString = type.length === 1 && /^(?:s|string|text)$/.test(type[0]);
  if (has("ignore")) options.role = "ignore";
  else if (has("class")) options.role = "decision";
  else if (has("weight")) options.role = "count";
  else if (isString) options.role = "id";
  else if (has("meta")) options.role = "ignore";
  return options;
}

/**
 * What the lines under `header` declare, and the last line they take up; nothing if they are data.
 * `rest` has no empty rows, so a line of no flags is absent from it.
 */
export function orangeHeader(
  header: Row,
  rest: readonly Row[],
  isTabFile: boolean,
): { declared: ColumnOptions[]; lastLine: number } | undefined {
  if (rest[0]?.line !== header.line + 1) return undefined;
  const types = header.cells.map((_, column) => items(rest[0].cells[column]));
  const flags = header.cells.map((_, column) =>
    rest[1]?.line === header.line + 2 ? items(rest[1].cells[column]) : [],
  );
  const words = types.filter((type) => type.length === 1).flat();
  if (!words.every((word) => TYPE.test(word)) || !flags.flat().every((flag) => FLAG.test(flag)))
    return undefined;
  const spelledOut = flags.flat().some((flag) => /^(?:class|meta|weight|ignore)$/.test(flag));
  const sure = spelledOut || words.some((word) => /^(?:discrete|continuous)$/.test(word));
  if (!sure && !(isTabFile && flags.some((list) => list.length === 0))) return undefined;
  return { declared: types.map((type, column) => declare(type, flags[column])), lastLine: header.line + 2 };
}

/** What names such as `cD#type` declare: flags in small letters, and a type in a capital. Nothing if none does. */
export function orangePrefixes(
  cells: readonly string[],
): { names: string[]; declared: ColumnOptions[] } | undefined {
  const parts = cells.map((cell) => /^([cmiwCDST]{1,3})#(?=\S)(.+)$/.exec(cell.trim()));
  // One name such as `C#-skill` is no sign.
  if (parts.filter(Boolean).length < 2 && !parts.some((part) => part && part[1].length > 1)) return undefined;
  const letters = (prefix = "", kind: RegExp) =>
    (prefix.match(kind) ?? []).map((letter) => letter.toLowerCase());
  return {
    names: cells.map((cell, at) => tidy(parts[at]?.[2] ?? cell)),
    declared: parts.map((part) => declare(letters(part?.[1], /[A-Z]/), letters(part?.[1], /[a-z]/g))),
  };
}
