/** The grid's mouse, touch and keyboard. */

import type { Workbench } from "../state";
import type { Commands } from "./commands";
import type { TableModel } from "./model";
import { HEADER, holds, type Spot, spansOf, spotAfter } from "./selection";

/** The column of the row numbers. */
const GUTTER = -1;

function spotOf({ target }: Event): Spot | undefined {
  const cell = (target as Element).closest("[aria-colindex]");
  if (!cell || (target as Element).closest(".cell-editor")) return undefined;
  const index = (element: Element | null, name: string) => Number(element?.getAttribute(name)) - 2;
  return { line: index(cell.parentElement, "aria-rowindex"), column: index(cell, "aria-colindex") };
}

export function gridInput(
  workbench: Workbench,
  model: TableModel,
  commands: Commands,
  grid: { pageRows: number; showMenu: (anchor: Element) => void },
) {
  /** Opens a header's settings or a cell's editor. */
  function activate(typed?: string): void {
    const { cursor } = model.selection.value;
    model.moveTo(cursor, { extend: cursor.line === HEADER });
    if (cursor.line === HEADER) model.openColumn.value = cursor.column;
    else if (model.canEdit(model.rowAt(cursor.line), cursor.column))
      model.editing.value = { ...cursor, typed };
  }

  function selectAll(): void {
    const { lines, columns } = model.extent.value;
    model.select({ anchor: { line: lines - 1, column: columns - 1 }, cursor: { line: HEADER, column: 0 } });
  }

  function press(spot: Spot, extend: boolean): void {
    if (spot.column !== GUTTER) model.moveTo(spot, { extend });
    else if (spot.line === HEADER) selectAll();
    else {
      const line = extend ? model.selection.value.anchor.line : spot.line;
      model.moveTo({ line: spot.line, column: 0 }, { extend });
      model.select({
        anchor: { line, column: model.extent.value.columns - 1 },
        cursor: { ...spot, column: 0 },
      });
    }
  }

  const { gesture } = model;
  return {
    onMouseDown(event: MouseEvent): void {
      const spot = spotOf(event);
      gesture.start = undefined;
      if (!spot || event.button !== 0) return;
      const { cursor } = model.selection.value;
      const focused = (event.currentTarget as Element).matches(":focus");
      const again = focused && cursor.line === spot.line && cursor.column === spot.column;
      gesture.start = spot;
      gesture.activates = spot.column !== GUTTER && (spot.line === HEADER || (again && !event.shiftKey));
      // The editor saves its text as it loses the focus, which must come before the cursor leaves its cell.
      (event.currentTarget as HTMLElement).focus({ preventScroll: true });
      press(spot, event.shiftKey);
    },
    onMouseMove(event: MouseEvent): void {
      const spot = event.buttons === 1 && gesture.start && spotOf(event);
      const { cursor } = model.selection.value;
      if (!spot || spot.line === HEADER) return;
      const column = gesture.start?.column === GUTTER ? GUTTER : Math.max(0, spot.column);
      if (spot.line === cursor.line && Math.max(0, column) === cursor.column) return;
      gesture.activates = false;
      press({ ...spot, column }, true);
    },
    onClick(event: MouseEvent): void {
      if (gesture.start && gesture.activates && spotOf(event)) activate();
      gesture.start = undefined;
    },

    onContextMenu(event: MouseEvent): void {
      if (model.editing.value || !workbench.editable.value.table) return;
      event.preventDefault();
      const spot = spotOf(event);
      if (spot && !holds(spansOf(model.selection.value).lines, spot.line)) press(spot, false);
      const box = event.currentTarget as Element;
      grid.showMenu(spot ? (event.target as Element) : (box.querySelector(".cursor") ?? box));
    },

    onKeyDown(event: KeyboardEvent): void {
      if (event.target !== event.currentTarget) return;
      const { key } = event;
      // AltGr, which types letters, reports itself as Ctrl and Alt.
      const command = (event.ctrlKey && !event.altKey) || event.metaKey;
      const { cursor } = model.selection.value;
      const next = event.altKey ? undefined : spotAfter(key, command, cursor, grid.pageRows);
      if (next) model.moveTo(next, { extend: event.shiftKey });
      else if (command && key.toLowerCase() === "a") selectAll();
      else if (command) return;
      else if (key === "Enter" || key === "F2" || key === " ") activate();
      else if (key === "Delete" || key === "Backspace") commands.fill("");
      else if (key === "Escape") workbench.forgetRows();
      else if ([...key].length === 1 && cursor.line > HEADER) activate(key);
      else return;
      event.preventDefault();
    },
  };
}
