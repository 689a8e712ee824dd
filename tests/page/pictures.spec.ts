import type { Page } from "@playwright/test";
import { openOn, press, runWhenAsked, saved } from "./results-support";
import { expect, openApp, openTab, pasteTable, test } from "./support";

/** The texts of a saved SVG, which must be well formed, and must all lie inside it. */
async function textsOf(page: Page, name: string): Promise<string[]> {
  const svg = String(await saved(page, `Save the ${name}`, "SVG"));
  const viewer = await page.context().newPage();
  await viewer.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(viewer.locator("parsererror")).toHaveCount(0);
  const texts = await viewer.locator("text").evaluateAll((all) =>
    all.map((text) => {
      const [own, frame] = [text, document.documentElement].map((each) => each.getBoundingClientRect());
      const inside = own.left >= 0 && own.top >= 0 && own.right <= frame.right && own.bottom <= frame.bottom;
      return `${inside ? "" : "cut off: "}${text.textContent}`;
    }),
  );
  await viewer.close();
  expect(texts.filter((text) => text.startsWith("cut off"))).toEqual([]);
  return texts;
}

test("a picture has a title, a key and a caption, but no hint to press it", async ({ page }) => {
  await openOn(page, "flu", "attributes");
  const texts = await textsOf(page, "approximations");
  expect(texts).toEqual(expect.arrayContaining(["Flu: approximations", "yes", "no"]));
  expect(texts.join(" ")).toContain("The dashed frame is the upper approximation.");
  expect(texts.join(" ")).not.toContain("Choose");
});

test("a crowded confusion matrix shows every count, and is saved whatever its labels hold", async ({
  page,
}) => {
  const rows = Array.from(
    { length: 24 },
    (_, at) => `v${at},${300 + at},kind\u0001${String.fromCharCode(97 + at)}`,
  );
  await openApp(page);
  await runWhenAsked(page);
  await pasteTable(page, ["sign,count,class", ...rows].join("\n"));
  const panel = await openTab(page, "Compare");
  const counts = panel.locator('.heat-map [role="button"] text');
  await expect(counts).toHaveText(rows.map(() => /^3\d\d$/));
  expect(await textsOf(page, "confusion matrix")).toEqual(
    expect.arrayContaining(["True decision", "Answer", "323"]),
  );
  expect((await saved(page, "Save the confusion matrix", "PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("a bar chart names its axis", async ({ page }) => {
  await press(await openOn(page, "hiring", "ranking"), "Export the ranking");
  await page.getByRole("menuitem", { name: "Chart" }).click();
  expect(await textsOf(page, "ranking")).toEqual(expect.arrayContaining(["Hiring: ranking", "Score"]));
});
