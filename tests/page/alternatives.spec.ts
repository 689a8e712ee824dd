import type { Locator, Page } from "@playwright/test";
import { disclose, field, headline, press, type } from "./results-support";
import {
  cell,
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

const SUPPLIERS = `supplier,price,days,quality
Alpha,5200,12,7
Beta,4800,20,6
Gamma,6100,7,9
Delta,5500,14,8
Epsilon,9900,30,8
Zeta,4500,25,4`;

const ids = (panel: Locator) => panel.locator(".bar-id");
const row = (panel: Locator, id: string) => panel.locator(".bar-row", { hasText: id });
const stated = (panel: Locator) => panel.locator(".statement");

async function pasted(page: Page, table: string): Promise<Locator> {
  await openApp(page);
  await pasteTable(page, table);
  return part(page, "results");
}

async function example(page: Page, id: string): Promise<Locator> {
  await page.goto(`./#example=${id}`);
  await settled(page);
  return part(page, "results");
}

async function addPreference(page: Page, kind: string, first: string, second: string): Promise<void> {
  await page.getByRole("button", { name: "Add a preference" }).click();
  const form = page.locator(".statement-form");
  await form.getByRole("radio", { name: kind }).check();
  await form.getByRole("combobox").first().selectOption({ label: first });
  await form.getByRole("combobox").last().selectOption({ label: second });
  await press(form, "Add");
  await page.keyboard.press("Escape");
}

test("pasted suppliers rank at once, and follow a row that is dragged", async ({ page }) => {
  const panel = await pasted(page, SUPPLIERS);
  await expect(ids(panel)).toHaveText(["Gamma", "Delta", "Alpha", "Beta", "Zeta", "Epsilon"]);
  await expect(row(panel, "Epsilon")).toContainText("dominated");
  await expect(panel.getByRole("tab")).toHaveCount(0);
  await expect(part(page, "tree")).toHaveCount(0);

  await row(panel, "Alpha").dragTo(row(panel, "Gamma"));
  await expect(headline(panel)).toContainText("The best is Alpha");
  await expect(stated(panel)).toHaveText(["Alpha is better than Gamma"]);
  await expect(panel.getByRole("img", { name: /^importance\. price/ })).toBeVisible();
  await disclose(panel, "How firm");
  await expect(panel.getByRole("button", { name: /^Alpha takes place 1/ })).toBeVisible();
  await expectAccessible(page);

  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await expect(headline(panel)).toContainText("The best is Alpha");
  await press(panel, /^Remove/);
  await expect(headline(panel)).toContainText("The best is Gamma");
});

test("the Decision list takes a table's decision away, and gives it back", async ({ page }) => {
  const panel = await pasted(page, "name,price,quality,decision\nAyr,90,5,yes\nRye,20,4,no\nEly,70,1,no");
  await expect(panel.getByRole("tab")).toHaveCount(5);
  await field(part(page, "table"), "Decision").selectOption("None: rank the rows");
  await expect(ids(panel)).toHaveText(["Rye", "Ayr", "Ely"]);
  await expect(panel).toContainText(/Left out.*: decision\./);
  await field(part(page, "table"), "Decision").selectOption("decision");
  await expect(panel.getByRole("tab")).toHaveCount(5);
});

test("the keyboard moves a row, and keeps hold of it", async ({ page }) => {
  const panel = await pasted(page, SUPPLIERS);
  await panel.getByRole("button", { name: /^Move Alpha/ }).focus();
  await page.keyboard.press("ArrowUp");
  await expect(ids(panel).nth(1)).toHaveText("Alpha");
  await page.keyboard.press("ArrowUp");
  await expect(ids(panel).first()).toHaveText("Alpha");
  await expect(stated(panel)).toHaveText(["Alpha is better than Delta", "Alpha is better than Gamma"]);
  await page.keyboard.press("ArrowDown");
  await expect(ids(panel).first()).toHaveText("Gamma");
  await expect(stated(panel)).toHaveCount(2);
});

test("it says when no weighted mean could do, and what conflicts", async ({ page }) => {
  const panel = await pasted(page, "name,speed,comfort\nLeft,90,10\nRight,10,90\nMiddle,42,42");
  await addPreference(page, "Two rows", "Middle", "Left");
  await addPreference(page, "Two rows", "Middle", "Right");
  await expect(panel).toContainText("No weighted mean could give these preferences");
  await expect(panel).toContainText("speed and comfort reinforce each other");
  await addPreference(page, "Two rows", "Left", "Right");
  await addPreference(page, "Two criteria", "comfort", "speed");
  await expect(panel).toContainText(
    "“Left is better than Right” and “comfort matters more than speed” together",
  );
  await expect(ids(panel)).toHaveText(["Middle", "Left", "Right"]);
});

test("a criterion's direction and the textbook methods' weights can be changed", async ({ page }) => {
  const panel = await pasted(page, SUPPLIERS);
  await field(panel, "Score by").selectOption("TOPSIS");
  await type(panel, "price: weight", "100");
  await expect(headline(panel)).toContainText("The best is Zeta");
  await press(panel, "lower price");
  await expect(headline(panel)).toContainText("The best is Epsilon");
  await disclose(panel, "other methods");
  await expect(panel.getByRole("table", { name: "Places by method" })).toContainText("OWA");
});

test("Grabisch's students rank under a typed capacity, which only the integrals check", async ({ page }) => {
  const panel = await example(page, "students");
  await expect(ids(panel)).toHaveText(["C", "A", "B"]);
  await expect(panel.locator(".bar-score")).toHaveText(["14.9", "13.9", "13.6"]);
  await press(panel, /^2 A/);
  await expect(panel.locator(".formula")).toHaveText("score=(1−0.5)×10+(0.5−0.45)×16+(0.45−0)×18=13.9");
  await expectAccessible(page);
  await type(panel, "Maths + Physics", "0,9");
  await expect(headline(panel)).toHaveText("The best is A, with a score of 16.3.");
  await type(panel, "Maths + Physics", "0.2");
  await expect(panel.getByRole("alert")).toContainText(/not monotone.*\{Maths, Physics\}/);
  await field(panel, "Score by").selectOption("Weighted mean");
  await expect(headline(panel)).toHaveText("The best are A and C, with a score of 14.667.");
});

test("a row that is added to the students is ranked", async ({ page }) => {
  const panel = await example(page, "students");
  await cell(page, 2, 0).click();
  await paste(page, "C\t14\t15\t15\nD\t20\t20\t20");
  await expect(headline(panel)).toHaveText("The best is D, with a score of 20.");
});

test("the Sugeno integral's formula is true as printed, and its picture stays in its frame", async ({
  page,
}) => {
  const panel = await example(page, "students");
  await field(panel, "Score by").selectOption("Sugeno, typed capacity");
  await press(panel, /^1 C/);
  await expect(panel.locator(".formula")).toHaveText("score=(1∧0.5)∨(0.9∧0.625)∨(0.3∧0.625)=0.625");
  await expect(panel).toContainText("Put back, the score is 15.");
  const [frame, square] = await Promise.all(
    [".frame", ".square"].map((shape) => panel.locator(`.staircase ${shape}`).boundingBox()),
  );
  expect(square?.height).toBeLessThan(frame?.height ?? 0);
});

test("negative scores have bars", async ({ page }) => {
  const panel = await pasted(page, "name,margin,growth\nAyr,-8,-9\nRye,-2,-3\nEly,-5,-7");
  await expect(panel.locator(".bar-score")).toHaveText(["−2.5", "−6", "−8.5"]);
  const widths = await panel
    .locator(".bar-track > span")
    .evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  expect(widths[2]).toBeGreaterThan(0);
});

test("a graded table shows the score that was fitted to it", async ({ page }) => {
  const rows = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]);
  const grades = ["low", "medium", "high"];
  const lines = rows.map(([income, debt]) => [
    income,
    debt,
    grades[Math.floor(Math.min(income, 9 - debt) / 4)],
  ]);
  const panel = await pasted(page, `income,debt,grade\n${lines.join("\n")}`);
  await openTab(page, "Ranking");
  await disclose(panel, "A score fitted to the grades");
  await expect(panel).toContainText("Lower is better for debt");
  await expect(panel).toContainText("income and debt reinforce each other");
  await expect(panel.getByRole("table", { name: "Borders between the grades" })).toContainText(
    /lowup to 0\.\d+mediumabove/,
  );
});
