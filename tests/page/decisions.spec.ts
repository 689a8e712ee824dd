import type { Locator, Page } from "@playwright/test";
import { disclose, field, headline, openOn, press, runWhenAsked, saved, type } from "./results-support";
import { editCell, expect, expectAccessible, openApp, openTab, pasteTable, test } from "./support";

async function decide(page: Page, panel: Locator, text: string) {
  await press(panel, /(Decide a|Change the) second table/);
  await page.getByRole("textbox", { name: "Cases to decide" }).fill(text);
  await page.getByRole("button", { name: "Decide", exact: true }).click();
}

test("the fleet's routes are rolled up the tree, and each answer leads to its rows", async ({ page }) => {
  const panel = await openOn(page, "fleet", "decisions");
  await expect(headline(panel)).toHaveText(
    /^Of 20 new cases, \d+ are (green and \d+ conventional|conventional and \d+ green)\.$/,
  );
  const green = panel.getByRole("region", { name: "Roll-up" }).getByRole("button", { name: /^green \d/ });
  const count = Number(await green.locator("b").textContent());
  await expect(green).toContainText(`${count * 5}%`);
  await green.click();
  await expect(panel.getByRole("listitem")).toHaveCount(count);
  await press(panel, /^Today \d+ electric van \d+% sure.*If .* then electric van/);
  await expect(panel.getByRole("region", { name: "What the rule matches" })).toContainText("electric van");
  await expectAccessible(page);

  const lines = String(await saved(page, "Export the decisions", "CSV"))
    .trim()
    .split("\n");
  expect(lines).toHaveLength(21);
  expect(lines[1]).toMatch(/^Today 1,.*,rules,"?If /);
  await field(panel, "Decide by").selectOption("Choquet integral");
  await expect(panel.getByRole("listitem").first()).toContainText("ranks best");
});

test("a second table is decided by its column names, and is kept like any other work", async ({ page }) => {
  const panel = await openOn(page, "hiring", "decisions");
  await expect(headline(panel)).toHaveText(/^The new case is decided as Reject, \d+% sure\.$/);
  await decide(page, panel, "colour\tsize\nred\tbig");
  await expect(panel.getByRole("alert")).toContainText("share no column");
  await decide(
    page,
    panel,
    "applicant\treference\tEXPERIENCE\tDiploma\nAda\tExcellent\tHigh\tMSC\nBo\tGood\tLow\tMCE",
  );
  await expect(panel.getByRole("listitem")).toHaveText([/Ada Accept.*x3/, /Bo Reject.*x6/]);
  await expect(panel).toContainText("no column named French");

  await press(panel, /^Ada/);
  await press(panel, "Open this case in Ranking");
  await expect(headline(panel)).toContainText("Accept, as for x3");
  await expect(field(panel, "Experience")).toHaveValue("High");
  await openTab(page, "Decisions");
  await expect(panel.getByRole("listitem")).toHaveCount(2);

  await press(panel, "Remove the second table");
  await expect(panel.getByRole("listitem")).toHaveCount(1);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(panel.getByRole("listitem")).toHaveCount(2);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await openTab(page, "Decisions");
  await expect(panel.getByRole("listitem")).toHaveText([/Ada Accept/, /Bo Reject/]);

  const text = page.getByRole("textbox", { name: "Cases to decide" });
  await press(panel, "Change the second table");
  await expect(text).toHaveValue(/^applicant\treference.*\nAda\tExcellent/);
  await text.fill("half typed");
  await page.keyboard.press("Escape");
  await press(panel, "Change the second table");
  await expect(text).toHaveValue("half typed");
});

test("with no new case, the tab says how to get some", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "sky,play\nsun,yes\nrain,no");
  const panel = await openTab(page, "Decisions");
  await expect(headline(panel)).toHaveText("There is no new case to decide yet.");
  await decide(page, panel, "sky\nrain\nrain");
  await expect(headline(panel)).toHaveText("All 2 new cases are decided as no.");
});

test("an edit of a new case in the table is decided anew", async ({ page }) => {
  const panel = await openOn(page, "hiring", "decisions");
  await editCell(page, 7, 2, "High");
  await expect(headline(panel)).toHaveText(/^The new case is decided as Accept, \d+% sure\.$/);
});

/** Loans: a high debt is bad four times in five, and a low one is never bad. */
const LOANS = [
  "debt,town,outcome",
  ...Array.from({ length: 200 }, (_, row) => {
    const debt = row % 4 === 0 ? "heavy" : "light";
    const town = `town ${"abcdefghijk"[row % 11]}`;
    return [debt, town, debt === "heavy" && row % 20 !== 0 ? "bad" : "good"].join();
  }),
].join("\n");

async function openLoans(page: Page, second: string): Promise<Locator> {
  await runWhenAsked(page);
  await openApp(page);
  await pasteTable(page, LOANS);
  await openTab(page, "Rules");
  const panel = await openTab(page, "Decisions");
  await decide(page, panel, second);
  return panel;
}

test("it follows the method that the user worked with, until one is picked", async ({ page }) => {
  const panel = await openLoans(page, "debt,town\nheavy,town a");
  const picked = field(panel, "Decide by").locator("option:checked");
  await expect(picked).toHaveText(/list, as in Rules$/);
  await expect(panel.getByRole("listitem")).toContainText(/bad \d\d% sure\s*If /);
  await openTab(page, "Ranking");
  await openTab(page, "Decisions");
  await expect(picked).toHaveText("Choquet integral, as in Ranking");
  await field(panel, "Decide by").selectOption("LEM2");
  await openTab(page, "Rules");
  await openTab(page, "Decisions");
  await expect(picked).toHaveText("LEM2");
});

test("unsure cases go to a person, and the slider says what that comes to", async ({ page }) => {
  const panel = await openLoans(page, "debt,town,count\nheavy,town a,2\nlight,town b,5");
  await disclose(panel, "Hand unsure cases");
  await expect(panel).toContainText("100% are answered, and 95% of those rightly");
  await field(panel, "Answer only when this sure").fill("0.95");
  await expect(panel).toContainText("75% are answered, and 100% of those rightly");
  await expect(headline(panel)).toHaveText("Of 7 new cases, 5 are good and 2 for a person to decide.");
  await press(panel, /^Ask a person 2/);
  await expect(panel.getByRole("listitem")).toHaveText([/Ask a person.*not sure enough/]);
  await expectAccessible(page);
});

test("a costly mistake changes the answer, which says why", async ({ page }) => {
  const panel = await openLoans(page, "debt,town\nheavy,town a");
  await expect(headline(panel)).toContainText("decided as bad");
  await disclose(panel, "Costs of mistakes");
  await type(panel, "Deciding bad when it is good", "20");
  await expect(headline(panel)).toContainText("decided as good");
  await expect(panel.getByRole("listitem")).toContainText("least expected cost");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(headline(panel)).toContainText("decided as bad");
});

test("a second table with its true decisions is scored", async ({ page }) => {
  const rows = ["heavy,bad", "heavy,good", "light,good", "light,good"].map((row) => `town a,${row}`);
  const panel = await openLoans(page, ["town,debt,outcome", ...rows].join("\n"));
  await expect(panel).toContainText("right on 75% of the 4 cases with a true decision");
  await expect(panel.getByRole("listitem").nth(1)).toContainText("really good");
  await disclose(panel, "Scores for each decision");
  await expect(panel.getByRole("row", { name: /bad 1 50\.0% 100\.0%/ })).toBeVisible();
});

test("a second table in another encoding is read once the user picks it", async ({ page }) => {
  const panel = await openOn(page, "hiring", "decisions");
  await press(panel, "Decide a second table");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  const buffer = Buffer.from("applicant,Experience\nZoë,High", "latin1");
  await (await chooser).setFiles({ name: "more.csv", mimeType: "text/csv", buffer });
  await page.getByRole("button", { name: "Western: “Zoë,High”" }).click();
  await expect(panel.getByRole("listitem")).toContainText("Zoë");
});
