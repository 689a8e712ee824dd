import { choose, disclose, expectRows, field, headline, openOn, press, type } from "./results-support";
import { expect, expectAccessible, openApp, openTab, pasteTable, test } from "./support";

test("the diamonds have monotone rules, and an answer gives its bounds", async ({ page }) => {
  const panel = await openOn(page, "diamonds", "rules");
  await expect(headline(panel)).toHaveText(/^\d+ rules grade price, and a better case never gets less\.$/);
  await expect(panel.locator(".rule-text").first()).toHaveText(/^If carat ≥ .* then at least luxury/);
  await disclose(panel, "How these rules decide");
  await expect(panel).toContainText("chosen on rows held out from this table");
  await press(panel, "Settings");
  await type(panel, "Tolerance ε", "0");
  await expect(panel).toContainText("The tolerance ε is 0.");
  await openTab(page, "Decisions");
  await expect(panel).toContainText(/At least \w+, at most \w+\./);
});

test("the diamonds show their unions, contradictions, cones and reducts", async ({ page }) => {
  const panel = await openOn(page, "diamonds", "attributes");
  await expect(headline(panel)).toHaveText("335 of 359 rows are graded in line with all others.");
  await press(panel, "2 possibly at least luxury");
  await expect(panel.locator(".row-table tbody th")).toHaveCount(2);
  await expect(panel).toContainText("Removing 3 rows would clear 53% of them.");
  await expectAccessible(page);

  await press(panel, /^row 85/);
  await press(panel, "See its cones");
  await expect(headline(panel)).toContainText("row 85");
  await expect(panel).toContainText("On all conditions, 56 rows are at least as good (6 graded lower)");
  await field(panel, "Up").selectOption("colour");
  await expect(panel.getByRole("img", { name: /^colour against carat/ })).toBeVisible();
  await panel.locator(".dot").last().click();
  await expect(headline(panel)).not.toContainText("row 85");
  await expectAccessible(page);

  await choose(panel, "Reducts");
  await expect(headline(panel)).toHaveText("All 4 conditions are needed.");
  await type(panel, "Tolerance ε", "0.3");
  await expect(headline(panel)).toHaveText("3 of the 4 conditions give the quality of them all.");
});

test("one click orders a decision of numbers and proposes the directions", async ({ page }) => {
  const rows = Array.from({ length: 60 }, (_, at) => {
    const [size, age] = [at % 12, (at * 7) % 5];
    return [size, age, Math.floor((size + 8 - 2 * age) / 7)];
  });
  await openApp(page);
  await pasteTable(page, ["size,age,outcome", ...rows].join("\n"));
  await openTab(page, "Attributes");
  const panel = page.getByRole("tabpanel");
  await expect(panel.getByRole("radio", { name: "Blocks" })).toBeVisible();
  await expect(panel.getByRole("radio", { name: "Dominance" })).toHaveCount(0);

  await page.getByRole("button", { name: "Order them and propose directions" }).click();
  await expect(headline(panel)).toHaveText("All 60 rows are graded in line with all others.");
  await expect(panel).toContainText("Gains: size. Costs: age.");
  await expectRows(panel.getByRole("region", { name: "Approximations of the unions" }), [
    "at least 2|12|12|0|12|",
    "at least 1|44|44|0|44|",
    "at most 0|16|16|0|16|",
    "at most 1|48|48|0|48|",
  ]);
  await expect(page.getByRole("button", { name: /propose directions/i })).toHaveCount(0);
});
