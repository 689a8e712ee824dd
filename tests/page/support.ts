import { existsSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** As Playwright's own, but a test also fails when the page throws. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

const sharedFolder = new URL("../../../shared/", import.meta.url);

/** Public tables may sit in ../shared. The tests that need them skip without it. */
export const hasShared = existsSync(new URL("expected.json", sharedFolder));
export const sharedText = (path: string) => readFileSync(new URL(path, sharedFolder), "utf8");

export const HOSTILE = "<img src=x onerror=alert(1)>";

export function part(page: Page, name: "table" | "tree" | "results"): Locator {
  return page.locator(`[data-part="${name}"]`);
}

/** Waits until the table is open and every result on screen is current. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator(".roughcut")).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** Opens the page, on the example with this title if one is given. */
export async function openApp(page: Page, example?: string): Promise<void> {
  await page.goto("./");
  if (example) await chooseMenuItem(page, "Examples", example);
  await settled(page);
}

export async function chooseMenuItem(page: Page, menu: string, item: string): Promise<void> {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.locator("[role^=menuitem]").filter({ hasText: item }).click();
}

/** Pastes a text into whatever has the focus. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", data);
    const event = new ClipboardEvent("paste", {
      clipboardData,
      bubbles: true,
      cancelable: true,
      composed: true,
    });
    document.activeElement?.dispatchEvent(event);
  }, text);
}

/** Pastes a whole table outside any input, and waits for its results. */
export async function pasteTable(page: Page, text: string): Promise<void> {
  await page.locator(".roughcut").focus();
  await paste(page, text);
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Pasted table");
  await settled(page);
}

/** Shows a tab of the results, and returns its panel. */
export async function openTab(page: Page, name: string): Promise<Locator> {
  await part(page, "results").getByRole("tab", { name, exact: true }).click();
  await settled(page);
  return page.getByRole("tabpanel", { name, exact: true });
}

/** A cell of the grid. Rows, as they are shown, and columns count from 0. */
export function cell(page: Page, row: number, column: number): Locator {
  return part(page, "table").locator(`[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 2}"]`);
}

export async function editCell(page: Page, row: number, column: number, text: string): Promise<void> {
  await cell(page, row, column).dblclick();
  await part(page, "table").getByRole("grid").locator("input").fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join("\n")}`)).toEqual([]);
}
