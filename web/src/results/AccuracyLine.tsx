import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type EvaluateSettings,
  type Evaluation,
  formatCount,
  formatPercent,
  type Study,
  tooFewToMeasure,
} from "roughcut";
import { type Outcome, useResult, useWorkbench } from "../state";
import { Button, Term } from "../ui";
import { cellCount } from "./facts";
import { durationText } from "./RunState";
import { sampleOf, useBounded } from "./useBounded";

/** A pause before the work starts, so that the main result and a run of edits go first. */
const PAUSE_MS = 300;
/** Larger tables are measured only when asked, as each worker needs a copy of them. */
const MAX_UNASKED_CELLS = 1_000_000;

/** How often a method is right on rows that it has not seen, in one line that fills in by itself. */
export function AccuracyLine({ settings }: { settings: EvaluateSettings }) {
  const study = useWorkbench().study.value;
  const [askedOn, setAskedOn] = useState<Study>();
  const tiny = !!study && tooFewToMeasure(study);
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
  return (
    <MeasuredLine of={measured} onAsk={() => setAskedOn(study)}>
      {(evaluation) => {
        const { rightAtLevel } = evaluation.hierarchical;
        const broader = settings.method === "levelSearch" && rightAtLevel > evaluation.accuracy;
        return (
          <AccuracyFigures {...evaluation} {...(broader && { accuracy: rightAtLevel })} broader={broader} />
        );
      }}
    </MeasuredLine>
  );
}

interface MeasuredProps<T> {
  of: Outcome<T>;
  onAsk?: () => void;
  children: (value: T) => ComponentChildren;
}

/** The line of an accuracy that the page measures unasked: its figures, or why there are none yet. */
export function MeasuredLine<T>({ of: measured, onAsk, children }: MeasuredProps<T>) {
  const study = useWorkbench().study.value;
  const { waiting, run } = useBounded(measured);
  if (study && tooFewToMeasure(study))
    return <p class="accuracy-line muted small">The table has too few rows to measure an accuracy.</p>;
  const { status, value, progress, error, cancel } = measured;
  function ask() {
    onAsk?.();
    run();
  }
  return (
    <p class="accuracy-line muted small" data-status={status}>
      {value ? (
        children(value)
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

interface FiguresProps extends Pick<Evaluation, "accuracy" | "baseline" | "tested"> {
  folds?: number;
  /** Whether an answer that is broader than the row's decision counts as right. */
  broader: boolean;
}

export function AccuracyFigures({ accuracy, baseline, tested, folds, broader }: FiguresProps) {
  const sampled = tested < (useWorkbench().study.value?.concepts[0].count ?? 0);
  return (
    <>
      Right on <b>{formatPercent(accuracy)}</b> of {sampled ? `${formatCount(tested)} sampled rows` : "rows"}{" "}
      in {folds && !sampled && `${folds}-fold `}
      <Term name="cross-validation">cross-validation</Term>
      {broader ? (
        ", counting answers that are broader but true."
      ) : (
        <>
          , {accuracy > baseline ? "against" : <b>no better than</b>} {formatPercent(baseline)} for{" "}
          <Term name="baseline">the commonest decision</Term>.
        </>
      )}
    </>
  );
}
