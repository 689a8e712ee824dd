import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { formatNumber } from "roughcut";
import type { TermName } from "./glossary";
import { Icon } from "./Icon";
import { Term } from "./Term";

interface Control<T> {
  label: string;
  /** Adds a button that explains the label. */
  term?: TermName;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

/** Each is a value that is its own label, or a value and its label. */
type Choices<T> = readonly (T | readonly [value: T, label: string])[];

function pairsOf<T extends string | number>(choices: Choices<T>) {
  return choices.map((choice) => (typeof choice === "object" ? choice : ([choice, String(choice)] as const)));
}

type FieldProps = Pick<Control<never>, "label" | "term" | "hideLabel"> & {
  kind: string;
  children: (id: string) => ComponentChildren;
};

function Field({ label, term, hideLabel, kind, children }: FieldProps) {
  const id = useId();
  return (
    <div class={`field ${kind}`}>
      <span class={hideLabel ? "sr-only" : "field-label"}>
        <label for={id}>{label}</label>
        {term && <Term name={term} />}
      </span>
      {children(id)}
    </div>
  );
}

export function Select<T extends string | number>(props: Control<T> & { options: Choices<T> }) {
  const pairs = pairsOf(props.options);
  return (
    <Field {...props} kind="select">
      {(id) => (
        <span class="select-box">
          <select
            id={id}
            value={props.value}
            disabled={props.disabled}
            onChange={(event) => props.onChange(pairs[event.currentTarget.selectedIndex][0])}
          >
            {pairs.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </span>
      )}
    </Field>
  );
}

type Range = { min?: number; max?: number; step?: number };

/** Reports every step of a drag: pass a `coalesce` key to the edit. */
export function Slider(props: Control<number> & Range & { format?: (value: number) => string }) {
  const { value, min = 0, max = 1, step = 0.01, format = formatNumber } = props;
  return (
    <Field {...props} kind="slider">
      {(id) => (
        <>
          <input
            id={id}
            type="range"
            {...{ min, max, step, value }}
            disabled={props.disabled}
            aria-valuetext={format(value)}
            onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
          />
          <span class="slider-value" aria-hidden="true">
            {format(value)}
          </span>
        </>
      )}
    </Field>
  );
}

/** Holds what is typed until Enter or a move away, so that a render in between does not overwrite it. */
function useDraft(value: string, commit: (input: HTMLInputElement) => void) {
  const [draft, setDraft] = useState<string>();
  return {
    value: draft ?? value,
    onInput: (event: Event) => setDraft((event.target as HTMLInputElement).value),
    onChange: (event: Event) => {
      commit(event.target as HTMLInputElement);
      setDraft(undefined);
    },
  };
}

/** Reports a valid number on Enter or on leaving the field. Given a text for `unset`, it may be left empty. */
export function NumberField<T extends number | undefined = number>(
  props: Control<T | number> & Range & { unset?: string },
) {
  const { min, max, step = "any", disabled, unset } = props;
  const draft = useDraft(String(props.value ?? ""), (input) => {
    if (input.value === "" && unset) props.onChange(undefined as T);
    else if (input.value !== "" && input.reportValidity()) props.onChange(input.valueAsNumber);
  });
  return (
    <Field {...props} kind="number">
      {(id) => (
        <input id={id} type="number" placeholder={unset} {...{ min, max, step, disabled }} {...draft} />
      )}
    </Field>
  );
}

/** Reports its text on Enter or on leaving the field. */
export function TextField(props: Control<string> & { placeholder?: string }) {
  const draft = useDraft(props.value, (input) => props.onChange(input.value));
  return (
    <Field {...props} kind="text">
      {(id) => (
        <input id={id} type="text" placeholder={props.placeholder} disabled={props.disabled} {...draft} />
      )}
    </Field>
  );
}

export function Switch(props: Control<boolean>) {
  return (
    <Field {...props} kind="switch">
      {(id) => (
        <input
          id={id}
          type="checkbox"
          role="switch"
          checked={props.value}
          aria-checked={props.value}
          disabled={props.disabled}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

/** A few choices side by side. The label names the group for screen readers. */
export function Segmented<T extends string | number>(props: Control<T> & { options: Choices<T> }) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={props.label}>
      {pairsOf(props.options).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={props.disabled}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

/** Its children exist only while it is open, so that closed depth costs no work. */
export function Disclosure(props: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details class="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="right" />
        {props.summary}
      </summary>
      {open && <div class="disclosure-body">{props.children}</div>}
    </details>
  );
}
