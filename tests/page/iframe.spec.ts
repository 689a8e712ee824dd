import type { Page } from "@playwright/test";
import { answer, expect, test, withoutWasm } from "./hosting";
import { expectAccessible } from "./support";

const iframe = (src: string, sandbox = 'sandbox="allow-scripts"') =>
  `<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
   <iframe title="Roughcut" ${sandbox} width="500" height="450" src="${src}"></iframe>`;
const lastHeight = (page: Page) => page.evaluate<number>("heard.at(-1)?.height ?? 0");

test("the whole workbench is usable in a sandbox of 500 by 450, and takes no focus", async ({
  page,
  site,
  course,
}) => {
  await course.show(iframe(site.url));
  const frame = page.frameLocator("iframe");
  await expect(answer(frame)).toContainText("Reject");
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BODY");
  await page.evaluate(() => frames[0].postMessage("slide:start", "*"));

  await frame.getByRole("button", { name: "your table" }).click();
  await frame.getByRole("dialog").getByRole("textbox").fill("sky,go\nclear,yes\ngrey,no\ngrey,?");
  await frame.getByRole("dialog").locator(".primary").click();
  await expect(answer(frame)).toContainText("no");
  for (const tab of ["Rules", "Decisions", "Attributes", "Compare"]) {
    await frame.getByRole("tab", { name: tab }).click();
    await expect(answer(frame)).toBeInViewport();
  }
  await frame.getByRole("radio", { name: "Table" }).check();
  await expect(frame.getByRole("grid")).toBeInViewport();
  expect(await frame.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
    500, 450,
  ]);
  await expect(frame.getByRole("alert")).toHaveCount(0);
});

test("it reports its height as its content grows and shrinks, in the form that Canvas reads", async ({
  page,
  site,
  course,
}) => {
  await course.show(iframe(`${site.url}#view=rules&example=levels`));
  const steps = page.frameLocator("iframe").getByRole("button", { name: "Steps down the tree" });
  await steps.click();
  await expect.poll(() => lastHeight(page)).toBeGreaterThan(350);
  const opened = await lastHeight(page);
  await steps.click();
  await expect.poll(() => lastHeight(page)).toBeLessThan(opened);
  expect(await page.evaluate("heard.at(-1)")).toEqual({
    type: "roughcut:height",
    subject: "lti.frameResize",
    height: expect.any(Number),
  });
});

test("a frame that could reach the autosave leaves it alone, and hands its edits to the full app", async ({
  page,
  site,
  course,
}) => {
  await course.show(iframe(`${site.url}#view=ranking&example=hiring`, ""));
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Experience").selectOption("High");
  await expect(answer(frame)).toContainText("Accept");
  expect(
    await frame
      .locator("html")
      .evaluate(async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length]),
  ).toEqual([[], 0, 0]);

  const link = frame.getByRole("link", { name: "Open in full" });
  await expect(link).toHaveAttribute("href", /data=/);
  const opening = page.context().waitForEvent("page");
  await link.click();
  await expect(answer(await opening)).toContainText("Accept");
});

test("a frame says what is wrong with its address", async ({ page, site, course }) => {
  await course.show(iframe(`${site.url}#view=rankings`) + iframe(`${site.url}#view=rules&data=1.900.eJy`));
  await expect(page.frameLocator("iframe >> nth=0").getByRole("alert")).toContainText(
    "There is no view “rankings”",
  );
  await expect(page.frameLocator("iframe >> nth=1").getByRole("alert")).toContainText("cut off");
});

test("without the WebAssembly features, every embed says so", async ({ page, site, course }) => {
  await withoutWasm(page);
  const elements = ["tree", "table", "ranking"].map(
    (view) => `<rough-cut example="hiring" view="${view}"></rough-cut>`,
  );
  await course.show(
    `${iframe(site.url)}${elements.join("")}<rough-cut><table><tr><td>a<td>b</table></rough-cut>`,
  );
  await expect(
    page.frameLocator("iframe").getByText("needs WebAssembly").locator("visible=true").first(),
  ).toBeVisible();
  for (const element of await page.locator("rough-cut").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.getByText("needs WebAssembly")).toBeVisible();
  }
  await expect(page.locator("rough-cut > table")).toBeVisible();
});

test("an embed's page is accessible", async ({ page, site }) => {
  await page.goto(`${site.url}#view=table+ranking+rules&example=hiring`);
  await expect(answer(page)).toContainText("Reject");
  await expectAccessible(page);
});

test("a frame is light unless it is told otherwise", async ({ page, site, course }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const src = `${site.url}#view=ranking&example=hiring`;
  await course.show(iframe(src) + iframe(`${src}&theme=dark`));
  const app = (at: number) => page.frameLocator(`iframe >> nth=${at}`).locator(".roughcut");
  await expect(app(0)).toHaveCSS("color-scheme", "light");
  await expect(app(1)).toHaveCSS("color-scheme", "dark");
});

test("a frame whose address lost its study, or names no case, shows no other", async ({
  page,
  site,
  course,
}) => {
  await course.show(iframe(`${site.url}#view=ranking&da`) + iframe(`${site.url}#case=9&example=hiring`));
  await expect(page.frameLocator("iframe >> nth=0").getByRole("alert")).toContainText("cut off");
  await expect(page.frameLocator("iframe >> nth=1").getByRole("alert")).toContainText("There is no case 9");
});
