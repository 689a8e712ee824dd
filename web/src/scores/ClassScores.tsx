import {
  classScoresReport,
  type Evaluation,
  formatCount,
  formatNumber,
  formatPercent,
  type Study,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { Decision } from "../results/Decision";
import { Scroller } from "../results/ReportTable";
import { Term } from "../ui";

/** How well each decision is told from all the others. */
export function ClassScores({
  name,
  evaluation,
  study,
}: {
  name: string;
  evaluation: Evaluation;
  study: Study;
}) {
  return (
    <section class="stack confusion">
      <div class="section-head">
        <h3>{name}: each decision</h3>
        <ExportMenu name="per-decision scores" report={() => classScoresReport(evaluation)} />
      </div>
      <Scroller label="Scores by decision">
        <table class="data">
          <thead>
            <tr>
              <th>Decision</th>
              <th class="num">Rows</th>
              <th class="num">
                <Term name="precision">Precision</Term>
              </th>
              <th class="num">
                <Term name="recall">Recall</Term>
              </th>
              <th class="num">F</th>
              <th class="num">
                <Term name="AUC">AUC</Term>
              </th>
            </tr>
          </thead>
          <tbody>
            {evaluation.classes.map(({ decision, count, predicted, precision, recall, f, auc }) => (
              <tr key={decision}>
                <th scope="row">
                  <Decision name={decision} study={study} />
                </th>
                <td class="num">{formatCount(count / (evaluation.settings.repeats ?? 1))}</td>
                <td class="num">{predicted > 0 ? formatPercent(precision, 1) : "never given"}</td>
                <td class="num">{count > 0 ? formatPercent(recall, 1) : "–"}</td>
                <td class="num">{formatPercent(f, 1)}</td>
                <td class="num">{count > 0 ? formatNumber(auc, 2) : "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
