/** The main path in the system's Firefox, which Playwright cannot drive. */

import { type Frame, launch, type Page } from "puppeteer-core";
import { findProgram } from "../../wasm/toolchain/shell.mjs";
import { expect, FRUIT, pageOf, siteFile, test } from "./hosting";

const executablePath = findProgram("firefox", "firefox-esr");

function shows(scope: Page | Frame, text: string): Promise<void> {
  const answer = () =>
    scope.evaluate(
      () =>
        (document.querySelector("rough-cut")?.shadowRoot ?? document).querySelector(
          '[data-part="results"] h2',
        )?.textContent ?? "",
    );
  return expect.poll(answer).toContain(text);
}

const press = (page: Page, text: string) =>
  page.locator(`::-p-xpath(//button[contains(., "${text}")])`).click();

test("in Firefox: from disk, hosted, a saved picture, a pasted table, its link, the element, the sandbox and an exercise", async ({
  site,
  course,
}) => {
  if (!executablePath) console.log("Skipping the Firefox test: no firefox or firefox-esr is on PATH.");
  test.skip(!executablePath, "No Firefox is on PATH.");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1360, height: 860 },
  });
  try {
    const page = await browser.newPage();
    const faults: unknown[] = [];
    const asked: string[] = [];
    const own = [site.url, course.url, "file:", "blob:", "data:"];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => asked.push(request.url()));

    for (const address of [siteFile("roughcut.html"), siteFile("index.html"), site.url]) {
      await page.goto(address);
      await shows(page, "Reject");
    }
    await press(page, "x6");
    // The file is caught on its way to the browser, as Puppeteer cannot fetch a download from Firefox.
    const picture = page.evaluate(() =>
      new Promise<Blob>((caught) => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => {
          if (!(blob instanceof Blob && blob.type === "image/png")) return createObjectURL(blob);
          caught(blob);
          return "#";
        };
        HTMLAnchorElement.prototype.click = () => {};
      }).then(async (blob) => {
        const image = await createImageBitmap(blob);
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas?.drawImage(image, 0, 0);
        const colours = (top: number, height: number) =>
          new Set(new Uint32Array(canvas?.getImageData(0, top, image.width, height).data.buffer ?? [])).size;
        return { title: colours(0, 64), drawing: colours(100, 200) };
      }),
    );
    await page.locator('[aria-label="Save the staircase as a picture"]').click();
    await press(page, "Save as PNG");
    expect(Math.min(...Object.values(await picture))).toBeGreaterThan(5);

    await page.goto(site.url);
    await shows(page, "Reject");
    await press(page, "Use your table");
    await page.type("dialog textarea", FRUIT);
    await page.click("dialog .primary");
    await shows(page, "cherry");
    await press(page, "Rules");
    await shows(page, "2 rules");
    await press(page, "Share");
    const link = await page
      .locator(".share-text")
      .map((box) => (box as HTMLTextAreaElement).value)
      .wait();

    const element = `<script src="${site.url}roughcut.js"></script><rough-cut example="hiring" view="ranking"></rough-cut>`;
    course.files.set(
      "index.html",
      pageOf(`<iframe sandbox="allow-scripts" width="500" height="450" src="${link}"></iframe>${element}`),
    );
    await page.goto(course.url);
    await shows(page, "Reject");
    await shows(page.frames()[1], "2 rules");

    await page.goto(`${siteFile("index.html")}#exercise=gamma&seed=ada`);
    for (const [at, text] of ["1 3; 2; 4 5 9; 6 7 8", "2 6 7 8", "4/9", "0.56"].entries())
      await page.locator(`.exercise-steps li:nth-child(${at + 1}) input`).fill(text);
    await press(page, "Check");
    await expect
      .poll(() => page.$eval('[role="status"]', (line) => line.textContent))
      .toBe("All 4 steps are right.");
    expect(faults).toEqual([]);
    expect(asked).toContain(site.url);
    expect(asked.filter((url) => !own.some((start) => url.startsWith(start)))).toEqual([]);
  } finally {
    await browser.close();
  }
});
