import { useState } from "preact/hooks";
import {
  type CallOptions,
  decisionsReport,
  defaults,
  type Method,
  type MethodSettings,
  type Study,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { methods, methodsFor, settingsFor } from "../methods";
import { Decision } from "../results/Decision";
import { Rest } from "../results/Rest";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, Notice, Result, Select } from "../ui";
import { Answers } from "./Answers";
import { type Batch, batchOf } from "./batch";
import { RollUp } from "./RollUp";
import { SecondTableDialog } from "./SecondTableDialog";

const NAMED_CONCEPTS = 3;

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
  const second = doc.value.secondTable;
  const [asking, setAsking] = useState(false);
  const [concept, setConcept] = useState<string>();
  const method: Method = doc.value.decideBy ?? doc.value.ranking.aggregate ?? defaults.aggregate;
  const settings = settingsFor(doc.value, method);
  const cases = second ?? opened.value?.newCases;
  const none = Array.isArray(cases) && cases.length === 0;
  const decided = useResult(
    (study, call) =>
      decide(study, batchOf(study, studySheet.peek() ?? doc.peek().sheet, second), settings, call),
    [cases, JSON.stringify(settings)],
    { enabled: !none },
  );
  return (
    <div class="stack">
      {none && (
        <div class="answer-head">
          <div>
            <h2>There is no new case to decide yet.</h2>
            <p class="muted">
              Add rows with ? as their decision, or decide a second table with the same column names.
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
          options={(opened.value ? methodsFor(opened.value) : [method]).map(
            (name) => [name, methods[name].label] as const,
          )}
          value={method}
          disabled={!editable.value.settings}
          onChange={(decideBy) => edit({ decideBy })}
        />
        <span class="spacer" />
        {editable.value.case && (
          <Button icon="paste" kind={none ? "primary" : "plain"} onClick={() => setAsking(true)}>
            {second ? "Change the second table" : "Decide a second table"}
          </Button>
        )}
        {second && editable.value.case && (
          <Button
            icon="trash"
            label="Remove the second table"
            onClick={() => edit({ secondTable: undefined })}
          />
        )}
      </div>
      <Rest of={decided}>
        {({ batch, answers, tallies }, study) => {
          const chosen = tallies.find((tally) => tally.concept === concept && tally.count > 0)?.concept;
          return (
            <>
              {batch.warning && <Notice tone="warning">{batch.warning}</Notice>}
              {answers.length > 1 && (
                <RollUp tallies={tallies} study={study} chosen={chosen} onChoose={setConcept} />
              )}
              <Answers answers={answers} batch={batch} study={study} under={chosen} />
            </>
          );
        }}
      </Rest>
      {asking && (
        <SecondTableDialog
          present={second}
          onClose={() => setAsking(false)}
          onRead={(secondTable) => {
            edit({ secondTable });
            setAsking(false);
          }}
        />
      )}
    </div>
  );
}

/** Counts the answers under the broadest concepts. */
function Headline({ decided: { answers, tallies }, study }: { decided: Decided; study: Study }) {
  const total = formatCount(answers.length);
  if (answers.length === 0) return <h2>The second table has no case in it.</h2>;
  if (answers.every(({ decision }) => decision === answers[0].decision)) {
    return (
      <h2>
        {answers.length > 1 ? `All ${total} new cases are` : "The new case is"} decided as{" "}
        <Decision name={answers[0].decision} study={study} />.
      </h2>
    );
  }
  const broadest = tallies
    .filter(({ depth, count }) => depth === 1 && count > 0)
    .sort((a, b) => b.count - a.count);
  const named = broadest.slice(0, broadest.length > NAMED_CONCEPTS ? NAMED_CONCEPTS - 1 : undefined);
  return (
    <h2>
      Of {total} new cases
      {named.map(({ concept, count }, at) => (
        <span key={concept}>
          {at > 0 && at === named.length - 1 ? " and" : ","} {formatCount(count)}{" "}
          {at === 0 && (count === 1 ? "is " : "are ")}
          {study.concepts.some(({ name, labelsRows }) => name === concept && labelsRows) ? (
            <Decision name={concept} study={study} />
          ) : (
            concept
          )}
        </span>
      ))}
      .
    </h2>
  );
}
