/** The one versioned text that files, links and autosave all hold. */

import { makeCodes, packTexts, RoughcutError, type Sheet, type SheetColumn, textAt } from "roughcut";
import * as v from "valibot";
import { settingsOf } from "../document/changes";
import type { Doc } from "../document/document";
import { projectSchema, type StoredColumn, type StoredSheet } from "./schema";

const VERSION = 1;
export const PROJECT_EXTENSION = "roughcut.json";

const PIECE_ROWS = 10_000;

/**
 * A column's cells, in pieces that are each quick to make. Only values still in use are written, so that a text
 * that was deleted cannot travel in a shared file.
 */
export function* cellsOf({ values, codes }: SheetColumn): Generator<string> {
  const places = new Int32Array(values.ends.length).fill(-1);
  const used: number[] = [];
  let piece = '"codes":[';
  for (let start = 0; start < codes.length; start += PIECE_ROWS) {
    if (start > 0) {
      yield piece;
      piece = ",";
    }
    const renumbered = codes.subarray(start, start + PIECE_ROWS).map((code) => {
      if (places[code] < 0) places[code] = used.push(code) - 1;
      return places[code];
    });
    piece += renumbered.join();
  }
  piece += '],"values":[';
  for (let start = 0; start < used.length; start += PIECE_ROWS) {
    if (start > 0) {
      yield piece;
      piece = ",";
    }
    const texts = used.slice(start, start + PIECE_ROWS).map((code) => textAt(values, code));
    piece += JSON.stringify(texts).slice(1, -1);
  }
  yield `${piece}]`;
}

type Part = string | SheetColumn;

const unclosed = (object: object) => JSON.stringify(object).slice(0, -1);

/** An object that is left open, with `fields` and then the sheet. */
function sheetParts(
  fields: object,
  { rowCount, columns }: Sheet,
  settings?: (name: string) => object,
): Part[] {
  const parts = columns.flatMap((column, index) => {
    const { name, declared } = column;
    const set = settings?.(name) ?? {};
    const head = { name, declared, settings: Object.keys(set).length > 0 ? set : undefined };
    return [`${index > 0 ? "}," : ""}\n${unclosed(head)},`, column];
  });
  return [`${unclosed({ ...fields, rowCount })},"table":[`, ...parts, "}\n]"];
}

/** The text in order, with each column standing for its `cellsOf`. */
export function partsOf(doc: Doc): Part[] {
  const { sheet, secondTable, source: _source, columns: _columns, ...rest } = doc;
  return [
    ...sheetParts({ roughcut: VERSION, ...rest }, sheet, (name) => settingsOf(doc, name)),
    ...(secondTable ? [',"secondTable":', ...sheetParts({}, secondTable), "}"] : []),
    "}\n",
  ];
}

export function serialiseDoc(doc: Doc): string {
  return partsOf(doc)
    .flatMap((part) => (typeof part === "string" ? part : [...cellsOf(part)]))
    .join("");
}

function damaged(what: string): RoughcutError {
  return new RoughcutError("damaged-project", `This study is damaged: ${what}. Open another copy of it.`);
}

/** Throws a `RoughcutError` for a text that is damaged, or that a newer version wrote. */
export function parseDoc(text: string): Doc {
  let json: { roughcut?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged("its text is cut short or garbled");
  }
  const version = json?.roughcut;
  if (typeof version === "number" && version > VERSION) {
    const message = `A newer Roughcut saved this study (format ${version}). Open it in the latest version.`;
    throw new RoughcutError("newer-project", message);
  }
  if (version !== VERSION) {
    const message =
      "This is not a Roughcut study. Open a .roughcut.json file, or a table such as CSV or xlsx.";
    throw new RoughcutError("not-a-project", message);
  }

  const parsed = v.safeParse(projectSchema, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`its “${v.getDotPath(parsed.issues[0])}” is missing or not valid`);
  const { table, rowCount, secondTable, ...rest } = parsed.output;
  return {
    ...rest,
    sheet: sheetOf({ rowCount, table }),
    ...(secondTable && { secondTable: sheetOf(secondTable) }),
    columns: Object.fromEntries(table.flatMap(({ name, settings }) => (settings ? [[name, settings]] : []))),
  };
}

function sheetOf({ rowCount, table }: StoredSheet): Sheet {
  if (new Set(table.map(({ name }) => name)).size < table.length) throw damaged("two columns have one name");
  return { rowCount, columns: table.map((column) => sheetColumn(column, rowCount)) };
}

function sheetColumn({ name, declared, values, codes }: StoredColumn, rowCount: number): SheetColumn {
  const inRange = (code: number) => Number.isInteger(code) && code >= 0 && code < values.length;
  if (codes.length !== rowCount || !codes.every(inRange))
    throw damaged(`the cells of “${name}” do not add up`);
  const packed = makeCodes(rowCount, values.length);
  packed.set(codes);
  return { name, values: packTexts(values), codes: packed, ...(declared && { declared }) };
}
