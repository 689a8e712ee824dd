/** A study that the full app is opened with: by a link, or inside a saved page. */

import type { ChosenView, Doc, Workbench } from "../state";
import { chosenDoc, chosenStart, fragmentChoices, givenStudy } from "./choices";

export interface Arrival {
  doc?: Doc;
  start?: ChosenView;
  error?: unknown;
}

/** From here on the work is the user's own, so a reload must show that, and not the study that it began as. */
function takeOver(): void {
  history.replaceState({ takenOver: true }, "", location.href.replace(/#.*/, ""));
}

export function isTakenOver(): boolean {
  return history.state?.takenOver === true;
}

export function arrive(): Promise<Arrival> {
  return givenStudy().catch((error) => ({ error }));
}

/** Opens each link that is later pasted into this tab, as a step that can be undone. */
export function followLinks(workbench: Workbench): void {
  const first = workbench.doc.peek();
  const stop = workbench.doc.subscribe((doc) => {
    if (doc === first) return;
    takeOver();
    stop();
  });
  addEventListener("hashchange", async () => {
    try {
      const choices = fragmentChoices();
      const start = chosenStart(choices);
      const doc = await chosenDoc(choices);
      if (!doc) return;
      workbench.intake.show(doc);
      workbench.showView(start);
      takeOver();
    } catch (error) {
      workbench.fail(error);
    }
  });
}
