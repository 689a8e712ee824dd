/** The main actions in the page, in Chromium. */

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../wasm/toolchain/install.mjs";
import { duration, header, paragraph, row, time } from "../markdown.mjs";
import {
  bringTable,
  choose,
  editCell,
  longestTask,
  moveSlider,
  openTab,
  untilResult,
  visit,
} from "../page-actions.mjs";
import { loadServer } from "../source.mjs";
import {
  generated,
  hardShapes,
  likeMushroom,
  namedTable,
  shapes,
  sized,
  title,
  withCodes,
} from "../tables.mjs";
import { repeat } from "../timing.mjs";

/** @typedef {import("../page-actions.mjs").Page} Page */
/** @typedef {<T>(use: (page: Page) => Promise<T>) => Promise<T>} Visit */
/** @typedef {(inPage: Visit, plan: import("../command-line.mjs").Plan) => Promise<void>} Part */

/** The table with one more row, a copy of the first with no decision, so that there is a case to rank. */
const withNewCase = (/** @type {string} */ text) =>
  `${text.trimEnd()}\n${text.split("\n", 2)[1].replace(/[^,]*$/, "?")}`;

/** @type {Part} */
async function responses(inPage, plan) {
  const limits = { repeatFor: 0, leastRuns: plan.quick ? 2 : 8 };
  const table = await namedTable(plan, "mushroom", likeMushroom);
  const values = [...new Set(table.text.split("\n", 100).map((line) => line.split(",")[0]))].slice(1, 3);
  header(["action", "until the result is painted"]);
  row(["load the page, with nothing cached", time(await repeat(() => inPage(untilResult), limits))]);

  await inPage(async (page) => {
    row([`paste ${title(table)}`, time(await bringTable(page, "paste", withNewCase(table.text)))]);
    // The first cell holds the first value, and the edits go back and forth between the two.
    const edit = () => editCell(page, 0, values.reverse()[0]);
    row(["edit a cell of it, with the ranking shown", time(await repeat(edit, limits))]);
    row(["open the Rules tab", time(await openTab(page, "Rules"))]);
    row(["edit a cell, with the short list shown", time(await repeat(edit, limits))]);
    row(["switch to the strongest rules", time(await choose(page, "Strongest rules"))]);
    row(["edit a cell, with those shown", time(await repeat(edit, limits))]);
    row(["move the support slider", time(await repeat(() => moveSlider(page, "Minimum support"), limits))]);
    await page.getByRole("button", { name: "Limits", exact: true }).click();
    await page.getByRole("slider", { name: "Minimum accuracy", exact: true }).fill("0.9");
    await page.locator('[data-search="current"]').waitFor();
    row(["move the accuracy slider", time(await repeat(() => moveSlider(page, "Minimum accuracy"), limits))]);
  });
}

/** @type {Part} */
async function longTasks(inPage, plan) {
  const table = await generated("a generated table", sized(shapes.long, plan));
  const text = withNewCase(table.text);
  /** @type {(page: Page, action: string, timing: import("../page-actions.mjs").Timing) => Promise<void>} */
  const report = async (page, action, timing) => {
    const taken = await timing;
    // Saving and side results follow the headline.
    await sleep(plan.quick ? 200 : 1500);
    const longest = await longestTask(page);
    row([action, time(taken), longest > 0 ? duration(longest) : "none over 50 ms"]);
  };
  header([`on ${title(table)}`, "until the result is painted", "longest main-thread task"]);
  await inPage((page) => report(page, "paste it, and rank a case", bringTable(page, "paste", text)));
  await inPage(async (page) => {
    await report(page, "drop it as a file, and rank a case", bringTable(page, "drop", text));
    await report(page, "edit a cell", editCell(page, 0, "edited"));
    for (const tab of ["Rules", "Decisions", "Attributes"]) {
      await report(page, `open the ${tab} tab`, openTab(page, tab));
    }
  });
}

/** @type {Part} */
async function firstResults(inPage, plan) {
  header([
    "until the result is painted",
    "paste, and rank a case",
    "short list",
    "strongest rules",
    "Decisions",
    "Attributes",
    "longest main-thread task",
  ]);
  for (const [name, shape] of Object.entries({ ...hardShapes, codes: withCodes(200_000) })) {
    const table = await generated(name, sized(shape, plan));
    await inPage(async (page) => {
      const steps = [
        () => bringTable(page, "paste", withNewCase(table.text)),
        () => openTab(page, "Rules"),
        () => choose(page, "Strongest rules"),
        () => openTab(page, "Decisions"),
        () => openTab(page, "Attributes"),
      ];
      const cells = [];
      let longest = 0;
      for (const step of steps) {
        cells.push(time(await step()));
        longest = Math.max(longest, await longestTask(page));
      }
      row([title(table), ...cells, longest > 0 ? duration(longest) : "none over 50 ms"]);
    });
  }
}

/** @type {import("../command-line.mjs").Section} */
export const page = (plan) => inChromium("In the page", [responses, longTasks], plan);

/** @type {import("../command-line.mjs").Section} */
export const hardPage = (plan) => inChromium("Hard shapes in the page", [firstResults], plan);

/** @type {(heading: string, parts: Part[], plan: import("../command-line.mjs").Plan) => Promise<void>} */
async function inChromium(heading, parts, plan) {
  paragraph(`## ${heading}`);
  const executablePath = findChromium() ?? chromium.executablePath();
  if (!existsSync(executablePath)) return paragraph("Skipped: run `npx playwright install chromium`.");
  const { serveFolder, siteFolder } = await loadServer();
  const browser = await chromium.launch({ executablePath });
  const host = await serveFolder(siteFolder, "/");
  try {
    paragraph(
      `Headless Chromium ${browser.version()}, with the site served from this machine, and the page's own number of workers.`,
    );
    /** @type {Visit} */
    const inPage = (use) => visit(browser, host.url, use);
    for (const part of parts) await part(inPage, plan);
  } finally {
    host.close();
    await browser.close();
  }
}
