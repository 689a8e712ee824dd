/** Text in a field is not in the document until Enter is pressed or the field is left. */

import { type ReadonlySignal, signal } from "@preact/signals";

const TEXT_ENTRY = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(TEXT_ENTRY);
}

/** Puts what is being typed on the page into the document. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement && field.matches(TEXT_ENTRY))) return;
  field.blur();
  field.focus();
}

/** Whether the page holds such text. */
export function watchTyping(): ReadonlySignal<boolean> {
  const typing = signal(false);
  const end = () => (typing.value = false);
  addEventListener("input", (event) => (typing.value = isTyping(event)), true);
  for (const type of ["change", "focusin", "focusout"]) addEventListener(type, end, true);
  addEventListener("keydown", ({ key }) => (key === "Enter" || key === "Escape") && end(), true);
  return typing;
}
