import { useMemo, useState } from "preact/hooks";
import {
  formatList,
  formatNumber,
  formatPercent,
  type Importance,
  isFitted,
  measureBasis,
  mobiusReport,
  type Report,
  shapleyReport,
} from "roughcut";
import { BarChart } from "../charts/BarChart";
import { type HeatCell, HeatMap } from "../charts/HeatMap";
import { ExportMenu } from "../export/ExportMenu";
import { conditionNames } from "../results/facts";
import { ReportTable } from "../results/ReportTable";
import { without } from "../results/sets";
import { useResult, useWorkbench } from "../state";
import { Button, Disclosure, Result, Term } from "../ui";
import { MeasureLattice } from "./Lattice";

const MAX_BARS = 40;
const MAX_MAPPED = 14;
/** Values closer than this are the same but for rounding. */
const ROUNDING = 1e-9;

interface ImportanceViewProps {
  onBlocks: (names: string[]) => void;
}

function headline({ shapley }: Importance, ranked: string[]): string {
  const best = ranked.filter((name) => shapley[ranked[0]] - shapley[name] < ROUNDING);
  const share = formatPercent(shapley[ranked[0]]);
  if (best.length === 1) return `${best[0]} matters most, with ${share} of the measure.`;
  return best.length === ranked.length
    ? "All conditions matter equally."
    : `${formatList(best, "and", 3)} matter most, with ${share} of the measure each.`;
}

/** How the measure μ is shared out among the conditions, their pairs and their sets. */
export function ImportanceView({ onBlocks }: ImportanceViewProps) {
  const options = useWorkbench().inForce.value.ranking;
  const found = useResult(
    (study, call) => study.importance({ ...options, ...call }),
    [JSON.stringify(options)],
    {
      keep: "attributes.importance",
    },
  );

  return (
    <Result of={found} label="Weighing the conditions">
      {(importance, study) => {
        const { shapley, error, exact, subsets, measure, additive } = importance;
        const all = conditionNames(study);
        const ranked = all.toSorted((a, b) => shapley[b] - shapley[a]);
        const bars = ranked.slice(0, MAX_BARS).map((name) => ({
          label: name,
          value: shapley[name],
          text: formatNumber(shapley[name], 4) + (exact ? "" : ` ± ${formatNumber(error[name], 4)}`),
          colour: "var(--accent)",
        }));
        return (
          <>
            <div class="answer-head">
              <div>
                <h2>{headline(importance, ranked)}</h2>
                <p class="muted small">
                  <Term name="Shapley value">Shapley values</Term> of the <Term name="measure">measure</Term>{" "}
                  μ that the ranking uses, {measureBasis(measure)}
                  {exact ? "." : "; sampled, each with its standard error."}
                  {additive &&
                    " It is additive: these are the conditions' weights, and no two of them interact."}
                  {bars.length < ranked.length && ` The largest ${bars.length} are drawn.`}
                </p>
              </div>
              <ExportMenu
                name="Shapley values"
                disabled={!found.value}
                report={() => shapleyReport(importance)}
              />
            </div>
            <BarChart name="Shapley values" axis="Shapley value" bars={bars} />
            {!additive && (
              <div>
                <Disclosure summary="μ of each set, as a lattice" open>
                  <MeasureLattice
                    all={all}
                    ranked={ranked}
                    options={{ ...options, tune: isFitted(options, study) }}
                    measure={measure}
                    onBlocks={onBlocks}
                  />
                </Disclosure>
                {all.length > 1 && (
                  <Disclosure summary="Interactions of pairs">
                    <Interactions
                      importance={importance}
                      names={ranked.slice(0, MAX_MAPPED)}
                      all={all}
                      onBlocks={onBlocks}
                    />
                  </Disclosure>
                )}
                <Disclosure summary="Möbius values">
                  {subsets.length > 0 ? (
                    <Mobius report={mobiusReport(importance)} />
                  ) : (
                    <p class="muted small">
                      These are listed for up to 10 conditions. Keep only a reduct to see them.
                    </p>
                  )}
                </Disclosure>
              </div>
            )}
          </>
        );
      }}
    </Result>
  );
}

function Mobius({ report }: { report: Report }) {
  return (
    <>
      <div class="answer-head">
        <p class="muted small">
          The sets whose <Term name="Möbius value">Möbius value</Term> is not 0. A set's μ is the sum of these
          over its parts.
        </p>
        <ExportMenu name="Möbius values" report={() => report} />
      </div>
      <ReportTable report={report} />
    </>
  );
}

function Interactions({
  importance,
  names,
  all,
  onBlocks,
}: ImportanceViewProps & { importance: Importance; names: string[]; all: string[] }) {
  const cells = useMemo(() => {
    const pairs = importance.interactions.filter(({ attributes }) =>
      attributes.every((name) => names.includes(name)),
    );
    const most = Math.max(ROUNDING, ...pairs.map(({ value }) => Math.abs(value)));
    return pairs.map(({ attributes, value, error }) => {
      const places = attributes.map((name) => names.indexOf(name));
      return {
        attributes,
        row: Math.max(...places) - 1,
        column: Math.min(...places),
        heat: Math.abs(value) > ROUNDING ? value / most : 0,
        text: formatNumber(value, 2),
        label: `${formatList(attributes)}: ${formatNumber(value, 4)}${importance.exact ? "" : ` ± ${formatNumber(error, 4)}`}`,
      };
    });
  }, [importance]);
  const [chosen, setChosen] = useState<HeatCell>();
  const pair = cells.find((cell) => cell === chosen);

  return (
    <>
      <HeatMap
        name="interactions"
        axes={{ across: "Condition", down: "Condition" }}
        rows={names.slice(1)}
        columns={names.slice(0, -1)}
        cells={cells}
        chosen={pair}
        onChoose={setChosen}
        caption={
          <>
            The <Term name="interaction">interaction</Term> of each pair
            {names.length < all.length && ` of the ${names.length} that matter most`}: blue when they are
            worth more together, red when they overlap.
          </>
        }
      />
      {pair && (
        <p class="small">
          {pair.label}.{" "}
          <Button kind="link" onClick={() => onBlocks(without(all, pair.attributes))}>
            See the blocks without them
          </Button>
        </p>
      )}
    </>
  );
}
