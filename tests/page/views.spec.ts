import type { Page } from "@playwright/test";
import { answer, expect, test } from "./hosting";
import { choose, disclose, field, press } from "./results-support";
import { chooseMenuItem, openTab, settled } from "./support";

async function linkOf(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Text to share" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("picked conditions outlast a reload and an undone load, and travel in a link", async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site.url}#example=flu&tab=attributes&choices={"attributes.view":"blocks"}`);
  await press(page.getByRole("tabpanel"), "Pick none");
  await press(page.getByRole("tabpanel"), /^Temperature$/);
  const picked = "Temperature alone settles 3 of 6 rows.";
  await expect(answer(page)).toHaveText(picked);
  await page.reload();
  await expect(answer(page)).toHaveText(picked);
  await chooseMenuItem(page, "Examples", "Zoo");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(answer(page)).toHaveText(picked);

  const reader = await context.newPage();
  await reader.goto(await linkOf(page));
  await expect(answer(reader)).toHaveText(picked);
});

test("a link shows the same folds, and a choice that does not fit is passed over", async ({
  page,
  site,
  context,
}) => {
  const odd = { "compare.view": "validation", "compare.folds": 7, "compare.methods": ["lem2", "nonsense"] };
  await page.goto(`${site.url}#example=hiring&tab=compare&choices=${JSON.stringify(odd)}`);
  const panel = page.getByRole("tabpanel");
  await disclose(panel, "Methods and folds");
  await field(panel, "Folds").selectOption("Leave one out");
  await expect(panel).toContainText("in 7 folds");
  const reader = await context.newPage();
  await reader.goto(await linkOf(page));
  await expect(reader.getByRole("tabpanel")).toContainText("in 7 folds");
  await expect(reader.locator(".scores button[aria-pressed]")).toHaveText(["LEM2"]);
});

test("finished scores are not worked out again after another tab, or when a method is unticked", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message: Parameters<typeof postMessage>) {
      if (!document.body.dataset.stalled) postMessage.apply(this, message);
    } as typeof postMessage;
  });
  await page.goto(`${site.url}#example=zoo&tab=compare`);
  const panel = page.getByRole("tabpanel");
  await choose(panel, "Cross-validation");
  await settled(page);
  const scores = panel.locator(".scores button[aria-pressed]:enabled");
  const names = await scores.allTextContents();
  await openTab(page, "Attributes");
  await page.evaluate(() => Object.assign(document.body.dataset, { stalled: "yes" }));
  await page.getByRole("tab", { name: "Compare" }).click();
  await expect(scores).toHaveText(names);

  await disclose(panel, "Methods and folds");
  await panel.locator('.chip[aria-pressed="false"]').first().click();
  await press(panel, "Cancel");
  await expect(page.getByRole("button", { name: "Export the scores" })).toBeEnabled();
  await panel.locator(".chip").getByText(names[0], { exact: true }).click();
  await expect(scores).toHaveText(names.slice(1));
});

for (const width of [320, 360]) {
  test(`at ${width} px the title and the menu are in view, in the app and in a frame`, async ({
    page,
    site,
    course,
  }) => {
    await page.setViewportSize({ width, height: 640 });
    await course.show(`<iframe title="Roughcut" width="100%" height="600" src="${site.url}"></iframe>`);
    const whole = { ratio: 1 };
    await expect(page.frameLocator("iframe").getByRole("button", { name: "Menu" })).toBeInViewport(whole);
    await page.goto(site.url);
    await expect(page.getByRole("textbox", { name: "Title" })).toBeInViewport(whole);
    for (const button of await page.getByRole("banner").getByRole("button").all())
      await expect(button).toBeInViewport(whole);
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(page.getByRole("menu")).toBeInViewport(whole);
  });
}
