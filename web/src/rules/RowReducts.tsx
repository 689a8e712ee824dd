import { useState } from "preact/hooks";
import type { Found, Study } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, Result, Select, Term } from "../ui";
import { keyOf } from "./arrange";
import { RuleHeads, RuleLine } from "./RuleLine";
import { whyItWon } from "./wording";

const FIRST_REDUCTS = 5;

/** The row's own concept, then those above it, nearest first and short of ANY. */
function conceptsOver({ concepts, rowConcepts }: Study, row: number): string[] {
  const found = new Set([rowConcepts[row]]);
  for (const index of found) for (const parent of concepts[index].parents) if (parent > 0) found.add(parent);
  return [...found].map((index) => concepts[index].name);
}

/** The selected row's minimal rules, and why the first of them is the row's rule. */
export function RowReducts({ found, study }: { found: Found; study: Study }) {
  const row = useWorkbench().selectedRow.value;
  return row === undefined || row >= study.rowCount ? null : <Card key={row} {...{ row, found, study }} />;
}

function Card({ row, found, study }: { row: number; found: Found; study: Study }) {
  const { selectedRow, currentStudy } = useWorkbench();
  const { cut, method, settings } = found;
  const [asked, setAsked] = useState<string>();
  const [limit, setLimit] = useState(FIRST_REDUCTS);
  const over = conceptsOver(study, row);
  const concept = over.find((name) => name === asked) ?? over.find((name) => cut.includes(name)) ?? over[0];
  const reducts = useResult(
    (now, call) => now.valueReducts(row, { ...settings, method: "strength", concept, limit, ...call }),
    [concept, limit, settings, study],
    { enabled: currentStudy.value === study },
  );

  return (
    <section class="rules-row" aria-label="Value reducts">
      <div class="row">
        <h3>
          <Term name="value reduct">Value reducts</Term> of row {study.rowId(row)}
        </h3>
        {over.length > 1 && <Select label="Concept" options={over} value={concept} onChange={setAsked} />}
        <span class="spacer" />
        <Button
          icon="close"
          label="Close the value reducts"
          onClick={() => (selectedRow.value = undefined)}
        />
      </div>
      <Result of={reducts} label="Finding value reducts">
        {(value) => (
          <div>
            <p>
              {whyItWon(value)}
              {method !== "strength" && " The chosen learner builds its rules another way."}
            </p>
            {value.rules.length > 0 && <RuleHeads />}
            {value.rules.map((rule, index) => (
              <div key={keyOf(rule)} class="rule-line" data-winner={index === 0 || undefined}>
                <RuleLine rule={rule} study={study} />
              </div>
            ))}
            {!value.complete &&
              (value.rules.length < limit ? (
                <p class="muted">The search reached its work limit, so there may be more.</p>
              ) : (
                <Button kind="link" onClick={() => setLimit(limit * 4)}>
                  Show more
                </Button>
              ))}
          </div>
        )}
      </Result>
    </section>
  );
}
