import { type Signal, signal } from "@preact/signals";

/** A text that outlasts the page, and is empty until it is set. Where storage is blocked or full, it does not last. */
export function remembered(area: "localStorage" | "sessionStorage", key: string): Signal<string> {
  const text = signal("");
  try {
    text.value = window[area].getItem(key) ?? "";
  } catch {}
  text.subscribe((value) => {
    try {
      if (value) window[area].setItem(key, value);
      else window[area].removeItem(key);
    } catch {}
  });
  return text;
}
