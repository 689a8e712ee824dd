import { effect, signal } from "@preact/signals";
import { examples } from "../examples";
import { createWorkbench, type Workbench } from "../state";
import { createAutosave } from "../storage/autosave";
import { createShelf } from "../storage/shelf";
import type { MenuItem } from "../ui";
import type { AppOptions, Theme } from "./App";
import { mount } from "./mount";
import { RecentDialog } from "./RecentDialog";
import { saveToFile } from "./saveToFile";

const THEME_KEY = "roughcut-theme";
const themes = [
  ["light", "Light"],
  ["dark", "Dark"],
  ["auto", "Match the system"],
] as const;
const statusTexts = { saving: "Saving…", saved: "Saved in this browser", failed: "Not saved" };

/** Where storage is blocked, the choice lasts until the page is closed. */
function rememberedTheme() {
  const theme = signal<Theme>("auto");
  try {
    theme.value = themes.find(([name]) => name === localStorage.getItem(THEME_KEY))?.[0] ?? "auto";
  } catch {}
  theme.subscribe((name) => {
    try {
      if (name === "auto") localStorage.removeItem(THEME_KEY);
      else localStorage.setItem(THEME_KEY, name);
    } catch {}
  });
  return theme;
}

type Additions = Pick<AppOptions, "extras" | "menuItems">;

/** Runs the app as a page of its own, on the work that was last saved, and saves every change. */
export async function startPage(root: Element, additions: (workbench: Workbench) => Additions = () => ({})) {
  const shelf = createShelf();
  const autosave = createAutosave(shelf);
  const restored = await autosave.restore().catch((error: Error) => error);
  const workbench = createWorkbench(restored && !(restored instanceof Error) ? restored : examples[0].doc());
  if (restored instanceof Error) workbench.fail(`Your last work could not be restored. ${restored.message}`);
  autosave.watch(workbench, () => saveToFile(workbench));

  const theme = rememberedTheme();
  const showsRecent = signal(false);
  const added = additions(workbench);

  function Extras() {
    const status = autosave.status.value;
    return (
      <>
        <span class="save-status" data-status={status}>
          {status && statusTexts[status]}
        </span>
        {added.extras}
        {showsRecent.value && <RecentDialog shelf={shelf} onClose={() => (showsRecent.value = false)} />}
      </>
    );
  }

  function show(chosen: Theme) {
    const menuItems: MenuItem[] = [
      { label: "Recent work…", icon: "undo", run: () => (showsRecent.value = true) },
      ...(added.menuItems ?? []),
      { label: "Print…", run: () => setTimeout(print) },
      "separator",
      ...themes.map(([name, label]) => ({
        label,
        checked: name === chosen,
        run: () => (theme.value = name),
      })),
    ];
    mount(root, workbench, { fullPage: true, theme: chosen, extras: <Extras />, menuItems });
  }

  theme.subscribe(show);
  effect(() => {
    document.title = `${workbench.doc.value.title} · Roughcut`;
  });
  return workbench;
}
