/** Opening and hosting: from disk, under a sub-path, and as a saved page. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { answer, expect, FRUIT, NASTY, siteFile, test } from "./hosting";
import { siteFolder } from "./server";
import { cell, chooseMenuItem, editCell, openTab, pasteTable } from "./support";

const built = (name: string) => readFileSync(join(siteFolder, name), "utf8");

test("the single file is at most 600 KB gzipped, and carries its notices", () => {
  const page = built("roughcut.html");
  expect(gzipSync(page).length).toBeLessThanOrEqual(600_000);
  for (const notice of [/^preact \d/m, /^papaparse \d/m, /Emscripten authors/, /UCI Machine Learning/]) {
    expect(page).toMatch(notice);
    expect(built("licenses.txt")).toMatch(notice);
  }
});

for (const name of ["roughcut.html", "index.html"]) {
  test(`${name} works from disk, offline`, async ({ page, context, onDisk }) => {
    await context.setOffline(true);
    await page.goto(name === "index.html" ? siteFile(name) : onDisk("alone.html", built(name)));
    await expect(answer(page)).toContainText("Reject");
    await pasteTable(page, FRUIT);
    await expect(answer(page)).toContainText("cherry");
  });
}

test("under a sub-path, the app asks for its page and its script and nothing more", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await pasteTable(page, FRUIT);
  await expect(answer(page)).toContainText("cherry");
  await openTab(page, "Rules");
  await expect(answer(page)).toContainText("2 rules");
  expect(site.asked.map((path) => path.replace(/\?v=\w+$/, ""))).toEqual([
    "/tools/rough%20cut/",
    "/tools/rough%20cut/roughcut.js",
  ]);
});

for (const name of ["index.html", "roughcut.html", "lessons/levels.html"]) {
  test(`the policy of ${name} stops a request to another origin`, async ({ browser, site, course }) => {
    // A page of its own, since the others fail on any breach of the policy.
    const page = await browser.newPage();
    await page.goto(site.url + name);
    const outcomes = await page.evaluate((url) => {
      const load = (tag: "img" | "script") =>
        new Promise((onload, onerror) =>
          document.body.append(Object.assign(document.createElement(tag), { src: url, onload, onerror })),
        );
      return Promise.allSettled([fetch(url, { mode: "no-cors" }), load("img"), load("script")]).then((all) =>
        all.map(({ status }) => status),
      );
    }, course.url);
    await page.close();
    expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
    expect(course.asked).toEqual([]);
  });
}

test("a saved web page opens on its study, keeps hostile text as text, and can be saved again", async ({
  page,
  site,
}, info) => {
  async function saveAndOpen(name: string) {
    const saving = page.waitForEvent("download");
    await chooseMenuItem(page, "Menu", "Save as web page");
    await (await saving).saveAs(info.outputPath(name));
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  }
  await page.goto(site.url);
  await pasteTable(page, FRUIT);
  await editCell(page, 0, 1, NASTY);
  await page.getByRole("textbox", { name: "Title" }).fill(NASTY);
  await page.keyboard.press("Enter");
  await openTab(page, "Rules");
  await expect(page.getByText("Saved in this browser")).toBeVisible();

  for (const name of ["first.html", "second.html"]) {
    await saveAndOpen(name);
    await expect(answer(page)).toContainText("2 rules");
    await expect(cell(page, 0, 1)).toHaveText(NASTY);
    await expect(page).toHaveTitle(`${NASTY} · Roughcut`);
    await expect(page.locator("img")).toHaveCount(0);
  }

  await editCell(page, 0, 1, "tiny");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  await expect(cell(page, 0, 1)).toHaveText("tiny");
  await page.goto(pathToFileURL(info.outputPath("first.html")).href);
  await expect(cell(page, 0, 1)).toHaveText(NASTY);
});
