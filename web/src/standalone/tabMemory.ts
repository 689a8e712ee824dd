/** What a browser tab was showing, for when it is reloaded or comes back from a crash. */

import type { Choices } from "../share/choices";
import { remembered } from "../storage/remembered";
import type { Place } from "../storage/shelf";

export interface TabMemory {
  place?: Place;
  /** In the terms of a link, so with `example` for an example that is as it came. */
  view?: Choices;
  /** The project text of a change that may not have reached the shelf before the page was left. */
  unsaved?: string;
}

export function createTabMemory() {
  // Pages opened from disk share their storage.
  const text = remembered("sessionStorage", `roughcut-tab ${location.pathname}`);
  return {
    read: (): TabMemory => JSON.parse(text.peek() || "{}"),
    write(memory: TabMemory): void {
      text.value = JSON.stringify(memory);
    },
  };
}
