import { useState } from "preact/hooks";
import { formatCount, plural, type Study } from "roughcut";
import { useLitRows, useWorkbench } from "../state";
import { Button } from "../ui";
import { Decision } from "./Decision";
import { columnReader, conditionNames, decisionOf } from "./facts";
import { Scroller } from "./ReportTable";

const FIRST_ROWS = 8;
const MAX_ROWS = 512;
const MAX_COLUMNS = 30;

interface RowTableProps {
  /** Says what the rows have in common. */
  title: string;
  rows: ArrayLike<number>;
  study: Study;
  /** The conditions to show; all by default. */
  names?: string[];
  onClose?: () => void;
}

/** The rows behind a number. They are lit in the table too, which a narrow screen or an embed may not show. */
export function RowTable({ title, rows, study, names = conditionNames(study), onClose }: RowTableProps) {
  const workbench = useWorkbench();
  const [most, setMost] = useState(FIRST_ROWS);
  const sheet = workbench.study.value === study ? workbench.studySheet.value : undefined;
  useLitRows(sheet && rows);
  if (!sheet) return null;
  const columns = names.slice(0, MAX_COLUMNS).map((name) => ({ name, read: columnReader(sheet, name) }));
  const shown = Array.from({ length: Math.min(most, rows.length) }, (_, at) => rows[at]);

  return (
    <div class="row-table">
      <div class="row-table-head">
        <h3>
          {title} <span class="muted">· {plural(rows.length, "row")}</span>
        </h3>
        {onClose && <Button icon="close" label="Hide these rows" onClick={onClose} />}
      </div>
      {shown.length > 0 && (
        <Scroller label={title}>
          <table class="data">
            <thead>
              <tr>
                <th>Row</th>
                <th>Decision</th>
                {columns.map(({ name }) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <tr key={row}>
                  <th scope="row">
                    <Button
                      kind="link"
                      title="Select in the table"
                      onClick={() => (workbench.selectedRow.value = row)}
                    >
                      {study.rowId(row)}
                    </Button>
                  </th>
                  <td>
                    <Decision name={decisionOf(study, row)} study={study} />
                  </td>
                  {columns.map(({ name, read }) => (
                    <td key={name}>{read(study.sheetRows[row])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {shown.length < rows.length && (
        <p class="muted">
          {formatCount(rows.length - shown.length)} more are lit in the table.{" "}
          {most < MAX_ROWS && (
            <Button kind="link" onClick={() => setMost(most * 8)}>
              Show more here
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
