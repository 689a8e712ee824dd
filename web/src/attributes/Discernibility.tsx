import { discernibilityReport, type Discernibility as Pairs } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { Scroller } from "../results/ReportTable";
import { marksOf } from "../results/sets";
import { useResult } from "../state";
import { Result, Term } from "../ui";

/** The engine's own limit. */
export const MOST_MATRIX_ROWS = 200;

/** The lower triangle, less the rows and columns in which every pair shares its decision. */
function triangleOf({ pairs }: Pairs) {
  const cells = new Map(
    pairs.map(({ rows, attributes }) => [`${Math.max(...rows)} ${Math.min(...rows)}`, attributes]),
  );
  const side = (pick: (...rows: number[]) => number) =>
    [...new Set(pairs.map(({ rows }) => pick(...rows)))].sort((a, b) => a - b);
  return {
    down: side(Math.max),
    across: side(Math.min),
    at: (row: number, column: number) => cells.get(`${row} ${column}`),
  };
}

export function Discernibility({ names }: { names: string[] }) {
  const found = useResult(
    async (study, call) => ({ names, pairs: await study.discernibility(names, call) }),
    [JSON.stringify(names)],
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
                decisions. One that does so alone is in bold, and ∅ is a conflict.{" "}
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
                        const attributes = at(row, column);
                        return (
                          <td key={column} data-size={attributes?.length}>
                            {attributes && (attributes.map(markOf).join(", ") || "∅")}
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
