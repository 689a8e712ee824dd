/** From the text of a `.roughcut.json` file to a project. */

import * as v from "valibot";
import { RoughcutError } from "../api/error";
import { carriedProject, isReport } from "../export/carried";
import { makeCodes, type Sheet, type SheetColumn } from "../sheet/sheet";
import { packTexts } from "../sheet/texts";
import { idOf, type Project } from "./project";
import { fileSchema, type StoredColumn, type StoredSheet, VERSION } from "./schema";
import { fromVersion1 } from "./version1";

const textOf = (data: string | Uint8Array) =>
  typeof data === "string" ? data : new TextDecoder().decode(data);

/** Whether a text or file is meant as a project, or is a report that may carry one, rather than as a table. */
export function isProject(data: string | Uint8Array, fileName = ""): boolean {
  if (/\.roughcut\.json$/i.test(fileName)) return true;
  const start = textOf(data.slice(0, 100));
  return isReport(start) || (/^\s*\{/.test(start) && /"roughcut"\s*:\s*\d/.test(textOf(data)));
}

function damaged(what: string): RoughcutError {
  return new RoughcutError("damaged-project", `This study is damaged: ${what}. Open another copy of it.`);
}

/** Rejects with a `RoughcutError` for a text that is damaged, or that a newer version wrote. */
export async function readProject(data: string | Uint8Array): Promise<Project> {
  const given = textOf(data).trimStart();
  const text = isReport(given) ? carriedProject(given) : given;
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
  if (version !== VERSION && version !== 1) {
    const message =
      "This is not a Roughcut study. Open a .roughcut.json file, or a table such as CSV or xlsx.";
    throw new RoughcutError("not-a-project", message);
  }

  const parsed = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!parsed.success) throw damaged(`its “${v.getDotPath(parsed.issues[0])}” is missing or not valid`);
  const { table, rowCount, secondTable, ...rest } = parsed.output;
  const sheet = sheetOf({ rowCount, table });
  const byName = (key: "settings" | "guessed") =>
    Object.fromEntries(table.flatMap((column) => (column[key] ? [[column.name, column[key]]] : [])));
  const project: Project = {
    ...rest,
    id: rest.id ?? idOf(rest.title, sheet),
    sheet,
    ...(secondTable && { secondTable: sheetOf(secondTable) }),
    columns: byName("settings"),
    ...(table.some(({ guessed }) => guessed) && { guesses: byName("guessed") }),
  };
  return version === 1 ? fromVersion1(project) : project;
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
