import type { Study } from "roughcut";
import { useWorkbench } from "../state";
import { Button, Notice, NumberField, Select } from "../ui";
import type { FoldChoice } from "./folds";

const kinds = [
  ["stratified", "Stratified"],
  ["leave-one-out", "Leave one out"],
  ["column", "From a column"],
] as const;

export function FoldFields({
  study,
  choice,
  onChange,
}: {
  study: Study;
  choice: FoldChoice;
  onChange: (choice: FoldChoice) => void;
}) {
  const { editable, editColumns } = useWorkbench();
  const { kind, count, seed, repeats = 1, column = "" } = choice;
  const columns = study.columns.filter(({ role }) => role !== "decision");
  const likeliest =
    columns.find(({ name }) => /fold|split/i.test(name)) ??
    columns.find(({ role }) => role === "ignore") ??
    columns[0];
  const learnedFrom =
    kind === "column" && columns.some(({ name, role }) => name === column && role === "condition");

  return (
    <>
      <div class="row">
        <Select
          label="Folds"
          options={kinds}
          value={kind}
          onChange={(next) => onChange({ ...choice, kind: next, column: choice.column ?? likeliest.name })}
        />
        {kind === "stratified" && (
          <>
            <NumberField
              label="How many"
              min={2}
              max={100}
              step={1}
              value={count}
              onChange={(next) => onChange({ ...choice, count: next })}
            />
            <NumberField
              label="Repeats"
              min={1}
              max={100}
              step={1}
              value={repeats}
              onChange={(next) => onChange({ ...choice, repeats: next })}
            />
            <NumberField
              label="Seed"
              min={0}
              max={1e9}
              step={1}
              value={seed}
              onChange={(next) => onChange({ ...choice, seed: next })}
            />
          </>
        )}
        {kind === "column" && (
          <Select
            label="Column"
            options={columns.map(({ name }) => name)}
            value={column}
            onChange={(next) => onChange({ ...choice, column: next })}
          />
        )}
      </div>
      {learnedFrom && (
        <Notice tone="warning">
          {column} is also a condition, so the methods learn from it.{" "}
          {editable.value.table && (
            <Button kind="link" onClick={() => editColumns({ [column]: { role: "ignore" } })}>
              Use it only for the folds
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}
