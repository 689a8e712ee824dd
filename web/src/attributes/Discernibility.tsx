import { discernibilityReport, formatCount, MAX_MATRIX_ROWS, type Discernibility as Pairs } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { rowsInUse } from "../results/facts";
import { Scroller } from "../results/ReportTable";
import { marksOf } from "../results/sets";
import { useResult, useWorkbench } from "../state";
import { Result, Term } from "../ui";
import { useNumbers } from "./numbers";

/** The lower triangle, less the rows and columns in which every pair shares its decision. */
function triangleOf({ pairs }: Pairs) {
  const cells = new Map(pairs.map((pair) => [`${Math.max(...pair.rows)} ${Math.min(...pair.rows)}`, pair]));
  const side = (pick: (...rows: number[]) => number) =>
    [...new Set(pairs.map(({ rows }) => pick(...rows)))].sort((a, b) => a - b);
  return {
    down: side(Math.max),
    across: side(Math.min),
    at: (row: number, column: number) => cells.get(`${row} ${column}`),
  };
}

export function Discernibility({ names }: { names: string[] }) {
  const study = useWorkbench().study.value;
  const rowCount = study ? rowsInUse(study).length : 0;
  if (rowCount <= MAX_MATRIX_ROWS) return <Matrix names={names} />;
  return (
    <p class="muted small">
      The matrix has a cell for each pair of rows, so it is drawn for up to {MAX_MATRIX_ROWS} rows, and this
      table has {formatCount(rowCount)}. The reducts and the core are found without it.
    </p>
  );
}

function Matrix({ names }: { names: string[] }) {
  const numbers = useNumbers();
  const found = useResult(
    async (study, call) => ({ names, pairs: await study.discernibility(names, { numbers, ...call }) }),
    [JSON.stringify(names), numbers],
  );
  return (
    <Result of={found} label="Comparing the rows">
      {({ names, pairs }, study) => {
        const { down, across, at } = triangleOf(pairs);
        const { markOf, key } = marksOf(names);
        return (
          <>
            <div class="answer-head">
              <p class="muted small">
                What <Term name="discernibility matrix">tells apart</Term> each two rows with different
                decisions. One that does so alone is in bold: it is in the core of these conditions.{" "}
                {pairs.pairs.some(({ inConflict }) => inConflict) &&
                  "Cells in brackets count for no reduct: both their rows are in a conflict (∅), which no condition can settle. "}
                {key.length > 0 && `${key.join(", ")}.`}
              </p>
              <ExportMenu name="discernibility matrix" report={() => discernibilityReport(pairs, study)} />
            </div>
            <Scroller label="Discernibility matrix">
              <table class="data matrix">
                <thead>
                  <tr>
                    <th>Row</th>
                    {across.map((column) => (
                      <th key={column}>{study.rowId(column)}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {down.map((row) => (
                    <tr key={row}>
                      <th scope="row">{study.rowId(row)}</th>
                      {across.map((column) => {
                        const pair = at(row, column);
                        const marks = pair && (pair.attributes.map(markOf).join(", ") || "∅");
                        return (
                          <td
                            key={column}
                            data-size={pair?.attributes.length}
                            data-conflict={pair?.inConflict}
                          >
                            {pair?.inConflict ? `(${marks})` : marks}
                          </td>
                        );
                      })}
                    </tr>
                  ))}
                </tbody>
              </table>
            </Scroller>
          </>
        );
      }}
    </Result>
  );
}
