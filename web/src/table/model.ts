import { batch, computed, signal, untracked } from "@preact/signals";
import {
  type ColumnDetail,
  formatNumber,
  guessTable,
  optionsOf,
  RoughcutError,
  type Sheet,
  sortInWorker,
  tableOf,
} from "roughcut";
import type { Workbench } from "../state";
import { indicesOf } from "./geometry";
import { clampSpot, type Selection, type Spot, spansOf } from "./selection";

const ORIGIN: Spot = { line: 0, column: 0 };
const NO_ROW = -1;

interface Sort {
  /** The sheet that was sorted, and the column's place in it. */
  sheet: Sheet;
  column: number;
  descending: boolean;
  rows: Uint32Array;
}

function captionOf(detail?: ColumnDetail): string {
  if (!detail) return "";
  const { role, type, weight, direction } = detail;
  if (role === "decision" && type === "ordinal") return "ordered decision";
  if (role !== "condition") return role === "ignore" ? "ignored" : role;
  const kind = direction ? `${type} ${direction}` : type;
  return weight === 1 ? kind : `${kind} ×${formatNumber(weight)}`;
}

export type TableModel = ReturnType<typeof createTableModel>;

/** What the table panel shows of the sheet, and what is selected in it. None of it changes the document. */
export function createTableModel(workbench: Workbench) {
  const sheet = computed(() => workbench.doc.value.sheet);
  const rowCount = computed(() => sheet.value.rowCount);
  const sort = signal<Sort>();
  /** While the table does not open: its new cases, so that rows keep the numbers that the error goes by. */
  const unopened = signal<{ sheet: Sheet; newCaseRows: Uint32Array }>();
  const onlyLit = signal(false);
  const chosen = signal<Selection>({ anchor: ORIGIN, cursor: ORIGIN });

  /** The study, while its rows are still the sheet's. */
  const study = computed(() => {
    const fits = workbench.studySheet.value?.rowCount === rowCount.value && !workbench.openError.value;
    return fits ? workbench.study.value : undefined;
  });
  const details = computed(
    () =>
      new Map<string, ColumnDetail>(workbench.study.value?.details.map((detail) => [detail.name, detail])),
  );
  /** For each row of the sheet: its row in results, or else `NO_ROW` less its place among the new cases. */
  const places = computed(() => {
    const known = study.value ?? (unopened.value?.sheet === sheet.value ? unopened.value : undefined);
    if (!known) return undefined;
    const all = new Int32Array(rowCount.value);
    for (const [index, row] of known.newCaseRows.entries()) all[row] = NO_ROW - index;
    for (let row = 0, next = 0; row < all.length; row++) if (all[row] === 0) all[row] = next++;
    return all;
  });
  /** A flag for each row of the sheet. */
  const lit = computed(() => {
    const [rows, sheetRows] = [workbench.litRows.value, study.value?.sheetRows];
    if (!rows?.length || !sheetRows) return undefined;
    const flags = new Uint8Array(rowCount.value);
    for (let at = 0; at < rows.length; at++) flags[sheetRows[rows[at]]] = 1;
    return flags;
  });
  /** The sorted column is known by its name or, once that has changed, by its place. */
  const sortColumn = computed(() => {
    const [by, { columns }] = [sort.value, sheet.value];
    if (!by) return -1;
    const named = columns.findIndex(({ name }) => name === by.sheet.columns[by.column].name);
    return named < 0 && columns.length === by.sheet.columns.length ? by.column : named;
  });
  // An edit of a cell does not sort again, so a row stays put while it is edited.
  const sorted = computed(() =>
    sortColumn.value >= 0 && sort.value?.rows.length === rowCount.value ? sort.value.rows : undefined,
  );
  const order = computed(() => {
    const flags = onlyLit.value ? lit.value : undefined;
    if (!flags) return sorted.value;
    return (sorted.value ?? new Uint32Array(flags.length).map((_, row) => row)).filter((row) => flags[row]);
  });
  const extent = computed(() => ({
    lines: order.value?.length ?? rowCount.value,
    columns: sheet.value.columns.length,
  }));
  const selection = computed(() => ({
    anchor: clampSpot(chosen.value.anchor, extent.value),
    cursor: clampSpot(chosen.value.cursor, extent.value),
  }));
  /** A new object each time that the grid should scroll to a line, and to a column if one is given. */
  const wanted = signal<{ line: number; column?: number; focus?: boolean }>();

  const rowAt = (line: number) => order.value?.[line] ?? line;
  const lineOf = (row: number) => order.value?.indexOf(row) ?? row;

  /** The header shows the sort once the rows are in its order. */
  async function sortBy(column: number, descending: boolean): Promise<void> {
    const doc = workbench.guessed.peek();
    const options = optionsOf(doc, doc.sheet.columns[column].name);
    const rows = await sortInWorker(doc.sheet, column, descending, options);
    sort.value = { sheet: doc.sheet, column, descending, rows };
  }

  /** Run as an effect: sorts again when rows come or go, and numbers the rows of a table that does not open. */
  function catchUp(): void {
    if (sort.value && sortColumn.value >= 0 && !sorted.value)
      sortBy(sortColumn.value, sort.value.descending).catch(workbench.fail);
    if (!workbench.openError.value || unopened.peek()?.sheet === sheet.value) return;
    const { table, ...options } = tableOf(workbench.guessed.peek());
    // A failure here is the one that is already shown.
    guessTable(table, options).then(
      ({ newCaseRows }) => (unopened.value = { sheet: table, newCaseRows }),
      () => {},
    );
  }

  function placeOf(row: number): { studyRow?: number; caseIndex?: number } {
    const place = places.value?.[row];
    if (place === undefined) return {};
    return place > NO_ROW ? { studyRow: place } : { caseIndex: NO_ROW - place };
  }

  /** What stands before a row: the number that results call it by. */
  function labelOf(row: number): string {
    const { studyRow = row, caseIndex } = placeOf(row);
    return caseIndex === undefined ? String(studyRow + 1) : "new";
  }

  /** Moves the cursor, and tells the other views which row it is on. */
  function moveTo(spot: Spot, { extend = false, focus = false } = {}): void {
    const cursor = clampSpot(spot, extent.value);
    batch(() => {
      chosen.value = { anchor: extend ? selection.value.anchor : cursor, cursor };
      wanted.value = { ...cursor, focus };
      if (extend || cursor.line < 0) return;
      const { studyRow, caseIndex } = placeOf(rowAt(cursor.line));
      workbench.selectedRow.value = studyRow;
      if (caseIndex === undefined) return;
      workbench.caseIndex.value = caseIndex;
      workbench.draftCase.value = undefined;
    });
  }

  return {
    ...{
      sheet,
      study,
      details,
      sort,
      sortBy,
      sortColumn,
      catchUp,
      onlyLit,
      lit,
      extent,
      selection,
      wanted,
      rowAt,
      lineOf,
      placeOf,
      labelOf,
      moveTo,
    },
    /** What each header says under the column's name. */
    captions: computed(() => sheet.value.columns.map(({ name }) => captionOf(details.value.get(name)))),
    /** The cell that keeps the table from opening. */
    faulty: computed(() => {
      const error = workbench.openError.value;
      const place = error instanceof RoughcutError ? error.detail.place : undefined;
      const column = sheet.value.columns.findIndex(({ name }) => name === place?.column);
      return place?.row === undefined ? undefined : { row: place.row, column: Math.max(0, column) };
    }),
    /** The cell being edited, with the text that its editor starts from. */
    editing: signal<Spot & { typed?: string }>(),
    /** The column whose settings are open. */
    openColumn: signal<number>(),
    /** Where the mouse went down, and whether letting go there opens the cell. */
    gesture: { start: undefined as Spot | undefined, activates: false },

    select(next: Selection): void {
      chosen.value = next;
    },
    /** Scrolls to a row that another view points at. */
    follow(row: number): void {
      const line = untracked(() => lineOf(row));
      if (line >= 0 && line !== wanted.peek()?.line) wanted.value = { line };
    },
    selectedRows: () => indicesOf(spansOf(selection.value).lines).map(rowAt),
    /** Puts the cursor and the focus on a cell of the sheet, even one that a filter hides. */
    goTo(row: number, column: number): void {
      onlyLit.value = false;
      moveTo({ line: lineOf(row), column }, { focus: true });
    },
    /** A reader who may edit only the new case cannot give it a decision. */
    canEdit(row: number, column: number): boolean {
      const editable = workbench.editable.value;
      const role = details.value.get(sheet.value.columns[column].name)?.role;
      return (
        editable.table || (editable.case && role === "condition" && placeOf(row).caseIndex !== undefined)
      );
    },
  };
}
