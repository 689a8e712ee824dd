import type { Page } from "@playwright/test";
import {
  cell,
  chooseMenuItem,
  expect,
  expectAccessible,
  HOSTILE,
  openApp,
  openTab,
  part,
  pasteTable,
  settled,
  test,
} from "./support";
import {
  button,
  concept,
  downloaded,
  drag,
  drawTree,
  expectDrawn,
  middleOf,
  typeName,
  typeOutline,
} from "./tree-support";

const TABLE = `town,load,vehicle
Paris,light,sedan
Lyon,light,sedan
Bonn,light,sedan
Paris,liquid,tanker
Bonn,liquid,tanker
Lyon,gravel,tipper
Bonn,boxes,van`;
const OUTLINE = "sedan\ntruck\n  van\n  heavy\n    tanker\n    tipper";
const FLAT = ["ANY, 7 rows", "  sedan, 3 rows", "  tanker, 2 rows", "  tipper, 1 row", "  van, 1 row"];
const DRAWN = [
  "ANY, 7 rows",
  "  sedan, 3 rows",
  "  truck, 4 rows",
  "    van, 1 row",
  "    heavy, 3 rows",
  "      tanker, 2 rows",
  "      tipper, 1 row",
];

async function start(page: Page, outline?: string): Promise<void> {
  await openApp(page);
  await pasteTable(page, TABLE);
  await drawTree(page);
  if (outline) await typeOutline(page, outline);
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("a three-level tree is drawn by dragging, undone step by step, and written as an outline", async ({
  page,
}) => {
  await start(page);
  for (const name of ["truck", "heavy"]) {
    await button(page, "Add a concept").click();
    await typeName(page, name);
  }
  const moves = [
    ["van", "truck"],
    ["heavy", "truck"],
    ["tanker", "heavy"],
    ["tipper", "heavy"],
  ];
  for (const [name, parent] of moves) await drag(page, name, parent);
  await expectDrawn(page, DRAWN);
  await button(page, "Outline").click();
  await expect(page.getByRole("textbox", { name: "Outline" })).toHaveValue(OUTLINE);
  await expectAccessible(page);

  await concept(page, "ANY").click();
  await press(page, ...Array(6).fill("Control+z"));
  await expectDrawn(page, FLAT);
  await press(page, ...Array(6).fill("Control+y"));
  await expectDrawn(page, DRAWN);
});

test("the same tree is drawn by keyboard alone", async ({ page }) => {
  await start(page);
  await button(page, "More for the tree").focus();
  await press(page, "Tab");
  await expect(concept(page, "ANY")).toBeFocused();
  await press(page, "End", "g");
  await typeName(page, "truck");
  await press(page, "ArrowUp", "Space", "ArrowUp", "Space", "g");
  await typeName(page, "heavy");
  await press(page, "m");
  await expect(page.getByRole("combobox", { name: "Concept", exact: true })).toBeFocused();
  await page.keyboard.type("tru");
  await expectAccessible(page);
  await press(page, "Enter");
  await expectDrawn(page, DRAWN);
  await expect(concept(page, "heavy")).toBeFocused();

  await press(page, "ArrowLeft");
  await expectDrawn(page, DRAWN.slice(0, -2));
  await press(page, "ArrowRight", "a", "Escape");
  await expectDrawn(page, DRAWN);
  await press(page, "Delete");
  await expect(concept(page, "truck")).toBeFocused();
  await expect(concept(page, "tanker")).toHaveAttribute("aria-level", "3");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true });

  test("the same tree is drawn by touch, and a pinch zooms it", async ({ page }) => {
    await start(page);
    await page.setViewportSize({ width: 375, height: 700 });
    await page.getByRole("radio", { name: "Tree" }).tap();
    const session = await page.context().newCDPSession(page);
    type Point = { x: number; y: number };
    async function swipe(...fingers: [Point, Point][]): Promise<void> {
      for (const share of [0, 0.3, 0.6, 1]) {
        const touchPoints = fingers.map(([a, b], id) => ({
          id,
          x: a.x + (b.x - a.x) * share,
          y: a.y + (b.y - a.y) * share,
        }));
        await session.send("Input.dispatchTouchEvent", {
          type: share ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    await concept(page, "van").tap();
    await button(page, "Group").tap();
    await typeName(page, "truck");
    await concept(page, "tanker").tap();
    await button(page, "Select several").tap();
    await concept(page, "tipper").tap();
    await button(page, "Group").tap();
    await typeName(page, "heavy");
    await settled(page);
    await swipe([await middleOf(concept(page, "heavy")), await middleOf(concept(page, "truck"))]);
    await expectDrawn(page, DRAWN);
    await expectAccessible(page);

    const width = async () => (await concept(page, "truck").boundingBox())?.width ?? 0;
    const before = await width();
    await swipe(
      [
        { x: 160, y: 200 },
        { x: 130, y: 200 },
      ],
      [
        { x: 220, y: 200 },
        { x: 250, y: 200 },
      ],
    );
    await expect.poll(width).toBeCloseTo(2 * before, -1);
  });
});

test("a deleted decision keeps its rows and waits in the tray", async ({ page }) => {
  await start(page, OUTLINE);
  await concept(page, "van").click();
  await button(page, "Delete").click();
  const tray = page.getByRole("group", { name: "Not placed yet" });
  await expect(tray.getByRole("button")).toHaveText(["van 1"]);
  await expect(concept(page, "truck")).toHaveAccessibleName(/^truck, 3 rows(, on the cut)?$/);
  await expect(concept(page, "ANY")).toHaveAccessibleName(/^ANY, 7 rows(, on the cut)?$/);
  await expectAccessible(page);
  await drag(page, "van", "heavy");
  await expect(concept(page, "heavy")).toHaveAccessibleName(/^heavy, 4 rows(, on the cut)?$/);
  await expect(tray).toHaveCount(0);
});

test("a concept takes a second parent, and a cycle is refused by name", async ({ page }) => {
  await start(page, `small\n  ${OUTLINE}`);
  await page.keyboard.down("Alt");
  await drag(page, "van", "small");
  await page.keyboard.up("Alt");
  await expect(concept(page, "small")).toHaveAccessibleName(/^small, 4 rows(, on the cut)?$/);
  await expect(concept(page, "van")).toHaveAccessibleName(/^van, 1 row, also under truck(, on the cut)?$/);

  await drag(page, "truck", "heavy");
  await expect(part(page, "tree").getByRole("alert")).toContainText("“truck” cannot go under “heavy”");
  await concept(page, "van").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Take from under “truck”" }).click();
  await expect(concept(page, "truck")).toHaveAccessibleName(/^truck, 3 rows(, on the cut)?$/);
});

test("the outline is typed with indents, and a cycle in it is named and can be mended", async ({ page }) => {
  await start(page);
  await button(page, "Outline").click();
  const outline = page.getByRole("textbox", { name: "Outline" });
  await outline.click();
  await press(page, "Control+a");
  await page.keyboard.type("sedan\ntruck\n");
  for (const lines of ["van\nheavy\n", "tanker\ntipper"]) {
    await press(page, "Tab");
    await page.keyboard.type(lines);
  }
  await expectDrawn(page, DRAWN);
  await outline.fill(`${OUTLINE}\n    truck`);
  await expect(part(page, "tree").getByRole("alert")).toContainText("“truck” > “heavy” > “truck”");
  await press(page, "Control+z");
  await expect(part(page, "tree").getByRole("alert")).toHaveCount(0);
  await press(page, "Escape", "Tab");
  await expect(concept(page, "ANY")).toBeFocused();
});

test("a tree of dotted decisions is edited, and a renamed decision changes its cells", async ({ page }) => {
  await openApp(page, "Level search");
  await openTab(page, "Ranking");
  await drag(page, "1.2", "2");
  await concept(page, "1.1").dblclick();
  await typeName(page, "2.1");
  await expect(part(page, "tree").getByRole("alert")).toContainText("already a concept named “2.1”");
  await press(page, "Control+a");
  await typeName(page, "hire");
  await expectDrawn(page, [
    "ANY, 40 rows",
    "  1, 20 rows",
    "    hire, 20 rows",
    "  2, 20 rows",
    "    2.1, 10 rows",
    "    1.2, 10 rows",
  ]);
  await expect(cell(page, 0, 4)).toHaveText("hire");
  await press(page, "Control+z");
  await expect(cell(page, 0, 4)).toHaveText("1.1");
});

test("a text column gets a tree of its own, which the rules use", async ({ page }) => {
  await openApp(page);
  await pasteTable(
    page,
    "town,tongue\nParis,French\nLyon,French\nParis,French\nLyon,French\nBonn,German\nBonn,German",
  );
  await drawTree(page);
  await page.getByRole("combobox", { name: "Column of the tree" }).selectOption("town");
  await expect(concept(page, "Paris")).toHaveAccessibleName(/^Paris, 2 rows(, on the cut)?$/);
  await concept(page, "Paris").click();
  await concept(page, "Lyon").click({ modifiers: ["Shift"] });
  await button(page, "Group").click();
  await typeName(page, "France");
  await expect(concept(page, "France")).toHaveAccessibleName(/^France, 4 rows(, on the cut)?$/);
  await expect(await openTab(page, "Rules")).toContainText("If town in France then French");

  // The other column's tree comes whole, and leaves the focus alone.
  const choice = page.getByRole("combobox", { name: "Column of the tree" });
  await choice.focus();
  await choice.selectOption("tongue");
  for (const name of ["ANY", "French", "German"])
    await expect(concept(page, name)).toBeInViewport({ ratio: 1 });
  await expect(choice).toBeFocused();
});

test("a suggested tree groups the decisions, and can be undone", async ({ page }) => {
  await openApp(page, "Zoo");
  await chooseMenuItem(page, "More for the tree", "Reset the tree");
  const nested = page.locator('[role=treeitem][aria-level="3"]');
  await expect(nested).toHaveCount(0);
  await button(page, "Suggest a tree").click();
  await expect(nested.first()).toBeVisible();
  await expect(page.getByRole("group", { name: "Not placed yet" })).toHaveCount(0);
  await concept(page, "ANY").press("Control+z");
  await expect(nested).toHaveCount(0);
});

test("hostile names stay text on the page and in the saved pictures", async ({ page }) => {
  const script = "</text><script>alert(1)</script>";
  await start(page, OUTLINE);
  await concept(page, "truck").dblclick();
  await typeName(page, HOSTILE);
  await concept(page, "tanker").dblclick();
  await typeName(page, script);
  await expect(concept(page, HOSTILE)).toHaveAccessibleName(`${HOSTILE}, 4 rows`);
  const rules = await openTab(page, "Rules");
  await button(page, "Steps down the tree").click();
  await expect(rules).toContainText(`then ${script}`);
  await expect(rules).toContainText(HOSTILE);
  await expect(page.locator(".roughcut :is(img, script)")).toHaveCount(0);

  const svg = String(await downloaded(page, "More for the tree", "Save as SVG"));
  const found = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    const texts = Array.from(file.querySelectorAll("text"), ({ textContent }) => textContent);
    return { texts, intruders: file.querySelectorAll("img, script, parsererror").length };
  }, svg);
  expect(found).toEqual({ texts: expect.arrayContaining([HOSTILE, script]), intruders: 0 });
  const png = await downloaded(page, "More for the tree", "Save as PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
});

test("of thousands of concepts only those in sight are drawn, and any can be found and moved", async ({
  page,
}) => {
  const rows = Array.from(
    { length: 3000 },
    (_, row) => `${row % 7},${row % 5},Genus${Math.floor(row / 30)} > Species${row}`,
  );
  await openApp(page);
  await pasteTable(page, `a,b,species\n${[...rows, ...rows].join("\n")}`);
  await chooseMenuItem(page, "More for the tree", "Unfold all");
  await chooseMenuItem(page, "More for the tree", "Find a concept");
  await page.keyboard.type("Species2999\n");
  await expect(concept(page, "Genus99 > Species2999")).toBeInViewport();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  await press(page, "m");
  await page.keyboard.type("Genus0\n");
  await expect(concept(page, "Genus0 > Species2999")).toHaveAttribute("aria-setsize", "31");
  await expect(concept(page, "Genus0 > Species2999")).toBeInViewport();
});

test("the drawing pans, zooms, fits and folds, and a sweep selects", async ({ page }) => {
  await start(page, OUTLINE);
  const middle = (name: string) => middleOf(concept(page, name));
  async function sweep(from: { x: number; y: number }, dx: number, dy: number): Promise<void> {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + dx, from.y + dy, { steps: 3 });
    await page.mouse.up();
  }
  const root = await middle("ANY");
  await sweep({ x: root.x, y: root.y - 60 }, 30, 45);
  await expect
    .poll(() => middle("ANY"))
    .toEqual({ x: expect.closeTo(root.x + 30, 0), y: expect.closeTo(root.y + 45, 0) });
  await button(page, "Zoom in").click();
  await button(page, "Fit the tree").click();
  await expect.poll(() => middle("ANY")).toEqual(root);

  const tanker = await middle("tanker");
  await page.keyboard.down("Shift");
  await sweep({ x: tanker.x, y: tanker.y - 24 }, 10, 70);
  await page.keyboard.up("Shift");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText([/tanker/, /tipper/]);
  await expect(part(page, "table")).toContainText("3 lit");
  await concept(page, "heavy").locator(".tree-fold").click();
  await expectDrawn(page, DRAWN.slice(0, -2));
});
