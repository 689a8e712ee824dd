import { useState } from "preact/hooks";
import { formatPercent, hasTree, plural, type Study, type ThresholdTrial } from "roughcut";
import { ruleSettingsOf } from "../methods";
import { useResult, useWorkbench } from "../state";
import { Button, Result, Slider, Term } from "../ui";
import { splitLimits, useSetting } from "./settings";
import { TradeChart } from "./TradeChart";

/** The settings for noisy data, and a way to have them picked. */
export function Limits({ study }: { study: Study }) {
  const { inForce, editRules, editable } = useWorkbench();
  const setting = useSetting();
  const settings = ruleSettingsOf(inForce.value, study);
  const [, fixed] = splitLimits(settings);
  const basis = JSON.stringify(fixed);
  // A suggestion holds for one table and one learner. When either changes it goes, and is not made again unasked.
  const [asked, setAsked] = useState<{ study?: Study; basis: string }>();

  const apply = (trial: ThresholdTrial) => editRules(splitLimits(trial)[0]);
  const suggestion = useResult(
    async (now, call) => {
      const found = await now.suggestThresholds({ ...fixed, ...call });
      if (!call.signal.aborted) apply(found.best);
      return found;
    },
    [asked],
    { enabled: asked?.basis === basis && asked.study === study },
  );

  const percent = (share: number) => formatPercent(share);
  return (
    <>
      <div class="fields">
        <Slider label="Minimum accuracy" term="accuracy" format={percent} {...setting("minAccuracy")} />
        {hasTree(study) && (
          <Slider
            label="Coverage to go down"
            term="minimum coverage"
            format={percent}
            {...setting("minCoverage")}
          />
        )}
        <Slider
          label="Drop rules that add under"
          term="new rows"
          max={Math.max(20, settings.minGain ?? 0)}
          step={1}
          format={(rows) => (rows ? plural(rows, "row") : "off")}
          {...setting("minGain")}
        />
      </div>
      {editable.value.settings && (
        <div class="row">
          <Button onClick={() => setAsked({ study, basis })}>Suggest</Button>
          <span class="muted">
            Picks the limits by <Term name="cross-validation">cross-validation</Term>.
          </span>
        </div>
      )}
      <Result of={suggestion} label="Trying limits">
        {(found) => <TradeChart {...found} settings={settings} levels={hasTree(study)} onPick={apply} />}
      </Result>
    </>
  );
}
