import {
  type Aggregate,
  aggregates,
  defaults,
  distanceLabels,
  formatPercent,
  measureLabels,
  type RankSettings,
  type Study,
} from "roughcut";
import { methods } from "../methods";
import { conditionNames } from "../results/facts";
import { useKept, useWorkbench } from "../state";
import { Button, NumberField, Select, Slider, Switch } from "../ui";
import { CapacityEditor, measuredCapacity } from "./CapacityEditor";

const optionsOf = <T extends string>(labels: Record<T, string>) => Object.entries(labels) as [T, string][];

interface SettingsProps {
  study: Study;
  fitted: boolean;
}

/** The heading of the bars, with the one switch beside it, and the settings under it on demand. */
export function Settings({ study, fitted }: SettingsProps) {
  const open = useKept("ranking.settings", false);
  const { doc, editRanking, editable } = useWorkbench();
  const { ranking } = doc.value;
  const disabled = !editable.value.settings;
  const aggregate = ranking.aggregate ?? defaults.aggregate;

  return (
    <>
      <div class="ranking-bar">
        <h3>Closest past cases</h3>
        <Switch
          label="As in the paper"
          term="as in the paper"
          disabled={disabled}
          value={!fitted}
          onChange={(on) => editRanking({ tune: !on })}
        />
        <Button
          icon="sliders"
          kind="quiet"
          aria-expanded={open.value}
          onClick={() => (open.value = !open.value)}
        >
          Settings
        </Button>
      </div>
      {open.value && (
        <section class="settings-panel fields" aria-label="Ranking settings">
          <Select
            label="Aggregate"
            term={methods[aggregate].term}
            disabled={disabled}
            options={aggregates.map((name) => [name, methods[name].label] as const)}
            value={aggregate}
            onChange={(next) => editRanking({ aggregate: next })}
          />
          <MatchSettings study={study} aggregate={aggregate} fitted={fitted} />
        </section>
      )}
    </>
  );
}

function MatchSettings({ study, aggregate, fitted }: SettingsProps & { aggregate: Aggregate }) {
  const { doc, editRanking, editable } = useWorkbench();
  const {
    measure = defaults.measure,
    distances = defaults.distances,
    voters = defaults.voters,
    orness = defaults.orness,
    precision = defaults.precision,
    weights,
  } = doc.value.ranking;
  const disabled = !editable.value.settings;
  const slide = (name: keyof RankSettings) => (value: number) =>
    editRanking({ [name]: value }, { coalesce: name });
  const hasTrees = study.details.some(({ role, concepts }) => role === "condition" && concepts);
  const byHand = Array.isArray(measure);
  // Where the table has no μ of its own, the fields start empty.
  const firstCapacity = () => doc.value.typedMeasure ?? measuredCapacity(study).catch(() => []);

  return (
    <>
      {aggregate === "owa" && (
        <Slider
          label="Worst to best"
          disabled={disabled}
          step={0.05}
          value={orness}
          onChange={slide("orness")}
        />
      )}
      {(aggregate === "average" || aggregate === "topsis") && (
        <Select
          label="Weights"
          disabled={disabled}
          options={[
            ["own", "The columns' own"],
            ["shapley", "Shapley values of the paper's μ"],
          ]}
          value={weights === "shapley" ? weights : "own"}
          onChange={(next) => editRanking({ weights: next === "shapley" ? next : undefined })}
        />
      )}
      {fitted ? (
        <p class="muted">
          To set the measure, the distances and the voters yourself, turn on “As in the paper”.
        </p>
      ) : (
        <>
          <Select
            label="Distances"
            term="matching degree"
            disabled={disabled}
            options={optionsOf(distanceLabels).filter(
              ([name]) => name !== "tree" || hasTrees || distances === name,
            )}
            value={distances}
            onChange={(next) => editRanking({ distances: next })}
          />
          <NumberField
            label="Voters"
            term="voters"
            disabled={disabled}
            min={1}
            step={1}
            value={voters}
            onChange={(next) => editRanking({ voters: next })}
          />
          {methods[aggregate].usesMeasure && (
            <>
              <Select
                label="Measure"
                term="measure"
                disabled={disabled}
                options={optionsOf({ ...measureLabels, typed: "Typed by hand" })}
                value={byHand ? "typed" : measure}
                onChange={async (next) =>
                  editRanking({ measure: next === "typed" ? await firstCapacity() : next })
                }
              />
              {measure === "precision" && (
                <Slider
                  label="Must agree"
                  disabled={disabled}
                  min={0.55}
                  step={0.05}
                  format={formatPercent}
                  value={precision}
                  onChange={slide("precision")}
                />
              )}
              {byHand && (
                <CapacityEditor
                  names={conditionNames(study)}
                  capacity={measure}
                  onChange={(next) => editRanking({ measure: next })}
                />
              )}
            </>
          )}
        </>
      )}
    </>
  );
}
