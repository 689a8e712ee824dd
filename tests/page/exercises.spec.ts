/** The exercises in an element, a link and a frame. tests/web/exercises.test.ts holds their keys to brute force. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { expect, NASTY, pageOf, siteFile, test } from "./hosting";
import { siteFolder } from "./server";
import { expectAccessible } from "./support";

type Scope = Page | FrameLocator | Locator;

/** For the seed "ada", as a student might type them. */
const answers: Record<string, string[]> = {
  approximations: ["1 4; 2; 3 7 8; 5; 6", "x5, x2", "{x2, x3, x5, x7, x8}", "3 7 8", "40%"],
  gamma: ["{x1,x3} {x2} {x4,x5,x9} {x6,x7,x8}", "2 6 7 8", "4/9", "0.56"],
  reducts: ["home, income", "I and D and (J or H)", "IDJ, IDH", "{Debt, Income}"],
  choquet: ["1", "1/3", "0,5", "5/6", "0.67", "0.81"],
  strongest: ["{I, D}, {I, H}, {I, J}", "Income = high and Debt = some", "2", "5"],
  cut: ["axle, belt, fuse", "electrical and mechanical", "supply battery drive wheel"],
  dominance: ["1 2 3 4 5 7", "x3", "x3 x4 x7", "5/7"],
  alternatives: ["x2", "5.6", "3,2", "7", "7.80", "4"],
};

/** For the second step. */
const WRONG: Record<string, string> = { reducts: "I and D", choquet: "0.25", alternatives: "16/3" };

const fields = (scope: Scope) => scope.locator(".exercise-steps input");
const press = (scope: Scope, name: string) => scope.getByRole("button", { name }).click();

async function solve(scope: Scope, typed: string[]) {
  await expect(fields(scope)).toHaveCount(typed.length);
  for (const [at, text] of typed.entries()) await fields(scope).nth(at).fill(text);
  await press(scope, "Check");
}

const listen = (type: string, field: string) =>
  `<script>heard = []; addEventListener("${type}", (event) => heard.push(event.${field}))</script>`;
const heard = (page: Page) => page.evaluate<Record<string, unknown>[]>("heard");

for (const [exercise, right] of Object.entries(answers)) {
  test(`${exercise} is solved wrongly, then rightly, and the page hears of both`, async ({
    page,
    course,
  }) => {
    await course.show(
      `${listen("roughcut-result", "detail")}<rough-cut exercise="${exercise}" seed="ada"></rough-cut>`,
    );
    const count = right.length;
    await solve(page, right.with(1, WRONG[exercise] ?? "none"));
    await expect(page.getByRole("status")).toHaveText(
      `${count - 1} of ${count} right. Look again at step 2.`,
    );
    await expect(fields(page).nth(1)).toHaveAccessibleDescription(/^Not right\. /);
    await expect(page.locator('[aria-invalid="true"]')).toHaveCount(1);

    await press(page, "Worked solution");
    await expect(page.locator(".exercise-key")).toHaveCount(count);
    await fields(page).nth(1).fill(right[1]);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status")).toHaveText(`All ${count} steps are right.`);
    expect(await heard(page)).toMatchObject([
      { exercise, seed: "ada", correct: false, right: count - 1, attempt: 1, sawSolution: false },
      {
        correct: true,
        attempt: 2,
        sawSolution: true,
        steps: right.map((answer) => ({ answer, correct: true })),
      },
    ]);
  });
}

test("a sandboxed frame posts the result and its height", async ({ page, site, course }) => {
  const frame = `<iframe sandbox="allow-scripts" width="700" height="700" src="${site.url}#exercise=gamma&seed=ada"></iframe>`;
  course.files.set("index.html", pageOf(listen("message", "data") + frame));
  await page.goto(course.url);
  await solve(page.frameLocator("iframe"), answers.gamma);
  await expect
    .poll(() => heard(page))
    .toContainEqual(expect.objectContaining({ type: "roughcut:result", correct: true }));
  expect(await heard(page)).toContainEqual(expect.objectContaining({ type: "roughcut:height" }));
});

for (const name of ["index.html", "roughcut.html"]) {
  test(`a link to ${name} works from disk on a phone, with the student's own seed`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: name === "index.html" ? "dark" : "light" });
    await page.goto(`${siteFile(name)}#exercise=reducts`);
    async function seed(text: string) {
      await page.getByRole("textbox", { name: "Seed" }).fill(text);
      await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
    }
    await seed("ada");
    await solve(page, answers.reducts.with(0, "what").with(3, ""));
    await expect(fields(page).first()).toHaveAccessibleDescription(/There is no condition “what”/);
    await press(page, "Worked solution");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await seed(NASTY);
    await expect(fields(page).first()).toHaveValue("");
    await seed("ada");
    await expect(fields(page).nth(1)).toHaveValue(answers.reducts[1]);
  });
}

test("a teacher prints variants with their key, and sets a table of their own online", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}lessons/teachers.html`);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("gamma");
  await page.getByRole("textbox", { name: "Variants" }).fill("bob, ada");
  await expect(page.getByRole("status")).toContainText("2 variants");
  const key = await page.locator(".handout-key > div").last().locator("b").allInnerTexts();
  await expectAccessible(page);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);

  await page.getByText("Use a table of your own").click();
  const table = page.getByRole("textbox", { name: "Paste it" });
  await table.fill("a,d\nx,yes\ny,no\nx,no");
  await expect(page.getByRole("alert")).toContainText(
    "does not suit the exercise “gamma”: it has 1 condition",
  );
  const rows = ["<i>,u,yes", "<i>,v,no", "y,u,no", "y,v,no", "y,u,no"];
  await table.fill(
    ["id,email,a,b,d", ...rows.map((row, at) => `r${at},p${at}@example.org,${row}`)].join("\n"),
  );
  await expect(page.getByRole("status")).toContainText("2 variants");
  await page.getByText("Set it online").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto(link.replace("exercise=gamma", "view=table"));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "5");
  await expect(page.getByRole("grid")).not.toContainText("example.org");
  await page.goto(link);
  await expect(page.getByRole("cell", { name: "<i>" })).toHaveCount(2);

  await page.goto(`${site.url}index.html#exercise=gamma&seed=ada`);
  await expect(page.getByText("Seed ada")).toBeVisible();
  await solve(page, key);
  await expect(page.getByRole("status")).toContainText("All 4");
});

test("an element takes the table inside it, and keeps the answers when its theme changes", async ({
  page,
  course,
}) => {
  await course.show(
    '<rough-cut exercise="gamma"><pre>a,b,d\nx,u,yes\nx,v,no\ny,u,no\ny,v,no\ny,u,no</pre></rough-cut>',
  );
  await fields(page).last().fill("1");
  await page.locator("rough-cut").evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(page.locator(".roughcut")).toHaveCSS("color-scheme", "dark");
  await press(page, "Check");
  await expect(page.getByRole("status")).toHaveText("1 of 4 right. Step 1 has no answer yet.");
});

test("an unknown name, an unsuited table and a missing script each say what to do", async ({
  page,
  course,
}) => {
  await course.show(
    '<rough-cut exercise="reduct"></rough-cut><rough-cut exercise="cut" example="flu"></rough-cut>',
  );
  await expect(page.getByRole("alert")).toHaveText([
    "There is no exercise “reduct”. Use approximations, gamma, reducts, choquet, strongest, cut, dominance or alternatives.",
    /does not suit the exercise “cut”: its decisions have no tree/,
  ]);
  course.files.set("roughcut.js", readFileSync(join(siteFolder, "roughcut.js")));
  course.files.set(
    "index.html",
    pageOf('<script src="roughcut.js"></script><rough-cut exercise="cut"></rough-cut>'),
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Exercises need roughcut-exercises.js");
});

test("the samples of docs/teaching.md work", async ({ page, site, course }) => {
  const manual = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const samples = [...manual.matchAll(/^```html\n(.*?)^```/gms)].map(([, sample]) => sample);
  expect(samples).toHaveLength(3);
  for (const sample of samples) {
    await course.show(sample.replace("https://example.org/roughcut/", site.url));
    await press(page, "Check");
  }
  await expect(page.locator("output")).toHaveText("0 of 4");
});

test("their script holds no second engine", () => {
  expect(gzipSync(readFileSync(join(siteFolder, "roughcut-exercises.js"))).length).toBeLessThan(40_000);
});
