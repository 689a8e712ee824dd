import { effect, signal } from "@preact/signals";
import type { Theme } from "../app/App";
import { mount } from "../app/mount";
import { saveToFile } from "../app/saveToFile";
import { examples } from "../examples";
import { arrive, followLinks, isTakenOver } from "../share/arrival";
import { Share } from "../share/Share";
import { saveAsWebPage } from "../share/webPage";
import { createWorkbench } from "../state";
import { createShelf } from "../storage/shelf";
import type { MenuItem } from "../ui";
import { createAutosave } from "./autosave";
import { RecentDialog } from "./RecentDialog";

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

/**
 * Runs the app as a page of its own, and saves every change. It starts on the study that it was given, or else on
 * the last one saved. `lessons` is their address, where the site has them.
 */
export async function startPage(root: Element, lessons?: string): Promise<void> {
  const shelf = createShelf();
  const autosave = createAutosave(shelf);
  const [last, arrival] = await Promise.all([autosave.restore().catch((error: Error) => error), arrive()]);
  const restored = last instanceof Error ? undefined : last;
  const given = restored && isTakenOver() ? undefined : arrival.doc;
  const workbench = createWorkbench(given ?? restored ?? examples[0].doc());
  const theme = rememberedTheme();
  const showsRecent = signal(false);
  const showRecent = () => (showsRecent.value = true);

  if (given) autosave.startAfresh();
  if (arrival.start && !isTakenOver()) workbench.showView(arrival.start);
  if (given && restored) {
    workbench.say("Your own work is kept too.", { action: { label: "Recent work", run: showRecent } });
  }
  if (last instanceof Error && !given)
    workbench.fail(`Your last work could not be restored. ${last.message}`);
  if (arrival.error) workbench.fail(arrival.error);
  autosave.watch(workbench, () => saveToFile(workbench));
  followLinks(workbench);

  function Extras() {
    const status = autosave.status.value;
    return (
      <>
        <span class="save-status" data-status={status}>
          {status && statusTexts[status]}
        </span>
        <Share />
        {showsRecent.value && <RecentDialog shelf={shelf} onClose={() => (showsRecent.value = false)} />}
      </>
    );
  }

  function show(chosen: Theme) {
    const menuItems: MenuItem[] = [
      { label: "Save as web page", hint: ".html", run: () => saveAsWebPage(workbench) },
      { label: "Recent work…", icon: "undo", run: showRecent },
      { label: "Print…", run: () => setTimeout(print) },
      ...(lessons ? [{ label: "Lessons", run: () => void open(lessons) }] : []),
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
}
