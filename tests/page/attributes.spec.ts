import { choose, disclose, expectRows, field, headline, openOn, press, saved } from "./results-support";
import {
  chooseMenuItem,
  expect,
  expectAccessible,
  hasShared,
  openApp,
  openTab,
  pasteTable,
  sharedText,
  test,
} from "./support";

test("Pawlak's flu shows its approximations, its conflict and its matrix", async ({ page }) => {
  const panel = await openOn(page, "flu", "attributes");
  await expect(headline(panel)).toHaveText("The 3 conditions settle 4 of 6 rows.");
  await expect(panel).toContainText("γ is 0.6667");
  await field(panel, "Concept").selectOption("yes");
  await press(panel, "Lower approximation of yes");
  await expect(panel.locator(".row-table tbody th")).toHaveText(["p1", "p3", "p6"]);
  await press(panel, "Boundary of yes");
  await expect(panel.locator(".row-table tbody th")).toHaveText(["p2", "p5"]);

  for (const summary of ["Every concept", "Conflicting rows", "Discernibility matrix"])
    await disclose(panel, summary);
  await expectRows(panel.getByRole("region", { name: "Approximations" }), [
    "no|1|2|3|3|0.3333",
    "yes|3|2|5|1|0.6",
  ]);
  await expect(panel.getByRole("list", { name: "Conflicts" })).toContainText("Rows p2 and p5");
  await expectRows(panel.getByRole("region", { name: "Discernibility matrix" }), [
    "p4|T|H, M, T|H, T||",
    "p5|H, M|(∅)|M, T||",
    "p6||||T|H, M, T",
  ]);
  await expectAccessible(page);

  await press(panel, "Pick none");
  await press(panel, /^Temperature$/);
  await expect(headline(panel)).toHaveText("Temperature alone settles 3 of 6 rows.");
  await panel.getByRole("button", { name: "Temperature = high", exact: true }).press("Enter");
  await expect(panel.locator(".row-table tbody th")).toHaveText(["p1", "p2", "p5"]);
});

test("one click keeps only a reduct's columns", async ({ page }) => {
  const panel = await openOn(page, "hiring", "attributes");
  await choose(panel, "Reducts");
  await expect(panel).toContainText("The core is Experience.");
  await expect(panel.getByRole("heading", { level: 3 })).toHaveText([/greedy.*smallest/, "All reducts: 2"]);
  const all = panel.getByRole("region", { name: "All reducts" });
  await expect(all.locator(".reduct-names")).toHaveText(["Diploma Experience", "Experience Reference"]);
  await expectAccessible(page);
  await press(all, "Keep only these");
  await expect(headline(panel)).toHaveText("All 2 conditions are needed.");
  await press(all, "Blocks");
  await expect(headline(panel)).toHaveText("Diploma and Experience settle all 7 rows.");
});

test("importance leads from μ back to the blocks behind it", async ({ page }) => {
  const panel = await openOn(page, "hiring", "attributes");
  await choose(panel, "Importance");
  await expect(headline(panel)).toHaveText("Experience matters most, with 55% of the measure.");
  await disclose(panel, "Interactions");
  await expect(panel.getByRole("button", { name: "Experience and Reference: 0.2619" })).toBeVisible();
  await disclose(panel, "Möbius");
  await expect(panel.getByRole("row", { name: "{Experience, Reference} 0.7143 0.4286" })).toBeVisible();
  await press(panel, "μ of {Experience, Reference} is 0.7143");
  await expectAccessible(page);
  await press(panel, "See the blocks of the rest");
  await expect(headline(panel)).toHaveText("Diploma and French settle 2 of 7 rows.");
});

test("zoo has the expected core and number of reducts", async ({ page }) => {
  test.skip(!hasShared);
  const { core, reducts, smallestReduct } = JSON.parse(sharedText("expected.json")).publicTables.zoo;
  await openApp(page);
  await pasteTable(page, sharedText("data/zoo.csv"));
  const panel = await openTab(page, "Attributes");
  await choose(panel, "Reducts");
  await expect(headline(panel)).toContainText(`${smallestReduct} of the 16 conditions`);
  await expect(panel).toContainText(`The core is ${core.join(" and ")}.`);
  await expect(panel).toContainText(`All reducts: ${reducts}`);
});

/** The size decides the kind, and the noise does not. Every third shade is missing. */
const sizes = [
  "size,noise,shade,kind",
  ...Array.from({ length: 240 }, (_, at) => {
    const noise = ((at * at * 7919) % 1009) / 7;
    return `${at + 0.5},${noise.toFixed(2)},${["dark", "pale", "?"][at % 3]},${at < 120 ? "small" : "big"}`;
  }),
].join("\n");

test("a real table opens on a finding, and takes its numbers by intervals until told not to", async ({
  page,
}) => {
  await openApp(page);
  await pasteTable(page, sizes);
  const panel = await openTab(page, "Attributes");
  await expect(headline(panel)).toHaveText("size says most about kind.");
  await expect(panel).toContainText("noise and shade do no better than chance.");
  await expect(panel).toContainText(
    "“small” is 100% of the 120 rows with size ≤ 120, and 0% of the 120 with size > 120.",
  );
  await expect(panel).toContainText("1 of the 3 conditions is enough");
  await expectAccessible(page);

  await press(panel, "See the blocks");
  await expect(panel).toContainText("noise has no cut");
  await expect(panel.getByRole("button", { name: "size ≤ 120 and shade = dark", exact: true })).toBeVisible();
  await disclose(panel, "Discernibility matrix");
  await expect(panel).toContainText("up to 200 rows, and this table has 240");
  await disclose(panel, "γ of each set");
  await expect(panel.getByRole("button", { name: "γ of {noise} is 0", exact: true })).toBeVisible();
  await field(panel, "Compare numbers").selectOption("raw");
  await expect(panel.getByRole("button", { name: "γ of {noise} is 1", exact: true })).toBeVisible();
  await expect(panel).toContainText("The rows fall into 240 blocks");
  await expect(panel).not.toContainText("no cut");
});

test("rows dropped for a missing cell are in no region and no count", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, sizes);
  await chooseMenuItem(page, "Rows, columns and missing cells", "Drop rows with missing cells");
  const panel = await openTab(page, "Attributes");
  await choose(panel, "Blocks");
  await expect(headline(panel)).toContainText("all 160 rows");
  await press(panel, "Outside of big");
  await expect(panel.locator(".row-table h3")).toContainText("80 rows");
  await disclose(panel, "Discernibility matrix");
  await expect(panel.locator(".matrix tbody tr")).toHaveCount(80);

  const ranking = await openTab(page, "Ranking");
  await expect(ranking).toContainText("of 159");
  await disclose(ranking, "side by side");
  expect(JSON.parse(String(await saved(page, "Export the matching degrees", "JSON")))).toHaveLength(159);
});

test("a table of noise says so", async ({ page }) => {
  await openApp(page);
  const rows = Array.from(
    { length: 60 },
    (_, at) => `${at + 0.5},${((at * 7) % 60) + 0.25},k${Math.floor(at / 2) % 2}`,
  );
  await pasteTable(page, ["x,y,kind", ...rows].join("\n"));
  const panel = await openTab(page, "Attributes");
  await expect(headline(panel)).toHaveText("No single condition says more about kind than chance would.");
  await expect(panel).toContainText("x and y have no cut");
  await expect(panel).toContainText("settle no row");
});
