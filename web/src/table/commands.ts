/** What the grid's keys and menus do to the document. */

import { cellAt, plural, readBlock } from "roughcut";
import { withNewColumn, withoutRows, withRows } from "../document/changes";
import { isExample } from "../examples";
import type { Workbench } from "../state";
import type { MenuItem } from "../ui";
import { blockText, looksLikeCsv, writeBlock } from "./cells";
import { indicesOf } from "./geometry";
import type { TableModel } from "./model";
import { HEADER, spansOf } from "./selection";

export type Commands = ReturnType<typeof createCommands>;

export function createCommands(workbench: Workbench, model: TableModel) {
  const { sheet, selection, extent } = model;

  function selectsAll(): boolean {
    const { anchor, cursor } = selection.value;
    return Math.min(anchor.line, cursor.line) === HEADER;
  }

  function fill(text: string): void {
    const { columns } = spansOf(selection.value);
    const rows = model.selectedRows();
    const cells = indicesOf(columns).map(() => text);
    const allowed = (row: number) => indicesOf(columns).every((column) => model.canEdit(row, column));
    if (rows.length === 0 || !(workbench.editable.value.table || rows.every(allowed))) return;
    workbench.editSheet((now) => writeBlock(now, rows, columns[0], new Array(rows.length).fill(cells)));
  }

  /** Returns false for a text that is meant as a table of its own. */
  function paste(text: string): boolean {
    const several = /[\r\n]/.test(text.trim());
    const { values } = sheet.value.columns[selection.value.cursor.column];
    if (several && (selectsAll() || looksLikeCsv(text, values.joined))) return false;
    const block = readBlock(text);
    if (block.length === 1 && block[0].length === 1) {
      fill(block[0][0]);
      return true;
    }
    // A first visitor clicks on the example before pasting their own table.
    const replacesExample = isExample(workbench.doc.value) && block.length > 2 && block[0].length > 1;
    if (replacesExample || !workbench.editable.value.table) return false;

    const { lines, columns } = spansOf(selection.value);
    const end = Math.min(lines[0] + block.length, extent.value.lines);
    const rows = indicesOf([lines[0], end]).map(model.rowAt);
    const before = sheet.value;
    workbench.editSheet((now) => writeBlock(now, rows, columns[0], block));
    if (sheet.value === before) return true;
    model.select({
      anchor: { line: lines[0] + block.length - 1, column: columns[0] + block[0].length - 1 },
      cursor: { line: lines[0], column: columns[0] },
    });
    const run = () => {
      workbench.undo();
      void workbench.intake.take({ data: text });
    };
    if (block.length > 2) {
      workbench.say(`Pasted ${plural(block.length, "row")} into the table.`, {
        action: { label: "Open them as a new table", run },
      });
    }
    return true;
  }

  function addRow(at: number, cells: string[] = []): void {
    workbench.edit((now) => withRows(now, at, [cells]));
    model.sort.value = undefined;
    model.goTo(at, 0);
  }

  function addColumn(at: number): void {
    workbench.edit((now) => withNewColumn(now, at));
    model.moveTo({ line: HEADER, column: at }, { focus: true });
  }

  /** The new case starts as a copy of the row that the cursor is on, so it has a ranking at once. */
  function addCase(): void {
    const from = extent.value.lines > 0 ? model.rowAt(Math.max(0, selection.value.cursor.line)) : undefined;
    const caseIndex = model.study.value?.newCases.length ?? 0;
    const cells = sheet.value.columns.map(({ name }, column) => {
      const role = model.details.value.get(name)?.role;
      if (role === "decision") return "?";
      if (role === "id") return `new ${caseIndex + 1}`;
      return role === "condition" && from !== undefined ? cellAt(sheet.value, from, column) : "";
    });
    addRow(sheet.value.rowCount, cells);
    workbench.caseIndex.value = caseIndex;
    workbench.draftCase.value = undefined;
    if (workbench.tab.value !== "decisions") workbench.tab.value = "ranking";
  }

  function deleteRows(): void {
    const rows = model.selectedRows();
    const { lines, columns } = spansOf(selection.value);
    workbench.edit((now) => withoutRows(now, rows));
    workbench.forgetRows();
    model.moveTo({ line: lines[0], column: columns[0] }, { focus: true });
  }

  /** For the menu of the bar and that of a right click. */
  function items(): MenuItem[] {
    const [first, end] = spansOf(selection.value).lines;
    const none = end <= first;
    const decision = sheet.value.columns.findIndex(
      ({ name }) => model.details.value.get(name)?.role === "decision",
    );
    const { length } = sheet.value.columns;
    return [
      { label: "Add a row", icon: "plus", run: () => addRow(sheet.value.rowCount) },
      { label: "Insert a row above", disabled: none, run: () => addRow(model.rowAt(first)) },
      {
        label: "Add a column",
        icon: "plus",
        run: () => addColumn(decision === length - 1 ? decision : length),
      },
      {
        label: end - first > 1 ? `Delete ${plural(end - first, "row")}` : "Delete the row",
        icon: "trash",
        disabled: none,
        run: deleteRows,
      },
    ];
  }

  return {
    ...{ fill, paste, addCase, addColumn, items },
    copiedText: () =>
      blockText(sheet.value, model.selectedRows(), spansOf(selection.value).columns, selectsAll()),
  };
}
