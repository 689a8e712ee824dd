import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { chooseMenuItem, expect, part, settled } from "./support";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A concept of the drawing or of the tray. */
export function concept(page: Page, name: string): Locator {
  return part(page, "tree").locator(`[data-concept=${JSON.stringify(name)}]`);
}

/** Checks the drawing as a screen reader has it: a line for each concept, indented by its level. The cut is left to `expectCut`. */
export async function expectDrawn(page: Page, lines: string[]): Promise<void> {
  const read = (items: Element[]) =>
    items.map(
      (item) => "  ".repeat(Number(item.ariaLevel) - 1) + item.ariaLabel?.replace(", on the cut", ""),
    );
  await expect.poll(() => page.getByRole("treeitem").evaluateAll(read)).toEqual(lines);
}

export async function expectCut(page: Page, names: string[]): Promise<void> {
  const read = (items: Element[]) => items.map((item) => item.getAttribute("data-concept")).sort();
  await expect
    .poll(() => page.getByRole("treeitem", { name: "on the cut" }).evaluateAll(read))
    .toEqual(names.toSorted());
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, name: string, parent: string): Promise<void> {
  await settled(page);
  const [from, to] = [await middleOf(concept(page, name)), await middleOf(concept(page, parent))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

export async function typeName(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("textbox", { name: "Name of the concept" })).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

/** Opens the tree, if it is flat and so shown as one line. */
export async function drawTree(page: Page): Promise<void> {
  await settled(page);
  const opener = part(page, "tree").getByRole("button", { name: "Draw a tree" });
  if (await opener.isVisible()) await opener.click();
}

export async function typeOutline(page: Page, text: string): Promise<void> {
  await drawTree(page);
  await button(page, "Outline").click();
  await page.getByRole("textbox", { name: "Outline" }).fill(text);
  await button(page, "Outline").click();
  await settled(page);
}

export async function downloaded(page: Page, menu: string, item: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await chooseMenuItem(page, menu, item);
  return readFile(await (await download).path());
}
