import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { stepInRing } from "./keys";

interface TabsProps<T> {
  label: string;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
  /** The chosen tab's panel. */
  children: ComponentChildren;
}

export function Tabs<T extends string>({ label, options, value, onChange, children }: TabsProps<T>) {
  const id = useId();

  function onKeyDown(event: KeyboardEvent) {
    const at = options.findIndex(([option]) => option === value);
    const next = stepInRing(event.key, ["ArrowLeft", "ArrowRight"], at, options.length);
    if (next === undefined) return;
    event.preventDefault();
    onChange(options[next][0]);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            role="tab"
            id={`${id}-${option}`}
            aria-selected={option === value}
            aria-controls={id}
            tabIndex={option === value ? 0 : -1}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so the keyboard must reach it */}
      <div key={value} role="tabpanel" id={id} aria-labelledby={`${id}-${value}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
