import { useState } from "preact/hooks";
import {
  type CallOptions,
  type Evaluation,
  formatCount,
  formatPercent,
  type MethodSettings,
  plural,
  type Study,
} from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, Term } from "../ui";
import { cellCount } from "./facts";

/** A pause before the work starts, so that the main result and a run of edits go first. */
const PAUSE_MS = 300;
/** Unasked, the work ends as soon as its pace shows that it would take longer than this. */
const MAX_UNASKED_MS = 8000;
/** How long the pace is watched before it is judged. */
const WATCH_MS = 1500;
/** Larger tables are measured only when asked, as each worker needs a copy of them. */
const MAX_UNASKED_CELLS = 1_000_000;

/** Of a large table, only about this many rows are decided. */
const SAMPLE = 1000;
const MIN_ROWS = 6;

/** An evaluation, or else the time that it would take, if its pace was seen. */
type Measured = { evaluation: Evaluation } | { evaluation?: undefined; ms?: number };

async function measureWithin(
  maxMs: number,
  study: Study,
  settings: MethodSettings,
  { signal, onProgress }: Required<CallOptions>,
): Promise<Measured> {
  const start = performance.now();
  const tooSlow = new AbortController();
  let share = 0;
  const wholeMs = () => (performance.now() - start) / share;
  const watch = setInterval(() => {
    if ((share > 0 ? wholeMs() : performance.now() - start) > maxMs) tooSlow.abort();
  }, WATCH_MS);
  try {
    const evaluation = await study.evaluate({
      ...settings,
      sample: study.rowCount > 2 * SAMPLE ? SAMPLE : undefined,
      signal: AbortSignal.any([signal, tooSlow.signal]),
      onProgress(done) {
        share = done;
        onProgress(done);
      },
    });
    return { evaluation };
  } catch (error) {
    if (!tooSlow.signal.aborted) throw error;
    return { ms: share > 0 ? wholeMs() : undefined };
  } finally {
    clearInterval(watch);
  }
}

function durationText(ms: number): string {
  return ms < 90_000
    ? plural(Math.round(ms / 5000) * 5, "second")
    : plural(Math.round(ms / 60_000), "minute");
}

/** How often a method is right on rows that it has not seen, in one line that fills in by itself. */
export function AccuracyLine({ settings }: { settings: MethodSettings }) {
  const study = useWorkbench().study.value;
  const key = JSON.stringify(settings);
  const [request, setRequest] = useState<{ study?: Study; key: string }>();
  const asked = request?.study === study && request?.key === key;
  const tiny = !!study && study.concepts[0].count < MIN_ROWS;
  const inFull = useResult((now, call) => measureWithin(Infinity, now, settings, call), [key], {
    enabled: asked,
    keep: "accuracy.asked",
  });
  const unasked = useResult(
    async (now, call) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return measureWithin(MAX_UNASKED_MS, now, settings, call);
    },
    [key],
    {
      enabled: !!study && !tiny && inFull.status === "idle" && cellCount(study) <= MAX_UNASKED_CELLS,
      keep: "accuracy.unasked",
    },
  );

  if (tiny)
    return <p class="accuracy-line muted small">The table has too few rows to measure an accuracy.</p>;
  const { status, value, progress, error, cancel, retry } = inFull.status === "idle" ? unasked : inFull;
  const ms = unasked.value?.evaluation ? undefined : unasked.value?.ms;
  return (
    <p class="accuracy-line muted small" data-status={status}>
      {value?.evaluation && study ? (
        <Figures
          total={study.concepts[0].count}
          evaluation={value.evaluation}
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
          <Button kind="link" onClick={() => (asked ? retry() : setRequest({ study, key }))}>
            Measure the accuracy on held-out rows
          </Button>
          {ms !== undefined && ` (about ${durationText(ms)})`}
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
        `; exactly right on ${formatPercent(accuracy)}.`
      ) : (
        <>
          ; the <Term name="baseline">baseline</Term> is {formatPercent(baseline)}.
        </>
      )}
    </>
  );
}
