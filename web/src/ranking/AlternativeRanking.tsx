import { type Alternative, alternativesReport, type Capacity } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { conditionNames, rowName } from "../results/facts";
import { Rest } from "../results/Rest";
import { useResult, useWorkbench } from "../state";
import { formatCount, formatList, Result } from "../ui";
import { Bars, BarsPicture } from "./Bars";
import { CapacityEditor } from "./CapacityEditor";
import { Explanation } from "./Explanation";
import { Settings, type SettingsProps } from "./Settings";
import { formatStep } from "./steps";

function headline(alternatives: Alternative[]): string {
  const best = alternatives.filter(({ place }) => place === 1).map(({ id }) => rowName(id));
  const score = formatStep(alternatives[0].score);
  return `The best ${best.length > 1 ? "are" : "is"} ${formatList(best)}, with a score of ${score}.`;
}

/** The rows ranked by the integral of their own numbers, under a capacity typed by hand. */
export function AlternativeRanking({ capacity, ...panel }: SettingsProps & { capacity: Capacity }) {
  const { doc, edit, study: opened } = useWorkbench();
  const aggregate = doc.value.ranking.aggregate === "sugeno" ? "sugeno" : "choquet";
  const ranked = useResult(
    (study, call) => study.rankAlternatives(capacity, { aggregate, ...call }),
    [capacity, aggregate],
  );

  return (
    <div class="stack ranking">
      <Result of={ranked} label="Ranking">
        {(alternatives, study) => (
          <div class="answer-head">
            <h2 aria-live="polite">{headline(alternatives)}</h2>
            <ExportMenu
              name="ranking"
              report={() => alternativesReport(alternatives)}
              chart={<BarsPicture standings={alternatives} study={study} format={formatStep} />}
              disabled={!ranked.value}
            />
          </div>
        )}
      </Result>
      {opened.value && (
        <>
          <div class="case-form">
            <CapacityEditor
              names={conditionNames(opened.value)}
              capacity={capacity}
              onChange={(alternatives) => edit({ alternatives })}
            />
          </div>
          <Settings {...panel} study={opened.value} title="Rows, by their own values" />
        </>
      )}
      <Rest of={ranked}>
        {(alternatives, study) => {
          const explained = alternatives.filter(({ steps }) => steps);
          return (
            <>
              <Bars
                standings={explained}
                study={study}
                full={Math.max(1, alternatives[0].score)}
                format={formatStep}
              >
                {({ steps = [], score }) => (
                  <Explanation steps={steps} score={score} aggregate={aggregate} colour="var(--accent)" />
                )}
              </Bars>
              <p class="muted small">
                {explained.length < alternatives.length &&
                  `The best ${explained.length} of ${formatCount(alternatives.length)} rows; an export holds them all. `}
                Open a row to see how its score is made.
              </p>
            </>
          );
        }}
      </Rest>
    </div>
  );
}
