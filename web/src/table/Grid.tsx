import { useSignalEffect } from "@preact/signals";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWorkbench } from "../state";
import { MenuList, useSize } from "../ui";
import { ColumnPanel } from "./ColumnPanel";
import type { Commands } from "./commands";
import { BodyRow, type Frame, HeaderRow } from "./GridRows";
import { columnEdges, columnsInView, indicesOf, leftShowing, rowLayout, type Span } from "./geometry";
import { gridInput } from "./input";
import type { TableModel } from "./model";
import { HEADER, holds } from "./selection";
import { useClipboard } from "./useClipboard";

/** The cursor's row and column are always drawn, so that an editor or a screen reader never loses its cell. */
function drawn(span: Span, cursor: number): number[] {
  const indices = indicesOf(span);
  if (cursor < 0 || holds(span, cursor)) return indices;
  return cursor < span[0] ? [cursor, ...indices] : [...indices, cursor];
}

/** Draws only the cells in view. The focus stays on the grid, and the cursor's cell is its active descendant. */
export function Grid({ model, commands }: { model: TableModel; commands: Commands }) {
  const workbench = useWorkbench();
  const ref = useRef<HTMLDivElement>(null);
  const id = useId();
  const { width, height } = useSize(ref);
  const [scroll, setScroll] = useState({ top: 0, left: 0 });
  const [menuAt, setMenuAt] = useState<Element>();
  const [sheet, captions] = [model.sheet.value, model.captions.value];
  const { columns } = sheet;
  const { lines } = model.extent.value;
  const { cursor } = model.selection.value;
  const edges = useMemo(() => columnEdges(sheet, captions, width), [sheet, captions, width]);
  const layout = rowLayout(lines, height);
  const frame: Frame = {
    edges,
    columns: drawn(columnsInView(edges, scroll.left, width), cursor.column),
    cursorId: id,
    focus: () => ref.current?.focus({ preventScroll: true }),
  };

  useClipboard(ref, model, commands);
  useSignalEffect(model.catchUp);

  const wanted = model.wanted.value;
  useLayoutEffect(() => {
    const grid = ref.current;
    if (!grid || !wanted) return;
    // The box may have just grown with a new row, so it is measured afresh.
    const rows = rowLayout(lines, grid.clientHeight);
    if (wanted.line > HEADER) grid.scrollTop = rows.topShowing(wanted.line, grid.scrollTop);
    if (wanted.column !== undefined)
      grid.scrollLeft = leftShowing(edges, wanted.column, grid.scrollLeft, width);
    if (wanted.focus) frame.focus();
    setScroll({ top: grid.scrollTop, left: grid.scrollLeft });
  }, [wanted]);

  useSignalEffect(() => {
    const selected = workbench.selectedRow.value;
    const row = selected === undefined ? undefined : model.study.peek()?.sheetRows[selected];
    if (row !== undefined) model.follow(row);
  });
  useSignalEffect(() => {
    const first = workbench.litRows.value?.[0];
    const row = first === undefined ? undefined : model.study.peek()?.sheetRows[first];
    if (row !== undefined && workbench.selectedRow.peek() === undefined) model.follow(row);
  });

  const open = model.openColumn.value;
  const header = open === undefined ? undefined : ref.current?.querySelector(`[aria-colindex="${open + 2}"]`);
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot place its rows and cells freely */}
      <div
        ref={ref}
        class="grid"
        role="grid"
        tabIndex={0}
        aria-label="Cases"
        data-more={scroll.left + width < (edges.at(-1) ?? 0) - 1 || undefined}
        aria-multiselectable
        aria-rowcount={lines + 1}
        aria-colcount={columns.length + 1}
        aria-activedescendant={id}
        onScroll={({ currentTarget }) =>
          setScroll({ top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
        }
        {...gridInput(workbench, model, commands, { pageRows: layout.pageRows, showMenu: setMenuAt })}
      >
        <HeaderRow model={model} frame={frame} />
        {/* biome-ignore lint/a11y/useSemanticElements: as above */}
        <div
          role="rowgroup"
          class="grid-body"
          style={{ width: `${edges.at(-1)}px`, height: `${layout.bodyHeight}px` }}
        >
          {drawn(layout.inView(scroll.top), cursor.line).map((line) => (
            <BodyRow key={line} {...{ model, frame, line }} top={layout.offsetOf(line, scroll.top)} />
          ))}
        </div>
      </div>
      {header && open !== undefined && open < columns.length && (
        <ColumnPanel key={open} {...{ model, commands }} column={open} anchor={header} />
      )}
      {menuAt && (
        <MenuList
          anchor={menuAt}
          label="Rows and columns"
          items={commands.items()}
          onClose={() => setMenuAt(undefined)}
        />
      )}
    </>
  );
}
