import { computed, type ReadonlySignal } from "@preact/signals";
import { type Theme, themes } from "../app/theme";
import { remembered } from "../storage/remembered";

/** The theme that was picked in the app's menu. The lessons follow it too. */
export function siteTheme(): { theme: ReadonlySignal<Theme>; pick(theme: Theme): void } {
  const stored = remembered("localStorage", "roughcut-theme");
  return {
    theme: computed(() => themes.find((name) => name === stored.value) ?? "auto"),
    pick: (theme) => (stored.value = theme === "auto" ? "" : theme),
  };
}
