import { runKey } from "./commands";
import type { Box, Layout } from "./layout";
import type { Editor } from "./useEditor";
import type { Viewport } from "./useViewport";

export const ZOOM_STEP = 1.25;
const PAGE = 10;

/** Acts on a key pressed while `box` has the focus. Returns whether the key meant anything. */
export function onTreeKey(
  event: KeyboardEvent,
  box: Box,
  editor: Editor,
  { boxes }: Layout,
  viewport: Viewport,
): boolean {
  const { selection } = editor;
  const { name } = box.item;
  const at = boxes.indexOf(box);

  function go(to: Box | undefined): void {
    if (!to) return;
    selection.reveal(to.item.name, true);
    if (event.shiftKey) selection.extend([name, to.item.name]);
    else if (!selection.several) selection.select([to.item.name]);
  }

  const actions: Record<string, () => void> = {
    ArrowDown: () => go(boxes[at + 1]),
    ArrowUp: () => go(boxes[at - 1]),
    PageDown: () => go(boxes[at + PAGE] ?? boxes.at(-1)),
    PageUp: () => go(boxes[at - PAGE] ?? boxes[0]),
    Home: () => go(boxes[0]),
    End: () => go(boxes.at(-1)),
    ArrowRight: () => (box.folded ? selection.fold([name], false) : go(box.children[0])),
    ArrowLeft: () => (box.childCount > 0 && !box.folded ? selection.fold([name], true) : go(box.parent)),
    " ": () => {
      // The concept in focus is selected already, so the first press only keeps it so.
      if (selection.several || !selection.selected.has(name)) selection.toggle(name);
      selection.setSeveral(true);
    },
    Escape: () => selection.select(selection.several || selection.selected.size > 1 ? [name] : []),
    "/": () => editor.setPicking("find"),
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    "0": viewport.fit,
  };

  if (runKey(editor, event)) return true;
  if (event.ctrlKey || event.metaKey) {
    if (event.key === "a") selection.select(boxes.slice(1).map(({ item }) => item.name));
    return event.key === "a";
  }
  if (event.altKey || !Object.hasOwn(actions, event.key)) return false;
  actions[event.key]();
  return true;
}
