import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWorkbench } from "../state";
import { saveToFile } from "./saveToFile";
import { commitTyping, isTyping } from "./typing";

/** Paste, drop, undo and save, for whatever no view has handled. Returns whether a file is being dragged over. */
export function useShortcuts(root: RefObject<HTMLElement | null>, fullPage: boolean): boolean {
  const workbench = useWorkbench();
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    const { intake, editable, say } = workbench;
    const stop = new AbortController();
    const target = (fullPage ? document.documentElement : root.current) as HTMLElement;
    function on<K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K]) => void,
    ) {
      target.addEventListener(type, (event) => event.defaultPrevented || handle(event), {
        signal: stop.signal,
      });
    }

    on("paste", (event) => {
      if (isTyping(event) || !editable.value.table) return;
      event.preventDefault();
      // A spreadsheet also puts a picture of its cells on the clipboard, so the text goes first.
      const data = event.clipboardData?.getData("text/plain") ?? "";
      const file = event.clipboardData?.files[0];
      if (/[\r\n]/.test(data.trim())) intake.take({ data });
      else if (file) intake.take(file);
      else say("That is not a table. Copy a header and at least one row, then paste again.");
    });

    const holdsFile = (event: DragEvent) =>
      editable.value.table && !!event.dataTransfer?.types.includes("Files");
    on("dragover", (event) => {
      if (!holdsFile(event)) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", (event) => target.contains(event.relatedTarget as Node) || setDragging(false));
    on("drop", (event) => {
      setDragging(false);
      const file = holdsFile(event) && event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      intake.take(file);
    });

    on("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === "s" && fullPage) {
        commitTyping();
        saveToFile(workbench);
      } else if (key === "o" && fullPage && editable.value.table) intake.chooseFile();
      else if (isTyping(event)) return;
      else if (key === "y" || (key === "z" && event.shiftKey)) workbench.redo();
      else if (key === "z") workbench.undo();
      else return;
      event.preventDefault();
    });
    return () => stop.abort();
  }, [workbench, fullPage]);

  return dragging;
}
