import {
  agree,
  type Cones,
  criteriaOf,
  formatCount,
  formatList,
  plural,
  rowName,
  type Study,
} from "roughcut";
import * as v from "valibot";
import { Decision } from "../../results/Decision";
import { decisionOf, rowsInUse } from "../../results/facts";
import { useChoice, useLitRows, useResult, useWorkbench } from "../../state";
import { Result, Select, Term } from "../../ui";
import { contradicting } from "./cones";
import { Scatter } from "./Scatter";

function summary(study: Study, row: number, cones: Cones): string {
  const { better, worse } = contradicting(study, row, cones);
  const part = (cone: number[], how: string, against: number[], graded: string) =>
    `${plural(cone.length - 1, "row")} ${agree(cone.length - 1, "is", "are")} ${how}` +
    (against.length > 0 ? ` (${formatCount(against.length)} graded ${graded})` : "");
  const above = part(cones.dominating, "at least as good", better, "lower");
  return `${above}, and ${part(cones.dominated, "no better", worse, "higher")}`;
}

/** The rows on two criteria, with the cones of the selected one. */
export function ConesView({ study: opened }: { study: Study }) {
  const { selectedRow } = useWorkbench();
  const picked = useChoice("attributes.cones.columns", v.array(v.string()), []);
  // Those with most values spread the points best.
  const criteria = criteriaOf(opened).map(({ name }) => name);
  const widest = criteriaOf(opened)
    .sort((a, b) => b.valueCount - a.valueCount)
    .map(({ name }) => name);
  const [across, up = across] = new Set([
    ...picked.value.filter((name) => criteria.includes(name)),
    ...widest,
  ]);
  const selected = selectedRow.value;

  const axes = useResult(
    (study, call) =>
      Promise.all(
        [across, up].map(async (name) => ({
          name,
          gain: study.columns.find((column) => column.name === name)?.direction === "gain",
          ...(await study.columnValues(name, call)),
        })),
      ),
    [across, up],
  );
  const found = useResult(
    async (study, call) => {
      const row =
        selected ??
        (await study.contradictions({ limit: 1, ...call })).removals[0]?.rows[0] ??
        rowsInUse(study)[0];
      const names = [...new Set([across, up])];
      const onAll = await study.cones(row, call);
      const { better, worse } = contradicting(study, row, onAll);
      const onAxes = await study.cones(row, { attributes: names, ...call });
      return { row, names, onAxes, onAll, opponents: [...better, ...worse] };
    },
    [across, up, selected],
  );
  useLitRows(found.value?.opponents);

  return (
    <>
      <div class="row controls-strip">
        <Select
          label="Across"
          options={criteria}
          value={across}
          onChange={(name) => (picked.value = [name, name === up ? across : up])}
        />
        <Select
          label="Up"
          options={criteria}
          value={up}
          onChange={(name) => (picked.value = [name === across ? up : across, name])}
        />
      </div>
      <Result of={found} label="Finding the cones">
        {({ row, names, onAxes, onAll, opponents }, study) => (
          <>
            <div class="answer-head">
              <div aria-live="polite">
                <h2>
                  The <Term name="cone">cones</Term> of {rowName(study.rowId(row))}, graded{" "}
                  <Decision name={decisionOf(study, row)} study={study} />
                </h2>
                <p class="muted small">
                  On {formatList(names)}, {summary(study, row, onAxes)}. On all conditions,{" "}
                  {summary(study, row, onAll)}.
                </p>
              </div>
            </div>
            {axes.last?.study === study && (
              <Scatter
                study={study}
                across={axes.last.value[0]}
                up={axes.last.value[1]}
                row={row}
                ringed={opponents}
                onPick={(next) => (selectedRow.value = next)}
              />
            )}
          </>
        )}
      </Result>
    </>
  );
}
