import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, settled } from "./support";

/** Opens an example on a tab, and returns the tab's panel. */
export async function openOn(page: Page, example: string, tab: string): Promise<Locator> {
  await page.goto(`./#example=${example}&tab=${tab}`);
  await settled(page);
  return page.getByRole("tabpanel");
}

export const headline = (panel: Locator) => panel.getByRole("heading", { level: 2 }).first();
export const press = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name }).first().click();
export const choose = (within: Locator, name: string) => within.getByRole("radio", { name }).check();
export const disclose = (within: Locator, summary: string) =>
  within.locator("summary", { hasText: summary }).click();
export const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });

export async function type(within: Locator, label: string, text: string): Promise<void> {
  await field(within, label).fill(text);
  await field(within, label).press("Enter");
}

/** Expects a table's body, given as one text for each row with `|` between the cells. */
export async function expectRows(table: Locator, rows: string[]): Promise<void> {
  const read = () =>
    table
      .locator("tbody tr")
      .evaluateAll((lines) =>
        lines.map((line) => Array.from(line.children, (cell) => cell.textContent?.trim()).join("|")),
      );
  await expect.poll(read).toEqual(rows);
}

/** Picks an item from a menu, and returns the file that it saves. */
export async function saved(page: Page, menu: string | RegExp, item: string): Promise<Buffer> {
  await page.getByRole("button", { name: menu }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: item }).first().click();
  return readFileSync(await (await download).path());
}

/** On a slow machine, unasked work stops and waits. This asks for it whenever that happens. */
export function runWhenAsked(page: Page): Promise<void> {
  return page.addLocatorHandler(page.getByRole("button", { name: "Run it" }), (button) => button.click());
}
