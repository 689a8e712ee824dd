import type { Cuts } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { NumberField, Result, Select, TextField } from "../ui";
import { Histogram } from "./Histogram";
import { parseCuts } from "./typedCuts";

const FIRST_BINS = 4;
/** A longer list is no start for typing one's own. */
const MAX_CARRIED = 12;
const methods: [Cuts["method"], string][] = [
  ["auto", "Automatic"],
  ["width", "Equal width"],
  ["frequency", "Equal frequency"],
  ["entropy", "Entropy (MDL)"],
  ["discernibility", "Discernibility"],
  ["typed", "Typed"],
];

interface CutsProps {
  name: string;
  cuts: Cuts;
  disabled: boolean;
  onChange(cuts: Cuts): void;
}

export function CutsEditor({ name, cuts, disabled, onChange }: CutsProps) {
  const { fail } = useWorkbench();
  const preview = useResult((study, call) => study.cuts(name, call), [name]);

  function choose(method: Cuts["method"]): void {
    const shown = preview.value?.cuts ?? [];
    if (method === "typed") onChange({ method, at: shown.length > MAX_CARRIED ? [] : shown });
    else if (method !== "width" && method !== "frequency") onChange({ method });
    else onChange({ method, bins: "bins" in cuts ? cuts.bins : FIRST_BINS });
  }

  function type(text: string): void {
    try {
      onChange({ method: "typed", at: parseCuts(text) });
    } catch (error) {
      fail(error);
    }
  }

  return (
    <>
      <Select
        label="Cuts"
        term="cuts"
        options={methods}
        value={cuts.method}
        disabled={disabled}
        onChange={choose}
      />
      {"bins" in cuts && (
        <NumberField
          label="Intervals"
          {...{ min: 2, max: 1000, step: 1, value: cuts.bins, disabled }}
          onChange={(bins) => onChange({ ...cuts, bins })}
        />
      )}
      {"at" in cuts && (
        <TextField
          label="At"
          placeholder="2.5; 10; 40"
          value={cuts.at.join("; ")}
          disabled={disabled}
          onChange={type}
        />
      )}
      <Result of={preview} label="Finding cuts">
        {(value, study) => <Histogram name={name} preview={value} study={study} />}
      </Result>
    </>
  );
}
