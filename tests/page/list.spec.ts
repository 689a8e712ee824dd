import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, openApp, part, pasteTable, settled, test } from "./support";
import { button } from "./tree-support";

/** Loans are refused for a debt above 50, and else for no job. */
const rows = Array.from({ length: 240 }, (_, row) => {
  const [debt, job, town] = [(row * 37) % 100, row % 4 ? "yes" : "no", ["Ayr", "Bath", "Cork"][row % 3]];
  const refused = debt > 50 || job === "no";
  return { debt, job, town, loan: refused ? "refuse" : "grant" };
});
const table = ["debt,job,town,loan", ...rows.map((row) => Object.values(row).join())].join("\n");

const lines = (page: Page): Locator => page.getByRole("list", { name: "Rules" }).locator("li > button");
const finding = (page: Page): Locator => part(page, "results").getByRole("heading", { level: 2 });
const field = (page: Page, name: string): Locator =>
  page.getByRole("group", { name: "Edit the rule" }).getByLabel(name, { exact: true }).first();

async function openList(page: Page): Promise<void> {
  await openApp(page);
  await pasteTable(page, table);
  await expect(finding(page)).toHaveText(/^\d rules decide “loan” from (debt and job|job and debt)\.$/);
}

test("a pasted table opens on a short list, tested on unseen rows, with the strongest rules a switch away", async ({
  page,
}) => {
  await openList(page);
  await expect(lines(page).last()).toContainText("Otherwise");
  await expect(lines(page).first()).toHaveText(/rows \d+ right \d+% unseen \d+%/);
  await expect(part(page, "results")).toContainText(/Right on (9\d|100)% of rows in cross-validation/);
  await expect(part(page, "results")).not.toContainText(/level|concept/i);
  await expect(page.getByRole("img", { name: /^Accuracy against length/ })).toBeVisible();
  await expectAccessible(page);

  for (const line of [lines(page).first(), lines(page).last()]) {
    await line.click();
    await expect(part(page, "table")).toContainText(
      `${(await line.textContent())?.match(/rows (\d+)/)?.[1]} lit`,
    );
    await expect(line).toHaveAttribute("aria-expanded", "true");
  }

  await page.getByRole("slider", { name: "Rules allowed" }).fill("1");
  await expect(lines(page)).toHaveText([/Always refuse/]);
  await page.getByRole("radio", { name: "Strongest rules" }).check();
  await expect(finding(page)).toContainText("cover");
});

test("a list is edited, undone, learned around, kept and exported as code", async ({ page }) => {
  await openList(page);
  const learned = await lines(page).count();

  await button(page, "Write a rule").click();
  await field(page, "Value").fill("9");
  const low = rows.filter(({ debt }) => debt <= 9);
  await expect(lines(page).first()).toContainText(new RegExp(`If debt ≤ 9 then .* rows ${low.length} `));
  await expect(part(page, "table")).toContainText(`${low.length} lit`);

  await field(page, "Column").selectOption("town");
  await field(page, "Value").selectOption("Cork");
  await field(page, "Decision").selectOption("refuse");
  const cork = rows.filter(({ town }) => town === "Cork");
  const right = Math.round((100 * cork.filter(({ loan }) => loan === "refuse").length) / cork.length);
  await expect(lines(page).first()).toHaveText(`1 If town = Cork then refuse pinned rows 80 right ${right}%`);
  await expect(finding(page)).toContainText(`Your ${learned + 1} rules are right on`);
  await expect(part(page, "results")).toContainText("not out of sample");
  await settled(page);
  await expectAccessible(page);

  await lines(page).first().focus();
  await page.keyboard.press("Alt+ArrowDown");
  await expect(lines(page).nth(1)).toContainText("Cork");
  await expect(lines(page).nth(1)).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(lines(page)).toHaveCount(learned);
  await page.keyboard.press("Control+z");
  await lines(page).nth(1).dragTo(lines(page).first());
  await expect(lines(page).first()).toContainText("Cork");

  await button(page, "Learn around the pinned rules").click();
  await expect(lines(page).first()).toHaveText(
    /If town = Cork then refuse pinned rows 80 right \d+% unseen \d+%/,
  );
  await page.reload();
  await expect(lines(page).first()).toContainText("If town = Cork then refuse pinned");

  await button(page, "Export the rules").click();
  await page.getByRole("menuitem", { name: "Code" }).click();
  const code = page.getByRole("textbox", { name: "Code" });
  await expect(code).toHaveValue(/^CASE\n.*\*\/\n {2}WHEN LOWER\(TRIM\("town"\)\) = 'cork'\s+THEN 'refuse'/s);
  const download = page.waitForEvent("download");
  await button(page, "Save").last().click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(await code.inputValue());
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(code).toHaveValue(/if in_town == "cork":\s+return "refuse"/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Discard my edits").click();
  await expect(lines(page)).toHaveCount(learned);
});
