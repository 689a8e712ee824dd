// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place its rows and cells freely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active descendant
import { cellAt } from "roughcut";
import { useWorkbench } from "../state";
import { decisionColours, Icon, Swatch } from "../ui";
import { CellEditor } from "./CellEditor";
import type { TableModel } from "./model";
import { HEADER, holds, spansOf } from "./selection";

/** More of a cell than this could never be seen, and would only slow the layout. */
const MAX_LETTERS = 200;

/** What every row of one drawing shares. */
export interface Frame {
  edges: number[];
  columns: number[];
  cursorId: string;
  focus(): void;
}

interface RowProps {
  model: TableModel;
  frame: Frame;
}

function cellProps({ model, frame }: RowProps, line: number, column: number, extra = "") {
  const selection = model.selection.value;
  const spans = spansOf(selection);
  const isCursor = selection.cursor.line === line && selection.cursor.column === column;
  const detail = model.details.value.get(model.sheet.value.columns[column].name);
  return {
    id: isCursor ? frame.cursorId : undefined,
    class: `grid-cell ${isCursor ? "cursor" : ""} ${detail?.range && detail.role !== "id" ? "num" : ""} ${extra}`,
    style: { left: `${frame.edges[column]}px`, width: `${frame.edges[column + 1] - frame.edges[column]}px` },
    "data-role": detail?.role,
    "aria-colindex": column + 2,
    "aria-selected":
      holds(spans.columns, column) &&
      (line > HEADER
        ? holds(spans.lines, line)
        : selection.cursor.line === HEADER && spans.columns[1] - spans.columns[0] > 1),
  };
}

export function HeaderRow(props: RowProps) {
  const { model, frame } = props;
  const sort = model.sort.value;
  return (
    <div role="row" aria-rowindex={1} class="grid-head" style={{ width: `${frame.edges.at(-1)}px` }}>
      <div role="columnheader" aria-colindex={1} class="grid-gutter" style={{ width: `${frame.edges[0]}px` }}>
        <span class="sr-only">Row</span>
      </div>
      {frame.columns.map((column) => {
        const { name } = model.sheet.value.columns[column];
        const isSorted = model.sortColumn.value === column;
        const direction = sort?.descending ? "descending" : "ascending";
        return (
          <div
            key={column}
            role="columnheader"
            title={name}
            aria-haspopup="dialog"
            aria-sort={isSorted ? direction : undefined}
            {...cellProps(props, HEADER, column)}
          >
            <b>{name}</b>{" "}
            <small>
              {model.captions.value[column]}
              {isSorted && (sort?.descending ? " ↓" : " ↑")}
              <Icon name="down" />
            </small>
          </div>
        );
      })}
    </div>
  );
}

export function BodyRow(props: RowProps & { line: number; top: number }) {
  const { model, frame, line } = props;
  const workbench = useWorkbench();
  const [sheet, study, editing] = [model.sheet.value, model.study.value, model.editing.value];
  const row = model.rowAt(line);
  const { studyRow, caseIndex } = model.placeOf(row);
  const isNew = caseIndex !== undefined;
  const isChosen = isNew
    ? !workbench.draftCase.value && study?.newCases[caseIndex] === workbench.newCase.value
    : studyRow !== undefined && studyRow === workbench.selectedRow.value;
  const decision = studyRow === undefined ? undefined : study?.concepts[study.rowConcepts[studyRow]].name;
  const faulty = model.faulty.value;

  return (
    <div
      role="row"
      aria-rowindex={line + 2}
      class={`grid-row ${isNew ? "new" : ""} ${isChosen ? "chosen" : ""} ${model.lit.value?.[row] ? "lit" : ""}`}
      style={{ top: `${props.top}px` }}
    >
      <div role="rowheader" aria-colindex={1} class="grid-gutter" style={{ width: `${frame.edges[0]}px` }}>
        {study && decision !== undefined && workbench.doc.value.decision !== null && (
          <Swatch colour={decisionColours(study)(decision)} />
        )}
        {model.labelOf(row)}
      </div>
      {frame.columns.map((column) => {
        const text = cellAt(sheet, row, column);
        const isFaulty = faulty?.row === row && faulty.column === column;
        return (
          <div key={column} role="gridcell" {...cellProps(props, line, column, isFaulty ? "faulty" : "")}>
            {editing?.line === line && editing.column === column ? (
              <CellEditor {...{ model, row, column, text }} typed={editing.typed} onDone={frame.focus} />
            ) : (
              text.slice(0, MAX_LETTERS)
            )}
          </div>
        );
      })}
    </div>
  );
}
