import { type Evaluation, type Method, type Study, scoresReport } from "roughcut";
import * as v from "valibot";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { isRanking, methods, methodsFor, settingsFor } from "../methods";
import { Chips } from "../results/Chips";
import { cellCount, hasTree } from "../results/facts";
import { Scroller } from "../results/ReportTable";
import { type Attempt, useChoice, useEach, useKept, useWorkbench } from "../state";
import { Button, Disclosure, formatCount, formatList, formatPercent, plural, Term } from "../ui";
import { Confusion } from "./Confusion";
import { FoldFields } from "./FoldFields";
import { foldChoice, foldOptions } from "./folds";
import { RunState } from "./RunState";

/** Work of more cells than this, over all folds, waits for the Run button. */
const MOST_UNASKED = 400_000;

type Scored = Evaluation & { method: Method };

const percent = (share: number) => formatPercent(share, 1);
const seconds = (time: number) => (time < 1 ? `${Math.ceil(time * 1000)} ms` : `${time.toFixed(1)} s`);

function headline(best: Scored[], done: boolean): string {
  const names = formatList(
    best.map(({ method }) => methods[method].label),
    "and",
    3,
  );
  return `Best${done ? "" : " so far"}: ${names}, right on ${percent(best[0].accuracy)} of unseen rows.`;
}

/** The methods' scores on rows that they did not learn from. */
export function Validation({ study }: { study: Study }) {
  const { doc, studySheet } = useWorkbench();
  const tree = hasTree(study);
  const offered = methodsFor(study);
  const ticked = useChoice(
    "compare.methods",
    v.array(v.string()),
    offered.filter((method) => methods[method].compared),
  );
  const picked = offered.filter((method) => ticked.value.includes(method));
  const folds = useChoice("compare.folds", foldChoice, { kind: "stratified", count: 10, seed: 1 });
  const shown = useChoice("compare.detail", v.string());
  const asked = useKept<{ study: Study; folds: string } | undefined>("compare.asked", undefined);
  const foldsKey = JSON.stringify(folds.value);
  const { kind, count, column } = folds.value;
  const foldCount = {
    stratified: count,
    "leave-one-out": study.rowCount,
    column: study.details.find(({ name }) => name === column)?.valueCount || study.rowCount,
  }[kind];
  const runs =
    cellCount(study) * foldCount <= MOST_UNASKED ||
    (asked.value?.study === study && asked.value.folds === foldsKey);

  const { outcome, attempts } = useEach(
    picked.map((method) => settingsFor(doc.value, method)),
    (settings, now, call) =>
      now.evaluate({
        ...settings,
        ...foldOptions(folds.value, now, studySheet.peek() ?? doc.peek().sheet),
        ...call,
      }),
    [folds.value],
    { keep: "compare.scores", enabled: runs },
  );
  const scored = picked.flatMap((method, at): Scored[] =>
    attempts[at]?.value ? [{ ...attempts[at].value, method }] : [],
  );
  const best = scored.filter(({ accuracy }) => scored.every((other) => other.accuracy <= accuracy));
  const detail = scored.find(({ method }) => method === shown.value) ?? best[0];
  const bars = scored.map(({ method, accuracy }) => ({
    label: methods[method].label,
    value: accuracy,
    text: percent(accuracy),
    colour: "var(--accent)",
  }));

  return (
    <>
      <div class="answer-head">
        <div>
          <h2>{detail ? headline(best, outcome.status === "current") : "How often is each method right?"}</h2>
          <p class="muted small">
            By <Term name="cross-validation">cross-validation</Term>
            {detail && ` in ${plural(detail.folds, "fold")}`}, with the settings of the Ranking and Rules
            tabs.
          </p>
        </div>
        {runs ? (
          <ExportMenu
            name="scores"
            disabled={scored.length === 0}
            report={() =>
              scoresReport(scored.map((each) => ({ ...each, label: methods[each.method].label })))
            }
            chart={<BarChart name="accuracy" bars={bars} />}
          />
        ) : (
          <Button kind="primary" onClick={() => (asked.value = { study, folds: foldsKey })}>
            Run
          </Button>
        )}
      </div>
      <div class="controls-strip">
        <Disclosure summary="Methods and folds" open={!runs}>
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
      {runs && <RunState of={outcome} label="Cross-validating" />}
      {(runs || detail) && (
        <Scores
          picked={picked}
          attempts={attempts}
          tree={tree}
          shown={detail?.method}
          onShow={(method) => (shown.value = method)}
        />
      )}
      {detail && (
        <Confusion
          key={detail.method}
          name={methods[detail.method].label}
          evaluation={detail}
          study={study}
        />
      )}
    </>
  );
}

interface ScoresProps {
  picked: Method[];
  attempts: (Attempt<Evaluation> | undefined)[];
  tree: boolean;
  shown?: Method;
  onShow: (method: Method) => void;
}

function Scores({ picked, attempts, tree, shown, onShow }: ScoresProps) {
  const baseline = attempts.find((attempt) => attempt?.value)?.value?.baseline;
  const rest = tree ? 4 : 3;
  return (
    <Scroller label="Scores">
      <table class="data scores">
        <thead>
          <tr>
            <th>Method</th>
            <th>Accuracy</th>
            <th class="num">
              <Term name="balanced accuracy">Balanced</Term>
            </th>
            {tree && (
              <th class="num">
                <Term name="hierarchical F">Tree F</Term>
              </th>
            )}
            <th class="num">Rules</th>
            <th class="num">Time</th>
          </tr>
        </thead>
        <tbody>
          {picked.map((method, at) => {
            const { value, error } = attempts[at] ?? {};
            return (
              <tr key={method}>
                <th scope="row">
                  <button
                    type="button"
                    disabled={!value}
                    aria-pressed={method === shown}
                    onClick={() => onShow(method)}
                  >
                    {methods[method].label}
                  </button>
                </th>
                {value ? (
                  <>
                    <Share share={value.accuracy} broader={value.hierarchical.rightAtLevel} />
                    <td class="num">{percent(value.balancedAccuracy)}</td>
                    {tree && <td class="num">{percent(value.hierarchical.f)}</td>}
                    <td class="num">{isRanking(method) ? "–" : formatCount(Math.round(value.ruleCount))}</td>
                    <td class="num">{seconds(value.seconds)}</td>
                  </>
                ) : (
                  <td class="muted scores-note" colSpan={rest + 1}>
                    {error?.message ?? "…"}
                  </td>
                )}
              </tr>
            );
          })}
          {baseline !== undefined && (
            <tr class="scores-baseline">
              <th scope="row">
                <Term name="baseline">Baseline</Term>
              </th>
              <Share share={baseline} />
              <td colSpan={rest} />
            </tr>
          )}
        </tbody>
      </table>
    </Scroller>
  );
}

/** `broader` also counts the answers that name a concept above the right decision. */
function Share({ share, broader = share }: { share: number; broader?: number }) {
  return (
    <td class="scores-share">
      <div>
        <b class="num">{percent(share)}</b>
        <span class="bar-track">
          <span style={{ width: `${100 * share}%` }} />
        </span>
      </div>
      {percent(broader) !== percent(share) && (
        <small class="muted">{percent(broader)} at the level given</small>
      )}
    </td>
  );
}
