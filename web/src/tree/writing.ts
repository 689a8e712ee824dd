/** Where a column's tree and its concepts' names are kept in the document. */

import {
  type ColumnDetail,
  fold,
  relinked,
  replaceValue,
  type Sheet,
  settingsOf,
  tidy,
  unpackTexts,
  withColumns,
} from "roughcut";
import { withSheet } from "../document/changes";
import type { Doc } from "../document/document";
import { changedPaths, withNames } from "./edits";
import { outlineText, type Tree } from "./model";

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

/** For each text in a column's cells, the value of `tree` that it is read as, whatever its spelling. */
function valuesIn(sheet: Sheet, column: number, tree: Tree): Map<string, string> {
  const values = [...tree.values()].flatMap(({ name, labelsRows }) => (labelsRows ? name : []));
  const folded = new Map(values.map((name) => [fold(name), name]));
  const texts = unpackTexts(sheet.columns[column].values).map(tidy);
  return new Map(
    texts.map((text) => [text, tree.get(text)?.labelsRows ? text : (folded.get(fold(text)) ?? text)]),
  );
}

/** A second table may spell a column's name in another case. */
function placeOf({ columns }: Sheet, name: string): number {
  const exact = columns.findIndex((column) => column.name === name);
  return exact >= 0 ? exact : columns.findIndex((column) => fold(column.name) === fold(name));
}

/** Whether the column's cells hold the value, rather than a bin or the level columns giving it. */
function inCells(doc: Doc, column: Column, tree: Tree): (value: string) => boolean {
  const held = new Set(valuesIn(doc.sheet, placeOf(doc.sheet, column.name), tree).values());
  return (value) => held.has(value);
}

/** Renames concepts of `tree` in the cells of both tables, and in all that refers to them. */
function withConceptsRenamed(doc: Doc, column: Column, tree: Tree, names: ReadonlyMap<string, string>): Doc {
  if (names.size === 0) return doc;
  const now = (text: string) => names.get(text) ?? text;
  function rewritten(sheet: Sheet): Sheet {
    const at = placeOf(sheet, column.name);
    if (at < 0) return sheet;
    // No new name is one that was in use, so the order of the replacements is of no account.
    return [...valuesIn(sheet, at, tree)].reduce(
      (next, [text, value]) => (names.has(value) ? replaceValue(next, at, text, now(value)) : next),
      sheet,
    );
  }
  const next = withSheet(doc, rewritten(doc.sheet));
  return relinked(doc.secondTable ? { ...next, secondTable: rewritten(doc.secondTable) } : next, {
    value: (name, text) => (name === column.name ? now(text) : text),
    ...(column.role === "decision" && { decision: now }),
  });
}

/**
 * Stores an edit of a column's tree, in which `renamed` may have got a new name. Values written as paths follow their
 * places if `cells` may change. Gives the tree as it then is, and the name that each concept of `next` then has.
 */
export function withTree(
  doc: Doc,
  column: Column,
  [before, next]: [Tree, Tree],
  { renamed, cells }: { renamed?: [from: string, to: string]; cells: boolean },
) {
  const held = inCells(doc, column, before);
  const [from, to] = renamed ?? [];
  if (from !== undefined && before.get(from)?.labelsRows && !held(from)) {
    throw new Error(
      `“${from}” is worked out from several cells, so it cannot be renamed here. Edit them in the table.`,
    );
  }
  const oldName = (name: string) => (name === to && from !== undefined ? from : name);
  const paths = new Map([...changedPaths(before, next)].filter(([name]) => cells && held(oldName(name))));
  const names = new Map([
    ...(renamed ? [renamed] : []),
    ...[...paths].map(([name, path]) => [oldName(name), path] as const),
  ]);
  const tree = withNames(next, paths);
  const text = outlineText(tree);
  const changed = withConceptsRenamed(doc, column, before, names);
  const same = changed === doc && text === outlineText(before);
  return {
    doc: same ? doc : withOutline(changed, column, text),
    tree,
    nameOf: (name: string) => paths.get(name) ?? name,
  };
}
