import { NumberField, Select } from "../ui";
import { useSetting } from "./settings";

export function Learner() {
  const setting = useSetting();
  const method = setting("method").value;
  const term = ({ strength: "strength", lem2: "LEM2", cn2: "CN2", aq: "AQ" } as const)[method];
  return (
    <div class="fields">
      <Select
        label="Learner"
        term={term}
        {...setting("method")}
        options={[
          ["strength", "Each row's strongest rule"],
          ["lem2", "LEM2"],
          ["cn2", "CN2"],
          ["aq", "AQ"],
        ]}
      />
      {method === "strength" && (
        <Select
          label="Candidates"
          term="value reduct"
          {...setting("candidates")}
          options={[
            ["all", "All value reducts"],
            ["shortest", "Only the shortest"],
          ]}
        />
      )}
      {method === "lem2" && (
        <Select
          label="Rules"
          term="certain rule"
          {...setting("approximation")}
          options={[
            ["certain", "Certain"],
            ["possible", "Possible"],
          ]}
        />
      )}
      {(method === "cn2" || method === "aq") && (
        <NumberField label="Beam width" min={1} max={100} step={1} {...setting("beam")} />
      )}
      {method === "cn2" && <NumberField label="Significance" min={0} {...setting("significance")} />}
      {method === "aq" && (
        <NumberField label="Rules for each row" min={1} max={100} step={1} {...setting("timesCovered")} />
      )}
      <Select
        label="Strength"
        {...setting("strengthIndex")}
        options={[
          ["mean", "Support × mean weight"],
          ["sum", "Support × sum of weights"],
        ]}
      />
    </div>
  );
}
