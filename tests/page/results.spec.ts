/** What must hold in every tab of the results. */

import type { Locator } from "@playwright/test";
import { test as hosted } from "./hosting";
import { choose, field, headline, press, saved } from "./results-support";
import { expect, HOSTILE, openApp, pasteTable, settled, test } from "./support";

/** Visits every view with its depth opened, and calls `check` in each. */
async function tour(root: Locator, check: (panel: Locator) => Promise<void>) {
  const panel = root.getByRole("tabpanel");
  const views = [
    ["Ranking"],
    ["Decisions"],
    ["Attributes", "Blocks"],
    ["Attributes", "Reducts"],
    ["Attributes", "Importance"],
    ["Compare", "On one case"],
    ["Compare", "Cross-validation"],
  ];
  const calm = () => expect(root.locator('[aria-busy="true"]')).toHaveCount(0);
  for (const [tab, view] of views) {
    await root.getByRole("tab", { name: tab }).click();
    if (view) await choose(panel, view);
    await expect(headline(panel)).toBeVisible();
    await calm();
    const closed = panel.locator("details:not([open]) > summary");
    while (await closed.count()) await closed.first().click();
    const opener = panel.locator(".bar-row, .answer, .chart [role=button]");
    if (await opener.count()) await opener.first().press("Enter");
    await calm();
    await expect(panel.getByRole("alert")).toHaveCount(0);
    await check(panel);
  }
}

test("hostile names stay text in every view and picture", async ({ page }) => {
  const rows = ["a,x,p", "a,y,p", "b,x,q", "b,y,p", "c,x,q", "c,y,q", "a,x,?"].map((row, at) =>
    `${at}r,${row}`
      .split(",")
      .map((cell) => (cell === "?" ? cell : `${HOSTILE}${cell}`))
      .join("\t"),
  );
  await openApp(page);
  await pasteTable(page, [`id\t${HOSTILE}\t__proto__\tconstructor`, ...rows].join("\n"));
  await tour(page.locator("body"), async (panel) => {
    await expect(panel).toContainText("<img src=x");
    await expect(panel).not.toContainText(/NaN|undefined|\[object/);
    await expect(page.locator("img")).toHaveCount(0);
  });
  await settled(page);
  const picture = String(await saved(page, "Save the confusion matrix", "SVG"));
  expect(picture).toContain("&lt;img");
  expect(picture).not.toContain("<img");
});

hosted("a read-only embed of 500 by 450 shows every view, and offers no edit", async ({ page, course }) => {
  await page.setViewportSize({ width: 500, height: 450 });
  await course.show(
    '<rough-cut example="hiring" view="ranking decisions attributes compare" edit="none"></rough-cut>',
  );
  const embed = page.locator("rough-cut");
  await expect(field(embed, "Experience")).toBeDisabled();
  await press(embed, "Settings");
  await expect(field(embed, "Aggregate")).toBeDisabled();
  await tour(embed, async (panel) => {
    await expect(panel).not.toContainText(/Keep only|second table|Try this row|Add to the table|Tune/);
    expect(await panel.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});
