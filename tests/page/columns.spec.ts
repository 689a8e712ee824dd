import type { Page } from "@playwright/test";
import {
  cell,
  editCell,
  expect,
  expectAccessible,
  openApp,
  part,
  paste,
  pasteTable,
  settled,
  test,
} from "./support";

const HOUSES = `Outcome\tprice\tsold\tsize\trooms\tbaths
won\t$1,200,000\t02/03/2024\tlarge\t5\t3
lost\t$95,000\t13/01/2024\tsmall\t2\t1
?\t$300,000\t01/02/2024\tmedium\t3\t2
won\t$250,000\t25/12/2023\tmedium\t4\t2
lost\t$110,000\t05/02/2024\tsmall\t2\t2`;

const grid = (page: Page) => page.getByRole("grid");
const header = (page: Page, name: string) => grid(page).getByRole("columnheader", { name });
const columnOf = (page: Page, column: number) =>
  grid(page).locator(`[role=gridcell][aria-colindex="${column + 2}"]`);

async function openColumn(page: Page, name: string, modifiers: "Shift"[] = []) {
  await header(page, name).click({ modifiers });
  return page.getByRole("dialog", { name: `Column ${name}` });
}

test.beforeEach(async ({ page }) => {
  await openApp(page);
  await pasteTable(page, HOUSES);
});

test("a renamed decision is still the decision after a reload", async ({ page }) => {
  await (await openColumn(page, "Outcome")).getByRole("textbox", { name: "Name" }).fill("Deal");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.reload();
  await expect(header(page, "Deal")).toContainText("decision");
});

test("money, day-first dates and ordered words sort as they are read", async ({ page }) => {
  for (const [name, column, cells] of [
    ["price", 1, ["$95,000", "$110,000", "$250,000", "$300,000", "$1,200,000"]],
    ["sold", 2, ["25/12/2023", "13/01/2024", "01/02/2024", "05/02/2024", "02/03/2024"]],
    ["size", 3, ["small", "small", "medium", "medium", "large"]],
  ] as const) {
    await (await openColumn(page, name)).getByRole("button", { name: "Sort ↑" }).click();
    await expect(columnOf(page, column)).toHaveText([...cells]);
  }
  await cell(page, 0, 0).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Delete the row" }).click();
  await expect(columnOf(page, 3)).toHaveText(["small", "medium", "medium", "large"]);
});

test("amounts with thousands paste as cells", async ({ page }) => {
  await cell(page, 0, 1).click();
  await paste(page, "$1,300,000\n$2,000,000\n$1,000,500");
  await expect(columnOf(page, 1)).toHaveText([
    "$1,300,000",
    "$2,000,000",
    "$1,000,500",
    "$250,000",
    "$110,000",
  ]);
});

test("text being typed in a cell is in a saved file, and outlasts a reload", async ({ page }) => {
  await cell(page, 0, 4).click();
  await page.keyboard.type("77");
  const download = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  const saved = await (await (await download).createReadStream()).toArray();
  expect(Buffer.concat(saved).toString()).toContain('"77"');
  await cell(page, 1, 4).click();
  await page.keyboard.type("88");
  await page.reload();
  await expect(cell(page, 1, 4)).toHaveText("88");
});

test("a faulty cell is named by the row's number in the grid, and the table can still be exported", async ({
  page,
}) => {
  await editCell(page, 3, 1, "soon");
  await expect(part(page, "table").getByRole("alert")).toContainText("Row 3 of “price”");
  await expect(grid(page).getByRole("rowheader")).toHaveText(["1", "2", "new", "3", "4"]);
  await part(page, "table")
    .getByRole("button", { name: /Export/ })
    .click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: /CSV/ }).first().click();
  const saved = await (await (await download).createReadStream()).toArray();
  expect(Buffer.concat(saved).toString()).toContain("soon");
});

test("direction is offered once the decision is ordered, and goes to many columns at once", async ({
  page,
}) => {
  await expect((await openColumn(page, "rooms")).getByLabel("Direction")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await (await openColumn(page, "Outcome")).getByRole("combobox", { name: "Order" }).selectOption("gain");
  await expect(header(page, "Outcome")).toContainText("ordered decision");
  await page.keyboard.press("Escape");
  await openColumn(page, "rooms");
  await page.keyboard.press("Escape");
  const panel = await openColumn(page, "baths", ["Shift"]);
  await expect(panel.getByLabel("Apply to")).toHaveValue("selected");
  await panel.getByLabel("Direction").selectOption("gain");
  await expect(grid(page).getByRole("columnheader", { name: "gain" })).toHaveCount(2);
  await panel.getByLabel("Apply to").selectOption("role");
  await expect(panel.getByLabel("Direction")).toHaveValue("mixed");
  await panel.getByRole("spinbutton", { name: "Weight" }).fill("2");
  await page.keyboard.press("Enter");
  await expect(grid(page).getByRole("columnheader", { name: "×2" })).toHaveCount(5);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await expect(grid(page).getByRole("columnheader", { name: "×2" })).toHaveCount(0);
});

test("a typo that was put in an order can be removed once no row has it", async ({ page }) => {
  await editCell(page, 1, 3, "smal");
  await part(page, "table").getByRole("button", { name: "Add to the end of the order" }).click();
  await editCell(page, 1, 3, "small");
  const panel = await openColumn(page, "size");
  await panel.getByRole("button", { name: "Remove smal" }).click();
  await expect(panel.getByRole("listitem")).toHaveText(["small", "medium", "large"]);
});

test("a flat tree is one line, and a table with no decision has none", async ({ page }) => {
  expect((await part(page, "tree").boundingBox())?.height).toBeLessThan(60);
  await part(page, "table").getByLabel("Decision").selectOption({ label: "None: rank the rows" });
  await expect(part(page, "tree")).toHaveCount(0);
  await expect(grid(page).getByRole("rowheader")).toHaveText(["1", "2", "3", "4", "5"]);
  await part(page, "table").getByLabel("Decision").selectOption("Outcome");
  await page.getByRole("button", { name: "Draw a tree" }).click();
  await expect(page.getByRole("treeitem")).toHaveCount(3);
});

test("on a phone on its side, the tree has room", async ({ page }) => {
  await page.setViewportSize({ width: 915, height: 356 });
  await page.getByRole("radio", { name: "Tree" }).check({ force: true });
  expect((await page.getByRole("tree").boundingBox())?.height).toBeGreaterThan(140);
});
