import { useState } from "preact/hooks";
import {
  formatCount,
  inForceText,
  isFitted,
  type Ranking,
  RoughcutError,
  rankingReport,
  rowName,
  type Study,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { settingsFor } from "../methods";
import { AccuracyLine } from "../results/AccuracyLine";
import { cellCount, decisionOf } from "../results/facts";
import { Rest } from "../results/Rest";
import { WhatIf } from "../results/WhatIf";
import { useResult, useWorkbench } from "../state";
import { Button, Disclosure, decisionColours, ErrorNotice, Result, Term } from "../ui";
import { AllSteps } from "./AllSteps";
import { Bars, BarsPicture } from "./Bars";
import { CaseForm } from "./CaseForm";
import { Explanation } from "./Explanation";
import { Settings } from "./Settings";
import { caseAt, type NewCase, rowsRanked, useNewCase } from "./useNewCase";
import { type Finding, Sides, Verdict } from "./Verdict";
import { softVoteText } from "./wording";

const FIRST_ROWS = 12;
const MAX_ROWS = 768;
/** The paper's vote tells how sure it is only after trials on held-out rows, too slow to wait for beyond this. */
const MAX_CELLS_CALIBRATED = 30_000;

/** The past cases ranked against the new one, and the decision that follows. */
export function CaseRanking() {
  const { inForce, draftCase, editRanking, editable, study: opened } = useWorkbench();
  const settings = inForce.value.ranking;
  const { aggregate = "choquet" } = settings;
  const method = settingsFor(inForce.value, aggregate);
  const newCase = useNewCase();
  const { cells, without } = newCase;
  const [top, setTop] = useState(FIRST_ROWS);
  const found = useResult(
    async (study, call): Promise<Finding> => {
      const ranking = await study.rank(cells, { ...settings, without, top, ...call });
      const saysHowSure = ranking.tuning || (!study.textbook && cellCount(study) <= MAX_CELLS_CALIBRATED);
      const [answer] = saysHowSure ? await study.classify([cells], { ...method, without, ...call }) : [];
      return { ranking, shares: answer?.shares, without };
    },
    [newCase.key, JSON.stringify(settings), top],
  );
  const fitted = !!opened.value && isFitted(settings, opened.value);

  return (
    <div class="stack ranking">
      <div>
        {found.error instanceof RoughcutError && found.error.code === "no-dependency" && !fitted ? (
          <ErrorNotice error={found.error}>
            {editable.value.settings && (
              <Button kind="link" onClick={() => editRanking({ tune: true })}>
                Fit the ranking to the table
              </Button>
            )}
          </ErrorNotice>
        ) : (
          <Result of={found} label={fitted ? "Fitting and ranking" : "Ranking"}>
            {(finding, study) => (
              <>
                <div class="answer-head">
                  <Verdict {...finding} study={study} />
                  <ExportMenu
                    name="ranking"
                    report={async (now, call) =>
                      rankingReport(await now.rank(cells, { ...settings, without, ...call }))
                    }
                    chart={<BarsPicture standings={finding.ranking.cases} study={study} />}
                  />
                </div>
                <Sides {...finding} study={study} />
              </>
            )}
          </Result>
        )}
        {found.last && !found.error && <AccuracyLine settings={method} />}
      </div>
      {opened.value && (
        <>
          <CaseForm study={opened.value} newCase={newCase} />
          <Disclosure summary="What would have to change?">
            {without !== undefined && (
              <p class="muted small">A changed case is ranked against all the rows, this one included.</p>
            )}
            <WhatIf cells={cells} settings={method} study={opened.value}>
              {(changed) =>
                editable.value.case && <Button onClick={() => (draftCase.value = changed)}>Try it</Button>
              }
            </WhatIf>
          </Disclosure>
          <Settings study={opened.value} fitted={fitted} />
        </>
      )}
      <Rest of={found}>
        {({ ranking }, study) => (
          <>
            <p class="muted small in-force">{inForceText(ranking, settings)}</p>
            <Standings ranking={ranking} study={study} newCase={newCase} onMore={() => setTop(top * 4)} />
          </>
        )}
      </Rest>
    </div>
  );
}

interface StandingsProps {
  ranking: Ranking;
  study: Study;
  newCase: NewCase;
  onMore: () => void;
}

function Standings({ ranking: { cases, tuning, votes }, study, newCase, onMore }: StandingsProps) {
  const { selectedRow } = useWorkbench();
  const selected = selectedRow.value;
  const ranked = rowsRanked(study, newCase);
  const additive = !!tuning?.sharpness;
  const unlisted =
    selected !== undefined && ranked.includes(selected) && !cases.some(({ row }) => row === selected);
  const ties = cases.some(({ score }, at) => score === cases[at + 1]?.score);
  const tiedOnBoth = cases.some(({ place }, at) => place === cases[at + 1]?.place);
  const saturated = !tuning && cases.some(({ score, meanDegree }) => score === 1 && meanDegree < 1);
  return (
    <>
      {saturated && (
        <p class="muted small">
          A row that differs from the case still scores 1 when the <Term name="measure">measure</Term> gives
          all its weight to the conditions that match. Another measure may tell such rows apart.
        </p>
      )}
      {unlisted && (
        <Disclosure
          key={selected}
          open
          summary={`How the selected row scores: ${rowName(study.rowId(selected))}`}
        >
          <div class="bar-detail">
            <RowSteps row={selected} newCase={newCase} additive={additive} />
          </div>
        </Disclosure>
      )}
      <Bars standings={cases} study={study} full={1}>
        {({ row }) => <RowSteps row={row} newCase={newCase} additive={additive} />}
      </Bars>
      {cases.length < ranked.length && (
        <p class="muted small">
          The best {formatCount(cases.length)} of {formatCount(ranked.length)} rows.{" "}
          {cases.length < MAX_ROWS ? (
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
            {tiedOnBoth ? "; = marks rows tied on both." : "."}
          </>
        )}
      </p>
      {tuning && additive && (
        <Disclosure summary="How the rows vote">
          <p class="small">{softVoteText(tuning, votes)}</p>
        </Disclosure>
      )}
      <Disclosure summary="The steps of these rows side by side">
        <AllSteps cases={cases} newCase={newCase} />
      </Disclosure>
    </>
  );
}

function RowSteps({ row, newCase, additive }: { row: number; newCase: NewCase; additive: boolean }) {
  const { inForce, draftCase, editable, studySheet } = useWorkbench();
  const settings = inForce.value.ranking;
  const sheet = studySheet.value;
  const explained = useResult(
    async (study, call) => ({
      ...(await study.explainScore(newCase.cells, row, { ...settings, without: newCase.without, ...call })),
      aggregate: settings.aggregate ?? "choquet",
      additive,
      colour: decisionColours(study)(decisionOf(study, row)),
    }),
    [row, additive, newCase.key, JSON.stringify(settings)],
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
