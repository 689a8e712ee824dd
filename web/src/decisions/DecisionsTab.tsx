import { useState } from "preact/hooks";
import { type CallOptions, decisionsReport, type Method, type MethodSettings, type Study } from "roughcut";
import { useKept } from "../attributes/useKept";
import { ExportMenu } from "../export/ExportMenu";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, Notice, Result, Select } from "../ui";
import { Answers } from "./Answers";
import { type Batch, batchOf, type SecondTable } from "./batch";
import { Decision } from "./Decision";
import { methodLabels, methods, settingsFor } from "./methods";
import { RollUp } from "./RollUp";
import { SecondTableDialog } from "./SecondTableDialog";

const methodOptions = methods.map((method) => [method, methodLabels[method]] as const);

async function decide(study: Study, batch: Batch, settings: MethodSettings, call: CallOptions) {
  const answers = await study.classify(batch.source, { ...settings, ...call });
  const tallies = await study.rollUp(
    answers.map(({ decision }) => decision),
    { signal: call.signal },
  );
  return { batch, answers, tallies };
}

type Decided = Awaited<ReturnType<typeof decide>>;

/** Decides a batch of cases: the table's own new ones, or those of a second table. */
export function DecisionsTab() {
  const { doc, edit, editable, study: opened, studySheet } = useWorkbench();
  const second = useKept<SecondTable | undefined>("second table", undefined);
  const [asking, setAsking] = useState(false);
  const [concept, setConcept] = useState<string>();
  const method: Method = doc.value.decideBy ?? doc.value.ranking.aggregate ?? "choquet";
  const settings = settingsFor(doc.value, method);
  const none = !second.value && opened.value?.newCases.length === 0;
  const decided = useResult(
    (study, call) =>
      decide(study, batchOf(study, studySheet.peek() ?? doc.peek().sheet, second.value), settings, call),
    [second.value, JSON.stringify(settings)],
    { enabled: !none },
  );
  const last = none || decided.error ? undefined : decided.last;
  const chosen = last?.value.tallies.some((tally) => tally.concept === concept && tally.count > 0)
    ? concept
    : undefined;

  return (
    <div class="stack">
      {none && (
        <div class="answer-head">
          <div>
            <h2>There is no new case to decide yet.</h2>
            <p class="muted">
              Add rows with ? as their decision, or paste a second table with the same column names.
            </p>
          </div>
        </div>
      )}
      <Result of={decided} label="Deciding">
        {(value, study) => (
          <div class="answer-head">
            <Headline decided={value} study={study} />
            <ExportMenu
              name="decisions"
              disabled={!decided.value}
              report={() => decisionsReport(value.batch.cases(), value.answers)}
            />
          </div>
        )}
      </Result>
      <div class="row controls-strip">
        <Select
          label="Decide by"
          options={methodOptions}
          value={method}
          disabled={!editable.value.settings}
          onChange={(decideBy) => edit({ decideBy })}
        />
        <span class="spacer" />
        {second.value && (
          <Button kind="link" onClick={() => (second.value = undefined)}>
            Back to the table's own
          </Button>
        )}
        {editable.value.case && (
          <Button icon="paste" kind={none ? "primary" : "plain"} onClick={() => setAsking(true)}>
            {second.value ? "Change the second table" : "Decide a second table"}
          </Button>
        )}
      </div>
      {last && (
        <div class="result" data-status={decided.status}>
          <div class="result-body" inert={decided.status === "cancelled"}>
            {last.value.batch.warning && <Notice tone="warning">{last.value.batch.warning}</Notice>}
            {last.value.answers.length > 1 && (
              <RollUp tallies={last.value.tallies} study={last.study} chosen={chosen} onChoose={setConcept} />
            )}
            <Answers {...last.value} study={last.study} under={chosen} />
          </div>
        </div>
      )}
      {asking && (
        <SecondTableDialog
          first={second.value?.text ?? ""}
          onClose={() => setAsking(false)}
          onRead={(table) => {
            second.value = table;
            setAsking(false);
          }}
        />
      )}
    </div>
  );
}

function Headline({ decided: { answers }, study }: { decided: Decided; study: Study }) {
  const counts = new Map<string, number>();
  for (const { decision } of answers) counts.set(decision, (counts.get(decision) ?? 0) + 1);
  const [[name, count] = ["", 0], next] = [...counts].sort((a, b) => b[1] - a[1]);
  const total = formatCount(answers.length);
  if (count === 0) return <h2>The second table has no case in it.</h2>;
  if (next?.[1] === count)
    return (
      <h2>
        The {total} new cases get {counts.size} different decisions.
      </h2>
    );
  const subject = next
    ? `${formatCount(count)} of ${total} new cases are`
    : count > 1
      ? `All ${total} new cases are`
      : "The new case is";
  return (
    <h2>
      {subject} decided as <Decision name={name} study={study} />.
    </h2>
  );
}
