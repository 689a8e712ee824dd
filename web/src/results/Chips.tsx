import type { ComponentChildren } from "preact";

interface ChipsProps<T> {
  label: string;
  options: readonly T[];
  chosen: readonly T[];
  /** Gets the chosen ones in the order of `options`. */
  onChange: (chosen: T[]) => void;
  labelOf?: (option: T) => string;
  /** Once this many are chosen, the rest are disabled. */
  most?: number;
  children?: ComponentChildren;
}

/** A row of toggles, for picking any number of things. */
export function Chips<T extends string>({
  label,
  options,
  chosen,
  onChange,
  labelOf = String,
  most,
  children,
}: ChipsProps<T>) {
  const on = new Set(chosen);
  return (
    <fieldset class="chips" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          class="chip"
          aria-pressed={on.has(option)}
          disabled={on.size === most && !on.has(option)}
          onClick={() => onChange(options.filter((other) => on.has(other) !== (other === option)))}
        >
          {labelOf(option)}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
