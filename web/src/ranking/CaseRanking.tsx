import { useState } from "preact/hooks";
import { defaults, type Ranking, RoughcutError, rankingReport, type Study } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { settingsFor, usesMeasure } from "../methods";
import { AccuracyLine } from "../results/AccuracyLine";
import { Decision } from "../results/Decision";
import { decisionOf, rowName } from "../results/facts";
import { Rest } from "../results/Rest";
import { useResult, useWorkbench } from "../state";
import {
  Button,
  Disclosure,
  decisionColours,
  ErrorNotice,
  formatCount,
  formatList,
  Result,
  Switch,
  Term,
} from "../ui";
import { AllSteps } from "./AllSteps";
import { Bars, BarsPicture } from "./Bars";
import { CaseForm } from "./CaseForm";
import { Explanation } from "./Explanation";
import { Settings, type SettingsProps } from "./Settings";
import { caseAt, type NewCase, useNewCase } from "./useNewCase";
import { groundsOf, sharedText, tuningText, voteText } from "./wording";

const FIRST_ROWS = 12;
const MOST_ROWS = 768;

/** The past cases ranked against the new one, and the decision that follows. */
export function CaseRanking(panel: SettingsProps) {
  const { doc, editRanking, editable, study: opened } = useWorkbench();
  const settings = doc.value.ranking;
  const { aggregate = defaults.aggregate, tune = false } = settings;
  const newCase = useNewCase();
  const [top, setTop] = useState(FIRST_ROWS);
  const ranked = useResult(
    (study, call) => study.rank(newCase.cells, { ...settings, top, ...call }),
    [newCase.key, settings, top],
  );

  return (
    <div class="stack ranking">
      <div>
        {ranked.error instanceof RoughcutError && ranked.error.code === "no-dependency" ? (
          <ErrorNotice error={ranked.error}>
            {editable.value.settings && (
              <Button kind="link" onClick={() => editRanking({ aggregate: "average" })}>
                Use the weighted average
              </Button>
            )}
          </ErrorNotice>
        ) : (
          <Result of={ranked} label={tune ? "Tuning and ranking" : "Ranking"}>
            {(ranking, study) => (
              <div class="answer-head">
                <Verdict ranking={ranking} study={study} />
                <ExportMenu
                  name="ranking"
                  report={async (now, call) =>
                    rankingReport(await now.rank(newCase.cells, { ...settings, ...call }))
                  }
                  chart={<BarsPicture standings={ranking.cases} study={study} />}
                />
              </div>
            )}
          </Result>
        )}
        {ranked.last && !ranked.error && <AccuracyLine settings={settingsFor(doc.value, aggregate)} />}
      </div>
      {opened.value && (
        <>
          <CaseForm study={opened.value} newCase={newCase} />
          <Settings {...panel} study={opened.value} title="Closest past cases">
            {editable.value.settings && (
              <Switch
                label="Tune"
                term="tuning"
                value={tune}
                onChange={(on) => editRanking({ tune: on || undefined })}
              />
            )}
          </Settings>
        </>
      )}
      <Rest of={ranked}>
        {(ranking, study) => (
          <>
            {ranking.tuning && (
              <p class="muted small">{tuningText(ranking.tuning, usesMeasure(aggregate))}</p>
            )}
            <Standings ranking={ranking} study={study} newCase={newCase} onMore={() => setTop(top * 4)} />
          </>
        )}
      </Rest>
    </div>
  );
}

function Verdict({ ranking, study }: { ranking: Ranking; study: Study }) {
  const { decision, tied, shared, votes } = ranking;
  const root = study.concepts[0].name;
  return (
    <div aria-live="polite">
      {tied.length > 0 ? (
        <h2>The vote is level between {formatList(tied)}.</h2>
      ) : (
        <h2>
          The decision is <Decision name={decision} study={study} />, {groundsOf(ranking)}.
        </h2>
      )}
      <p>
        {shared && (shared.concept !== root || votes.length === 1) && sharedText(shared, root)}{" "}
        {votes.length > 1 && voteText(votes)}
      </p>
    </div>
  );
}

interface StandingsProps {
  ranking: Ranking;
  study: Study;
  newCase: NewCase;
  onMore: () => void;
}

function Standings({ ranking: { cases }, study, newCase, onMore }: StandingsProps) {
  const { selectedRow } = useWorkbench();
  const selected = selectedRow.value;
  const unlisted =
    selected !== undefined && selected < study.rowCount && !cases.some(({ row }) => row === selected);
  const ties = cases.some(({ score }, at) => score === cases[at + 1]?.score);
  const level = cases.some(({ place }, at) => place === cases[at + 1]?.place);
  const saturated = cases.some(({ score, meanDegree }) => score === 1 && meanDegree < 1);
  return (
    <>
      {saturated && (
        <p class="muted small">
          A row that differs from the case still scores 1 when the <Term name="measure">measure</Term> gives
          all its weight to the conditions that match. Another measure may tell such rows apart.
        </p>
      )}
      {unlisted && (
        <Disclosure summary={`How the selected row scores: ${rowName(study.rowId(selected))}`}>
          <div class="bar-detail">
            <RowSteps row={selected} newCase={newCase} />
          </div>
        </Disclosure>
      )}
      <Bars standings={cases} study={study} full={1}>
        {({ row }) => <RowSteps row={row} newCase={newCase} />}
      </Bars>
      {cases.length < study.rowCount && (
        <p class="muted small">
          The best {formatCount(cases.length)} of {formatCount(study.rowCount)} rows.{" "}
          {cases.length < MOST_ROWS ? (
            <Button kind="link" onClick={onMore}>
              Show more
            </Button>
          ) : (
            "An export holds them all."
          )}
        </p>
      )}
      <p class="muted small">
        Open a row to see how its score is made.{" "}
        {ties && (
          <>
            A bracket joins equal scores, which go by mean <Term name="matching degree">matching degree</Term>
            {level ? "; = marks rows level on both." : "."}
          </>
        )}
      </p>
      <Disclosure summary="The steps of these rows side by side">
        <AllSteps cases={cases} newCase={newCase} />
      </Disclosure>
    </>
  );
}

function RowSteps({ row, newCase }: { row: number; newCase: NewCase }) {
  const { doc, draftCase, editable, studySheet } = useWorkbench();
  const settings = doc.value.ranking;
  const sheet = studySheet.value;
  const explained = useResult(
    async (study, call) => ({
      ...(await study.explainScore(newCase.cells, row, { ...settings, ...call })),
      aggregate: settings.aggregate ?? defaults.aggregate,
      colour: decisionColours(study)(decisionOf(study, row)),
    }),
    [row, newCase.key, settings],
  );
  return (
    <Result of={explained} label="Working through the row">
      {(explanation, study) => (
        <>
          <Explanation {...explanation} />
          {editable.value.case && sheet && (
            <p>
              <Button
                kind="link"
                onClick={() => (draftCase.value = caseAt(study, sheet, study.sheetRows[row]))}
              >
                Try this row's values as the new case
              </Button>
            </p>
          )}
        </>
      )}
    </Result>
  );
}
