import {
  cell,
  chooseMenuItem,
  expect,
  expectAccessible,
  openApp,
  openTab,
  part,
  settled,
  test,
} from "./support";

const TABS = ["Ranking", "Rules", "Decisions", "Attributes", "Compare"];

test("the page opens on the hiring example with the paper's ranking", async ({ page }) => {
  await openApp(page);
  await expect(page).toHaveTitle("Hiring · Roughcut");
  await expect(part(page, "results")).toContainText(/x6.*0\.6667.*x5.*0\.6190.*x3.*x2.*x4.*x7.*x1.*0\.3333/);
  await page.getByRole("button", { name: "matching degree" }).click();
  await expect(page.getByRole("dialog")).toContainText("1 / (1 + distance)");
});

test("every example opens on a result, with its tip and its source", async ({ page }) => {
  await openApp(page);
  await page.getByRole("button", { name: "Examples" }).click();
  const count = await page.getByRole("menuitem").count();
  expect(count).toBeGreaterThanOrEqual(8);
  await page.keyboard.press("Escape");
  for (let index = 0; index < count; index++) {
    await page.getByRole("button", { name: "Examples" }).click();
    await page.getByRole("menuitem").nth(index).click();
    await settled(page);
    await expect(part(page, "results").getByRole("heading").first()).toBeVisible();
    await expect(page.getByRole("button", { name: "Source" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

for (const [theme, example] of [
  ["Light", "Hiring"],
  ["Dark", "Fleet"],
]) {
  test(`every view is accessible: ${theme}, ${example}`, async ({ page }) => {
    await openApp(page, example);
    await chooseMenuItem(page, "Menu", theme);
    await expect(page.locator(".roughcut")).toHaveCSS("color-scheme", theme.toLowerCase());
    for (const tab of TABS) {
      await openTab(page, tab);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectAccessible(page);
    }
  });
}

for (const [width, height] of [
  [375, 667],
  [500, 450],
]) {
  test(`every view fits ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openApp(page);
    for (const tab of TABS) {
      const panel = await openTab(page, tab);
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await panel.evaluate((box) => box.scrollWidth - box.clientWidth), tab).toBe(0);
    }
    for (const pane of ["Tree", "Table"]) {
      await page.getByRole("radiogroup", { name: "Show" }).getByRole("radio", { name: pane }).check();
      await expectAccessible(page);
    }
    await expect(cell(page, 4, 1)).toBeInViewport();
    await expect(page.getByRole("button", { name: "Menu", exact: true })).toBeInViewport({ ratio: 1 });
    const overflow = await page.locator("html").evaluate((box) => [box.scrollWidth, box.scrollHeight]);
    expect(overflow).toEqual([width, height]);
  });
}

test("a print holds the whole table, the tree and the open tab, and no buttons", async ({ page }) => {
  await openApp(page, "Cars");
  await page.getByRole("slider", { name: "Minimum support" }).press("Home");
  await expect(part(page, "results").getByRole("heading").first()).toContainText("48 rules");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(part(page, "table").getByRole("row")).toHaveCount(235);
  await expect(part(page, "table").getByRole("rowheader").nth(23)).toHaveText("24");
  await expect(part(page, "tree")).toBeVisible();
  await expect(part(page, "results").locator('[aria-posinset="48"]')).toBeVisible();
  await expect(page.getByRole("button", { name: "Examples" })).toBeHidden();
});

test("a browser that cannot compile the engine gets a plain message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await openApp(page);
  await expect(page.getByRole("alert")).toContainText("Roughcut cannot run here");
  await expect(cell(page, 0, 1)).toHaveText("MBA");
});

test("a browser too old to draw the page gets a plain message", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Roughcut cannot run in this browser");
});

test("long work shows progress, can be cancelled, and never passes an old result as current", async ({
  page,
}) => {
  // Holds back what is sent to the engine, so that any work is long.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!(document.body.dataset.hold && request.job)) post.call(this, request);
    };
  });
  await openApp(page, "Cars");
  const results = part(page, "results");
  await page.evaluate(() => document.body.setAttribute("data-hold", "on"));
  await results.getByRole("slider", { name: "Minimum support" }).press("Home");
  await expect(results.getByRole("progressbar").first()).toBeVisible();
  await expect(results.locator(".result-body").first()).toHaveCSS("opacity", "0.35");
  await results.getByRole("button", { name: "Cancel" }).first().click();
  await expect(results).toContainText("What is shown is out of date");
  await page.evaluate(() => document.body.removeAttribute("data-hold"));
  await results.getByRole("button", { name: "Run again" }).first().click();
  await expect(results.getByRole("heading").first()).toContainText("48 rules");
});
