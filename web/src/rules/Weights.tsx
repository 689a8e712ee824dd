import type { Study } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, Result, Slider, Switch } from "../ui";

/** One slider for each condition. A moved slider overrides the column's own weight, for rules only. */
export function Weights({ study }: { study: Study }) {
  const { doc, editRules, editable } = useWorkbench();
  const { weights } = doc.value.rules;
  const fromData = weights === "shapley";
  const importance = useResult((now, call) => now.importance(call), [], { enabled: fromData });
  const conditions = study.columns.filter(({ role }) => role === "condition");
  const moved = fromData ? {} : (weights ?? {});
  const given = new Map(Object.entries(importance.value?.shapley ?? moved));
  const top = fromData ? 1 : Math.max(1, ...conditions.map(({ weight }) => 2 * weight));
  const locked = !editable.value.settings;

  const sliders = (
    <div class="fields scrolls rules-weights" tabIndex={locked || fromData ? 0 : undefined}>
      {conditions.map(({ name, weight }) => (
        <Slider
          key={name}
          label={name}
          max={Math.max(top, given.get(name) ?? 0)}
          step={top === 2 ? 0.05 : top / 100}
          value={given.get(name) ?? weight}
          disabled={locked || fromData}
          onChange={(value) =>
            editRules({ weights: { ...moved, [name]: value } }, { coalesce: `weight ${name}` })
          }
        />
      ))}
    </div>
  );
  return (
    <>
      <div class="row">
        <Switch
          label="Weights from the data"
          term="Shapley value"
          value={fromData}
          disabled={locked}
          onChange={(on) => editRules({ weights: on ? "shapley" : undefined })}
        />
        <span class="spacer" />
        {weights && !fromData && !locked && (
          <Button kind="link" onClick={() => editRules({ weights: undefined })}>
            Reset weights
          </Button>
        )}
      </div>
      {fromData ? (
        <Result of={importance} label="Weighing the conditions" quiet>
          {() => sliders}
        </Result>
      ) : (
        sliders
      )}
    </>
  );
}
