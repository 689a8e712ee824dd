/** What a user does in the page, each timed until its result is painted. */

import { setTimeout as sleep } from "node:timers/promises";
import { installStopwatch } from "./in-page.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./in-page.mjs").Watched} Watched */
/** @typedef {Promise<import("./markdown.mjs").Time>} Timing */

const CAP = 30;

/** @type {(page: Page) => Timing} */
export function untilResult(page) {
  const shown = page.evaluate(
    () => /** @type {Watched} */ (/** @type {Window} */ (window)).stopwatch.seconds,
  );
  const late = sleep(1000 * CAP, { seconds: CAP, cancelled: true }, { ref: false });
  return Promise.race([shown.then((seconds) => ({ seconds })), late]);
}

/** @type {(page: Page) => Promise<number>} */
export const longestTask = (page) =>
  page.evaluate(() => /** @type {Watched} */ (/** @type {Window} */ (window)).stopwatch.longestTask());

/** @type {(page: Page, event: string, act: () => Promise<unknown>) => Timing} */
async function timeAction(page, event, act) {
  await page.evaluate(
    (type) => /** @type {Watched} */ (/** @type {Window} */ (window)).stopwatch.startAt(type),
    event,
  );
  await act();
  return untilResult(page);
}

/**
 * Opens the site as a first visitor does, with nothing cached or saved, and closes it after `use`.
 * @template T
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function visit(browser, url, use) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  try {
    await page.addInitScript(installStopwatch);
    // A new window keeps the browser busy for a moment, which is no part of loading the page.
    await sleep(700);
    await page.goto(url, { waitUntil: "commit" });
    await page.locator(".roughcut").waitFor({ state: "attached" });
    await untilResult(page);
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Pastes a table as text, or drops it as a file. @type {(page: Page, how: "paste" | "drop", text: string) => Timing} */
export async function bringTable(page, how, text) {
  // Handing the text over is Playwright's work, so it comes before the stopwatch starts.
  const event = await page.evaluateHandle(
    ([type, data]) => {
      const transfer = new DataTransfer();
      if (type === "paste") transfer.setData("text/plain", data);
      else transfer.items.add(new File([data], "table.csv"));
      return () =>
        type === "paste"
          ? new ClipboardEvent(type, { clipboardData: transfer, bubbles: true, cancelable: true })
          : new DragEvent(type, { dataTransfer: transfer, bubbles: true, cancelable: true });
    },
    [how, text],
  );
  return timeAction(page, how, () =>
    event.evaluate((make) => void setTimeout(() => document.body.dispatchEvent(make()), 100)),
  );
}

/** @type {(page: Page, name: string) => Timing} */
export const openTab = (page, name) =>
  timeAction(page, "click", () =>
    page.locator('[data-part="results"] [role="tab"]', { hasText: name }).click(),
  );

/** @type {(page: Page, name: string) => Timing} */
export const choose = (page, name) =>
  timeAction(page, "click", () => page.getByRole("radio", { name }).check());

/** Types into the first cell of a row, counted from 0. @type {(page: Page, row: number, text: string) => Timing} */
export async function editCell(page, row, text) {
  const grid = page.locator('[data-part="table"] [role="grid"]');
  await grid.locator(`[aria-rowindex="${row + 2}"] > [aria-colindex="2"]`).dblclick();
  await grid.locator("input").fill(text);
  return timeAction(page, "keydown", () => page.keyboard.press("Enter"));
}

/** Moves a slider one step to the right. @type {(page: Page, name: string) => Timing} */
export async function moveSlider(page, name) {
  await page.getByRole("slider", { name, exact: true }).focus();
  return timeAction(page, "keydown", () => page.keyboard.press("ArrowRight"));
}
