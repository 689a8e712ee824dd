import { useState } from "preact/hooks";
import type { Capacity, Study } from "roughcut";
import { FEW_CONDITIONS, usualSets } from "roughcut";
import { Chips } from "../results/Chips";
import { conditionNames } from "../results/facts";
import { sameSet } from "../results/sets";
import { useWorkbench } from "../state";
import { Button, Popover, Term, TextField } from "../ui";

interface EditorProps {
  /** The conditions that it is a capacity of. */
  names: string[];
  capacity: Capacity;
  onChange: (capacity: Capacity) => void;
}

/** The table's own μ for each set that has a field, to two decimals, as something to start typing from. */
export function measuredCapacity(study: Study): Promise<Capacity> {
  return Promise.all(
    usualSets(conditionNames(study)).map(async (attributes) => ({
      attributes,
      value: Number((await study.measure(attributes)).toFixed(2)),
    })),
  );
}

/** A field for the worth of each set of conditions. The engine checks the whole, and names the sets at fault. */
export function CapacityEditor({ names, capacity, onChange }: EditorProps) {
  const { editable, say } = useWorkbench();
  const [added, setAdded] = useState<string[][]>([]);
  const [picked, setPicked] = useState<string[]>([]);
  const few = names.length <= FEW_CONDITIONS;

  const sets = [...usualSets(names), ...added, ...capacity.map(({ attributes }) => attributes)].filter(
    (set, at, all) => all.findIndex((other) => sameSet(set, other)) === at,
  );

  function setWorth(attributes: string[], text: string) {
    const others = capacity.filter((entry) => !sameSet(entry.attributes, attributes));
    const value = Number(text.replace(",", "."));
    if (text.trim() === "") onChange(others);
    else if (Number.isFinite(value)) onChange([...others, { attributes, value }]);
    else say(`“${text}” is not a number. Type a worth from 0 to 1, or leave the field empty.`);
  }

  return (
    <section class="capacity" aria-label="Capacity">
      <p>
        <b>
          <Term name="capacity">Capacity</Term>
        </b>{" "}
        <span class="muted">All together are worth 1. An empty field takes the worth of its best part.</span>
      </p>
      <div class="capacity-fields">
        {sets.map((set) => (
          <TextField
            key={JSON.stringify(set)}
            label={set.join(" + ")}
            disabled={!editable.value.settings}
            value={String(capacity.find(({ attributes }) => sameSet(attributes, set))?.value ?? "")}
            onChange={(text) => setWorth(set, text)}
          />
        ))}
      </div>
      {!few && editable.value.settings && (
        <p>
          <Popover label="Add a set" icon="plus">
            <Chips label="Conditions in the set" options={names} chosen={picked} onChange={setPicked} />
            <Button
              kind="primary"
              disabled={picked.length < 2}
              onClick={() => {
                setAdded([...added, picked]);
                setPicked([]);
              }}
            >
              Add a field for this set
            </Button>
          </Popover>
        </p>
      )}
    </section>
  );
}
