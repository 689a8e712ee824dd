/** Where a column's tree is kept in the document. */

import { type ColumnDetail, replaceValue, unpackTexts } from "roughcut";
import { settingsOf, withColumns, withSheet } from "../document/changes";
import type { Doc } from "../document/document";
import type { Tree } from "./model";

type Column = Pick<ColumnDetail, "name" | "role">;

export function storedOutline(doc: Doc, column: Column): string {
  return (column.role === "decision" && doc.tree) || settingsOf(doc, column.name).tree || "";
}

/** An empty outline brings back the tree that the table itself spells out. */
export function withOutline(doc: Doc, column: Column, text: string): Doc {
  const tree = text || undefined;
  if (column.role !== "decision") return withColumns(doc, { [column.name]: { tree } });
  const cleared = settingsOf(doc, column.name).tree
    ? withColumns(doc, { [column.name]: { tree: undefined } })
    : doc;
  return { ...cleared, tree };
}

export function tidyLabel(text: string): string {
  return text.replace(/\s+/g, " ").trim().normalize();
}

/** Rewrites the cells that hold a value of `tree`, in every spelling that is read as that value. */
export function withValueRenamed(doc: Doc, column: Column, tree: Tree, from: string, to: string): Doc {
  if (to === "?") throw new Error("“?” marks a missing cell. Choose another name.");
  const at = doc.sheet.columns.findIndex(({ name }) => name === column.name);
  const isValue = (text: string) =>
    text === from || (text.toLowerCase() === from.toLowerCase() && !tree.get(text)?.labelsRows);
  const spellings = new Set(unpackTexts(doc.sheet.columns[at].values).map(tidyLabel).filter(isValue));
  if (spellings.size === 0) {
    throw new Error(
      `“${from}” is worked out from several cells, so it cannot be renamed here. Edit them in the table.`,
    );
  }
  const next = withSheet(
    doc,
    [...spellings].reduce((sheet, text) => replaceValue(sheet, at, text, to), doc.sheet),
  );
  const { order } = settingsOf(doc, column.name);
  return order
    ? withColumns(next, { [column.name]: { order: order.map((text) => (isValue(text) ? to : text)) } })
    : next;
}
