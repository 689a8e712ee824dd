import type { Page } from "@playwright/test";
import {
  cell,
  chooseMenuItem,
  editCell,
  expect,
  expectAccessible,
  openApp,
  pasteTable,
  settled,
  test,
} from "./support";

const saved = (page: Page) => expect(page.getByText("Saved in this browser")).toBeVisible();

test("loading an example is a step that can be undone", async ({ page }) => {
  await openApp(page);
  await editCell(page, 0, 0, "Ada");
  await chooseMenuItem(page, "Examples", "Zoo");
  await expect(cell(page, 0, 0)).toHaveText("aardvark");
  await page.keyboard.press("Control+z");
  await expect(cell(page, 0, 0)).toHaveText("Ada");
  await page.keyboard.press("Control+Shift+z");
  await expect(cell(page, 0, 0)).toHaveText("aardvark");
});

test("two tabs each get their own work back after a reload", async ({ page, context }) => {
  await openApp(page);
  await editCell(page, 0, 0, "first");
  await saved(page);
  const other = await context.newPage();
  await openApp(other);
  await expect(cell(other, 0, 0)).toHaveText("first");
  await editCell(other, 0, 0, "second");
  await saved(other);
  for (const [tab, text] of [
    [page, "first"],
    [other, "second"],
  ] as const) {
    await tab.reload();
    await expect(cell(tab, 0, 0)).toHaveText(text);
  }
});

test("a large table comes back after a reload", async ({ page }) => {
  await openApp(page);
  const rows = Array.from({ length: 30_000 }, (_, row) => `r${row},${row % 3},c${row % 3}`);
  await pasteTable(page, ["id,a,d", ...rows].join("\n"));
  await editCell(page, 1, 0, "edited");
  await saved(page);
  await page.reload();
  await expect(cell(page, 1, 0)).toHaveText("edited");
  await expect(page.getByText("30,000 rows").first()).toBeVisible();
});

test("work that an example replaced is under Recent work after a reload", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "sky,play\nsun,yes\nrain,no");
  await saved(page);
  await chooseMenuItem(page, "Examples", "Flu");
  await page.reload();
  await settled(page);
  await chooseMenuItem(page, "Menu", "Recent work");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Pasted table/ }).click();
  await expect(cell(page, 1, 0)).toHaveText("rain");
});

test("a saved file opens as it was", async ({ page }) => {
  await openApp(page, "Level search");
  await editCell(page, 0, 0, "mine");
  const download = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  expect((await download).suggestedFilename()).toBe("level-search.roughcut.json");
  const chooser = page.waitForEvent("filechooser");
  await chooseMenuItem(page, "Examples", "Hiring");
  await page.keyboard.press("Control+o");
  await (await chooser).setFiles(await (await download).path());
  await expect(cell(page, 0, 0)).toHaveText("mine");
  await expect(cell(page, -1, 2)).toContainText("×0.4");
});

test("full storage is reported, and the next change is saved once there is room", async ({ page }) => {
  await openApp(page);
  const put = await page.evaluateHandle(() => {
    const original = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    return original;
  });
  await editCell(page, 0, 0, "Ada");
  await expect(page.getByRole("status").filter({ hasText: "storage is full" })).toContainText(
    "Save to a file",
  );
  await expect(page.getByText("Not saved")).toBeVisible();
  await put.evaluate((original) => Object.assign(IDBObjectStore.prototype, { put: original }) && undefined);
  await editCell(page, 1, 0, "Bo");
  await saved(page);
  await expect(page.getByText("storage is full")).toHaveCount(0);
  await page.reload();
  await expect(cell(page, 0, 0)).toHaveText("Ada");
});

test("blocked storage is reported, and the page still works", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await openApp(page);
  await editCell(page, 7, 2, "High");
  await expect(page.getByText("This browser blocks storage here")).toBeVisible();
  await expect(page.getByRole("heading", { name: /The decision is/ })).toContainText("Accept");
});
