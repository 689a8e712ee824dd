import { type Answer, answersReport, type Method, type Study } from "roughcut";
import * as v from "valibot";
import { Evidence } from "../decisions/Evidence";
import { Verdict } from "../decisions/Verdict";
import { ExportMenu } from "../export/ExportMenu";
import { methods, methodsFor, settingsFor } from "../methods";
import { CaseForm } from "../ranking/CaseForm";
import { type NewCase, useNewCase } from "../ranking/useNewCase";
import { Decision } from "../results/Decision";
import { RunState } from "../results/RunState";
import { type Attempt, useChoice, useEach, useWorkbench } from "../state";
import { Icon } from "../ui";
import { Sensitivity } from "./Sensitivity";

/** Every method's decision for the new case. An opened method shows how that changes with its settings. */
export function SideBySide({ study }: { study: Study }) {
  const { inForce } = useWorkbench();
  const newCase = useNewCase();
  const offered = methodsFor(study);
  const open = useChoice("compare.open", v.string());
  const { outcome, attempts } = useEach(
    offered.map((method) => settingsFor(inForce.value, method)),
    async (settings, now, call) =>
      (await now.classify([newCase.cells], { ...settings, without: newCase.without, ...call }))[0],
    [newCase.key],
    { keep: "compare.answers" },
  );

  return (
    <>
      <div class="answer-head">
        <Headline attempts={attempts} done={outcome.status === "current"} study={study} />
        <ExportMenu
          name="comparison"
          disabled={outcome.status !== "current"}
          report={() =>
            answersReport(
              "method",
              offered.map((method, at) => ({
                label: methods[method].label,
                answer: attempts[at]?.value,
                error: attempts[at]?.error,
              })),
            )
          }
        />
      </div>
      <CaseForm study={study} newCase={newCase} />
      <RunState of={outcome} label="Asking each method" />
      <ul class="methods" aria-label="Each method's decision">
        {offered.map((method, at) => (
          <MethodLine
            key={method}
            method={method}
            attempt={attempts[at]}
            newCase={newCase}
            study={study}
            open={method === open.value}
            onToggle={() => (open.value = method === open.value ? undefined : method)}
          />
        ))}
      </ul>
      <p class="muted small">
        Each method has the settings of the Ranking or the Rules tab. Open one to try it with others.
      </p>
    </>
  );
}

function Headline({
  attempts,
  done,
  study,
}: {
  attempts: (Attempt<Answer> | undefined)[];
  done: boolean;
  study: Study;
}) {
  const decisions = attempts.flatMap((attempt) => attempt?.value?.decision ?? []);
  const countOf = (name: string) => decisions.filter((other) => other === name).length;
  const [first, second] = [...new Set(decisions)].sort((a, b) => countOf(b) - countOf(a));
  const soFar = done ? "" : " so far";
  if (first === undefined) return <h2>{done ? "No method can decide this case." : "Asking each method…"}</h2>;
  if (second !== undefined && countOf(second) === countOf(first))
    return <h2>The methods are split{soFar}.</h2>;
  return (
    <h2>
      {countOf(first) === attempts.length ? "All" : `${countOf(first)} of`} {attempts.length} methods{soFar}{" "}
      decide <Decision name={first} study={study} />.
    </h2>
  );
}

interface LineProps {
  method: Method;
  attempt?: Attempt<Answer>;
  newCase: NewCase;
  study: Study;
  open: boolean;
  onToggle: () => void;
}

function MethodLine({ method, attempt, newCase, study, open, onToggle }: LineProps) {
  const answer = attempt?.value;
  return (
    <li class="fold">
      <button type="button" class="answer" aria-expanded={open} onClick={onToggle}>
        <span>{methods[method].label}</span>{" "}
        {answer ? (
          <Verdict answer={answer} study={study} />
        ) : (
          <span class="muted">{attempt ? "No answer" : "…"}</span>
        )}{" "}
        <Icon name="down" />
        <small>{answer ? answer.reason : (attempt?.error?.message ?? "\u00a0")}</small>
      </button>
      {open && (
        <div class="fold-body">
          <Sensitivity method={method} newCase={newCase} study={study} decision={answer?.decision} />
          {answer && <Evidence answer={answer} study={study} />}
        </div>
      )}
    </li>
  );
}
