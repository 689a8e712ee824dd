import { useState } from "preact/hooks";
import { defaults, type Evaluation, type MethodSettings, type Study } from "roughcut";
import { isRanking } from "../methods";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, formatPercent, Term } from "../ui";
import { cellCount } from "./facts";

/** A pause before the work starts, so that the main result and a run of edits go first. */
const PAUSE_MS = 300;
/** Larger tables are measured only when asked. */
const MOST_CELLS = { ranking: 1_000_000, rules: 250_000 };

/** Of a large table, only about this many rows are decided. */
const SAMPLE = 1000;
const LEAST_ROWS = 6;

const known = new WeakMap<Study, Map<string, Evaluation>>();

/** How often a method is right on rows that it has not seen, in one line that fills in by itself. */
export function AccuracyLine({ settings }: { settings: MethodSettings }) {
  const study = useWorkbench().study.value;
  const [asked, setAsked] = useState<Study>();
  const key = JSON.stringify(settings);
  const most =
    MOST_CELLS[isRanking(settings.method ?? defaults.aggregate) && !settings.tune ? "ranking" : "rules"];
  const tiny = !!study && study.rowCount < LEAST_ROWS;
  const outcome = useResult(
    async (now, call) => {
      const results = known.get(now) ?? new Map<string, Evaluation>();
      known.set(now, results);
      if (!results.has(key)) {
        const sample = now.rowCount > 2 * SAMPLE ? SAMPLE : undefined;
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        results.set(key, await now.evaluate({ ...settings, sample, ...call }));
      }
      return results.get(key);
    },
    [key],
    { enabled: !!study && !tiny && (asked === study || cellCount(study) <= most) },
  );

  if (tiny)
    return <p class="accuracy-line muted small">The table has too few rows to measure an accuracy.</p>;
  const { status, value, progress } = outcome;
  const measure = () => (status === "idle" ? setAsked(study) : outcome.retry());
  return (
    <p class="accuracy-line muted small" data-status={status}>
      {value && study && (
        <Figures
          total={study.concepts[0].count}
          evaluation={value}
          levels={settings.method === "levelSearch"}
        />
      )}
      {status === "working" && `Measuring accuracy… ${progress.value ? formatPercent(progress.value) : ""} `}
      {status === "working" && !!progress.value && (
        <Button kind="link" onClick={outcome.cancel}>
          Stop
        </Button>
      )}
      {(status === "idle" || status === "cancelled") && (
        <Button kind="link" onClick={measure}>
          Measure the accuracy on held-out rows
        </Button>
      )}
      {status === "failed" && `No accuracy can be given. ${outcome.error?.message}`}
    </p>
  );
}

function Figures({ evaluation, levels, total }: { evaluation: Evaluation; levels: boolean; total: number }) {
  const { accuracy, baseline, folds, hierarchical, tested } = evaluation;
  const broader = levels && hierarchical.rightAtLevel > accuracy;
  return (
    <>
      Right on <b>{formatPercent(broader ? hierarchical.rightAtLevel : accuracy)}</b> of{" "}
      {tested < total ? `${formatCount(tested)} sampled rows` : "rows"}
      {broader && " at the level given"} in {tested < total ? "" : `${folds}-fold `}
      <Term name="cross-validation">cross-validation</Term>
      {broader ? (
        `; exactly right on ${formatPercent(accuracy)}.`
      ) : (
        <>
          ; the <Term name="baseline">baseline</Term> is {formatPercent(baseline)}.
        </>
      )}
    </>
  );
}
