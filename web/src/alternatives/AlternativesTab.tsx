import {
  alternativesHeadline,
  alternativesReport,
  firmnessText,
  plural,
  preferenceOptions,
  type Study,
  scoreFormat,
  scoreRows,
  scoringOf,
  withOptions,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { BarsPicture } from "../ranking/Bars";
import { Rest } from "../results/Rest";
import { type Doc, useResult, useWorkbench } from "../state";
import { Button, Disclosure, Notice, Result } from "../ui";
import { Firmness } from "./Firmness";
import { OtherMethods } from "./OtherMethods";
import { Lesson, Preferences } from "./Preferences";
import { ScoringForm } from "./ScoringForm";
import { barRange, Standings } from "./Standings";
import { scoringKey } from "./scoring";

/** The Ranking tab of a table whose rows are ranked by their own values. */
export function AlternativesTab() {
  const { inForce, study: opened } = useWorkbench();
  const doc = inForce.value;
  const { by, scale } = scoringOf(doc);
  // Apart from the ranking, so that the form stays while a typed value is refused.
  const criteria = useResult((study, call) => study.criteria({ scale, ...call }), [scale]);
  const ranked = useResult((study, call) => scoreRows(study, doc, by, call), [scoringKey(doc)]);
  const met = ranked.value?.learned?.met;
  const firmness = useResult(
    (study, call) => study.acceptability({ ...preferenceOptions(study, met ?? []), scale, ...call }),
    [met],
    { enabled: met !== undefined },
  );

  return (
    <div class="stack alternatives">
      <Result of={ranked} label="Ranking">
        {(scored, study) => (
          <div class="answer-head">
            <div>
              <h2 aria-live="polite">{alternativesHeadline(scored)}</h2>
              {scored.learned && (
                <p class="muted small firmness">{firmness.value && firmnessText(firmness.value, scored)}</p>
              )}
            </div>
            <ExportMenu
              name="ranking"
              report={() => alternativesReport(scored.alternatives)}
              chart={
                <BarsPicture
                  standings={scored.alternatives}
                  study={study}
                  empty={barRange(scored).empty}
                  format={scoreFormat(scored.criteria)}
                />
              }
              disabled={!ranked.value}
            />
          </div>
        )}
      </Result>
      {opened.value && <UnusedDecision study={opened.value} />}
      <Rest of={criteria}>{(value) => <ScoringForm criteria={value} />}</Rest>
      <Rest of={ranked}>
        {(scored, study) => (
          <div class="stack">
            <Standings scored={scored} study={study} />
            {scored.learned && <Preferences scored={scored} learned={scored.learned} study={study} />}
            {scored.learned && scored.learned.met.length > 0 && <Lesson learned={scored.learned} />}
            <div>
              {scored.learned && (
                <Disclosure summary="How firm is the winner?">
                  <Result of={firmness} label="Drawing capacities">
                    {(acceptability) => <Firmness acceptability={acceptability} scored={scored} />}
                  </Result>
                </Disclosure>
              )}
              <Disclosure summary="What would other methods say?">
                <OtherMethods scored={scored} />
              </Disclosure>
            </div>
          </div>
        )}
      </Rest>
    </div>
  );
}

/** A study may have its rows ranked although it has a decision. This says what that leaves out. */
function UnusedDecision({ study }: { study: Study }) {
  const { edit, editable } = useWorkbench();
  const decision = study.columns.find(({ role }) => role === "decision");
  if (!decision) return null;
  const unpinned = (doc: Doc): Doc => ({ ...doc, alternatives: undefined, scoring: scoringOf(doc) });
  const undecided = study.newCases.length;
  return (
    <Notice>
      “{decision.name}” is the decision, so it is no criterion.
      {undecided > 0 && ` It is blank in ${plural(undecided, "row")}, which the ranking leaves out.`}{" "}
      {editable.value.table && (
        <Button
          kind="link"
          class="fix"
          onClick={() => edit((doc) => withOptions(unpinned(doc), { decision: null }))}
        >
          Use no decision
        </Button>
      )}
      {editable.value.settings && (
        <Button kind="link" class="fix" onClick={() => edit(unpinned)}>
          Rank past cases instead
        </Button>
      )}
    </Notice>
  );
}
