import { useState } from "preact/hooks";
import {
  type ColumnDetail,
  type Condition,
  conditionsOf,
  isThreshold,
  type NumberFormat,
  printedSigns,
  readNumber,
  type Study,
  writeNumber,
} from "roughcut";
import { columnReader } from "../../results/facts";
import { useWorkbench } from "../../state";
import { Select, TextField } from "../../ui";
import { opsFor, valuesFor } from "./edits";

function isPlain(format?: NumberFormat): boolean {
  return format?.notation !== "date" && format?.notation !== "time";
}

/** A number as a condition holds it: itself, or for a date or a time, its text. */
function held(number: number, { format }: ColumnDetail): Condition["value"] {
  return format && !isPlain(format) ? writeNumber(number, format) : number;
}

/** Gives a condition to start from, on a value that the column has. */
export function useFirstCondition(study: Study) {
  const { sheet } = useWorkbench().doc.value;
  return (column: ColumnDetail, op = opsFor(column)[0]): Condition => {
    const values = valuesFor(column, op);
    const text =
      (column.valueCount > column.values.length && op !== "in"
        ? undefined
        : values[isThreshold(op) ? (values.length - 1) >> 1 : 0]) ??
      columnReader(sheet, column.name)(study.sheetRows[0]);
    const number =
      isThreshold(op) && column.format && column.format.notation !== "points"
        ? readNumber(text, column.format)
        : undefined;
    const value =
      number === undefined
        ? text || "?"
        : held(Number.isNaN(number) ? (column.range?.[0] ?? 0) : number, column);
    return { attribute: column.name, op, value };
  };
}

interface Props {
  condition: Condition;
  study: Study;
  /** `typing` is set for each keystroke in a number. */
  onChange(condition: Condition, typing?: boolean): void;
}

/** A condition's column, test and value. */
export function ConditionEditor({ condition, study, onChange }: Props) {
  const firstCondition = useFirstCondition(study);
  const columns = conditionsOf(study);
  const column = columns.find(({ name }) => name === condition.attribute) ?? columns[0];
  const kindOf = (op: Condition["op"]) => (op === "in" ? op : isThreshold(op));
  return (
    <>
      <Select
        label="Column"
        hideLabel
        options={columns.map(({ name }, at) => [at, name] as const)}
        value={columns.indexOf(column)}
        onChange={(at) => onChange(firstCondition(columns[at]))}
      />
      <Select
        label="Test"
        hideLabel
        options={[...new Set([...opsFor(column), condition.op])].map(
          (op) => [op, printedSigns[op] ?? op] as const,
        )}
        value={condition.op}
        onChange={(op) =>
          onChange(kindOf(op) === kindOf(condition.op) ? { ...condition, op } : firstCondition(column, op))
        }
      />
      <Value key={column.name} {...{ column, condition, onChange }} />
    </>
  );
}

function Value({ column, condition, onChange }: Omit<Props, "study"> & { column: ColumnDetail }) {
  const [typed, setTyped] = useState<string>();
  const { op, value } = condition;
  const { format } = column;
  const field = { label: "Value", hideLabel: true, value: String(value) };
  const set = (next: string) => onChange({ ...condition, value: next });
  if (!isThreshold(op) || !format || format.notation === "points") {
    const listed = op === "in" || column.values.length === column.valueCount;
    if (!listed) return <TextField {...field} onChange={set} />;
    return (
      <Select {...field} options={[...new Set([...valuesFor(column, op), String(value)])]} onChange={set} />
    );
  }
  // A plain number has the browser's own field, whose arrows step it.
  const plain = isPlain(format);
  const read = (text: string) => (plain ? Number.parseFloat(text) : readNumber(text, format));
  const input = {
    "aria-label": "Value",
    "aria-invalid": typed !== undefined && !Number.isFinite(read(typed)),
    value: typed ?? value,
    onInput(event: Event) {
      const text = (event.target as HTMLInputElement).value;
      setTyped(text);
      if (Number.isFinite(read(text))) onChange({ ...condition, value: held(read(text), column) }, true);
    },
    onBlur: () => setTyped(undefined),
  };
  return plain ? <input type="number" step="any" {...input} /> : <input type="text" {...input} />;
}
