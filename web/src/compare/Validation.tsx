import { formatPercent, hasTree, plural, type Study, scoresReport } from "roughcut";
import * as v from "valibot";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { methods, methodsFor, settingsFor } from "../methods";
import { costsOf } from "../methods/inUse";
import { Chips } from "../results/Chips";
import { RunState } from "../results/RunState";
import { ClassScores } from "../scores/ClassScores";
import { Confusion } from "../scores/Confusion";
import { useChoice, useEach, useResult, useWorkbench } from "../state";
import { Disclosure, Term } from "../ui";
import { FoldFields } from "./FoldFields";
import { foldChoice, foldOptions } from "./folds";
import { Scores } from "./Scores";
import { verdictOf } from "./verdict";

/** The methods' scores on rows that they did not learn from. */
export function Validation({ study }: { study: Study }) {
  const { inForce, studySheet } = useWorkbench();
  const doc = inForce.value;
  const offered = methodsFor(study);
  const ticked = useChoice(
    "compare.methods",
    v.array(v.string()),
    offered.filter((method) => methods[method].compared),
  );
  const picked = offered.filter((method) => ticked.value.includes(method));
  const folds = useChoice("compare.folds", foldChoice, { kind: "stratified", count: 10, seed: 1 });
  const shown = useChoice("compare.detail", v.string());
  const costs = costsOf(doc);
  const costly = Boolean(costs.costs || costs.balanced);

  const { outcome, attempts } = useEach(
    picked.map((method) => ({ ...settingsFor(doc, method), ...costs })),
    (settings, now, call) =>
      now.evaluate({
        ...settings,
        ...foldOptions(folds.value, now, studySheet.peek() ?? doc.sheet),
        ...call,
      }),
    [folds.value],
    { keep: "compare.scores" },
  );
  const scored = picked.flatMap((method, at) => {
    const evaluation = attempts[at]?.value;
    return evaluation ? { ...evaluation, method, label: methods[method].label } : [];
  });
  // A model that has seen the rows cannot be tested against those that have not.
  const rivals = scored.filter(({ method }) => !methods[method].caveat?.(doc));
  const comparison = useResult(
    (now, { signal }) => now.compare(rivals, { signal }),
    [JSON.stringify(rivals.map(({ settings }) => settings))],
    { enabled: rivals.length > 0 },
  ).value;
  const verdict = comparison && verdictOf(rivals, comparison);
  const detail =
    scored.find(({ method }) => method === shown.value) ?? rivals[comparison?.leader ?? 0] ?? scored[0];
  const repeats = detail?.settings.repeats ?? 1;
  const bars = scored.map(({ label, accuracy }) => ({
    label,
    value: accuracy,
    text: formatPercent(accuracy, 1),
    colour: "var(--accent)",
  }));

  return (
    <>
      <div class="answer-head">
        <div>
          <h2>
            {verdict
              ? `${outcome.status === "current" ? "" : "So far: "}${verdict.finding}`
              : "How often is each method right?"}
          </h2>
          <p class="muted small">
            {verdict?.grounds} By <Term name="cross-validation">cross-validation</Term>
            {detail && ` in ${plural(detail.folds, "fold")}`}
            {repeats > 1 && `, ${repeats} times over`}, with the settings of the Ranking and Rules tabs
            {costly && " and the costs set in Decisions"}.
          </p>
        </div>
        <ExportMenu
          name="scores"
          disabled={scored.length === 0}
          report={() => scoresReport(scored, rivals.length === scored.length ? comparison : undefined)}
          chart={<BarChart name="accuracy" axis="Accuracy in cross-validation" bars={bars} />}
        />
      </div>
      <div class="controls-strip">
        <Disclosure summary="Methods and folds">
          <Chips
            label="Methods"
            options={offered}
            chosen={picked}
            labelOf={(method) => methods[method].label}
            onChange={(next) => (ticked.value = next)}
          />
          <FoldFields study={study} choice={folds.value} onChange={(next) => (folds.value = next)} />
        </Disclosure>
      </div>
      <RunState of={outcome} label="Cross-validating" />
      <Scores
        lines={picked.map((method, at) => ({
          method,
          attempt: attempts[at],
          test: comparison?.behind[rivals.findIndex((rival) => rival.method === method)],
        }))}
        has={{ tree: hasTree(study), grades: study.grades.length > 0, costs: costly }}
        shown={detail?.method}
        onShow={(method) => (shown.value = method)}
      />
      {picked
        .map((method) => methods[method].caveat?.(doc))
        .map(
          (caveat) =>
            caveat && (
              <p key={caveat} class="muted small">
                {caveat}
              </p>
            ),
        )}
      {detail && (
        <>
          <ClassScores name={detail.label} evaluation={detail} study={study} />
          <Confusion key={detail.method} name={detail.label} evaluation={detail} study={study} ofPastRows />
        </>
      )}
    </>
  );
}
