// biome-ignore-all lint/a11y/useKeyWithClickEvents: the arrow keys of the input choose among the options
// biome-ignore-all lint/a11y/useFocusableInteractive: the input keeps the focus, and names its active descendant
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { setCells } from "roughcut";
import { useWorkbench } from "../state";
import { placeBeside } from "../ui";
import type { TableModel } from "./model";

const MAX_OFFERED = 12;

interface EditorProps {
  model: TableModel;
  row: number;
  column: number;
  text: string;
  /** The letter that opened the editor. It replaces the text. */
  typed?: string;
  onDone(): void;
}

/** An input over a cell, which offers the other values of a text column. Only Escape drops what was typed. */
export function CellEditor({ model, row, column, text, typed, onDone }: EditorProps) {
  const workbench = useWorkbench();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState(typed ?? text);
  const [filter, setFilter] = useState(typed ?? "");
  const { name } = model.sheet.value.columns[column];
  const detail = model.details.value.get(name);
  const known = !detail || detail.range || detail.role === "id" ? [] : detail.values;
  const offered = [...known, ...(detail?.role === "decision" ? ["?"] : [])]
    .filter((value) => value.toLowerCase().includes(filter.toLowerCase()))
    .slice(0, MAX_OFFERED);
  const at = offered.indexOf(draft);

  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    if (typed === undefined) input.current?.select();
  }, []);
  useLayoutEffect(() => {
    if (!list.current || !input.current) return;
    list.current.togglePopover(true);
    placeBeside(list.current, input.current.getBoundingClientRect());
  }, [offered.length]);

  function finish(value: string, lines = 0, columns = 0): void {
    const spot = model.editing.value;
    if (!spot) return;
    model.editing.value = undefined;
    if (value !== text) workbench.editSheet((sheet) => setCells(sheet, row, column, [[value]]));
    if (lines || columns)
      model.moveTo({ line: Math.max(0, spot.line + lines), column: spot.column + columns });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key } = event;
    const sign = event.shiftKey || key === "ArrowUp" ? -1 : 1;
    const isArrow = key === "ArrowDown" || key === "ArrowUp";
    if (!isArrow && key !== "Enter" && key !== "Tab" && key !== "Escape") return;
    event.preventDefault();
    if (isArrow && offered.length > 0) {
      setDraft(offered.at(at < 0 ? Math.min(0, sign) : (at + sign) % offered.length) ?? draft);
      return;
    }
    if (key === "Escape") finish(text);
    else finish(draft, key === "Tab" ? 0 : sign, key === "Tab" ? sign : 0);
    onDone();
  }

  return (
    <span class="cell-editor">
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={name}
        aria-expanded={offered.length > 0}
        aria-controls={offered.length > 0 ? id : undefined}
        aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={draft}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          setFilter(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => finish(draft)}
      />
      {offered.length > 0 && (
        <div
          ref={list}
          id={id}
          role="listbox"
          aria-label={`Values of ${name}`}
          popover="manual"
          class="floating cell-values"
          onMouseDown={(event) => event.preventDefault()}
        >
          {offered.map((value, index) => (
            <div
              key={value}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === at}
              onClick={() => {
                finish(value);
                onDone();
              }}
            >
              {value}
            </div>
          ))}
        </div>
      )}
    </span>
  );
}
