/** A study that the full app is opened with: by a link, or inside a saved page. */

import type { Workbench } from "../state";
import { fragmentChoices, givenStudy, linkedStudy, type Start } from "./choices";
import { checkCaseNumber } from "./givenCase";
import { cutOff } from "./pack";

/** From here on the work is the user's own, so a reload must show that, and not the study that it began as. */
export function takeOver(): void {
  if (!isTakenOver()) history.replaceState({ takenOver: true }, "", location.href.replace(/#.*/, ""));
}

export function isTakenOver(): boolean {
  return history.state?.takenOver === true;
}

/** The study goes last in a link, so one that has a fragment but no study has lost its end. */
function unlessCut(start: Start | undefined): Start | undefined {
  if (!start && location.hash) throw cutOff(" before its study");
  return start;
}

export async function arrive(): Promise<Start | undefined> {
  return unlessCut(await givenStudy());
}

/** Opens each link that is later pasted into this tab, as a step that can be undone. */
export function followLinks(workbench: Workbench): void {
  addEventListener("hashchange", async () => {
    // An exercise takes the whole page.
    if ("exercise" in fragmentChoices()) return location.reload();
    try {
      const start = unlessCut(await linkedStudy());
      if (!start) return;
      workbench.openWith(start.doc, start.view);
      await checkCaseNumber(workbench, start.view);
    } catch (error) {
      workbench.fail(error);
    }
  });
}
