import { cellAt, formatCount, plural } from "roughcut";
import { usePrinting } from "../ui";
import { indicesOf } from "./geometry";
import type { TableModel } from "./model";

const [MAX_ROWS, MAX_COLUMNS] = [250, 24];

/** Stands in for the grid on paper, where there is no scrolling to bring more cells into view. */
export function PrintedTable({ model }: { model: TableModel }) {
  if (!usePrinting()) return null;
  const sheet = model.sheet.value;
  const rows = indicesOf([0, Math.min(model.extent.value.lines, MAX_ROWS)]).map(model.rowAt);
  const columns = sheet.columns
    .map(({ name }, index) => ({ name, index }))
    .filter(({ name, index }) => index < MAX_COLUMNS || model.details.value.get(name)?.role === "decision");
  return (
    <table class="data printed-table" data-wide={columns.length > 10 || undefined}>
      {(rows.length < sheet.rowCount || columns.length < sheet.columns.length) && (
        <caption>
          {formatCount(rows.length)} of {plural(sheet.rowCount, "row")}, {columns.length} of{" "}
          {plural(sheet.columns.length, "column")}
        </caption>
      )}
      <thead>
        <tr>
          <td />
          {columns.map(({ name }) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{model.labelOf(row)}</th>
            {columns.map(({ index }) => (
              <td key={index}>{cellAt(sheet, row, index)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
