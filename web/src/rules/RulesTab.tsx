import { useState } from "preact/hooks";
import { defaults, type LevelSearch, rulesReport, type Study } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { settingsFor } from "../methods";
import { AccuracyLine } from "../results/AccuracyLine";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, Notice, Result, Slider } from "../ui";
import { Learner } from "./Learner";
import { LevelTable } from "./LevelTable";
import { RowReducts } from "./RowReducts";
import { RuleList } from "./RuleList";
import { SearchSteps, Shortfalls } from "./SearchSteps";
import { Thresholds } from "./Thresholds";
import { useShownCut } from "./useShownCut";
import { Weights } from "./Weights";
import { headline } from "./wording";

const panels = ["Steps", "Levels", "Weights", "Thresholds", "Learner"] as const;
type Panel = (typeof panels)[number];

/** The level search: its rules, how it got to them, and its settings. */
export function RulesTab() {
  const { doc, study: opened } = useWorkbench();
  const settings = doc.value.rules;
  const search = useResult((study, call) => study.levelSearch({ ...settings, ...call }), [settings]);
  const [panel, setPanel] = useState<Panel>();
  const { last, status } = search;
  const found = status === "current" || status === "working" ? last?.value : undefined;
  const stepping = panel === "Steps";

  // A cut is drawn only across the tree that it was found in.
  const drawn = last?.study === opened.value ? found : undefined;
  useShownCut(() => (drawn && !stepping ? { concepts: drawn.cut, steps: [] } : undefined), [drawn, stepping]);

  return (
    <div class="stack rules" data-search={status}>
      <Result of={search} label="Finding rules">
        {(value) => (
          <div class="rules-head">
            <h2>{headline(value)}</h2>
            <ExportMenu
              name="rules"
              report={() => rulesReport(value.rules, value.fallback)}
              disabled={status !== "current"}
            />
            <div>
              {status === "current" && <AccuracyLine settings={settingsFor(doc.value, "levelSearch")} />}
            </div>
          </div>
        )}
      </Result>
      {opened.value && (
        <div class="rules-controls">
          <SupportSlider study={opened.value} />
          <div class="rules-toggles">
            {panels.map((name) => (
              <Button
                key={name}
                kind="quiet"
                aria-expanded={panel === name}
                onClick={() => setPanel(panel === name ? undefined : name)}
              >
                {name}
              </Button>
            ))}
          </div>
          {panel && (
            <section class="rules-panel stack" aria-label={panel}>
              {stepping && found && <SearchSteps search={found} drawn={found === drawn} />}
              {panel === "Levels" && <LevelTable />}
              {panel === "Weights" && <Weights study={opened.value} />}
              {panel === "Thresholds" && <Thresholds />}
              {panel === "Learner" && <Learner />}
            </section>
          )}
        </div>
      )}
      {found && last && (
        <div class="result" data-status={status}>
          <div class="result-body">
            <Warnings
              search={found}
              onLoosen={panel === "Thresholds" ? undefined : () => setPanel("Thresholds")}
            />
            <RowReducts cut={found.cut} study={last.study} />
            <RuleList search={found} study={last.study} current={status === "current"} />
          </div>
        </div>
      )}
    </div>
  );
}

function SupportSlider({ study }: { study: Study }) {
  const { doc, editRules, editable } = useWorkbench();
  const { minSupport = defaults.minSupport } = doc.value.rules;
  const total = study.concepts[0].count;
  // The slider spans a twentieth of the rows, but few enough of them that a step of one is still within reach.
  const reach = Math.ceil(Math.min(total, Math.max(50, total * Math.min(1 / 20, 250 / study.rowCount))));
  return (
    <Slider
      label="Minimum support"
      term="support"
      min={1}
      max={Math.max(minSupport, reach)}
      step={1}
      format={formatCount}
      value={minSupport}
      disabled={!editable.value.settings}
      onChange={(value) => editRules({ minSupport: value }, { coalesce: "minSupport" })}
    />
  );
}

function Warnings({ search, onLoosen }: { search: LevelSearch; onLoosen?: () => void }) {
  const { doc, editRules, editable } = useWorkbench();
  const { effort = defaults.effort } = doc.value.rules;
  return (
    <>
      {!search.exact && (
        <Notice tone="warning">
          The search reached its work limit. These rules are valid, but stronger ones may exist.{" "}
          {editable.value.settings && (
            <Button kind="link" onClick={() => editRules({ effort: effort * 4 })}>
              Search longer
            </Button>
          )}
        </Notice>
      )}
      {search.withoutRule.length > 0 && (
        <Notice tone="warning">
          <Shortfalls list={search.withoutRule} />
          {onLoosen && editable.value.settings && (
            <p>
              <Button kind="link" onClick={onLoosen}>
                Try other thresholds
              </Button>
            </p>
          )}
        </Notice>
      )}
    </>
  );
}
