import { formatCount, formatList, formatPercent, type Study } from "roughcut";
import { ruleSettingsOf } from "../methods";
import { useResult, useWorkbench } from "../state";
import { Result, Term } from "../ui";

/** Each fixed level of the tree beside the searched cut. */
export function LevelTable({ study }: { study: Study }) {
  const settings = ruleSettingsOf(useWorkbench().inForce.value, study);
  const levels = useResult(
    (now, call) => now.compareLevels({ ...settings, ...call }),
    [JSON.stringify(settings)],
  );
  return (
    <Result of={levels} label="Comparing levels">
      {(lines) => (
        <div class="scrolls">
          <table class="data rules-levels">
            <caption class="sr-only">Each level beside the searched cut</caption>
            <thead>
              <tr>
                <th>Concepts</th>
                <th class="num">Rules</th>
                <th class="num">
                  Mean <Term name="accuracy">accuracy</Term>
                </th>
                <th class="num">
                  Mean <Term name="coverage">coverage</Term>
                </th>
                <th class="num">Rows covered</th>
              </tr>
            </thead>
            <tbody>
              {lines.map(({ level, concepts, ruleCount, accuracy, coverage, covered }) => (
                <tr key={level} data-searched={level === "search" || undefined}>
                  <th scope="row">
                    {level === "search" ? "Searched cut" : `Level ${level}`}{" "}
                    <small class="muted">{formatList(concepts)}</small>
                  </th>
                  <td class="num">{formatCount(ruleCount)}</td>
                  <td class="num">{formatPercent(ruleCount ? accuracy : Number.NaN)}</td>
                  <td class="num">{formatPercent(ruleCount ? coverage : Number.NaN)}</td>
                  <td class="num">{formatPercent(covered)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Result>
  );
}
