import {
  formatPercent,
  hasTree,
  isFixedList,
  type ListTest,
  type SearchSettings,
  type Study,
  tooFewToMeasure,
} from "roughcut";
import { methods } from "../../methods";
import { AccuracyFigures, MeasuredLine } from "../../results/AccuracyLine";
import { type Outcome, useResult, useWorkbench } from "../../state";

/** Of a larger table, only about this many rows are held out. They are spread over the rules, so it takes many. */
const SAMPLE = 3000;

/**
 * How the list does on rows that it was not learned from, once the list itself is `ready`. A fixed list has no such
 * test, and gets that of the learned one if it is known.
 */
export function useListTest(study: Study, settings: SearchSettings, ready: boolean): Outcome<ListTest> {
  const fixed = isFixedList(settings);
  return useResult(
    (now, call) => now.testList({ ...settings, sample: SAMPLE, ...call }),
    [JSON.stringify(fixed ? { ...settings, ruleList: undefined } : settings)],
    { keep: "rules.test", enabled: ready && settings.method === "list" && !fixed && !tooFewToMeasure(study) },
  );
}

/** The line under the finding. */
export function ListAccuracy({ test, study }: { test: Outcome<ListTest>; study: Study }) {
  const doc = useWorkbench().inForce.value;
  const caveat = methods.list.caveat?.(doc);
  if (isFixedList(doc.rules)) {
    const learned =
      test.value && `The learned list is right on ${formatPercent(test.value.accuracy)} of unseen rows.`;
    return (
      <p class="accuracy-line muted small">
        {caveat} {learned}
      </p>
    );
  }
  return (
    <MeasuredLine of={test}>
      {(value) => (
        <>
          <AccuracyFigures {...value} broader={hasTree(study)} /> {caveat}
        </>
      )}
    </MeasuredLine>
  );
}
