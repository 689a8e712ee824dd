/** Runs the HTML samples of docs/embedding.md. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { answer, expect, pageOf, test } from "./hosting";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const samples = [...manual.matchAll(/^```(?:html|\{raw\} html)\n(.*?)^```/gms)].map(([, sample]) => sample);

const shows = (text: string) => (page: Page) => expect(answer(page)).toContainText(text);
/** One for each sample, in order. */
const checks: ((page: Page) => Promise<void>)[] = [
  shows("Reject"),
  async (page) => {
    await shows("3 rules")(page);
    await expect(page.locator('[data-part="tree"]')).toContainText("truck");
  },
  shows("van"),
  (page) => expect(page.locator('[data-part="results"]')).toContainText(/Load = gravel then truck/),
  (page) => expect(page.locator("output")).toHaveText("tanker"),
  async (page) => {
    const frame = page.frameLocator("iframe");
    await expect(answer(frame)).toContainText("Reject");
    await expect
      .poll(() => frame.locator(".embed-scroll").evaluate((box) => box.scrollHeight - box.clientHeight))
      .toBe(0);
    await expect(page.locator("iframe")).not.toHaveAttribute("height", "450");
  },
  shows("2 rules"),
  shows("2 rules"),
];

test("every sample of the manual does what it says", async ({ page, site, course }) => {
  expect(samples).toHaveLength(checks.length);
  course.files.set(
    "deliveries.csv",
    "Load,Distance,Vehicle\nliquid,long,tanker\ngravel,short,tipper\ngravel,long,tipper\nparcels,short,van",
  );
  course.files.set("vehicles.txt", "truck\n  tanker\n  tipper\nvan");
  for (const [index, sample] of samples.entries()) {
    await test.step(`sample ${index + 1}`, async () => {
      const script = sample.includes("example.org") ? "" : `<script src="${site.url}roughcut.js"></script>`;
      course.files.set(
        "index.html",
        pageOf(script + sample.replaceAll("https://example.org/roughcut/", site.url)),
      );
      await page.goto(course.url);
      await checks[index](page);
    });
  }
});
