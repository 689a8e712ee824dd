/** Reading and writing files, in a worker so that the page stays free. */

import type { Reading, ReadResult } from "./api/table";
import type { Report } from "./export/reports";
import type { ExportFormat } from "./export/write";
import { run } from "./pool/pool";
import { checkData } from "./read/data";

/** Reads a text or a file's bytes into a sheet of cells, which can be edited and given to `open`. */
export async function readTable(
  data: string | Uint8Array,
  { signal, ...options }: { fileName?: string; reading?: Reading; signal?: AbortSignal } = {},
): Promise<ReadResult> {
  checkData(data);
  return (await run("readSheet", [data, options], { signal })) as ReadResult;
}

/** Writes a report out: as bytes for "xlsx", else as text. */
export function writeReport(report: Report, format: ExportFormat): Promise<string | Uint8Array> {
  return run("writeReport", [report, format], {}) as Promise<string | Uint8Array>;
}
