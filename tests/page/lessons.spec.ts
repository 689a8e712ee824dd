/** The lessons' figures and answers, against the engine. */

import type { Page } from "@playwright/test";
import type { RoughCutElement } from "../../web/src/embed/element";
import { answer, expect, siteFile, test } from "./hosting";
import { cell, chooseMenuItem, expectAccessible, settled } from "./support";

function exercises(page: Page) {
  const practice = page.locator("#practice");
  return {
    practice,
    async edit(row: number, column: number, text: string) {
      await practice.locator(cell(page, row, column)).dblclick();
      await practice.getByRole("grid").locator("input").fill(text);
      await page.keyboard.press("Enter");
    },
    reset: () => practice.getByRole("button", { name: "Reset" }).click(),
    scores: () =>
      practice.evaluate(async (element: RoughCutElement) =>
        (await element.rank()).cases.map(({ id, score }) => `${id} ${score.toFixed(3)}`),
      ),
    search: () =>
      practice.evaluate(async (element: RoughCutElement) => {
        const { cut, rules } = await element.levelSearch();
        const texts = rules.map(
          (rule) => `${rule.conditions.map(({ value }) => value).join("+")}: ${rule.decision}`,
        );
        return { cut: cut.join(" "), rules: texts };
      }),
  };
}

test("the ranking lesson opens from the app, and its numbers hold", async ({ page: app, site }) => {
  await app.goto(site.url);
  await settled(app);
  const opening = app.context().waitForEvent("page");
  await chooseMenuItem(app, "Menu", "Lessons");
  const page = await opening;
  const { practice, edit, reset, scores } = exercises(page);
  await practice.scrollIntoViewIfNeeded();
  await expect(answer(practice)).toContainText("sail");

  const rows = await page.locator("#measure tbody tr").allInnerTexts();
  expect(rows).toHaveLength(6);
  for (const [set, , written] of rows.map((row) => row.split("\t"))) {
    const [above, below = 1] = written.split("/").map(Number);
    const measure = practice.evaluate(
      async (element: RoughCutElement, names) => (await element.study()).measure(names),
      set.split(", "),
    );
    expect(await measure).toBeCloseTo(above / below);
  }
  expect(await scores()).toEqual(expect.arrayContaining(["Thu 0.786", "Tue 0.643", "Mon 1.000"]));
  await edit(7, 2, "gusty");
  expect((await scores()).slice(0, 4)).toEqual(["Thu 1.000", "Tue 1.000", "Fri 1.000", "Sun 0.786"]);
  await expect(answer(practice)).toContainText("stay");
  await reset();
  await edit(6, 4, "sail");
  expect(await scores()).toContain("Tue 0.500");
});

test("the rules lesson works from disk, and its answers hold", async ({ page }) => {
  await page.goto(siteFile("lessons/levels.html"));
  const { practice, edit, reset, search } = exercises(page);
  await practice.scrollIntoViewIfNeeded();
  const cut = "conifer oak maple beech";
  expect((await search()).cut).toBe(cut);
  await edit(1, 2, "smooth");
  expect(await search()).toMatchObject({
    cut: "pine spruce oak maple beech",
    rules: expect.arrayContaining(["scaly: pine", "needle+smooth: spruce"]),
  });
  await reset();
  await edit(0, 2, "ridged");
  expect((await search()).cut).toBe(cut);
  await reset();
  await practice.getByRole("slider", { name: "Minimum support" }).fill("3");
  expect((await search()).cut).toBe("conifer broadleaf");
  await reset();
  await practice.getByRole("button", { name: "Weights" }).click();
  await practice.getByRole("slider", { name: "Leaf" }).fill("0.5");
  expect(await search()).toEqual({
    cut,
    rules: ["scaly: conifer", "ridged+nut: oak", "wing: maple", "smooth+nut: beech"],
  });
});

for (const [name, colorScheme] of [
  ["choquet", "light"],
  ["levels", "dark"],
] as const) {
  test(`${name}.html fits a phone, and is accessible`, async ({ page, site }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site.url}lessons/${name}.html`);
    await page
      .locator("rough-cut")
      .first()
      .evaluate((element: RoughCutElement) => element.study().then(() => {}));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);
  });
}
