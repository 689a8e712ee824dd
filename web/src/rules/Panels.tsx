import { defaults, type Found, formatCount, hasTree, type RuleMethod, type Study } from "roughcut";
import * as v from "valibot";
import { methods, type RulesPanel } from "../methods";
import { useChoice, useWorkbench } from "../state";
import { Button, Slider } from "../ui";
import { Learner } from "./Learner";
import { LevelTable } from "./LevelTable";
import { Limits } from "./Limits";
import { SearchSteps } from "./SearchSteps";
import { Weights } from "./Weights";

const labels: Record<RulesPanel, string> = {
  steps: "Steps down the tree",
  levels: "Levels",
  weights: "Weights",
  limits: "Limits",
  learner: "Learner",
  settings: "Settings",
};

/** The panels that a method has on this table, and the one that is open. */
export function usePanel(method: RuleMethod, study: Study) {
  const choice = useChoice("rules.panel", v.string());
  const doc = useWorkbench().inForce.value;
  const searched = hasTree(study) && !methods[method].written?.(doc);
  const offered = (methods[method].panels ?? []).filter(
    (panel) => searched || (panel !== "steps" && panel !== "levels"),
  );
  return {
    offered,
    open: offered.find((panel) => panel === choice.value),
    show(panel: RulesPanel | undefined): void {
      choice.value = panel;
    },
  };
}

interface Props {
  method: RuleMethod;
  study: Study;
  found?: Found;
  /** Whether `found` is of the tree that is shown. */
  drawn: boolean;
}

/** A method's settings and workings, one at a time. */
export function Panels({ method, study, found, drawn }: Props) {
  const { offered, open, show } = usePanel(method, study);
  if (offered.length === 0) return null;
  return (
    <div class="rules-controls">
      {offered.includes("limits") && <SupportSlider study={study} />}
      <div class="rules-toggles">
        {offered.map((panel) => (
          <Button
            key={panel}
            kind="quiet"
            aria-expanded={open === panel}
            onClick={() => show(open === panel ? undefined : panel)}
          >
            {labels[panel]}
          </Button>
        ))}
      </div>
      {open && (
        <section class="rules-panel stack" aria-label={labels[open]}>
          {open === "steps" && found && <SearchSteps search={found} drawn={drawn} />}
          {open === "levels" && <LevelTable study={study} />}
          {open === "weights" && <Weights study={study} />}
          {open === "limits" && <Limits study={study} />}
          {(open === "learner" || open === "settings") && <Learner method={method} />}
        </section>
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
