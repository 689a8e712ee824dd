import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui";

interface OrderProps {
  values: string[];
  /** Whether the order may lose a value: one that no cell holds. */
  isUnused(value: string): boolean;
  disabled: boolean;
  onChange(order: string[]): void;
}

/** An ordinal column's values from first to last, to be moved by dragging or by their buttons. */
export function ValueOrder({ values, isUnused, disabled, onChange }: OrderProps) {
  // The study takes a moment to follow, and a second move must build on the first.
  const [moved, setMoved] = useState<{ from: string[]; order: string[] }>();
  const order = moved?.from === values ? moved.order : values;
  const dragged = useRef<number>(undefined);
  const pressed = useRef<HTMLElement>(undefined);

  // An element loses the focus when it is moved.
  useLayoutEffect(() => pressed.current?.focus(), [moved]);

  function move(from: number | undefined, to: number, button?: HTMLElement): void {
    if (from === undefined || from === to || to < 0 || to >= order.length) return;
    reorder(order.toSpliced(from, 1).toSpliced(to, 0, order[from]), button);
  }

  function reorder(next: string[], button?: HTMLElement): void {
    pressed.current = button;
    setMoved({ from: values, order: next });
    onChange(next);
  }

  return (
    <ol class="value-order" aria-label="Order of the values">
      {order.map((value, index) => (
        <li
          key={value}
          draggable={!disabled}
          onDragStart={() => (dragged.current = index)}
          onDragEnd={() => (dragged.current = undefined)}
          onDragOver={(event) => dragged.current === undefined || event.preventDefault()}
          onDrop={() => move(dragged.current, index)}
        >
          <span>{value}</span>
          {isUnused(value) && (
            <Button
              icon="close"
              label={`Remove ${value}, which no row has`}
              disabled={disabled}
              onClick={() => reorder(order.toSpliced(index, 1))}
            />
          )}
          {([-1, 1] as const).map((step) => (
            <Button
              key={step}
              icon={step < 0 ? "up" : "down"}
              label={`Move ${value} ${step < 0 ? "up" : "down"}`}
              disabled={disabled}
              aria-disabled={order[index + step] === undefined}
              onClick={(event) => move(index, index + step, event.currentTarget)}
            />
          ))}
        </li>
      ))}
    </ol>
  );
}
