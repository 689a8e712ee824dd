/** A new user's first visit, from a pasted table to the same work after a reload. */

import type { Locator, Page } from "@playwright/test";
import {
  cell,
  editCell,
  expect,
  hasShared,
  openApp,
  openTab,
  part,
  pasteTable,
  settled,
  sharedText,
  test,
} from "./support";
import {
  button,
  concept,
  drag,
  drawTree,
  expectCut,
  expectDrawn,
  typeName,
  typeOutline,
} from "./tree-support";

const CELLS = `town\tload\tvehicle
Paris\tlight\tsedan
Lyon\tlight\tsedan
Bonn\tlight\tsedan
Paris\tliquid\ttanker
Bonn\tliquid\ttanker
Bonn\tliquid\ttipper
Bonn\tboxes\tvan
`;
const DRAWN = [
  /^ANY/,
  /^ {2}sedan/,
  /^ {2}truck/,
  /^ {4}van/,
  /^ {4}heavy/,
  /^ {6}tanker/,
  /^ {6}tipper/,
].map((line) => expect.stringMatching(line));
const verdict = (page: Page) => part(page, "results").getByRole("heading").first();

test.use({ permissions: ["clipboard-write"] });

async function arriveAndPaste(page: Page): Promise<void> {
  await openApp(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CELLS);
  await page.keyboard.press("Control+v");
  await expect(cell(page, 6, 2)).toHaveText("van");
  await settled(page);
}

/** No rule tells a tipper from a tanker, so the search stops above them. */
async function readRules(page: Page): Promise<void> {
  await expect(part(page, "results")).toContainText("If load = liquid then heavy");
  await expectCut(page, ["sedan", "van", "heavy"]);
}

async function undoAndReload(page: Page): Promise<void> {
  await expect(verdict(page)).toContainText("van");
  await page.keyboard.press("Control+z");
  await expect(verdict(page)).toContainText("sedan");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await expect(verdict(page)).toContainText("sedan");
  await expect(cell(page, 7, 1)).toHaveText("light");
  await expectDrawn(page, DRAWN);
}

test("by mouse", async ({ page }) => {
  await arriveAndPaste(page);
  await drawTree(page);
  for (const name of ["truck", "heavy"]) {
    await button(page, "Add a concept").click();
    await typeName(page, name);
  }
  for (const [name, parent] of [
    ["van", "truck"],
    ["heavy", "truck"],
    ["tanker", "heavy"],
    ["tipper", "heavy"],
  ]) {
    await drag(page, name, parent);
  }
  await expectDrawn(page, DRAWN);
  await openTab(page, "Rules");
  await readRules(page);
  await part(page, "table").getByRole("button", { name: "New case" }).click();
  await editCell(page, 7, 1, "boxes");
  await undoAndReload(page);
});

test("by keyboard alone", async ({ page }) => {
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
  }
  async function reach(target: Locator, key = "Tab"): Promise<void> {
    const focused = () => target.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 40 && !(await focused()); presses++) await press(key);
    await expect(target).toBeFocused();
  }

  await arriveAndPaste(page);
  await reach(button(page, "Draw a tree"));
  await press("Enter");
  await reach(concept(page, "ANY"));
  await press("End", "g");
  await typeName(page, "truck");
  await press("ArrowUp", "Space", "ArrowUp", "Space", "g");
  await typeName(page, "heavy");
  await press("m");
  await expect(page.getByRole("combobox", { name: "Concept", exact: true })).toBeFocused();
  await page.keyboard.type("truck\n");
  await expectDrawn(page, DRAWN);
  await reach(page.getByRole("tab", { name: "Rules" }));
  await readRules(page);
  await reach(part(page, "table").getByRole("button", { name: "New case" }), "Shift+Tab");
  await press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await press("ArrowRight");
  await page.keyboard.type("boxes\n");
  await undoAndReload(page);
});

test("zoo.csv with its tree gives a level search", async ({ page }) => {
  test.skip(!hasShared);
  await openApp(page);
  await pasteTable(page, sharedText("data/zoo.csv"));
  await typeOutline(page, sharedText("data/zoo.tree.txt"));
  const panel = await openTab(page, "Rules");
  await panel.getByRole("radio", { name: "Strongest rules" }).check();
  await expect(panel).toContainText("for 7 concepts cover every row");
  await expect(concept(page, "mammal")).toHaveAttribute("aria-level", "4");
  await expectCut(page, ["mammal", "bird", "fish", "reptile", "amphibian", "insect", "invertebrate"]);
});
