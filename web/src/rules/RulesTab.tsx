import { useContext } from "preact/hooks";
import {
  defaults,
  type Found,
  findRules,
  INEXACT_RULES,
  isFixedList,
  type RuleMethod,
  rulesHeadline,
  type Study,
} from "roughcut";
import { methods, ruleMethodsOffered, ruleSettingsOf } from "../methods";
import { AccuracyLine } from "../results/AccuracyLine";
import { DirectionsOffer } from "../results/ProposeDirections";
import { ShownTabs } from "../results/shownTabs";
import { useResult, useWorkbench } from "../state";
import { Button, Disclosure, Notice, Result, Segmented } from "../ui";
import { GradingNote } from "./GradingNote";
import { ListAccuracy, useListTest } from "./list/ListAccuracy";
import { ShortList } from "./list/ShortList";
import { Panels, usePanel } from "./Panels";
import { RowReducts } from "./RowReducts";
import { RowsToCheck } from "./RowsToCheck";
import { RuleList } from "./RuleList";
import { RulesExport } from "./RulesExport";
import { Shortfalls } from "./SearchSteps";
import { useShownCut } from "./useShownCut";

/** One method's rules: the finding, how it was reached, and its settings. */
export function RulesTab() {
  const study = useWorkbench().study.value;
  return study ? <Rules study={study} /> : null;
}

function Rules({ study }: { study: Study }) {
  const { inForce } = useWorkbench();
  const settings = ruleSettingsOf(inForce.value, study);
  const { method } = settings;
  const key = JSON.stringify(settings);
  const search = useResult((now, call) => findRules(now, settings, call), [key], { keep: "rules.found" });
  const { last, status } = search;
  const current = status === "current";
  const found = (current || status === "working") && last?.value.method === method ? last.value : undefined;
  const test = useListTest(study, settings, current);
  const stepping = usePanel(method, study).open === "steps";

  // A cut is drawn only across the tree that it was found in.
  const drawn = last?.study === study && found?.steps.length ? found : undefined;
  useShownCut(() => (drawn && !stepping ? { concepts: drawn.cut, steps: [] } : undefined), [drawn, stepping]);

  return (
    <div class="stack rules" data-search={status}>
      <Result of={search} label="Finding rules">
        {(value, of) => (
          <div class="rules-head">
            <h2>{rulesHeadline(value, of)}</h2>
            <RulesExport found={value} disabled={!current} />
            <div>
              {methods[value.method].firstMatch
                ? (current || isFixedList(settings)) && <ListAccuracy test={test} study={study} />
                : current && <AccuracyLine settings={testedAs(value)} />}
            </div>
          </div>
        )}
      </Result>
      <DirectionsOffer />
      <MethodSwitch method={method} study={study} />
      <Panels method={method} study={study} found={found} drawn={!!drawn} />
      {methods[method].firstMatch ? (
        <ShortList {...{ study, settings, found, current, test }} />
      ) : (
        found &&
        last && (
          <div class="result" data-status={status}>
            <div class="result-body">
              <Warnings found={found} study={study} />
              {methods[method].levels && <RowReducts found={found} study={last.study} />}
              {found.grading && (
                <GradingNote grading={found.grading} chosen={found.settings.epsilon === undefined} />
              )}
              <RuleList found={found} study={last.study} current={current} />
            </div>
          </div>
        )
      )}
      {found && (
        <Disclosure summary="Rows to check">
          <RowsToCheck />
        </Disclosure>
      )}
    </div>
  );
}

/** Every fold is held to the cut that is shown, so that the figure describes these rules. */
function testedAs({ method, settings, steps, cut }: Found) {
  return steps.length > 0 ? { ...settings, method: "levelSearch" as const, learner: method, cut } : settings;
}

function MethodSwitch({ method, study }: { method: RuleMethod; study: Study }) {
  const { editRules, editable, tab } = useWorkbench();
  const canDecide = useContext(ShownTabs).includes("decisions");
  if (!editable.value.settings) return null;
  return (
    <div class="row rules-switch">
      <Segmented
        label="Kind of rules"
        options={ruleMethodsOffered(study, method).map((name) => [name, methods[name].label] as const)}
        value={method}
        onChange={(chosen) => editRules({ method: chosen })}
      />
      <span class="spacer" />
      {canDecide && <Button onClick={() => (tab.value = "decisions")}>Decide new cases</Button>}
    </div>
  );
}

function Warnings({ found, study }: { found: Found; study: Study }) {
  const { editRules, editable } = useWorkbench();
  const { effort = defaults.effort } = found.settings;
  const { offered, open, show } = usePanel(found.method, study);
  return (
    <>
      {!found.exact && (
        <Notice tone="warning">
          {INEXACT_RULES}{" "}
          {editable.value.settings && (
            <Button kind="link" onClick={() => editRules({ effort: effort * 4 })}>
              Search longer
            </Button>
          )}
        </Notice>
      )}
      {found.withoutRule.length > 0 && (
        <Notice tone="warning">
          <Shortfalls list={found.withoutRule} />
          {offered.includes("limits") && open !== "limits" && editable.value.settings && (
            <p>
              <Button kind="link" onClick={() => show("limits")}>
                Try other limits
              </Button>
            </p>
          )}
        </Notice>
      )}
    </>
  );
}
