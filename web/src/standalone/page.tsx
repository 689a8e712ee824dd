import { effect, signal } from "@preact/signals";
import { formatList, withoutColumns } from "roughcut";
import { mount } from "../app/mount";
import { saveToFile } from "../app/saveToFile";
import { type Theme, themes } from "../app/theme";
import { watchTyping } from "../app/typing";
import { examples } from "../examples";
import { arrive, followLinks, isTakenOver, takeOver } from "../share/arrival";
import type { Start } from "../share/choices";
import { checkCaseNumber } from "../share/givenCase";
import { ignoredColumns } from "../share/ignored";
import { Report } from "../share/Report";
import { Share } from "../share/Share";
import { saveAsWebPage } from "../share/webPage";
import { createWorkbench } from "../state";
import { createShelf } from "../storage/shelf";
import type { MenuItem } from "../ui";
import { createAutosave } from "./autosave";
import { RecentDialog } from "./RecentDialog";
import { siteTheme } from "./theme";

const themeLabels = { light: "Light", dark: "Dark", auto: "Match the system" };
const statusTexts = { saving: "Saving…", saved: "Saved in this browser", failed: "Not saved" };

/** The study that the page was given, or else the tab's own or the last one, with what went wrong on the way. */
async function firstStudy(restore: () => Promise<Start | undefined>) {
  const problems: string[] = [];
  const noting = (lead: string) => (error: Error) => void problems.push(lead + error.message);
  const restored = () => restore().catch(noting("Your last work could not be restored. "));
  const own = isTakenOver() ? await restored() : undefined;
  const given = own ? undefined : await arrive().catch(noting(""));
  const start = own ?? given ?? (isTakenOver() ? undefined : await restored());
  return { start: start ?? { doc: examples[0].doc(), view: {} }, isGiven: !!given, problems };
}

/** Runs the app as a page of its own, and saves every change. `lessons` is their address, where the site has them. */
export async function startPage(root: Element, lessons?: string): Promise<void> {
  const shelf = createShelf();
  const autosave = createAutosave(shelf);
  const { start, isGiven, problems } = await firstStudy(autosave.restore);
  const workbench = createWorkbench(start.doc);
  const { theme, pick } = siteTheme();
  const typing = watchTyping();
  const showsRecent = signal(false);
  const showRecent = () => (showsRecent.value = true);

  workbench.showView(start.view);
  for (const problem of problems) workbench.fail(problem);
  if (isGiven) {
    checkCaseNumber(workbench, start.view).catch(workbench.fail);
    const action = { label: "Recent work", run: showRecent };
    shelf.list().then(
      (all) => all.length > 0 && workbench.say("Your own work is kept too.", { action }),
      () => {},
    );
  }
  const saveStatus = autosave.watch(workbench, isGiven, {
    saveToFile: () => saveToFile(workbench),
    showRecent,
    // The address of a link that failed stays for as long as nothing else is shown, so that it can be mended.
    onKept: () => (problems.length === 0 || workbench.canUndo.peek()) && takeOver(),
  });
  followLinks(workbench);

  function Extras() {
    const status = typing.value && saveStatus.value === "saved" ? undefined : saveStatus.value;
    return (
      <>
        <span class="save-status" data-status={status}>
          {status && statusTexts[status]}
        </span>
        <Report />
        <Share />
        {showsRecent.value && (
          <RecentDialog shelf={shelf} read={autosave.read} onClose={() => (showsRecent.value = false)} />
        )}
      </>
    );
  }

  function savePage(): void {
    const ignored = ignoredColumns(workbench);
    saveAsWebPage(workbench, withoutColumns(workbench.doc.peek(), ignored));
    if (ignored.length > 0)
      workbench.say(`The page leaves out what is ignored: ${formatList(ignored)}. Share can put it in.`);
  }

  function show(chosen: Theme) {
    const menuItems: MenuItem[] = [
      { label: "Save as web page", hint: ".html", run: savePage },
      { label: "Recent work…", icon: "undo", run: showRecent },
      { label: "Print…", run: () => setTimeout(print) },
      ...(lessons ? [{ label: "Lessons", run: () => void open(lessons) }] : []),
      "separator",
      ...themes.map((name) => ({
        label: themeLabels[name],
        checked: name === chosen,
        run: () => pick(name),
      })),
    ];
    mount(root, workbench, { fullPage: true, theme: chosen, extras: <Extras />, menuItems });
  }

  theme.subscribe(show);
  effect(() => {
    document.title = `${workbench.doc.value.title} · Roughcut`;
  });
}
