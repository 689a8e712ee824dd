import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { catalogue } from "../../web/src/examples/catalogue";
import { headline, openOn } from "./results-support";
import { expect, expectAccessible, HOSTILE, openApp, pasteTable, settled, test } from "./support";

const openDialog = (page: Page) => page.getByRole("button", { name: "Report", exact: true }).click();

async function save(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the report" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function printedPages(page: Page, html: string): Promise<number | undefined> {
  const viewer = await page.context().newPage();
  await viewer.setContent(html);
  await expect(viewer.locator("script, img, link")).toHaveCount(0);
  const pdf = await viewer.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

for (const { id, title } of catalogue) {
  test(`the report on ${id} prints on at most two pages`, async ({ page }) => {
    await openApp(page, title);
    await openDialog(page);
    expect(await printedPages(page, await save(page))).toBeLessThanOrEqual(2);
  });
}

test("so does one on many long rules, of many decisions with long names", async ({ page }) => {
  const names = Array.from(
    { length: 8 },
    (_, at) => `How satisfied were you with part ${at} of the service ${HOSTILE}`,
  );
  const rows = Array.from({ length: 200 }, (_, row) => [
    ...names.map((_, at) => `answer ${"abc"[Math.floor(Math.abs(Math.sin(row * 8 + at)) * 1000) % 3]}`),
    `department ${row % 4} > a team with a rather long name ${row % 20}`,
  ]);
  await openApp(page);
  await pasteTable(page, [[...names, "class"], ...rows].join("\n"));
  await openDialog(page);
  await page.getByRole("dialog").getByLabel("Method").selectOption({ label: "LEM2" });
  const html = await save(page);
  expect(html).toMatch(/This shows \d+ of the \d+ rules/);
  expect(await printedPages(page, html)).toBeLessThanOrEqual(2);
});

test("the report says what the page shows, and with its table opens as the study", async ({ page }) => {
  const panel = await openOn(page, "cars", "rules");
  const finding = await headline(panel).innerText();
  const accuracy = await panel.locator(".accuracy-line b").innerText();
  await openDialog(page);
  await expect(page.locator(".report-summary")).toContainText(
    `${finding}On rows that it has not seen, the model is right on ${accuracy}`,
  );
  await expectAccessible(page);
  await page.getByRole("dialog").getByText("Include the table").click();
  const buffer = Buffer.from(await save(page));

  await openApp(page, "Hiring");
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("menuitem", { name: "Open a file" }).click();
  await (await chooser).setFiles({ name: "cars-report.html", mimeType: "text/html", buffer });
  await settled(page);
  await expect(headline(page.getByRole("tabpanel"))).toHaveText(finding);
});

test("an ignored column goes with the table only if it is ticked in", async ({ page }) => {
  await openApp(page);
  const rows = Array.from(
    { length: 12 },
    (_, at) => `p${at},secret${at}@example.org,${at % 2 ? "red,yes" : "blue,no"}`,
  );
  await pasteTable(page, ["id,email,colour,class", ...rows].join("\n"));
  for (const ticked of [false, true]) {
    await openDialog(page);
    await page.getByRole("dialog").getByText("Include the table").click();
    await page.getByRole("checkbox", { name: "email" }).setChecked(ticked);
    expect((await save(page)).includes("secret")).toBe(ticked);
  }
});
