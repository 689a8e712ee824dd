import type { Page } from "@playwright/test";
import { disclose, field, headline, press, saved } from "./results-support";
import { expect, expectAccessible, openApp, openTab, part, pasteTable, test } from "./support";

/** Loans are refused for a debt above 50, and else for no job. Row 6 has a debt of 85, and was granted by a slip. */
const rows = Array.from({ length: 240 }, (_, row) => {
  const [debt, job] = [(row * 37) % 100, row % 4 ? "yes" : "no"];
  const refused = (debt > 50 || job === "no") && row !== 5;
  return [debt, job, ["Ayr", "Bath", "Cork"][row % 3], refused ? "refuse" : "grant"];
});

async function openLoans(page: Page, tab: string) {
  await openApp(page);
  await pasteTable(page, ["debt,job,town,loan", ...rows, "80,yes,Ayr,?"].join("\n"));
  await openTab(page, tab);
  return page.getByRole("tabpanel");
}

test("an opened answer says what would have to change, with columns held fixed", async ({ page }) => {
  const panel = await openLoans(page, "Decisions");
  await field(panel, "Decide by").selectOption("list");
  await press(panel, /^Case 1 refuse.*If /);
  const changes = panel.getByRole("region", { name: "What would have to change" });
  await expect(changes).toContainText(/1 change would make it grant:\s*debt from 80 to 50/);
  await press(changes, "Try it");
  await expect(changes).toContainText(/grant >?\d+% sure/);
  await expectAccessible(page);
  await press(changes, "debt");
  await expect(changes).toContainText("No change to the other columns would do it.");
});

test("the ranking's case takes a change with one click", async ({ page }) => {
  const panel = await openLoans(page, "Ranking");
  await expect(headline(panel)).toContainText("refuse");
  await disclose(panel, "What would have to change?");
  await press(panel, "Try it");
  await expect(headline(panel)).toContainText("grant");
});

test("the rows to check start with the slip, are lit, and export", async ({ page }) => {
  const panel = await openLoans(page, "Rules");
  await disclose(panel, "Rows to check");
  const listed = panel.getByRole("region", { name: "Rows to check" }).getByRole("button", { name: /sure/ });
  await expect(listed.first()).toHaveText(/^row 6 is grant, but the others say refuse/i);
  await expect(part(page, "table")).toContainText(/\d+ lit/);
  await listed.first().click();
  await expect(
    panel
      .getByRole("region", { name: /^This row/ })
      .getByRole("row")
      .nth(1),
  ).toContainText("85");
  await expectAccessible(page);
  expect(String(await saved(page, "Export the rows to check", "CSV"))).toMatch(/reason\r?\n6,grant,refuse,/);
});
