import { cellAt, open, type Sheet, type Study, tableOf } from "roughcut";
import { onTestFinished } from "vitest";
import type { Doc } from "../../web/src/document/document";

export function rowsOf(sheet: Sheet): string[][] {
  return Array.from({ length: sheet.rowCount }, (_, row) =>
    sheet.columns.map((_, column) => cellAt(sheet, row, column)),
  );
}

/** Opens the document's table as the page does, until the test ends. */
export async function studyOf(doc: Doc): Promise<Study> {
  const study = await open(tableOf(doc));
  onTestFinished(() => study.close());
  return study;
}
