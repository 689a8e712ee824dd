import { useState } from "preact/hooks";
import type { Study, ThresholdTrial } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, formatPercent, Result, Select, Slider, Term } from "../ui";
import { splitThresholds, useSetting } from "./settings";
import { TradeChart } from "./TradeChart";

/** The settings for noisy data, and a way to have them picked. */
export function Thresholds() {
  const { doc, editRules, editable, study } = useWorkbench();
  const setting = useSetting();
  const settings = doc.value.rules;
  const [, fixed] = splitThresholds(settings);
  const basis = JSON.stringify(fixed);
  // A suggestion holds for one table and one learner. When either changes it goes, and is not made again unasked.
  const [asked, setAsked] = useState<{ study?: Study; basis: string }>();

  const apply = (trial: ThresholdTrial) => editRules(splitThresholds(trial)[0]);
  const suggestion = useResult(
    async (now, call) => {
      const found = await now.suggestThresholds({ ...fixed, ...call });
      if (!call.signal.aborted) apply(found.best);
      return found;
    },
    [asked],
    { enabled: asked?.basis === basis && asked.study === study.value },
  );

  const percent = (share: number) => formatPercent(share);
  return (
    <>
      <div class="fields">
        <Slider label="Minimum accuracy" term="accuracy" format={percent} {...setting("minAccuracy")} />
        <Slider
          label="Minimum coverage"
          term="minimum coverage"
          format={percent}
          {...setting("minCoverage")}
        />
        <Slider
          label="Minimum new rows"
          term="new rows"
          max={Math.max(20, settings.minGain ?? 0)}
          step={1}
          format={(rows) => (rows ? formatCount(rows) : "off")}
          {...setting("minGain")}
        />
        <Select
          label="Siblings"
          term="siblings"
          {...setting("siblings")}
          options={[
            ["together", "Go down together"],
            ["apart", "Go down apart"],
          ]}
        />
      </div>
      {editable.value.settings && (
        <div class="row">
          <Button onClick={() => setAsked({ study: study.value, basis })}>Suggest</Button>
          <span class="muted">
            Picks the thresholds by <Term name="cross-validation">cross-validation</Term>.
          </span>
        </div>
      )}
      <Result of={suggestion} label="Trying thresholds">
        {(found) => <TradeChart {...found} settings={settings} onPick={apply} />}
      </Result>
    </>
  );
}
