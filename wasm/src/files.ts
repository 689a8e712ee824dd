/** Reading, sorting and writing tables, in a worker so that the page stays free. */

import type { ReportFormat } from "./api/report";
import type { ColumnOptions, Guess, Reading, ReadResult, TableOptions } from "./api/table";
import type { Report } from "./export/reports";
import type { StudyReport } from "./export/sections";
import type { ExportFormat } from "./export/write";
import { run } from "./pool/pool";
import { checkData } from "./read/data";
import type { Sheet } from "./sheet/sheet";

/** Reads a text or a file's bytes into a sheet of cells, which can be edited and given to `open`. */
export async function readTable(
  data: string | Uint8Array,
  { signal, ...options }: { fileName?: string; reading?: Reading; signal?: AbortSignal } = {},
): Promise<ReadResult> {
  checkData(data);
  return (await run("readSheet", [data, options], { signal })) as ReadResult;
}

/** All that `open` would guess about a sheet, as options to store. It fails on bad options, but never on a cell. */
export function guessTable(
  sheet: Sheet,
  { signal, ...options }: TableOptions & { signal?: AbortSignal } = {},
): Promise<Guess> {
  return run("guessOptions", [sheet, options], { signal }) as Promise<Guess>;
}

/** What `sortedRows` gives, for a column that may be long. */
export function sortInWorker(
  sheet: Sheet,
  column: number,
  descending: boolean,
  options?: ColumnOptions,
): Promise<Uint32Array> {
  const alone = { rowCount: sheet.rowCount, columns: [sheet.columns[column]] };
  return run("sortedRows", [alone, 0, descending, options], {}) as Promise<Uint32Array>;
}

/** Writes a report out: as bytes for "xlsx", else as text. */
export function writeReport(report: Report, format: ExportFormat): Promise<string | Uint8Array> {
  return run("writeReport", [report, format], {}) as Promise<string | Uint8Array>;
}

/** Writes a study's report out. `project` is the text of the study's file, if the report is to carry it. */
export function writeStudyReport(
  report: StudyReport,
  format: ReportFormat,
  project?: string,
): Promise<string> {
  return run("writeStudyReport", [report, format, project], {}) as Promise<string>;
}
