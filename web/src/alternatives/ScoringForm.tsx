import {
  type Criteria,
  evenCapacity,
  formatList,
  orderWeightsOf,
  type Scorer,
  scaleText,
  scoringOf,
  settingsOf,
} from "roughcut";
import { CapacityEditor } from "../ranking/CapacityEditor";
import { useWorkbench } from "../state";
import { Button, NumberField, Select } from "../ui";
import { scorerLabels, useEditScoring } from "./scoring";

const TOPSIS_SCALE = "TOPSIS divides each criterion by the root of its sum of squares.";

function rankLabel(at: number, count: number): string {
  if (at === 0) return "Best value";
  return at === count - 1 ? "Worst value" : `Value ${at + 1}`;
}

/** Which way each criterion points, and how the criteria are scaled and combined. */
export function ScoringForm({ criteria }: { criteria: Criteria }) {
  const { inForce, editable, editColumns } = useWorkbench();
  const editScoring = useEditScoring();
  const scoring = scoringOf(inForce.value);
  const { by, weights = {} } = scoring;
  const disabled = !editable.value.settings;
  const names = Object.keys(criteria.directions);
  const orderWeights = orderWeightsOf(scoring, criteria);
  const weightOf = (name: string) =>
    Object.hasOwn(weights, name) ? weights[name] : (settingsOf(inForce.value, name).weight ?? 1);

  return (
    <div class="controls-strip stack scoring">
      <fieldset class="chips" aria-label="Which is better">
        <span class="muted">Better is</span>
        {Object.entries(criteria.directions).map(([name, direction]) => (
          <Button
            key={name}
            class="direction"
            title={`Make ${direction === "cost" ? "higher" : "lower"} ${name} better`}
            disabled={!editable.value.table}
            onClick={() => editColumns({ [name]: { direction: direction === "cost" ? "gain" : "cost" } })}
          >
            <span aria-hidden="true">{direction === "cost" ? "↓" : "↑"}</span>
            {`${direction === "cost" ? "lower" : "higher"} ${name}`}
          </Button>
        ))}
      </fieldset>
      <div class="row scoring-choices">
        <Select
          label="Score by"
          disabled={disabled}
          options={Object.entries(scorerLabels) as [Scorer, string][]}
          value={by}
          onChange={(next) => editScoring({ by: next })}
        />
        {by !== "topsis" && (
          <Select
            label="Scale"
            disabled={disabled}
            options={[
              ["range", "Worst to best"],
              ["none", "As they are"],
            ]}
            value={criteria.scale}
            onChange={(scale) => editScoring({ scale })}
          />
        )}
      </div>
      {(by === "choquet" || by === "sugeno") && (
        <CapacityEditor
          names={names}
          capacity={scoring.capacity ?? evenCapacity(names)}
          onChange={(capacity) => editScoring({ capacity })}
        />
      )}
      {(by === "average" || by === "topsis" || by === "owa") && (
        <fieldset class="capacity-fields weights" aria-label="Weights">
          {names.map((name, at) => (
            <NumberField
              key={name}
              label={`${by === "owa" ? rankLabel(at, names.length) : name}: weight`}
              disabled={disabled}
              min={0}
              value={by === "owa" ? orderWeights[at] : weightOf(name)}
              onChange={(weight) =>
                editScoring(
                  by === "owa"
                    ? { orderWeights: orderWeights.with(at, weight) }
                    : { weights: { ...weights, [name]: weight } },
                )
              }
            />
          ))}
        </fieldset>
      )}
      <p class="muted small">
        {by === "topsis" ? TOPSIS_SCALE : scaleText(criteria)}
        {criteria.leftOut.length > 0 &&
          ` Left out, for want of numbers or an order of values: ${formatList(criteria.leftOut)}.`}
      </p>
    </div>
  );
}
