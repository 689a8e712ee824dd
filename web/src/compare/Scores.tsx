import {
  type Comparison,
  type Evaluation,
  formatCount,
  formatNumber,
  formatPercent,
  intervalText,
  type Method,
} from "roughcut";
import { methods } from "../methods";
import { Scroller } from "../results/ReportTable";
import type { Attempt } from "../state";
import { Term } from "../ui";
import type { TermName } from "../ui/glossary";

const percent = (share: number) => formatPercent(share, 1);
const seconds = (time: number) => (time < 1 ? `${Math.ceil(time * 1000)} ms` : `${time.toFixed(1)} s`);

interface Score {
  label: string;
  term?: TermName;
  text(evaluation: Evaluation): string;
  /** By default, on every table. */
  needs?: "tree" | "grades" | "costs";
}

const SCORES: Score[] = [
  { label: "Balanced", term: "balanced accuracy", text: ({ balancedAccuracy }) => percent(balancedAccuracy) },
  { label: "Kappa", term: "kappa", text: ({ kappa }) => formatNumber(kappa, 2) },
  { label: "AUC", term: "AUC", text: ({ auc }) => formatNumber(auc, 2) },
  {
    label: "Tree F",
    term: "hierarchical F",
    needs: "tree",
    text: ({ hierarchical }) => percent(hierarchical.f),
  },
  {
    label: "Grades off",
    term: "mean error",
    needs: "grades",
    text: ({ meanError = Number.NaN }) => formatNumber(meanError, 2),
  },
  { label: "Cost", needs: "costs", text: ({ cost }) => formatNumber(cost, 2) },
  {
    label: "Mean rules",
    text: ({ ruleCount }) => (ruleCount > 0 ? formatCount(Math.round(ruleCount)) : "–"),
  },
  { label: "Time", text: (evaluation) => seconds(evaluation.seconds) },
];

export interface ScoreLine {
  method: Method;
  attempt?: Attempt<Evaluation>;
  /** Its paired test against the most accurate method. That one has none. */
  test?: Comparison["behind"][number];
}

interface ScoresProps {
  lines: ScoreLine[];
  has: Record<NonNullable<Score["needs"]>, boolean>;
  shown?: Method;
  onShow: (method: Method) => void;
}

/** One line for each method, and one for the baseline. */
export function Scores({ lines, has, shown, onShow }: ScoresProps) {
  const scores = SCORES.filter(({ needs }) => !needs || has[needs]);
  const baseline = lines.find(({ attempt }) => attempt?.value)?.attempt?.value?.baseline;
  return (
    <Scroller label="Scores">
      <table class="data scores">
        <thead>
          <tr>
            <th>Method</th>
            <th>
              Accuracy <Term name="accuracy interval" />
            </th>
            {scores.map(({ label, term }) => (
              <th key={label} class="num">
                {term ? <Term name={term}>{label}</Term> : label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ method, attempt: { value, error } = {}, test }) => (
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
                  <Accuracy evaluation={value} test={test} />
                  {scores.map(({ label, text }) => (
                    <td key={label} class="num">
                      {text(value)}
                    </td>
                  ))}
                </>
              ) : (
                <td class="muted scores-note" colSpan={scores.length + 1}>
                  {error?.message ?? "…"}
                </td>
              )}
            </tr>
          ))}
          {baseline !== undefined && (
            <tr>
              <th scope="row">
                <Term name="baseline">Baseline</Term>
              </th>
              <td colSpan={scores.length + 1}>
                <b>{percent(baseline)}</b>
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </Scroller>
  );
}

function Accuracy({ evaluation, test }: { evaluation: Evaluation; test: ScoreLine["test"] }) {
  const [exact, broader] = [evaluation.accuracy, evaluation.hierarchical.rightAtLevel].map(percent);
  return (
    <td class="scores-share">
      <b>{exact}</b> <span class="muted">{intervalText(evaluation)}</span>
      {broader !== exact && <small class="muted">{broader} at the level given</small>}
      {test?.significant && (
        <small class="muted">behind, {test.p < 0.001 ? "p < 0.001" : `p = ${formatNumber(test.p, 3)}`}</small>
      )}
    </td>
  );
}
