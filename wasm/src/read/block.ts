import { delimitedRows } from "./delimited";
import { withPlainLineEnds } from "./rows";

/** Cells copied from a spreadsheet, to paste into the grid. Only tabs separate, so `1,5` stays one cell. */
export function readBlock(text: string): string[][] {
  const block: string[][] = [];
  delimitedRows(withPlainLineEnds(text), "\t")((cells) => block.push(cells));
  return block.length > 0 ? block : [[""]];
}
