/** Each figure in a lesson's text is marked `data-figure`, and is held here against the lesson's own embeds. */

import type { Locator, Page } from "@playwright/test";
import { formatList, formatNumber, formatSet, printedPhrases, ruleSentence } from "../../dist/node.js";
import type { RoughCutElement } from "../../web/src/embed/element";
import { answer, expect, siteFile, test } from "./hosting";
import { cell, chooseMenuItem, expectAccessible, settled } from "./support";

function fraction(value: number): string {
  let parts = 1;
  while (Math.abs(value * parts - Math.round(value * parts)) > 1e-9 && parts < 1000) parts++;
  return parts === 1 ? `${Math.round(value)}` : `${Math.round(value * parts)}/${parts}`;
}

function figures(page: Page): Promise<Record<string, string>> {
  return page
    .locator("[data-figure]")
    .evaluateAll((all) =>
      Object.fromEntries(all.map((one) => [one.dataset.figure, one.textContent.replace(/\s+/g, " ")])),
    );
}

const tableRows = async (table: Locator) =>
  (await table.locator("tbody tr").allInnerTexts()).map((row) => row.split("\t"));

/** One of a lesson's embeds, scrolled into view. */
async function embed(page: Page, id: string) {
  const element = page.locator(`#${id}`);
  await element.scrollIntoViewIfNeeded();
  return {
    element,
    /** Calls a method of its study. */
    ask: (method: string, ...given: unknown[]) =>
      element.evaluate(
        async (own: RoughCutElement, [name, rest]) => (await own.study())[name](...rest),
        [method, given],
      ),
    rank: () => element.evaluate((own: RoughCutElement) => own.rank()),
    search: () => element.evaluate((own: RoughCutElement) => own.levelSearch()),
    async edit(row: number, column: number, text: string) {
      await element.locator(cell(page, row, column)).dblclick();
      await element.getByRole("grid").locator("input").fill(text);
      await page.keyboard.press("Enter");
    },
    reset: () => element.getByRole("button", { name: "Reset" }).first().click(),
    /** The score that it shows for a row. */
    score: (name: string) => element.locator(".bar-row", { hasText: name }).locator(".bar-score"),
  };
}

const named = (letter: string) => (rows: number[]) => rows.toSorted().map((row) => `${letter}${row + 1}`);

test("rough sets: the figures hold", async ({ page }) => {
  await page.goto(siteFile("lessons/rough-sets.html"));
  const { element, ask } = await embed(page, "blocks");
  const loaves = named("b");
  const [two, all] = [
    ["Flour", "Yeast"],
    ["Flour", "Yeast", "Kitchen", "Proof"],
  ];
  const { blocks, dependency } = await ask("blocks", two);
  const [{ lower, boundary, accuracy }] = await ask("approximations", two, { concepts: ["risen"] });
  const { reducts, core } = await ask("reducts");
  const entries = (await ask("discernibility", all)).pairs.filter(({ inConflict }) => !inConflict);
  const lists: string[][] = entries.map(({ attributes }) => attributes);
  const clauses = lists
    .filter(
      (list) =>
        !lists.some((other) => other.length < list.length && other.every((name) => list.includes(name))),
    )
    .sort((a, b) => a.length - b.length)
    .map((list) => (list.length > 1 ? `(${list.join(" ∨ ")})` : list[0]));

  expect(await figures(page)).toEqual({
    "block-count": `${blocks.length}`,
    "blocks-found": blocks
      .map(({ rows }) => formatSet(loaves(rows)))
      .sort()
      .join(", "),
    lower: formatSet(loaves(lower)),
    upper: formatSet(loaves([...lower, ...boundary])),
    boundary: formatSet(loaves(boundary)),
    accuracy: fraction(accuracy),
    "gamma-two": fraction(dependency),
    "gamma-all": fraction(await ask("dependency", all)),
    twins: formatList(loaves((await ask("blocks", all, { conflicts: true })).blocks[0].rows)),
    function: [...new Set(clauses)].join(" ∧ "),
    "reducts-found": reducts.map(formatSet).join(", "),
    core: formatSet(core),
  });
  expect(entries.map(({ rows, attributes }) => [loaves(rows).join(", "), attributes.join(", ")])).toEqual(
    expect.arrayContaining(await tableRows(page.locator("#matrix"))),
  );
  await expect(answer(element)).toContainText("Flour and Yeast settle 5 of 8");
  await expect((await embed(page, "reducts")).element).toContainText(`core is ${formatList(core)}`);
});

test("ranking: the figures hold, and the slices are the embed's", async ({ page }) => {
  await page.goto(siteFile("lessons/choquet.html"));
  const all = ["Sky", "Wind", "Water"];
  const shown = await embed(page, "ranking");
  await shown.score("Thu").click();
  const slabs = shown.element.locator(".staircase g > title");
  await expect(slabs.first()).toHaveText(`Wind ${formatNumber(3 / 14, 4)}`);
  const thursday = await shown.score("Thu").innerText();

  const { ask, rank, edit, reset } = await embed(page, "practice");
  const gamma = async (...names: string[]) => fraction(await ask("dependency", names));
  const measure = async (...names: string[]) => fraction(await ask("measure", names));
  const score = async (day: string) => fraction((await rank()).cases.find(({ id }) => id === day).score);
  async function slices(row: number) {
    const { steps } = await ask("explainScore", { Sky: "cloudy", Wind: "calm", Water: "warm" }, row);
    return [0.5, 1].map((level) => {
      const own = steps.filter(({ degree }) => degree === level);
      const area = own.reduce((sum, { term }) => sum + term, 0);
      const names = all.filter((name) => own.some(({ attribute }) => attribute === name)).join(", ");
      return { names, area: fraction(area), sides: `${fraction(area / level)} × ${fraction(level)}` };
    });
  }
  const table = await tableRows(page.locator("#measure"));
  expect(table).toHaveLength(6);
  for (const [set, ...written] of table) {
    const names = set.split(", ");
    expect(written).toEqual([
      await gamma(...all.filter((name) => !names.includes(name))),
      await measure(...names),
    ]);
  }
  const [upper, lower] = await slices(3);
  const found: Record<string, string> = {
    "gamma-wind": await gamma("Wind"),
    "gamma-sky": await gamma("Sky"),
    "gamma-water": await gamma("Water"),
    "gamma-all": await gamma(...all),
    wind: await measure("Wind"),
    water: await measure("Water"),
    "wind-water": await measure("Wind", "Water"),
    "upper-slice": `${upper.names}: ${upper.sides}`,
    "lower-slice": `${lower.names}: ${lower.sides}`,
    thursday: `${upper.area} + ${lower.area} = ${await score("Thu")}`,
    "thursday-decimal": thursday,
    "tuesday-slices": (await slices(1)).map(({ sides }) => sides).join(" + "),
    tuesday: await score("Tue"),
    monday: await score("Mon"),
  };
  await edit(7, 2, "gusty");
  const gusty = await rank();
  found["gusty-best"] = formatList(gusty.cases.filter(({ score }) => score === 1).map(({ id }) => id));
  found["gusty-decision"] = gusty.decision;
  await reset();
  await edit(6, 4, "sail");
  expect(await figures(page)).toEqual({
    ...found,
    "water-after": await measure("Water"),
    "tuesday-after": await score("Tue"),
  });
});

test("rules: the figures hold", async ({ page }) => {
  await page.goto(siteFile("lessons/levels.html"));
  const { element, ask, search, edit, reset } = await embed(page, "practice");
  const premise = ({ conditions }) => `“${printedPhrases(conditions).join(" and ")}”`;
  const cut = async () => formatList((await search()).cut);
  const rule = async (name: string) =>
    premise((await search()).rules.find(({ decision }) => decision === name));
  const axiom = async (name: string) =>
    `${(await search()).steps.find(({ concept }) => concept === name).axiom}`;
  const { rules } = await ask("valueReducts", 3);
  const found: Record<string, string> = {
    oak: formatList(rules.map(premise)),
    strength: [...new Set(rules.map(({ strength }) => strength))].join(),
    cut: await cut(),
    "broadleaf-axiom": await axiom("broadleaf"),
    "conifer-axiom": await axiom("conifer"),
  };
  await edit(1, 2, "smooth");
  Object.assign(found, {
    "smooth-cut": await cut(),
    "smooth-pine": await rule("pine"),
    "smooth-spruce": await rule("spruce"),
  });
  await reset();
  await edit(0, 2, "ridged");
  expect(await cut()).toBe(found.cut);
  found["ridged-axiom"] = await axiom("conifer");
  await reset();
  await element.getByRole("slider", { name: "Minimum support" }).fill("3");
  found["support-cut"] = await cut();
  await reset();
  await element.getByRole("button", { name: "Weights" }).click();
  await element.getByRole("slider", { name: "Leaf" }).fill("0.5");
  expect(await cut()).toBe(found.cut);
  expect((await search()).rules.map(premise).join()).not.toContain("Leaf");
  expect(await figures(page)).toEqual({
    ...found,
    "winter-conifer": await rule("conifer"),
    "winter-oak": await rule("oak"),
  });
});

test("ordered tables: the figures hold", async ({ page }) => {
  await page.goto(siteFile("lessons/ordered.html"));
  await expect(answer((await embed(page, "cones")).element)).toContainText("cones of f3");
  const { element, ask, edit, reset } = await embed(page, "practice");
  const flats = (rows: number[]) => formatSet(named("f")(rows));
  const quality = async () => fraction((await ask("dominance")).quality);
  const { lower, boundary } = await ask("unionRows", { op: ">=", decision: "good" });
  const { pairs } = await ask("contradictions");
  const { blocks } = await ask("blocks", ["Size", "Rent"]);
  const rules = (await ask("rules", { method: "dominance" })).rules.map((rule) => ruleSentence(rule));
  const written = await figures(page);
  const found = {
    gamma: fraction(await ask("dependency", ["Size", "Rent"])),
    contradiction: pairs.map(({ better, worse }) => `f${better + 1} and f${worse + 1}`).join(),
    dominated: flats((await ask("cones", 2)).dominated),
    dominating: flats((await ask("cones", 3)).dominating),
    union: flats(blocks.flatMap(({ rows, decisions }) => (decisions[0].decision === "good" ? rows : []))),
    lower: flats(lower),
    upper: flats([...lower, ...boundary]),
    quality: await quality(),
    "at-least": rules.find((rule) => rule === written["at-least"]),
    "at-most": rules.find((rule) => rule === written["at-most"]),
  };
  for (const name of ["at-least", "at-most"])
    await expect(element).toContainText(written[name], { ignoreCase: true });
  await edit(2, 3, "good");
  expect(written).toEqual({ ...found, mended: await quality() });
  await reset();
  await edit(3, 3, "fair");
  expect(await quality()).toBe(written.mended);
});

test("alternatives: the figures hold", async ({ page }) => {
  await page.goto(siteFile("lessons/alternatives.html"));
  const mean = await embed(page, "mean");
  const dominated = (await mean.ask("rankAlternatives")).filter(({ dominatedBy }) => dominatedBy);
  const found: Record<string, string> = {
    dominated: dominated.map(({ id }) => id).join(),
    dominator: dominated[0].dominatedBy,
    "mean-loft": await mean.score("Loft").innerText(),
    "mean-hall": await mean.score("Hall").innerText(),
  };

  const typed = await embed(page, "typed");
  const capacity = await typed.element.evaluate((own: RoughCutElement) =>
    own.study().then(() => own.settings.scoring.capacity),
  );
  const ranked = await typed.ask("rankAlternatives", capacity);
  found.winner = ranked[0].id;
  for (const venue of ["Loft", "Hall"]) {
    const { steps } = ranked.find(({ id }) => id === venue);
    const terms = steps.map(
      ({ measure, degree }, at) =>
        `(${formatNumber(measure)} − ${formatNumber(steps[at + 1]?.measure ?? 0)}) × ${degree}`,
    );
    found[`sum-${venue.toLowerCase()}`] = `${terms.join(" + ")} = ${await typed.score(venue).innerText()}`;
  }
  const written = await figures(page);
  for (const [figure, worth, venue] of [
    ["additive", "0.5", "Hall"],
    ["replacing", "0.9", "Loft"],
  ]) {
    for (const name of ["Food", "View"]) {
      await typed.element.getByLabel(name, { exact: true }).fill(worth);
      await page.keyboard.press("Enter");
    }
    await expect(typed.score(venue)).toHaveText(written[figure]);
    found[figure] = written[figure];
  }

  const learned = await embed(page, "learned");
  const fit = await learned.ask("fitCapacity", {
    preferences: [
      ["Hall", "Loft"],
      ["Hall", "Barn"],
    ],
  });
  await expect(learned.element).toContainText(`+${written.interaction}`);
  expect(written).toEqual({
    ...found,
    weights: fit.weightedMeanFits ? "some" : "none",
    interaction: formatNumber(fit.interactions[0].value),
    "fitted-hall": await learned.score("Hall").innerText(),
    "fitted-loft": await learned.score("Loft").innerText(),
  });
});

test("the course opens from the app in its theme, and each lesson leads to the next", async ({
  page: app,
  site,
}) => {
  await app.goto(site.url);
  await settled(app);
  await chooseMenuItem(app, "Menu", "Dark");
  const opening = app.context().waitForEvent("page");
  await chooseMenuItem(app, "Menu", "Lessons");
  const page = await opening;
  await expect(page.locator("body")).toHaveCSS("color-scheme", "dark");
  await expectAccessible(page);
  const titles = await page.locator(".course a").allInnerTexts();
  expect(titles).toHaveLength(5);
  await page.locator(".course a").first().click();
  await expect((await embed(page, "loaves")).element.locator(".roughcut")).toHaveCSS("color-scheme", "dark");
  for (const title of titles) {
    await expect(page.locator("h1")).toHaveText(title);
    await page.locator(".onward").click();
  }
  await settled(page);
});

for (const name of ["rough-sets", "choquet", "levels", "ordered", "alternatives"]) {
  test(`${name}.html fits a phone, is accessible, and ends in exercises`, async ({ page, site }) => {
    await page.setViewportSize({ width: 340, height: 700 });
    await page.goto(`${site.url}lessons/${name}.html`);
    const last = page.locator("rough-cut").last();
    await last.scrollIntoViewIfNeeded();
    await expect(last.getByRole("button", { name: "Check" })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    await expectAccessible(page);
  });
}

test("on a phone, a table shows that it has more columns, and tied rows show their mean degrees", async ({
  page,
}) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto(siteFile("lessons/choquet.html"));
  const grid = (await embed(page, "week")).element.getByRole("grid");
  await expect(grid).toHaveAttribute("data-more");
  await grid.evaluate((box) => box.scrollTo(box.scrollWidth, 0));
  await expect(grid).not.toHaveAttribute("data-more");
  await expect((await embed(page, "ranking")).element.getByText(/^mean \d/).first()).toBeVisible();
});
