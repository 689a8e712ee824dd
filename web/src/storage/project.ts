/** The one versioned text that files, links and autosave all hold. */

import { packTexts, RoughcutError, type SheetColumn, textAt } from "roughcut";
import * as v from "valibot";
import { settingsOf } from "../state/changes";
import type { Doc } from "../state/document";
import { projectSchema, type StoredColumn } from "./schema";

const VERSION = 1;
export const PROJECT_EXTENSION = "roughcut.json";

const storedCells = new WeakMap<SheetColumn, string>();

/** Only values still in use are written, so that a text that was deleted cannot travel in a shared file. */
function cellsOf(column: SheetColumn): string {
  let cells = storedCells.get(column);
  if (cells === undefined) {
    const values: string[] = [];
    const places = new Int32Array(column.values.ends.length).fill(-1);
    const codes = column.codes.map((code) => {
      if (places[code] < 0) places[code] = values.push(textAt(column.values, code)) - 1;
      return places[code];
    });
    cells = `"values":${JSON.stringify(values)},"codes":[${codes.join()}]`;
    storedCells.set(column, cells);
  }
  return cells;
}

/** The text in pieces of at most a column, so that a caller can let the page breathe between them. */
export function* serialiseInParts(doc: Doc): Generator<string> {
  const { sheet, source: _source, columns: _columns, ...rest } = doc;
  const unclosed = (object: object) => JSON.stringify(object).slice(0, -1);
  yield `${unclosed({ roughcut: VERSION, ...rest, rowCount: sheet.rowCount })},"table":[`;
  for (const [index, column] of sheet.columns.entries()) {
    const { name, declared } = column;
    const settings = settingsOf(doc, name);
    const head = unclosed({
      name,
      declared,
      settings: Object.keys(settings).length > 0 ? settings : undefined,
    });
    yield `${index > 0 ? "," : ""}\n${head},${cellsOf(column)}}`;
  }
  yield "\n]}\n";
}

export function serialiseDoc(doc: Doc): string {
  return [...serialiseInParts(doc)].join("");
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
  const { table, rowCount, ...rest } = parsed.output;
  if (new Set(table.map(({ name }) => name)).size < table.length) throw damaged("two columns have one name");
  return {
    ...rest,
    sheet: { rowCount, columns: table.map((column) => sheetColumn(column, rowCount)) },
    columns: Object.fromEntries(table.flatMap(({ name, settings }) => (settings ? [[name, settings]] : []))),
  };
}

function sheetColumn({ name, declared, values, codes }: StoredColumn, rowCount: number): SheetColumn {
  const inRange = (code: number) => Number.isInteger(code) && code >= 0 && code < values.length;
  if (codes.length !== rowCount || !codes.every(inRange))
    throw damaged(`the cells of “${name}” do not add up`);
  const Codes = values.length <= 2 ** 8 ? Uint8Array : values.length <= 2 ** 16 ? Uint16Array : Uint32Array;
  return { name, values: packTexts(values), codes: new Codes(codes), ...(declared && { declared }) };
}
