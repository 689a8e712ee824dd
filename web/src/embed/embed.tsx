/** What the element and the iframe have in common: a workbench of their own, which nothing saves. */

import { batch, computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Case } from "roughcut";
import { mount } from "../app/mount";
import type { Start } from "../share/choices";
import { withCase } from "../share/givenCase";
import { createWorkbench } from "../state";
import type { Look } from "./look";
import { Views } from "./Views";

export type Embed = ReturnType<typeof createEmbed>;

/** `frame` is given when the embed has a window to itself, with what to show beside Reset. */
export function createEmbed(root: Element, start: Start, frame?: { extras: ComponentChildren }) {
  const workbench = createWorkbench(start.doc);
  workbench.showView(start.view);
  workbench.givenCase.value = start.doc.case;
  /** What Reset goes back to. */
  const given = signal(start);
  const changed = computed(() => workbench.doc.value !== given.value.doc);
  let unmount: (() => void) | undefined;

  function reset(): void {
    const { doc, view } = given.peek();
    const tab = workbench.tab.peek();
    batch(() => {
      workbench.load(doc);
      workbench.showView({ ...view, tab });
    });
  }

  return {
    workbench,
    /** Takes another case from the page: values, or an index among the table's own. */
    giveCase(cells: Case | undefined, caseIndex = 0): void {
      const { doc, view } = given.peek();
      const shown = withCase(workbench.doc.peek(), cells);
      batch(() => {
        given.value = {
          doc: changed.peek() ? { ...doc, case: shown.case } : shown,
          view: { ...view, caseIndex },
        };
        workbench.edit(() => shown);
        workbench.givenCase.value = shown.case;
        workbench.caseIndex.value = caseIndex;
      });
    },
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
