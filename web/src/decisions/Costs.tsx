import { useState } from "preact/hooks";
import type { Study } from "roughcut";
import { useWorkbench } from "../state";
import { Button, NumberField, Select, Switch } from "../ui";

/** With more decisions than this, only the mistakes that were given a cost are listed. */
const ALL_LISTED = 3;

interface Mistake {
  actual: string;
  predicted: string;
}

const same = (a: Mistake, b: Mistake) => a.actual === b.actual && a.predicted === b.predicted;

/** What each mistake costs. The answer is then the decision of least expected cost. */
export function Costs({ study }: { study: Study }) {
  const { doc, inForce, edit, editable } = useWorkbench();
  const disabled = !editable.value.settings;
  const costs = inForce.value.costs ?? [];
  const decisions = study.concepts.filter(({ labelsRows }) => labelsRows).map(({ name }) => name);
  const few = decisions.length <= ALL_LISTED;
  const listed: Mistake[] = few
    ? decisions.flatMap((actual) =>
        decisions.filter((name) => name !== actual).map((predicted) => ({ actual, predicted })),
      )
    : costs;

  function setCost({ actual, predicted }: Mistake, cost: number) {
    const mistake = { actual, predicted };
    const old = doc.peek().costs ?? [];
    const all = old.some((other) => same(other, mistake)) ? old : [...old, { ...mistake, cost }];
    const next = all
      .map((other) => (same(other, mistake) ? { ...other, cost } : other))
      .filter((other) => other.cost !== 1);
    edit({ costs: next.length > 0 ? next : undefined });
  }

  return (
    <div class="stack costs">
      <Switch
        label="Treat classes equally"
        term="equal classes"
        value={doc.value.balanced ?? false}
        disabled={disabled}
        onChange={(balanced) => edit({ balanced: balanced || undefined })}
      />
      {listed.map((mistake) => (
        <NumberField
          key={JSON.stringify([mistake.actual, mistake.predicted])}
          label={`Deciding ${mistake.predicted} when it is ${mistake.actual}`}
          min={0}
          max={1e15}
          value={costs.find((other) => same(other, mistake))?.cost ?? 1}
          disabled={disabled}
          onChange={(cost) => setCost(mistake, cost)}
        />
      ))}
      {!few && !disabled && <NewMistake decisions={decisions} onAdd={(mistake) => setCost(mistake, 2)} />}
      <p class="muted small">
        Each case gets the decision of least expected cost.{!few && " A mistake that is not listed costs 1."}
      </p>
    </div>
  );
}

function NewMistake({ decisions, onAdd }: { decisions: string[]; onAdd: (mistake: Mistake) => void }) {
  const [mistake, setMistake] = useState({ predicted: decisions[0], actual: decisions[1] });
  return (
    <div class="row">
      <Select
        label="Deciding"
        options={decisions}
        value={mistake.predicted}
        onChange={(predicted) => setMistake({ ...mistake, predicted })}
      />
      <Select
        label="when it is"
        options={decisions}
        value={mistake.actual}
        onChange={(actual) => setMistake({ ...mistake, actual })}
      />
      <Button disabled={mistake.actual === mistake.predicted} onClick={() => onAdd(mistake)}>
        Give it a cost
      </Button>
    </div>
  );
}
