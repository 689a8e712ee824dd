import { useState } from "preact/hooks";
import { type EvaluateSettings, type Evaluation, formatCount, formatPercent, type Study } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, Term } from "../ui";
import { cellCount } from "./facts";
import { durationText } from "./RunState";
import { sampleOf, useBounded } from "./useBounded";

/** A pause before the work starts, so that the main result and a run of edits go first. */
const PAUSE_MS = 300;
/** Larger tables are measured only when asked, as each worker needs a copy of them. */
const MAX_UNASKED_CELLS = 1_000_000;
const MIN_ROWS = 6;

/** How often a method is right on rows that it has not seen, in one line that fills in by itself. */
export function AccuracyLine({ settings }: { settings: EvaluateSettings }) {
  const study = useWorkbench().study.value;
  const [askedOn, setAskedOn] = useState<Study>();
  const tiny = !!study && study.concepts[0].count < MIN_ROWS;
  const measured = useResult(
    async (now, call) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return now.evaluate({ ...settings, sample: sampleOf(now), ...call });
    },
    [JSON.stringify(settings)],
    {
      enabled: !!study && !tiny && (askedOn === study || cellCount(study) <= MAX_UNASKED_CELLS),
      keep: "accuracy",
    },
  );
  const { waiting, run } = useBounded(measured);

  if (tiny)
    return <p class="accuracy-line muted small">The table has too few rows to measure an accuracy.</p>;
  const { status, value, progress, error, cancel } = measured;
  function ask() {
    setAskedOn(study);
    run();
  }
  return (
    <p class="accuracy-line muted small" data-status={status}>
      {value && study ? (
        <Figures
          total={study.concepts[0].count}
          evaluation={value}
          levels={settings.method === "levelSearch"}
        />
      ) : status === "working" ? (
        <>
          Measuring accuracy… {progress.value ? formatPercent(progress.value) : ""}{" "}
          <Button kind="link" onClick={cancel}>
            Stop
          </Button>
        </>
      ) : error ? (
        `No accuracy can be given. ${error.message}`
      ) : (
        <>
          <Button kind="link" onClick={ask}>
            Measure the accuracy on held-out rows
          </Button>
          {waiting?.ms !== undefined && ` (about ${durationText(waiting.ms)})`}
        </>
      )}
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
        "."
      ) : (
        <>
          ; the <Term name="baseline">baseline</Term> is {formatPercent(baseline)}.
        </>
      )}
    </>
  );
}
