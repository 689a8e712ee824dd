import { useMemo, useState } from "preact/hooks";
import {
  confusionReport,
  type Evaluation,
  formatCount,
  formatNumber,
  formatPercent,
  hasTree,
  plural,
  type Study,
} from "roughcut";
import { type HeatCell, HeatMap } from "../charts/HeatMap";
import { ExportMenu } from "../export/ExportMenu";
import { RowTable } from "../results/RowTable";
import { Term } from "../ui";

/** Past this many decisions, only those with the most mistakes are drawn. */
const MAX_CLASSES = 26;

function matrixOf(confusion: Evaluation["confusion"], study: Study) {
  const totals = new Map<string, number>();
  for (const { actual, count } of confusion) totals.set(actual, (totals.get(actual) ?? 0) + count);
  const worstFirst = confusion.toSorted(
    (a, b) => Number(a.actual === a.predicted) - Number(b.actual === b.predicted) || b.count - a.count,
  );
  const involved = [...new Set(worstFirst.flatMap(({ actual, predicted }) => [actual, predicted]))];
  const drawn = new Set(involved.slice(0, MAX_CLASSES));
  const inOrder = [...study.grades, ...study.concepts.map(({ name }) => name), ...drawn];
  const answers = [...new Set(inOrder)].filter((name) => drawn.has(name));
  const truths = answers.filter((name) => totals.has(name));
  // Broader concepts are only ever answers. They come last, so that the right answers make a diagonal.
  const columns = [...new Set([...truths, ...answers])];
  const cells = confusion
    .filter(({ actual, predicted }) => drawn.has(actual) && drawn.has(predicted))
    .map(({ actual, predicted, count, rows }) => ({
      row: truths.indexOf(actual),
      column: columns.indexOf(predicted),
      heat: ((actual === predicted ? 1 : -1) * count) / (totals.get(actual) ?? count),
      text: formatCount(count),
      title: `${actual}, decided as ${predicted}`,
      label: `${actual}, decided as ${predicted}: ${plural(count, "row")}`,
      rows,
    }));
  return { truths, columns, cells, whole: drawn.size === involved.length };
}

/** One method's answers against the truth, with the rows behind each cell. */
export function Confusion({
  name,
  evaluation,
  study,
  ofPastRows,
}: {
  name: string;
  evaluation: Evaluation;
  study: Study;
  /** False for a second table, whose rows cannot be shown here. */
  ofPastRows: boolean;
}) {
  const { confusion, hierarchical, exact } = evaluation;
  const { truths, columns, cells, whole } = useMemo(() => matrixOf(confusion, study), [confusion]);
  const [chosen, setChosen] = useState<HeatCell>();
  const cell = cells.find((other) => other === chosen);

  return (
    <section class="stack confusion" aria-label="Confusion matrix">
      <div class="section-head">
        <h3>
          {name}: <Term name="confusion matrix">confusion matrix</Term>
        </h3>
        <ExportMenu name="confusion matrix" report={() => confusionReport(evaluation)} />
      </div>
      <HeatMap
        name="confusion matrix"
        axes={{ across: "Answer", down: "True decision" }}
        rows={truths}
        columns={columns}
        cells={cells}
        chosen={cell}
        onChoose={setChosen}
        caption={
          <>
            True decisions down, answers across{!whole && `, for the ${MAX_CLASSES} decisions most confused`}.
            Blue is right and red is wrong.
            {ofPastRows && <span data-no-export> Choose a cell to see its rows.</span>}
          </>
        }
      />
      {cell && ofPastRows && (
        <RowTable
          key={cell.title}
          title={cell.title}
          rows={cell.rows}
          study={study}
          onClose={() => setChosen(undefined)}
        />
      )}
      {hasTree(study) && (
        <p class="muted small">
          In the tree: precision {formatPercent(hierarchical.precision, 1)}, recall{" "}
          {formatPercent(hierarchical.recall, 1)} and F {formatPercent(hierarchical.f, 1)}.{" "}
          {formatPercent(hierarchical.rightAtLevel, 1)} of the answers are right at the level given, at a mean
          depth of {formatNumber(hierarchical.meanDepth, 2)}.
        </p>
      )}
      {!exact && <p class="muted small">The search for rules reached its work limit.</p>}
    </section>
  );
}
