import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import {
  cell,
  editCell,
  expect,
  expectAccessible,
  hasShared,
  openApp,
  openTab,
  part,
  paste,
  pasteTable,
  settled,
  sharedText,
  test,
} from "./support";
import { button, concept, downloaded, expectCut, typeOutline } from "./tree-support";

const ruleLines = (page: Page, list = "Rules"): Locator =>
  page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
const showStrongest = (page: Page) => page.getByRole("radio", { name: "Strongest rules" }).check();
const slider = (page: Page, name: string) => page.getByRole("slider", { name, exact: true });

test("the second paper's example gives its cut and rules, and says why", async ({ page }) => {
  await openApp(page, "Level search");
  await expect(ruleLines(page)).toHaveText([
    "If A2 = 2 then 1 support 30 accuracy 100% coverage 100% strength 12",
    "If A2 = 1 then 2.1 support 10 accuracy 100% coverage 100% strength 4",
  ]);
  await expectCut(page, ["1", "2.1"]);

  await button(page, "Steps down the tree").click();
  const steps = page.getByRole("list", { name: "Steps of the search" }).getByRole("listitem");
  await expect(steps).toHaveText([
    /^1 stops.*Axiom 3.*1\.2 has no rule: rows 2 and 3 look the same/,
    /^2 goes down.*Axiom 1/,
  ]);
  await expectCut(page, ["1", "2"]);
  await expectAccessible(page);
  await button(page, "Next level").click();
  await expect(steps).toHaveText([/^2\.1 stops/]);
  await expectCut(page, ["1", "2.1"]);

  await button(page, "Levels").click();
  await expect(page.getByRole("region", { name: "Levels" }).getByRole("rowheader")).toHaveText([
    /Level 1/,
    /Level 2/,
    "Searched cut 1 and 2.1",
  ]);
  await editCell(page, 2, 3, "3");
  await expectCut(page, ["1.1", "1.2", "2.1"]);
});

test("a row shows its value reducts, and the weights and candidates decide the winner", async ({ page }) => {
  await openApp(page, "Level search");
  await cell(page, 0, 1).click();
  const card = page.getByRole("region", { name: "Value reducts" });
  await card.getByRole("combobox", { name: "Concept" }).selectOption("1.1");
  const winner = card.locator("[data-winner]");
  await expect(winner).toHaveText(
    "If A1 = 1 and A2 = 2 then 1.1 support 10 accuracy 100% coverage 50% strength 2.5",
  );
  await expect(card).toContainText("wins on strength: 2.5 against 2.");

  await button(page, "Learner").click();
  await page.getByRole("combobox", { name: "Candidates" }).selectOption("shortest");
  await expect(winner).toHaveText("If A3 = 2 then 1.1 support 10 accuracy 100% coverage 50% strength 2");
  await page.getByRole("combobox", { name: "Candidates" }).selectOption("all");
  await button(page, "Weights").click();
  await slider(page, "A3").fill("0.9");
  await expect(winner).toHaveText(/If A3 = 2 then 1.1 .* strength 9/);
  await settled(page);
  await expectAccessible(page);

  await page.getByRole("switch", { name: "Weights from the data" }).check();
  await expect(slider(page, "A3")).toBeDisabled();
  await expect(slider(page, "A3")).not.toHaveValue("0.9");
});

test("limits and siblings move the cut", async ({ page }) => {
  await openApp(page, "Level search");
  await button(page, "Steps down the tree").click();
  await page.getByRole("combobox", { name: "A child with no rule" }).selectOption("apart");
  await button(page, "Limits").click();
  await expect(concept(page, "1.1")).toHaveAccessibleName(/on the cut/);
  await slider(page, "Coverage to go down").fill("0.6");
  await expectCut(page, ["1", "2.1"]);
  await slider(page, "Minimum accuracy").fill("0.5");
  await expectCut(page, ["1.1", "1.2", "2.1"]);
});

test("rules are filtered, sorted, traced to their rows and exported whole", async ({ page }) => {
  await openApp(page, "Cars");
  await expect(ruleLines(page)).toHaveCount(16);
  expect(await page.getByRole("tabpanel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
  await page.getByRole("combobox", { name: "Sort the rules" }).selectOption("support");
  await expect(ruleLines(page).first()).toContainText("then truck support 60");
  await page.getByRole("searchbox", { name: "Filter the rules" }).fill("honda");
  await ruleLines(page).getByRole("button").click();
  await expect(ruleLines(page)).toContainText("Matches rows 100, 101");
  await expect(part(page, "table")).toContainText("9 lit");
  await settled(page);
  await expectAccessible(page);

  const { rules, fallback } = JSON.parse(String(await downloaded(page, "Export the rules", "JSON")));
  expect([rules.length, fallback.length]).toEqual([16, 8]);
  await page.getByRole("searchbox", { name: "Filter the rules" }).clear();
  await page.getByRole("radio", { name: "Fallback 8" }).check();
  await expect(ruleLines(page, "Fallback rules")).toHaveCount(8);
});

test("a rule's rows are lit only while it is open", async ({ page }) => {
  await openApp(page, "Cars");
  const first = ruleLines(page).first().getByRole("button").first();
  await first.click();
  await expect(part(page, "table")).toContainText("5 lit");
  await concept(page, "truck").click();
  await expect(part(page, "table")).toContainText("106 lit");
  await expect(first).toHaveAttribute("aria-expanded", "false");

  await first.click();
  await expect(part(page, "table")).toContainText("5 lit");
  await page.getByRole("searchbox", { name: "Filter the rules" }).fill("honda");
  await expect(part(page, "table")).not.toContainText("5 lit");
});

test("each learner drives the search, and Suggest sets the limits that it charts", async ({ page }) => {
  await openApp(page, "Zoo");
  await showStrongest(page);
  await button(page, "Learner").click();
  const found = new Set<string>();
  for (const method of ["lem2", "cn2", "aq", "strength"]) {
    await page.getByRole("combobox", { name: "Learner" }).selectOption(method);
    await settled(page);
    await expect(ruleLines(page).first()).toContainText("then mammal");
    found.add(String(await ruleLines(page).allTextContents()));
  }
  expect(found.size).toBeGreaterThan(2);

  await button(page, "Limits").click();
  await button(page, "Suggest").click();
  await expect(page.getByRole("img", { name: /^Suggested/ })).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Trade-off" }).locator(":checked")).toContainText(
    "(suggested)",
  );
  await settled(page);
  await expectAccessible(page);
});

test("the page gives the published numbers", async ({ page }) => {
  test.skip(!hasShared, "needs ../shared");
  const { levelSearchPaper, mpgLevelSearch } = JSON.parse(sharedText("expected.json"));
  await openApp(page, "Level search");
  const lines = levelSearchPaper.search.rules.map(
    ({ text, support, coverage, strength }: Record<string, string>) => {
      const sentence = text.replace("=", " = ").replace("->", "then");
      return `If ${sentence} support ${support} accuracy 100% coverage ${100 * Number(coverage)}% strength ${strength}`;
    },
  );
  await expect(ruleLines(page)).toHaveText(lines);
  await expectCut(page, levelSearchPaper.search.cut);

  const table = sharedText("data/mpg.csv")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const kept = [...mpgLevelSearch.conditions, "class"].map((name) => table[0].indexOf(name));
  // The published rules take the number of cylinders as a name.
  const named = (text: string) => text.replace(/^\d$/, "c$&");
  await pasteTable(page, table.map((cells) => kept.map((at) => named(cells[at]))).join("\n"));
  await typeOutline(page, sharedText("data/mpg.tree.txt"));
  await openTab(page, "Rules");
  await showStrongest(page);
  for (const [least, { cut, rules }] of Object.entries<{ cut: string[]; rules: number }>(
    mpgLevelSearch.byMinSupport,
  )) {
    await slider(page, "Minimum support").fill(least);
    await expectCut(page, cut);
    await expect(part(page, "results").getByRole("heading", { level: 2 })).toHaveText(
      new RegExp(`^${rules} rules`),
    );
  }
});

test("of thousands of rules only those in sight are drawn", async ({ page }) => {
  const parity = (row: number) => (row.toString(2).replaceAll("0", "").length % 2 ? "odd" : "even");
  const rows = Array.from({ length: 4096 }, (_, row) => [
    ...[0, 3, 6, 9].map((shift) => "pqrstuvw"[(row >> shift) & 7]),
    parity(row),
  ]);
  await openApp(page);
  await pasteTable(page, `a,b,c,d,parity\n${rows.join("\n")}`);
  const panel = await openTab(page, "Rules");
  await showStrongest(page);
  await expect(panel.getByRole("heading", { level: 2 })).toContainText("4,096 rules");
  await expect(async () => {
    await panel.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(panel.locator('[aria-posinset="4096"]')).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await ruleLines(page).count()).toBeLessThan(200);
});

test("rules that are just as strong fold under a rule", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "sky,road,weather\ngrey,wet,rain\ngrey,wet,rain\nblue,dry,sun\nblue,dry,sun");
  await openTab(page, "Rules");
  const rule = ruleLines(page).filter({ hasText: "If sky = grey then rain" });
  await expect(rule).not.toContainText("road");
  await rule.getByRole("button").click();
  await expect(rule).toContainText(/1 alternative is as strong.*If road = wet then rain/);
});

test("a search that ran out of work says so, and can be given more", async ({ page }) => {
  await openApp(page, "Glass");
  const download = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  const saved = JSON.parse(await readFile(await (await download).path(), "utf8"));
  await paste(page, JSON.stringify({ ...saved, rules: { effort: 1e-6 } }, null, 1));
  const warning = page.getByText("The search reached its work limit.");
  await expect(warning).toBeVisible();
  for (let presses = 0; presses < 12 && (await warning.isVisible()); presses++) {
    await button(page, "Search longer").click();
    await settled(page);
  }
  await expect(warning).toHaveCount(0);
});
