/** What the element and the iframe have in common: a workbench of their own, which nothing saves. */

import { batch, computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { mount } from "../app/mount";
import { type ChosenView, createWorkbench, type Doc } from "../state";
import type { Look } from "./look";
import { Views } from "./Views";

export type Embed = ReturnType<typeof createEmbed>;

/** `frame` is given when the embed has a window to itself, with what to show beside Reset. */
export function createEmbed(
  root: Element,
  doc: Doc,
  start: ChosenView,
  frame?: { extras: ComponentChildren },
) {
  const workbench = createWorkbench(doc);
  workbench.showView(start);
  const firstCase = workbench.draftCase.peek();
  const changed = computed(() => workbench.doc.value !== doc || workbench.draftCase.value !== firstCase);
  let unmount: (() => void) | undefined;

  function reset(): void {
    batch(() => {
      const tab = workbench.tab.peek();
      workbench.load(doc);
      workbench.showView({ ...start, tab });
    });
  }

  return {
    workbench,
    show({ views, theme, editable }: Look): void {
      workbench.editable.value = editable;
      unmount = mount(root, workbench, {
        theme,
        fullPage: !!frame,
        extras: frame?.extras,
        menuItems: [{ label: "Reset", icon: "undo", run: reset }],
        body:
          views.length > 0 ? (
            <Views names={views} changed={changed} onReset={reset} frame={frame} />
          ) : undefined,
      });
    },
    stop(): void {
      unmount?.();
      workbench.dispose();
    },
  };
}

/** Says why an embed cannot start. It needs neither the engine nor the app's styles. */
export function failureNote(error: unknown): HTMLElement {
  const note = document.createElement("p");
  note.role = "alert";
  note.textContent = error instanceof Error ? error.message : String(error);
  note.style.cssText =
    "margin: 0; padding: 12px 16px; border-left: 3px solid #b3261e; background: #fdeeec; color: #1e1d24;" +
    "font: 14px / 1.5 system-ui, sans-serif; overflow-wrap: anywhere";
  return note;
}
