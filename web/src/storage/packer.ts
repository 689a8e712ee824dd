import { projectCells, projectParts, type SheetColumn, writeProject } from "roughcut";
import { columnsOf, type Doc } from "../document/document";
import { nextTask } from "../document/nextTask";

/** A table of up to this many cells is written out at once. */
const FEW_CELLS = 50_000;
const SLICE_MS = 8;

/**
 * Returns a function that makes a document's project text without holding up the page: a large one is made in
 * slices, and takes the columns that did not change from the one before.
 */
export function createPacker(): (doc: Doc) => Promise<string | Blob> {
  let packed = new Map<SheetColumn, Blob>();
  let since = 0;

  async function packColumn(column: SheetColumn): Promise<Blob> {
    const pieces: Blob[] = [];
    for (const piece of projectCells(column)) {
      pieces.push(new Blob([piece]));
      if (performance.now() - since < SLICE_MS) continue;
      await nextTask();
      since = performance.now();
    }
    return pieces.length === 1 ? pieces[0] : new Blob(pieces);
  }

  return async (doc) => {
    const columns = columnsOf(doc);
    const before = packed;
    packed = new Map();
    if (columns.reduce((sum, { codes }) => sum + codes.length, 0) <= FEW_CELLS) return writeProject(doc);
    // The change that is being saved gets on screen first.
    await nextTask();
    since = performance.now();
    for (const column of columns) packed.set(column, before.get(column) ?? (await packColumn(column)));
    return new Blob(
      projectParts(doc).map((part) => (typeof part === "string" ? part : (packed.get(part) as Blob))),
    );
  };
}
