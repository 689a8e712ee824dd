import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CutOverlay, useWorkbench } from "../state";
import { Button, savePicture, useSize } from "../ui";
import { MenuList } from "../ui/Menu";
import { commandsFor } from "./commands";
import { Drawing } from "./Drawing";
import { onTreeKey, ZOOM_STEP } from "./keys";
import { ROW } from "./layout";
import { above } from "./model";
import { NameInput } from "./NameInput";
import { conceptAt, type Drag } from "./useDragging";
import type { Editor } from "./useEditor";
import { useLayout } from "./useLayout";
import { usePanning } from "./usePanning";
import { useViewport } from "./useViewport";

/** Dragging a concept this near an edge of the canvas scrolls it. */
const EDGE = 20;

interface Props {
  editor: Editor;
  cut?: CutOverlay;
  drag?: Drag;
  /** While set, the whole tree is drawn at full size and saved in this format. */
  saving?: "svg" | "png";
  onSaved: () => void;
  /** Goes beside the zoom buttons. */
  children: ComponentChildren;
}

/** The drawing, with its focus, pan and zoom. */
export function Canvas({ editor, cut, drag, saving, onSaved, children }: Props) {
  const workbench = useWorkbench();
  const { tree, selection } = editor;
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(frame);
  const [menuAt, setMenuAt] = useState<Element>();
  const layout = useLayout(editor, frame.current, saving ? Number.POSITIVE_INFINITY : size.width);
  const viewport = useViewport(layout, size, !!cut?.steps.length);
  const view = saving ? { x: 0, y: 0, scale: 1 } : viewport.view;
  const band: [number, number] = saving
    ? [layout.top, layout.bottom]
    : [-view.y / view.scale - 4 * ROW, (size.height - view.y) / view.scale + 4 * ROW];
  const boxAt = (event: Event) => layout.byName.get(conceptAt(event.target) as string);
  /** The concept's own box or, if it is folded away, the nearest above it. */
  const boxFor = (name: string) =>
    [name, ...above(tree, name)].map((each) => layout.byName.get(each)).find(Boolean) ?? layout.boxes[0];
  const active = boxFor(selection.active);

  const { handlers, swept } = usePanning(viewport, {
    isTaken: (event) => !editor.locked && boxAt(event)?.parent !== undefined,
    onBlankClick: () => selection.select([]),
    onSweep: ({ left, top, right, bottom }) =>
      selection.extend(
        layout.boxes
          .filter(({ x, y, width }) => x < right && x + width > left && y > top - 10 && y < bottom + 10)
          .map(({ item }) => item.name),
      ),
  });

  const focusActive = () =>
    svg.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  // An edit or an undo can remove or move the element that has the focus, which would drop it on the page.
  const hadFocus = svg.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus && !svg.current?.matches(":focus-within") && !editor.naming && !editor.picking && !menuAt)
      focusActive();
  });
  useLayoutEffect(() => {
    if (!selection.sought) return;
    viewport.reveal(boxFor(selection.sought.name));
    if (selection.sought.focus) focusActive();
  }, [selection.sought]);

  useLayoutEffect(() => {
    if (!saving || !svg.current) return;
    const caption = `Beside each concept is its number of rows.${workbench.cut.peek() ? " The rules stop at the cut." : ""}`;
    savePicture(workbench, svg.current, "concept tree", saving, { caption }).catch(workbench.fail);
    onSaved();
  }, [saving]);

  useEffect(() => {
    if (!drag || drag.target !== undefined || drag.y > size.height) return;
    const push = (at: number, length: number) => (at < EDGE ? 8 : at > length - EDGE ? -8 : 0);
    const request = requestAnimationFrame(() =>
      viewport.scroll(push(drag.x, size.width), push(drag.y, size.height)),
    );
    return () => cancelAnimationFrame(request);
  });

  // This listens on the frame, as Chromium makes an SVG element with a focus listener a tab stop.
  function onFocusIn(event: FocusEvent): void {
    const box = boxAt(event);
    if (!box) return;
    selection.setActive(box.item.name);
    const tabbedIn = event.relatedTarget && !svg.current?.contains(event.relatedTarget as Node);
    if (!tabbedIn || !(event.target as Element).matches(":focus-visible")) return;
    viewport.reveal(box);
    if (selection.selected.size === 0) selection.select([box.item.name]);
  }

  const isFoldButton = (event: Event) => (event.target as Element).closest(".tree-fold") !== null;
  const named = editor.naming && layout.byName.get(editor.naming.name);
  return (
    <>
      <div ref={frame} class="tree-canvas" data-counted={editor.counted} onFocusIn={onFocusIn}>
        <svg
          ref={svg}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the drawing is the tree widget
          role="tree"
          aria-label={`Concepts of ${editor.column.name}`}
          aria-multiselectable="true"
          viewBox={`0 0 ${size.width || 1} ${size.height || 1}`}
          {...handlers}
          onClick={(event) => {
            const box = boxAt(event);
            if (box && isFoldButton(event)) selection.fold([box.item.name], !box.folded);
            else if (box) selection.press(box.item.name, event);
          }}
          onDblClick={(event) => {
            const item = boxAt(event)?.item;
            if (item && !isFoldButton(event) && !selection.several && editor.canRename(item))
              editor.rename(item);
          }}
          onContextMenu={(event) => {
            const name = boxAt(event)?.item.name;
            if (name === undefined || editor.locked) return;
            event.preventDefault();
            // A long press is the start of a drag.
            if ("pointerType" in event && event.pointerType === "touch") return;
            if (!selection.selected.has(name)) selection.select([name]);
            const open = () => setMenuAt(event.target as Element);
            // Opened while the button is down, the menu would close as it comes up.
            if (event.buttons === 0) open();
            else addEventListener("pointerup", () => setTimeout(open), { once: true });
          }}
          onKeyDown={(event) => {
            const box = boxAt(event);
            if (box && onTreeKey(event, box, editor, layout, viewport)) event.preventDefault();
          }}
        >
          <g transform={`translate(${view.x} ${view.y}) scale(${view.scale})`}>
            <Drawing {...{ editor, layout, band, active, cut, drag }} forFile={!!saving} />
            {swept && (
              <rect
                class="tree-swept"
                x={swept.left}
                y={swept.top}
                width={swept.right - swept.left}
                height={swept.bottom - swept.top}
              />
            )}
          </g>
        </svg>
        {named && (
          <NameInput
            key={named.item.name}
            box={named}
            view={view}
            canvasWidth={size.width}
            onFinish={editor.finishNaming}
          />
        )}
        {menuAt && (
          <MenuList
            anchor={menuAt}
            label="Concept"
            items={commandsFor(editor)}
            onClose={() => setMenuAt(undefined)}
          />
        )}
      </div>
      <div class="tree-foot">
        {children}
        <span class="tree-zoom">
          <Button icon="minus" label="Zoom out" onClick={() => viewport.zoom(1 / ZOOM_STEP)} />
          <Button icon="plus" label="Zoom in" onClick={() => viewport.zoom(ZOOM_STEP)} />
          <Button icon="fit" label="Fit the tree" onClick={viewport.fit} />
        </span>
      </div>
    </>
  );
}
