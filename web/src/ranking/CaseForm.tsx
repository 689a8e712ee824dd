import { useMemo, useState } from "preact/hooks";
import {
  type ColumnDetail,
  conditionsOf,
  formatCount,
  type NumberFormat,
  readNumber,
  rowName,
  type Study,
  writeNumber,
} from "roughcut";
import { newCaseName } from "../results/facts";
import { useWorkbench } from "../state";
import { Button, Select, Term, TextField } from "../ui";
import type { NewCase } from "./useNewCase";

/** More fields than this are folded away at first. */
const FEW_FIELDS = 4;
const MAX_OPTIONS = 200;
const MISSING = "?";
/** Stands for a column that a case from elsewhere lacks, and so matches every row on. */
const LEFT_OUT = "(any)";

/** The values of the case to decide, each of which can be changed. */
export function CaseForm({ study, newCase }: { study: Study; newCase: NewCase }) {
  const { editable, draftCase, givenCase } = useWorkbench();
  const [all, setAll] = useState(false);
  const conditions = conditionsOf(study);
  const folds = conditions.length > FEW_FIELDS + 2;
  return (
    <section class="case-form" aria-label={newCase.origin === "past" ? "Past case" : "New case"}>
      <div class="row">
        <CaseChoice study={study} newCase={newCase} />
        <span class="spacer" />
        {newCase.origin === "draft" && editable.value.table && (
          <Button kind="link" onClick={newCase.addToTable}>
            Add to the table
          </Button>
        )}
        {editable.value.case && draftCase.value !== givenCase.value && (
          <Button kind="link" onClick={() => (draftCase.value = givenCase.value)}>
            Reset
          </Button>
        )}
        {folds && (
          <Button kind="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Fewer values" : `All ${conditions.length} values`}
          </Button>
        )}
      </div>
      <div class="case-fields">
        {(folds && !all ? conditions.slice(0, FEW_FIELDS) : conditions).map((column) => (
          <CaseField
            key={column.name}
            column={column}
            value={
              Object.hasOwn(newCase.shown, column.name)
                ? String(newCase.shown[column.name]) || MISSING
                : LEFT_OUT
            }
            disabled={!editable.value.case}
            onChange={(text) => newCase.set(column.name, text)}
          />
        ))}
      </div>
      {newCase.origin === "past" && editable.value.case && (
        <p class="muted small case-hint">Change a value to decide a case of your own.</p>
      )}
    </section>
  );
}

/** Says which case is being decided, and lets the reader pick another of the table's. */
function CaseChoice({ study, newCase }: { study: Study; newCase: NewCase }) {
  const sheet = useWorkbench().studySheet.value;
  const { origin, index, count, choose } = newCase;
  if (!sheet) return null;
  const past = origin === "past";
  const nameOf = (at: number) => (past ? rowName(study.rowId(at)) : newCaseName(study, sheet, at));
  const first = Math.max(0, Math.min(index - MAX_OPTIONS / 2, count - MAX_OPTIONS));
  const options = Array.from(
    { length: Math.min(count, MAX_OPTIONS) },
    (_, at) => [first + at, nameOf(first + at)] as const,
  );
  const named = study.columns.some(({ role }) => role === "id");
  return (
    <div class="case-choice">
      <h3>{past ? <Term name="past case">Past case</Term> : <Term name="new case">New case</Term>}</h3>
      {origin !== "draft" && count > 1 ? (
        <>
          <Select
            label={past ? "Which past case" : "Which new case"}
            hideLabel
            options={options}
            value={index}
            onChange={choose}
          />
          <Button icon="left" label="Previous case" onClick={() => choose((index + count - 1) % count)} />
          <Button icon="right" label="Next case" onClick={() => choose((index + 1) % count)} />
          {!past && (
            <span class="muted">
              {formatCount(index + 1)} of {formatCount(count)}
            </span>
          )}
        </>
      ) : (
        <span class="muted">{origin === "draft" ? "not in the table" : named && nameOf(index)}</span>
      )}
    </div>
  );
}

interface FieldProps {
  column: ColumnDetail;
  value: string;
  disabled: boolean;
  onChange: (text: string) => void;
}

/** Words are picked from the column's own. Numbers, whole ones too, can be typed or slid. */
function CaseField({ column, ...field }: FieldProps) {
  const { name, values, range, format } = column;
  if (!(range && format) && values.length > 0 && values.length <= MAX_OPTIONS) {
    return <Select label={name} options={[...new Set([...values, field.value, MISSING])]} {...field} />;
  }
  return (
    <div class="case-number">
      <TextField label={name} {...field} />
      {range && format && !field.disabled && <CaseSlider {...{ column, range, format }} {...field} />}
    </div>
  );
}

/** Slides through the column's own values or, where they are too many to list, through its range. */
function CaseSlider(props: FieldProps & { range: [number, number]; format: NumberFormat }) {
  const { column, range, format, value, onChange } = props;
  const { name, values } = column;
  const stops = useMemo(() => (values.length > 0 ? values : evenStops(range, format)), [column]);
  const numbers = useMemo(() => stops.map((text) => readNumber(text, format)), [stops]);
  const number = readNumber(value, format);
  return (
    <input
      type="range"
      aria-label={`Slide ${name}`}
      aria-valuetext={value}
      min={0}
      max={stops.length - 1}
      value={Math.max(
        0,
        numbers.findLastIndex((stop) => stop <= number),
      )}
      onInput={({ currentTarget }) => onChange(stops[currentTarget.valueAsNumber])}
    />
  );
}

/** From 100 to 1,000 round numbers that span a range, as the column writes them. */
function evenStops([min, max]: [number, number], format: NumberFormat): string[] {
  const step = 10 ** Math.floor(Math.log10(max / 100 - min / 100));
  const first = Math.floor(min / step);
  const texts = Array.from({ length: Math.ceil(max / step) - first + 1 }, (_, at) =>
    writeNumber(Number(((first + at) * step).toPrecision(15)), format),
  );
  return [...new Set(texts)];
}
