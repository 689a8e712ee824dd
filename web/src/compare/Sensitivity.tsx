import {
  answersReport,
  type CallOptions,
  defaults,
  formatCount,
  type Method,
  type MethodSettings,
  type RuleMethod,
  type Study,
} from "roughcut";
import { Verdict } from "../decisions/Verdict";
import { ExportMenu } from "../export/ExportMenu";
import { isRanking, methods, settingsFor } from "../methods";
import type { NewCase } from "../ranking/useNewCase";
import { RunState } from "../results/RunState";
import { useEach, useWorkbench } from "../state";

async function countRules(
  study: Study,
  { method = defaults.aggregate, learner, ...settings }: MethodSettings,
  { signal }: CallOptions,
) {
  if (isRanking(method)) return undefined;
  const found =
    method === "levelSearch"
      ? study.levelSearch({ ...settings, method: learner, signal })
      : study.rules({ ...settings, method: method as RuleMethod, signal });
  return (await found).rules.length;
}

interface SensitivityProps {
  method: Method;
  newCase: NewCase;
  study: Study;
  /** The method's decision with its present settings. */
  decision?: string;
}

/** How a method's decision for one case changes with its settings. */
export function Sensitivity({ method, newCase, study, decision }: SensitivityProps) {
  const present = settingsFor(useWorkbench().inForce.value, method);
  const tried = [
    { label: "As set", settings: present },
    ...methods[method].variants.map(({ label, change }) => ({
      label,
      settings: { ...present, tune: false, ...change },
    })),
  ];
  const { outcome, attempts } = useEach(
    tried,
    async ({ settings }, now, call) => ({
      answer: (await now.classify([newCase.cells], { ...settings, without: newCase.without, ...call }))[0],
      rules: await countRules(now, settings, call),
    }),
    [newCase.key],
    { keep: "compare.settings" },
  );
  const counts = !isRanking(method);
  const changes = attempts.filter(
    (attempt) => attempt?.value && attempt.value.answer.decision !== decision,
  ).length;
  const report = () =>
    answersReport(
      "setting",
      tried.map(({ label }, at) => ({
        label,
        answer: attempts[at]?.value?.answer,
        error: attempts[at]?.error,
      })),
    );

  return (
    <div class="row-table">
      <div class="row-table-head">
        <h3>
          {outcome.status !== "current"
            ? "With other settings"
            : changes === 0
              ? "No setting below changes the decision"
              : `The decision changes with ${changes} of these settings`}
        </h3>
        <ExportMenu
          name={`settings of ${methods[method].label}`}
          disabled={outcome.status !== "current"}
          report={report}
        />
      </div>
      <RunState of={outcome} label="Trying settings" />
      <table class="data sensitivity" aria-label={`${methods[method].label} with other settings`}>
        <thead>
          <tr>
            <th>Setting</th>
            {counts && <th class="num">Rules</th>}
            <th>Decision</th>
          </tr>
        </thead>
        <tbody>
          {tried.map(({ label }, at) => {
            const { value, error } = attempts[at] ?? {};
            return (
              <tr key={label}>
                <th scope="row">{label}</th>
                {counts && <td class="num">{value?.rules !== undefined && formatCount(value.rules)}</td>}
                <td title={value?.answer.reason}>
                  {value ? (
                    <Verdict answer={value.answer} study={study} />
                  ) : (
                    <span class="muted">{error?.message ?? "…"}</span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
