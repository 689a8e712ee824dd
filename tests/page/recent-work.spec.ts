import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { FRUIT } from "./hosting";
import { cell, chooseMenuItem, editCell, expect, openApp, pasteTable, settled, test } from "./support";

/** What release 0.1 wrote to a link and to the browser's storage. */
const version1 = JSON.parse(
  readFileSync(new URL("../web/fixtures/version-1.browser.json", import.meta.url), "utf8"),
);

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });
const status = (page: Page) => page.getByText("Saved in this browser");
const saved = (page: Page) => expect(status(page)).toBeVisible();
const entries = (page: Page) => page.locator(".recent > li > .recent-version b");

async function openFile(page: Page, name: string, text = FRUIT): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await chooseMenuItem(page, "Menu", "Open a file");
  await (await chooser).setFiles({ name: `${name}.csv`, mimeType: "text/csv", buffer: Buffer.from(text) });
  await expect(page.getByText(`Opened “${name}”`)).toBeVisible();
  await saved(page);
}

async function newTab(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await openApp(page);
  return page;
}

/** Puts entries on the shelf as release 0.1 did. */
function storeOld(page: Page, stored: Record<string, unknown>): Promise<unknown> {
  return page.evaluate(async (all) => {
    const request = indexedDB.open("roughcut");
    await new Promise((opened) => request.addEventListener("success", opened));
    const transaction = request.result.transaction("studies", "readwrite");
    for (const [key, value] of Object.entries(all)) transaction.objectStore("studies").put(value, key);
    await new Promise((done) => transaction.addEventListener("complete", done));
  }, stored);
}

test("a study has one entry, however often the page or its file is opened", async ({ page, context }) => {
  await openApp(page);
  await openFile(page, "A");
  await openFile(page, "B");
  await page.close();
  for (const text of ["one", "two", "three"]) {
    const visit = await newTab(context);
    await editCell(visit, 0, 1, text);
    await saved(visit);
    await visit.close();
  }
  const last = await newTab(context);
  await expect(cell(last, 0, 1)).toHaveText("three");
  for (const name of ["A", "B", "A", "B"]) await openFile(last, name);
  await chooseMenuItem(last, "Menu", "Recent work");
  await expect(entries(last)).toHaveText(["B", "A"]);
  await expect(last.locator(".recent summary")).toHaveText(["1 other version"]);
  await last.getByText("1 other version").click();
  await last.getByRole("button", { name: /^B/ }).nth(1).click();
  await expect(cell(last, 0, 1)).toHaveText("three");
});

test("the autosaves of version 1 open, and only the user deletes one", async ({ page, context }) => {
  await openApp(page);
  const [label, text] = Object.values<object>(version1.autosave);
  const older = Array.from({ length: 25 }, (_, at) => [
    [`label:${at}`, { ...label, slot: `${at}`, title: `Study ${at}`, savedAt: at }],
    [`text:${at}`, text],
  ]);
  await storeOld(page, { ...version1.autosave, ...Object.fromEntries(older.flat()) });
  const tab = await newTab(context);
  await expect(title(tab)).toHaveValue("Old fruit");
  await editCell(tab, 3, 1, "huge");
  await saved(tab);
  await chooseMenuItem(tab, "Menu", "Recent work");
  await expect(entries(tab)).toHaveCount(26);

  await tab.getByRole("button", { name: "Delete Old fruit" }).click();
  await tab.getByRole("button", { name: "Delete for good" }).click();
  await expect(entries(tab)).toHaveCount(25);
  await expect(status(tab)).toHaveCount(0);
});

test("a link of version 1 opens with its case", async ({ page }) => {
  await page.goto(`./${version1.fragment}`);
  await expect(title(page)).toHaveValue("Old fruit");
  await expect(page.getByRole("combobox", { name: "colour" })).toHaveValue("yellow");
});

test("undoing past an opened file keeps both studies", async ({ page }) => {
  await openApp(page);
  await editCell(page, 0, 0, "Ada");
  await openFile(page, "Fruit");
  await editCell(page, 0, 1, "one");
  await editCell(page, 1, 1, "two");
  for (let step = 0; step < 3; step++) await page.getByRole("button", { name: "Undo" }).click();
  await editCell(page, 1, 0, "Bo");
  await saved(page);
  await page.reload();
  await expect(cell(page, 1, 0)).toHaveText("Bo");
  await chooseMenuItem(page, "Menu", "Recent work");
  await expect(entries(page)).toHaveText(["Hiring", "Fruit"]);
  await page.getByRole("button", { name: /^Fruit/ }).click();
  await expect(cell(page, 0, 0)).toHaveText("red");
});

test("a tab that edited nothing reloads to its own study or example", async ({ page, context }) => {
  await openApp(page, "Flu");
  const maker = await newTab(context);
  await openFile(maker, "A");
  const reader = await newTab(context);
  await openFile(maker, "B");
  await Promise.all([page.reload(), reader.reload()]);
  await expect(title(reader)).toHaveValue("A");
  await expect(title(page)).toHaveValue(/Flu/);
});

test("a tab that is behind does not write over a closed tab's edits", async ({ page, context }) => {
  await openApp(page);
  await openFile(page, "A");
  await page.reload();
  await saved(page);
  const other = await newTab(context);
  await editCell(other, 0, 1, "theirs");
  await saved(other);
  await other.close();
  await expect(status(page)).toHaveCount(0);

  await editCell(page, 1, 1, "mine");
  await expect(page.getByText("Both versions are kept")).toBeVisible();
  await chooseMenuItem(page, "Menu", "Recent work");
  await page.getByText("1 other version").click();
  await page.getByRole("button", { name: /^A/ }).nth(1).click();
  await expect(cell(page, 0, 1)).toHaveText("theirs");
  await expect(cell(page, 1, 1)).toHaveText("large");
});

test("a changed case, and a link's choice of case, outlast a reload", async ({ page }) => {
  await page.goto(`./${version1.fragment.replace(/case=[^&]*&/, "")}`);
  const size = page.getByRole("combobox", { name: "size" });
  await size.selectOption("large");
  await saved(page);
  await page.reload();
  await expect(size).toHaveValue("large");

  await pasteTable(page, `${FRUIT}\nyellow,large,?`);
  await page.getByRole("tab", { name: "Ranking" }).click();
  await page.getByRole("button", { name: "Next case" }).click();
  await page.getByRole("button", { name: "Share" }).click();
  const link = page.getByRole("textbox", { name: "Text to share" });
  await expect(link).toHaveValue(/case=2/);
  const address = await link.inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  await editCell(page, 0, 1, "tiny");
  await saved(page);
  await page.reload();
  await expect(page.getByText("2 of 2")).toBeVisible();
});

test("text that is still being typed is not called saved, and outlasts a reload", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await openApp(page);
  await openFile(page, "A");
  await title(page).press("End");
  await page.keyboard.type("pples");
  await expect(status(page)).toHaveCount(0);
  await page.reload();
  await expect(title(page)).toHaveValue("Apples");
  await saved(page);
  await chooseMenuItem(page, "Menu", "Recent work");
  await expect(entries(page)).toHaveText(["Apples"]);
});

test("the browser is asked not to evict the storage, once there is work in it", async ({ page }) => {
  await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked > 0");
  await openApp(page, "Zoo");
  await settled(page);
  expect(await page.evaluate("asked")).toBe(0);
  await editCell(page, 0, 0, "Ada");
  await saved(page);
  expect(await page.evaluate("asked")).toBe(1);
});
