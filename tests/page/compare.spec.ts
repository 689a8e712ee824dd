import {
  choose,
  disclose,
  field,
  headline,
  openOn,
  press,
  runWhenAsked,
  saved,
  type,
} from "./results-support";
import { expect, expectAccessible, openApp, openTab, pasteTable, settled, test } from "./support";

test("every method decides the new case, and shows what its settings change", async ({ page }) => {
  const panel = await openOn(page, "hiring", "compare");
  await expect(headline(panel)).toHaveText(/^(All|\d+ of) 10 methods decide Reject\.$/);
  await expect(panel.locator(".methods .decision")).toHaveCount(10);
  await press(panel, /^LEM2/);
  const settings = panel.getByRole("table", { name: "LEM2 with other settings" });
  await expect(settings.getByRole("row", { name: /^As set \d+ (Accept|Reject)/ })).toBeVisible();
  await expect(
    settings.getByRole("row", { name: /^Minimum support 5 0 Accept \d+% sure no rule/ }),
  ).toBeVisible();
  await settled(page);
  await expectAccessible(page);
  await field(panel, "Experience").selectOption("High");
  await expect(headline(panel)).toHaveText(/10 methods decide Accept\.$/);
});

test("cross-validation scores the methods, and its matrix leads to the rows", async ({ page }) => {
  await runWhenAsked(page);
  const panel = await openOn(page, "zoo", "compare");
  await choose(panel, "Cross-validation");
  await expect(headline(panel)).toHaveText(
    /^No method is clearly best\. .* is right on 9\d\.\d% of unseen rows\.$/,
  );
  await expect(panel).toContainText("within chance of it");
  await expect(
    panel
      .getByRole("region", { name: "Scores by decision" })
      .getByRole("row", { name: /bird 20 [\d.]+% 100\.0%/ }),
  ).toBeVisible();
  await expect(panel.getByRole("row", { name: /^Baseline 40\.0%/ })).toBeVisible();
  await expect(panel).toContainText(/In the tree: precision 9\d/);
  await press(panel, "Strongest rules");
  await press(panel, "bird, decided as bird: 20 rows");
  await expect(panel.getByRole("region", { name: "bird, decided as bird" })).toContainText("chicken");
  await disclose(panel, "Methods and folds");
  await expectAccessible(page);
  expect(
    String(await saved(page, /^Export the scores$/, "CSV"))
      .trim()
      .split("\n"),
  ).toHaveLength(7);
  await type(panel, "Repeats", "2");
  await expect(panel).toContainText("in 10 folds, 2 times over");
  await field(panel, "Folds").selectOption("Leave one out");
  await expect(panel).toContainText("in 100 folds");
});

test("folds can come from a column", async ({ page }) => {
  await openApp(page);
  // The two parts contradict each other, so what is learned from one is always wrong on the other.
  const rows = ["sun,A,yes", "rain,A,no", "sun,B,no", "rain,B,yes"];
  await pasteTable(page, ["sky,fold,play", ...rows, ...rows].join("\n"));
  const panel = await openTab(page, "Compare");
  await disclose(panel, "Methods and folds");
  await field(panel, "Folds").selectOption("From a column");
  await press(panel, "Use it only for the folds");
  await expect(panel).toContainText("in 2 folds");
  await expect(panel.getByRole("row", { name: /^Strongest rules 0\.0%/ })).toBeVisible();
  await expect(headline(panel)).toHaveText(
    "No method is clearly better than always giving the commonest decision.",
  );
});

test("long work says what it would cost, waits to be asked for, and can be cancelled", async ({ page }) => {
  const noise = (row: number, column: number) =>
    Math.floor(Math.abs(Math.sin(row * 31 + column * 977)) * 1e6) % 4;
  const line = (row: number) => Array.from({ length: 21 }, (_, column) => "abcd"[noise(row, column)]).join();
  await openApp(page);
  await pasteTable(
    page,
    [
      Array.from({ length: 21 }, (_, column) => `c${column}`).join(),
      ...Array.from({ length: 4000 }, (_, row) => line(row)),
    ].join("\n"),
  );
  const panel = await openTab(page, "Compare");
  await disclose(panel, "Methods and folds");
  await field(panel, "Folds").selectOption("Leave one out");
  await expect(panel).toContainText("Cross-validating would take");
  await press(panel, "Run it");
  await expect(panel.getByRole("progressbar")).toBeVisible();
  await press(panel, "Cancel");
  await expect(panel).toContainText("Cancelled before the end");
  await expect(headline(await openTab(page, "Attributes"))).toContainText("c20");
});
