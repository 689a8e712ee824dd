import { formatCount, formatPercent, isFixedList, type ListTest, type SearchSettings } from "roughcut";
import { methods } from "../../methods";
import { hasTree } from "../../results/facts";
import { type Outcome, useResult, useWorkbench } from "../../state";
import { Button, Term } from "../../ui";

/** Of a larger table, only about this many rows are held out. */
const SAMPLE = 3000;
const LEAST_ROWS = 6;

/** How the list does on rows that it was not learned from. It waits until the list itself is `ready`. A fixed list has no such test, and gets that of the learned one if it is known. */
export function useListTest(settings: SearchSettings, ready: boolean): Outcome<ListTest> {
  const total = useWorkbench().study.value?.concepts[0].count ?? 0;
  const learned = isFixedList(settings) ? { ...settings, ruleList: undefined } : settings;
  return useResult(
    (study, call) => study.testList({ ...settings, sample: SAMPLE, ...call }),
    [JSON.stringify(learned)],
    {
      keep: "rules.test",
      enabled: ready && settings.method === "list" && !isFixedList(settings) && total >= LEAST_ROWS,
    },
  );
}

/** The line under the finding. */
export function ListAccuracy({ test, settings }: { test: Outcome<ListTest>; settings: SearchSettings }) {
  const { study, inForce } = useWorkbench();
  const total = study.value?.concepts[0].count ?? 0;
  const caveat = methods.list.caveat?.(inForce.value);
  const { status, value, progress } = test;
  if (isFixedList(settings))
    return (
      <p class="accuracy-line muted small">
        {caveat} {value && `The learned list is right on ${formatPercent(value.accuracy)} of unseen rows.`}
      </p>
    );
  return (
    <p class="accuracy-line muted small" data-status={status}>
      {total < LEAST_ROWS && "The table has too few rows to measure an accuracy."}
      {value && (
        <>
          Right on <b>{formatPercent(value.accuracy)}</b> of{" "}
          {value.tested < total ? `${formatCount(value.tested)} sampled rows` : "rows"}
          {study.value && hasTree(study.value) && ", at the level given,"} in{" "}
          <Term name="cross-validation">cross-validation</Term>; the <Term name="baseline">baseline</Term> is{" "}
          {formatPercent(value.baseline)}. {caveat}
        </>
      )}
      {status === "working" && (
        <>
          Measuring accuracy… {progress.value ? formatPercent(progress.value) : ""}{" "}
          <Button kind="link" onClick={test.cancel}>
            Stop
          </Button>
        </>
      )}
      {status === "cancelled" && (
        <Button kind="link" onClick={test.retry}>
          Measure the accuracy on held-out rows
        </Button>
      )}
      {status === "failed" && `No accuracy can be given. ${test.error?.message}`}
    </p>
  );
}
