import { useState } from "preact/hooks";
import {
  type CallOptions,
  type ClassifySettings,
  decisionsReport,
  formatPercent,
  type Method,
  type Study,
} from "roughcut";
import * as v from "valibot";
import { ExportMenu } from "../export/ExportMenu";
import { methods, methodsFor, settingsFor } from "../methods";
import { costsOf, policyOf, useMethodInUse } from "../methods/inUse";
import { Rest } from "../results/Rest";
import { useChoice, useResult, useWorkbench } from "../state";
import { Button, Disclosure, Notice, Result, Select } from "../ui";
import { Answers } from "./Answers";
import { type Batch, batchOf } from "./batch";
import { Confidence } from "./Confidence";
import { Costs } from "./Costs";
import { Headline } from "./Headline";
import { RollUp } from "./RollUp";
import { SecondScore } from "./SecondScore";
import { SecondTableDialog } from "./SecondTableDialog";

async function decide(study: Study, batch: Batch, settings: ClassifySettings, call: CallOptions) {
  const answers = await study.classify(batch.source, { ...settings, ...call });
  const counted = answers.map(({ decision, count }) => ({ decision, count }));
  return { batch, answers, tallies: await study.rollUp(counted, { signal: call.signal }) };
}

/** Decides a batch of cases: the table's own new ones, or those of a second table. */
export function DecisionsTab() {
  const { inForce, study: opened, studySheet } = useWorkbench();
  const doc = inForce.value;
  const second = doc.secondTable;
  const concept = useChoice("decisions.concept", v.string());
  const { method } = useMethodInUse(opened.value);
  const settings = { ...settingsFor(doc, method), ...policyOf(doc) };
  const cases = second ?? opened.value?.newCases;
  const none = Array.isArray(cases) && cases.length === 0;
  const decided = useResult(
    (study, call) => decide(study, batchOf(study, studySheet.peek() ?? doc.sheet, second), settings, call),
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
              Add a row with “New case”, above the table, or decide a second table with the same column names.
            </p>
          </div>
        </div>
      )}
      <Result of={decided} label="Deciding">
        {({ batch, answers, tallies }, study) => (
          <div class="answer-head">
            <Headline answers={answers} tallies={tallies} study={study} />
            <ExportMenu
              name="decisions"
              disabled={!decided.value}
              report={() => decisionsReport(batch.cases(), answers)}
            />
          </div>
        )}
      </Result>
      {second && decided.last?.value.answers.some(({ actual }) => actual !== undefined) && (
        <SecondScore name={methods[method].label} table={second} settings={settings} />
      )}
      {opened.value && <Controls study={opened.value} wantsCases={none} />}
      <Rest of={decided}>
        {({ batch, answers, tallies }, study) => {
          const chosen = tallies.find((tally) => tally.concept === concept.value && tally.count > 0)?.concept;
          return (
            <>
              {batch.warning && <Notice tone="warning">{batch.warning}</Notice>}
              {answers.length > 1 && (
                <RollUp
                  tallies={tallies}
                  study={study}
                  chosen={chosen}
                  onChoose={(next) => (concept.value = next)}
                />
              )}
              <Answers answers={answers} batch={batch} settings={settings} study={study} under={chosen} />
            </>
          );
        }}
      </Rest>
    </div>
  );
}

const TAB_NAMES = { ranking: "Ranking", rules: "Rules" };

function Controls({ study, wantsCases }: { study: Study; wantsCases: boolean }) {
  const { inForce, edit, editable } = useWorkbench();
  const doc = inForce.value;
  const { secondTable: second, minConfidence } = doc;
  const [asking, setAsking] = useState(false);
  const { method, followed, tab } = useMethodInUse(study);
  const costs = costsOf(doc);
  return (
    <div class="controls-strip deciding-controls">
      <div class="row">
        <Select<Method | "">
          label="Decide by"
          options={[
            ["", `${methods[followed].label}, as in ${TAB_NAMES[tab]}`],
            ...methodsFor(study).map((name) => [name, methods[name].label] as const),
          ]}
          value={doc.decideBy === method ? method : ""}
          disabled={!editable.value.settings}
          onChange={(decideBy) => edit({ decideBy: decideBy || undefined })}
        />
        <span class="spacer" />
        {editable.value.case && (
          <Button icon="paste" kind={wantsCases ? "primary" : "plain"} onClick={() => setAsking(true)}>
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
      <Disclosure
        summary={`Hand unsure cases to a person${minConfidence ? `: below ${formatPercent(minConfidence)}` : ""}`}
      >
        <Confidence
          settings={{ ...settingsFor(doc, method), ...costs }}
          caveat={methods[method].caveat?.(doc)}
          study={study}
        />
      </Disclosure>
      <Disclosure summary={`Costs of mistakes${costs.costs || costs.balanced ? ": in use" : ""}`}>
        <Costs study={study} />
      </Disclosure>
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
