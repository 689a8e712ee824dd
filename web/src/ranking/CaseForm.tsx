import { useState } from "preact/hooks";
import type { ColumnDetail, Study } from "roughcut";
import { conditionsOf, newCaseName, rowName } from "../results/facts";
import { useWorkbench } from "../state";
import { Button, formatCount, Select, Term, TextField } from "../ui";
import type { NewCase } from "./useNewCase";

/** More fields than this are folded away at first. */
const FEW_FIELDS = 4;
const MOST_OPTIONS = 200;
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
    <section class="case-form" aria-label="New case">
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
    </section>
  );
}

/** Says which case is being decided, and lets the reader pick another of the table's. */
function CaseChoice({ study, newCase }: { study: Study; newCase: NewCase }) {
  const sheet = useWorkbench().studySheet.value;
  const { origin, index, choose } = newCase;
  const count = study.newCases.length;
  if (!sheet) return null;
  const first = Math.max(0, Math.min(index - MOST_OPTIONS / 2, count - MOST_OPTIONS));
  const options = Array.from(
    { length: Math.min(count, MOST_OPTIONS) },
    (_, at) => [first + at, newCaseName(study, sheet, first + at)] as const,
  );
  const notes = {
    table: study.columns.some(({ role }) => role === "id") ? newCaseName(study, sheet, index) : "",
    draft: "not in the table",
    copy: `a copy of ${rowName(study.rowId(0))}, as the table has none`,
  };
  return (
    <div class="case-choice">
      <h3>
        <Term name="new case">New case</Term>
      </h3>
      {origin === "table" && count > 1 ? (
        <>
          <Select label="Which new case" hideLabel options={options} value={index} onChange={choose} />
          <Button icon="left" label="Previous case" onClick={() => choose((index + count - 1) % count)} />
          <Button icon="right" label="Next case" onClick={() => choose((index + 1) % count)} />
          <span class="muted">
            {formatCount(index + 1)} of {formatCount(count)}
          </span>
        </>
      ) : (
        <span class="muted">{notes[origin]}</span>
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

function CaseField({ column, ...field }: FieldProps) {
  const { name, type, values, range } = column;
  if (type !== "numeric" && values.length > 0 && values.length <= MOST_OPTIONS) {
    return <Select label={name} options={[...new Set([...values, field.value, MISSING])]} {...field} />;
  }
  return (
    <div class="case-number">
      <TextField label={name} {...field} />
      {range && !field.disabled && <CaseSlider column={column} range={range} {...field} />}
    </div>
  );
}

/** Slides through the column's own values, so that what it writes is spelt as the table spells it. */
function CaseSlider({
  column,
  range: [min, max],
  value,
  onChange,
}: FieldProps & { range: [number, number] }) {
  const { name, values } = column;
  const listed = values.length > 0;
  const step = listed ? 1 : 10 ** Math.floor(Math.log10((max - min) / 100));
  return (
    <input
      type="range"
      aria-label={`Slide ${name}`}
      aria-valuetext={value}
      min={listed ? 0 : Math.floor(min / step) * step}
      max={listed ? values.length - 1 : max}
      step={step}
      value={listed ? placeAmong(values, value) : value}
      onInput={({ currentTarget }) =>
        onChange(listed ? values[currentTarget.valueAsNumber] : currentTarget.value)
      }
    />
  );
}

/** Where a text stands among rising numbers, or the nearest place below it. */
function placeAmong(values: string[], text: string): number {
  const exact = values.indexOf(text);
  return exact >= 0
    ? exact
    : Math.max(
        0,
        values.findLastIndex((value) => Number.parseFloat(value) <= Number.parseFloat(text)),
      );
}
