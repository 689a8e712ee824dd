import { strFromU8, unzipSync } from "fflate";
import { disclose, openOn, press, saved } from "./results-support";
import { expect, expectAccessible, test } from "./support";

test("every format holds the whole ranking, not only the rows on the page", async ({ page }) => {
  const panel = await openOn(page, "zoo", "ranking");
  await expect(panel.locator(".bar-row")).toHaveCount(12);
  const file = (format: string) => saved(page, "Export the ranking", format);
  const { cases } = JSON.parse(String(await file("JSON")));
  expect(cases).toHaveLength(100);
  const csv = String(await file("CSV"));
  expect(csv).toMatch(/^\ufeffplace,case,score/);
  expect(csv.trim().split("\n")).toHaveLength(101);
  for (const format of ["Text", "Markdown", "LaTeX"])
    expect(String(await file(format))).toContain(cases[99].id);
  const sheet = strFromU8(unzipSync(await file("Excel"))["xl/worksheets/sheet1.xml"]);
  expect(sheet.match(/<row /g)).toHaveLength(101);
  await disclose(panel, "side by side");
  expect(JSON.parse(String(await saved(page, "Export the matching degrees", "JSON")))).toHaveLength(100);
});

test("a result can be shown as text, where downloads are blocked", async ({ page }) => {
  const panel = await openOn(page, "hiring", "ranking");
  await press(panel, "Export the ranking");
  await page.getByRole("menuitem", { name: "Show as text" }).click();
  const text = page.getByRole("textbox", { name: "Exported text" });
  await expect(text).toHaveValue(/^place,case,score.*\n1,x6,0\.6666/);
  await page.getByRole("radio", { name: "LaTeX" }).check();
  await expect(text).toHaveValue(/1 & x6 & 0\.6667 &/);
  await expectAccessible(page);
});

test("charts are saved as SVG and PNG", async ({ page }) => {
  const panel = await openOn(page, "hiring", "ranking");
  await press(panel, /^1 x6/);
  expect(String(await saved(page, "Save the staircase", "SVG"))).toMatch(/^<svg.*matching degree/);
  await press(panel, "Export the ranking");
  await page.getByRole("menuitem", { name: "Chart" }).click();
  expect(String(await saved(page, "Save the ranking", "SVG"))).toContain("0.6667 · Reject");
  expect((await saved(page, "Save the ranking", "PNG")).toString("latin1", 1, 4)).toBe("PNG");
});
