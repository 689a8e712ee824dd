import type { Page } from "@playwright/test";
import {
  cell,
  chooseMenuItem,
  editCell,
  expect,
  expectAccessible,
  openApp,
  openTab,
  part,
  paste,
  pasteTable,
  settled,
  test,
} from "./support";

const TABLE_MENU = "Rows, columns and missing cells";
const SIZES =
  "size,km,van\nsmall,12,electric\nlarge,300,diesel\nmedium,45,electric\nlarge,,diesel\nsmall,150,diesel";
const grid = (page: Page) => page.getByRole("grid");
const columnOf = (page: Page, column: number) =>
  grid(page).locator(`[role=gridcell][aria-colindex="${column + 2}"]`);

async function openColumn(page: Page, name: string) {
  await grid(page).getByRole("columnheader", { name }).click();
  return page.getByRole("dialog", { name: `Column ${name}` });
}

test("an edit changes the results, and undo and redo follow it", async ({ page }) => {
  await openApp(page);
  const verdict = part(page, "results").getByRole("heading").first();
  await cell(page, 7, 2).dblclick();
  await expectAccessible(page);
  await grid(page).getByRole("option", { name: "High" }).click();
  await expect(verdict).toContainText("Accept");
  await page.keyboard.press("Control+z");
  await expect(cell(page, 7, 2)).toHaveText("Low");
  await expect(verdict).toContainText("Reject");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(verdict).toContainText("Accept");
});

test("keys move, type, cancel and clear, and a click away keeps what was typed", async ({ page }) => {
  await openApp(page);
  await cell(page, 0, 1).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("PhD");
  await page.keyboard.press("Tab");
  await page.keyboard.type("oops");
  await page.keyboard.press("Escape");
  await expect(cell(page, 1, 1)).toHaveText("PhD");
  await expect(cell(page, 1, 2)).toHaveText("High");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Delete");
  await expect(columnOf(page, 2)).toHaveText(["Medium", "", "", "High", "Low", "Low", "Medium", "Low"]);
  await page.keyboard.press("Control+End");
  await page.keyboard.type("Wait");
  await cell(page, 0, 0).click();
  await expect(cell(page, 7, 5)).toHaveText("Wait");
  await expect(page.getByRole("alert")).toContainText("The order of “Diploma” lacks “PhD”");
  await page.getByRole("button", { name: "Add to the end of the order" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a block is copied and pasted, and the table grows to hold it", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, SIZES);
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Control+c");
  await cell(page, 4, 0).click();
  await page.keyboard.press("Control+v");
  await expect(columnOf(page, 1)).toHaveText(["12", "300", "45", "", "12", "300"]);
  await page.keyboard.press("Control+z");
  await expect(columnOf(page, 1)).toHaveText(["12", "300", "45", "", "150"]);
});

test("a whole table pasted on a cell is opened, or offered to be", async ({ page }) => {
  await openApp(page);
  const cells = SIZES.replaceAll(",", "\t");
  await cell(page, 2, 2).click();
  await paste(page, cells);
  await expect(columnOf(page, 0).first()).toHaveText("small");
  await cell(page, 2, 0).click();
  await paste(page, cells.replace("size", "build"));
  await page.getByRole("button", { name: "Open them as a new table" }).click();
  await expect(cell(page, -1, 0)).toContainText("build");
  await expect(columnOf(page, 0)).toHaveCount(5);
});

test("sorting shows the rows in order, and edits and deletes the right ones", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, SIZES);
  await (await openColumn(page, "km")).getByRole("button", { name: "Sort ↓" }).click();
  await expect(columnOf(page, 1)).toHaveText(["300", "150", "45", "12", ""]);
  await editCell(page, 1, 1, "1");
  await cell(page, 0, 0).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Delete the row" }).click();
  await (await openColumn(page, "km")).getByRole("button", { name: "Sort ↓" }).click();
  await expect(columnOf(page, 1)).toHaveText(["12", "45", "", "1"]);
});

test("columns are added, renamed and deleted, and a new case is ranked", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, SIZES);
  await chooseMenuItem(page, TABLE_MENU, "Add a column");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Name" }).fill("zone");
  await page.keyboard.press("Enter");
  await expect(grid(page).getByRole("columnheader")).toHaveText([
    /Row/,
    /size/,
    /km/,
    /zone/,
    /van decision/,
  ]);
  await page.getByRole("button", { name: "Delete the column" }).click();
  await expect(grid(page).getByRole("columnheader")).toHaveCount(4);
  await cell(page, 1, 0).click();
  await part(page, "table").getByRole("button", { name: "New case" }).click();
  await expect(grid(page).getByRole("row").last()).toHaveText("newlarge300?");
  await expect(part(page, "results").getByRole("heading").first()).toContainText("diesel");
});

test("a header sets the order, the thresholds and the role, and the rules follow", async ({ page }) => {
  await openApp(page);
  await pasteTable(
    page,
    "load,km,van\nletter,1,bike\ncrate,1,bike\nbale,2,truck\nanvil,2,truck\nletter,1,bike",
  );
  const rules = await openTab(page, "Rules");
  await (await openColumn(page, "km")).getByLabel("Role").selectOption("Ignored");
  await page.keyboard.press("Escape");
  const panel = await openColumn(page, "load");
  await panel.getByLabel("Type").selectOption("Ordinal");
  const values = panel.getByRole("listitem");
  await values.filter({ hasText: "letter" }).dragTo(values.first());
  await panel.getByRole("button", { name: "Move crate up" }).focus();
  for (let step = 0; step < 2; step++) await page.keyboard.press("Enter");
  await panel.getByRole("button", { name: "Move anvil down" }).click();
  await expect(values).toHaveText(["letter", "crate", "bale", "anvil"]);
  await panel.getByRole("switch", { name: "Thresholds" }).check();
  await expect(rules).toContainText(/load (<=|≤) crate/);
  await expectAccessible(page);
  await panel.getByRole("button", { name: "Reset" }).click();
  await expect(rules).toContainText("load = letter");
});

test("each kind of cuts shows on the histogram, and typed ones reach the rules", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "km,van\n0,bike\n12,bike\n45,bike\n150,truck\n200,truck\n300,truck");
  const rules = await openTab(page, "Rules");
  const panel = await openColumn(page, "km");
  const cuts = panel.getByRole("combobox", { name: "Cuts" });
  for (const [method, said] of [
    ["Equal width", "3 cuts"],
    ["Entropy (MDL)", "1 cut"],
    ["Equal frequency", "3 cuts"],
    ["Discernibility", "1 cut"],
  ]) {
    await cuts.selectOption(method);
    await expect(panel.getByRole("figure")).toContainText(said);
  }
  await cuts.selectOption("Typed");
  await panel.getByRole("textbox", { name: "At" }).fill("77");
  await page.keyboard.press("Enter");
  await expect(rules).toContainText("km > 77");
  await settled(page);
  await expectAccessible(page);
});

test("the decision column and the policy for missing cells can be changed", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "a,b,d\nx,p,yes\n,q,yes\nx,p,yes\ny,p,no\ny,q,no");
  const rules = await openTab(page, "Rules");
  await expect(rules).toContainText(/a (= \?|is missing)/);
  await chooseMenuItem(page, TABLE_MENU, "Fill missing cells");
  await settled(page);
  await expect(rules).not.toContainText(/a (= \?|is missing)/);
  await part(page, "table").getByLabel("Decision").selectOption("b");
  await expect(grid(page).getByRole("columnheader")).toHaveText([
    /Row/,
    /a nominal/,
    /b decision/,
    /d nominal/,
  ]);
});

test("a rule lights its rows, and the table can show them alone", async ({ page }) => {
  await openApp(page, "Zoo");
  await part(page, "results").getByText("feathers = yes").first().click();
  await page.getByRole("button", { name: "20 lit" }).click();
  await expect(grid(page)).toHaveAttribute("aria-rowcount", "21");
  await expect(cell(page, 0, 0)).toHaveText("chicken");
});

test("a long table and a wide one are drawn only where they are in view", async ({ page }) => {
  await openApp(page);
  for (const [rows, columns] of [
    [100_000, 4],
    [40, 800],
  ]) {
    const line = (text: (column: number) => string) =>
      Array.from({ length: columns }, (_, column) => text(column)).join();
    const body = Array.from({ length: rows }, (_, row) => line((column) => `v${(row + column) % 3}`));
    await pasteTable(page, [line((column) => `a rather long name ${column}`), ...body].join("\n"));
    await expect(grid(page)).toHaveAttribute("aria-rowcount", `${rows + 1}`);
    await cell(page, 0, 0).click();
    await page.keyboard.press("Control+End");
    await expect(cell(page, rows - 1, columns - 1)).toBeInViewport({ ratio: 0.9 });
    await expect(cell(page, rows - 1, columns - 1)).toHaveText(`v${(rows + columns - 2) % 3}`);
    expect(await grid(page).getByRole("gridcell").count()).toBeLessThan(300);
  }
});
