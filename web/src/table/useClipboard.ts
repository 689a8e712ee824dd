import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { useWorkbench } from "../state";
import type { Commands } from "./commands";
import type { TableModel } from "./model";

/** Copy, cut and paste while the grid has the focus. Browsers aim these at the selected text, so the window listens. */
export function useClipboard(
  grid: RefObject<HTMLElement | null>,
  model: TableModel,
  commands: Commands,
): void {
  const { editable, intake } = useWorkbench();
  useEffect(() => {
    const stop = new AbortController();
    function on(type: "copy" | "cut" | "paste", handled: (data: DataTransfer) => boolean): void {
      const listener = (event: ClipboardEvent) => {
        if (grid.current?.matches(":focus-within") && event.clipboardData && handled(event.clipboardData))
          event.preventDefault();
      };
      addEventListener(type, listener, { capture: true, signal: stop.signal });
    }

    for (const type of ["copy", "cut"] as const) {
      on(type, (data) => {
        if (model.editing.value) return false;
        data.setData("text/plain", commands.copiedText());
        if (type === "cut") commands.fill("");
        return true;
      });
    }
    on("paste", (data) => {
      const text = data.getData("text/plain");
      if (text === "" || (model.editing.value && !/[\t\r\n]/.test(text.trim()))) return false;
      model.editing.value = undefined;
      grid.current?.focus({ preventScroll: true });
      if (!commands.paste(text) && editable.value.table) void intake.take({ data: text });
      return true;
    });
    return () => stop.abort();
  }, [model, commands]);
}
