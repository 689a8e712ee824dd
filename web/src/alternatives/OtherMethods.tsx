import { rowName, type Scored, type Scorer, scoreRows } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Result } from "../ui";
import { scorerLabels, scoringKey } from "./scoring";

const MAX_ROWS = 12;
const textbook: Scorer[] = ["average", "owa", "topsis"];

/** The best rows' places under the method in force and under the textbook ones. */
export function OtherMethods({ scored }: { scored: Scored }) {
  const doc = useWorkbench().inForce.value;
  const scorers = [...new Set([scored.by, ...textbook])];
  const all = useResult(
    (study, call) => Promise.all(scorers.map((by) => scoreRows(study, doc, by, call))),
    [scored.by, scoringKey(doc)],
  );
  return (
    <Result of={all} label="Ranking">
      {(results) => (
        <>
          <table class="data" aria-label="Places by method">
            <thead>
              <tr>
                <th>Row</th>
                {results.map(({ by }) => (
                  <th key={by} class="num">
                    {scorerLabels[by]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {results[0].alternatives.slice(0, MAX_ROWS).map(({ row, id }) => (
                <tr key={row}>
                  <th scope="row">{rowName(id)}</th>
                  {results.map(({ by, alternatives }) => {
                    const place = alternatives.find((other) => other.row === row)?.place;
                    return (
                      <td key={by} class="num">
                        {place === 1 ? <b>1</b> : place}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="muted small">Choose one under “Score by” to type its weights.</p>
        </>
      )}
    </Result>
  );
}
