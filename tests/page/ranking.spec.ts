import type { Locator } from "@playwright/test";
import { choose, disclose, expectRows, field, headline, openOn, press, type } from "./results-support";
import { cell, expect, expectAccessible, hasShared, openApp, pasteTable, sharedText, test } from "./support";

const ids = (panel: Locator) => panel.locator(".bar-id");
const scores = (panel: Locator) => panel.locator(".bar-score");

test("the first paper's table, pasted, gives the expected numbers", async ({ page }) => {
  test.skip(!hasShared);
  const paper = JSON.parse(sharedText("expected.json")).choquetPaper;
  const order: number[] = paper.ranking.split(" ").map((id: string) => Number(id.slice(1)));
  await openApp(page);
  await pasteTable(page, [...paper.table, `${paper.newCase},?`].join("\n"));
  const panel = page.getByRole("tabpanel");
  await expect(headline(panel)).toContainText(`The decision is ${paper.decision},`);
  await expect(ids(panel)).toHaveText(order.map((row) => `row ${row}`));
  await expect(scores(panel)).toHaveText(order.map((row) => paper.scores[row - 1].toFixed(4)));

  await press(panel, /^4 row 2/);
  await press(panel, "Try this row's values");
  const against = paper.scoresAgainstRow2.toSorted((a: number, b: number) => b - a);
  await expect(scores(panel)).toHaveText(against.map((score: number) => score.toFixed(4)));

  await page.getByRole("tab", { name: "Attributes" }).click();
  await choose(panel, "Importance");
  for (const [set, value] of Object.entries<number>(paper.measure)) {
    const name = `μ of ${set ? `{${set.replaceAll(" ", ", ")}}` : "∅"} is ${Number(value.toFixed(4))}`;
    await expect(panel.getByRole("button", { name, exact: true })).toBeVisible();
  }
  for (const [at, value] of paper.shapley.entries()) {
    await expect(panel.getByRole("img")).toHaveAccessibleName(new RegExp(`a${at + 1}: ${value.toFixed(4)}`));
  }
});

test("an opened row shows its steps, its staircase and its sum", async ({ page }) => {
  const panel = await openOn(page, "hiring", "ranking");
  await expect(headline(panel)).toHaveText("The decision is Reject, as for x6, the closest past case.");
  await expect(panel).toContainText(/Right on \d+% of rows in 7-fold cross-validation/);
  await expect(panel.locator("[data-tie] .bar-id")).toHaveText(["x3", "x2", "x4", "x7"]);

  await press(panel, /^1 x6/);
  await expectRows(panel.getByRole("table", { name: "Steps of the score" }), [
    "Reference|Excellent|Good|2|0.3333|1",
    "French|No|Yes|1|0.5|0.7143",
    "Diploma|MCE|MCE|0|1|0.4286",
    "Experience|Low|Low|0|1|0.2857",
  ]);
  await expect(panel.locator(".formula")).toHaveText(
    "score=(1−0.7143)×0.3333+(0.7143−0.4286)×0.5+(0.4286−0.2857)×1+(0.2857−0)×1=0.6667",
  );
  await expect(panel.locator(".staircase")).toContainText("French 0.1429");

  await disclose(panel, "side by side");
  await expect(panel.getByRole("region", { name: "Matching degrees" })).toContainText(
    "x40.33330.510.33330.381",
  );
  await choose(panel, "Order");
  await expect(panel.getByRole("region", { name: "Order" })).toContainText(
    "x4DiplomaReferenceExperienceFrench",
  );
  await choose(panel, "Chain of μ");
  await expect(panel.getByRole("region", { name: "Chain of μ" })).toContainText("x510.85710.71430.2857");
  await press(panel, "Settings");
  await expectAccessible(page);
});

test("changing the new case reorders the rows, edits the table and can be undone", async ({ page }) => {
  const panel = await openOn(page, "hiring", "ranking");
  await field(panel, "Experience").selectOption("High");
  await expect(headline(panel)).toContainText("Accept");
  await expect(ids(panel).first()).toHaveText("x3");
  await expect(cell(page, 7, 2)).toHaveText("High");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(ids(panel).first()).toHaveText("x6");
});

test("a table with no new case decides a past row from the others, which can be changed and kept", async ({
  page,
}) => {
  await openApp(page);
  await pasteTable(page, "length,kind\n1.5,short\n2.5,short\n40.5,long\n52.5,long");
  const panel = page.getByRole("tabpanel");
  await page.getByRole("tab", { name: "Ranking" }).click();
  await expect(headline(panel)).toContainText("For row 1, the decision is short, as for row 2");
  await expect(panel).toContainText("It really was short");
  await expect(ids(panel)).toHaveText(["row 2", "row 3", "row 4"]);
  await press(panel, /^1 row 2/);
  await expect(panel.locator(".steps")).toContainText(/\|1.5 − 2.5\| \/ 42.\d+ = 0.02/);
  await press(panel, "Previous case");
  await expect(headline(panel)).toContainText("For row 4, the decision is long, as for row 3");
  await type(panel, "length", "many");
  await expect(panel.getByRole("alert")).toContainText("not a number");
  await type(panel, "length", "41");
  await expect(ids(panel).first()).toHaveText("row 3");
  await field(panel, "Slide length").press("End");
  await expect(ids(panel).first()).toHaveText("row 4");
  await press(panel, "Add to the table");
  await expect(cell(page, 4, 0)).toHaveText("52.5");
  await expect(panel).not.toContainText("not in the table");
});

test("a tied vote names its decisions and the concept that they share", async ({ page }) => {
  await openApp(page);
  await pasteTable(
    page,
    "load,wet,vehicle\nheavy,yes,Truck > Tanker\nheavy,no,Truck > Tipper\nlight,no,Van\nheavy,?,?\nlight,no,?",
  );
  const panel = page.getByRole("tabpanel");
  await expect(headline(panel)).toHaveText(/The vote is tied between .*Tanker and .*Tipper/);
  await expect(panel).toContainText(/The best rows agree on Truck; .*Tanker or .*Tipper is open/);
  await expect(panel.locator(".bar-place")).toHaveText(["=1", "=1", /\d/]);
  await press(panel, "Next case");
  await expect(headline(panel)).toContainText("Van");
});

test("settings change the ranking, and the page says which is in force", async ({ page }) => {
  const panel = await openOn(page, "hiring", "ranking");
  await press(panel, "Settings");
  await field(panel, "Aggregate").selectOption("Closest cases by weighted average");
  await expect(scores(panel).first()).toHaveText("0.7083");
  await field(panel, "Aggregate").selectOption("Sugeno integral");
  await press(panel, /^1 x6/);
  await expect(panel.locator(".formula")).toContainText("∨(0.7143∧0.5)");
  await field(panel, "Aggregate").selectOption("Choquet integral");
  await type(panel, "Voters", "3");
  await expect(headline(panel)).toContainText("2 of the 3 closest");
  await field(panel, "Measure").selectOption("Typed by hand");
  await expect(field(panel.getByRole("region", { name: "Capacity" }), "Experience + Reference")).toHaveValue(
    "0.71",
  );
  await expect(panel).toContainText("As in the paper, but with a measure typed by hand and 3 voters.");
  await panel.getByRole("switch", { name: "As in the paper" }).uncheck();
  await expect(panel).toContainText("Fitted to this table");
  await expect(panel.getByText(/Right on/)).toHaveCount(1);
});

test("a real table is fitted unasked, and shows both sides and its weights", async ({ page }) => {
  const rows = Array.from({ length: 80 }, (_, at) => {
    const decision = at < 40 === at % 7 > 0 ? "sold" : "unsold";
    return `$${100 + at * 5},000\t${1 + ((at * 3) % 4)}\t${decision}`;
  });
  await openApp(page);
  await pasteTable(page, ["price\trooms\toutcome", ...rows, "$250,000\t2\t?"].join("\n"));
  const panel = page.getByRole("tabpanel");
  await expect(headline(panel)).toHaveText(/The decision is sold, \d+% sure/);
  await expect(panel.getByRole("switch", { name: "As in the paper" })).not.toBeChecked();
  const sides = panel.getByRole("table", { name: "For and against" });
  await expect(sides.getByRole("rowheader")).toHaveText(["sold", "unsold"]);
  await sides.getByRole("button", { name: /^row/ }).last().click();
  await expect(panel.locator(".steps thead")).toContainText("Weight");
  await expectAccessible(page);

  await field(panel, "Slide price").press("ArrowRight");
  await expect(field(panel, "price")).toHaveValue("$255,000");
  await type(panel, "rooms", "9");
  await expect(panel.locator(".steps")).toContainText("rooms9");
  await panel.getByRole("switch", { name: "As in the paper" }).check();
  await expect(panel).toContainText("As in the paper: the measure comes from the dependency γ");
});

test("a row selected in the table is explained, however low it ranks", async ({ page }) => {
  const panel = await openOn(page, "zoo", "ranking");
  await cell(page, 2, 1).click();
  await expect(panel).toContainText("How the selected row scores: bass");
  await expect(panel.locator(".steps tbody tr").first()).toContainText("legs");
});

test("mushroom ranks at once, joins exact matches and measures its accuracy on a sample", async ({
  page,
}) => {
  test.skip(!hasShared);
  await openApp(page);
  await pasteTable(page, sharedText("data/mushroom.csv"));
  const panel = page.getByRole("tabpanel");
  await page.getByRole("tab", { name: "Ranking" }).click();
  await expect(panel).toContainText("The best 12 of 8,123 rows");
  await press(panel, /^1 row/);
  await press(panel, "20 exact matches");
  await expect(panel.locator(".steps tbody tr")).toHaveCount(21);
  await press(panel, "Show more");
  await expect(ids(panel)).toHaveCount(48);
  await expect(panel).toContainText(/Right on 100% of [\d,]+ sampled rows/);
});

test("conditions that decide no row lead to the fitted ranking, not to another try", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "sky,play\nsun,yes\nsun,yes\nsun,no\nrain,yes\nrain,no\nsun,?");
  const panel = page.getByRole("tabpanel");
  await expect(panel.getByRole("alert").getByRole("button")).toHaveText(["Fit the ranking to the table"]);
  await press(panel, "Fit the ranking to the table");
  await expect(headline(panel)).toContainText("The decision is yes");
});

test("a full score for a row that differs is explained", async ({ page }) => {
  const panel = await openOn(page, "fleet", "ranking");
  await expect(scores(panel).filter({ hasText: "1.0000" })).toHaveCount(2);
  await expect(panel).not.toContainText("still scores 1");
  await press(panel, "Settings");
  await field(panel, "Measure").selectOption("Dependency γ");
  await expect(panel).toContainText("still scores 1");
});
