import { expect, test } from "./hosting";
import { button, concept, drag, expectCut, middleOf, typeName } from "./tree-support";

test.use({ viewport: { width: 500, height: 450 } });

test("inside an element, the tree is dragged, named and undone, and the cut follows", async ({
  page,
  course,
}) => {
  await course.show('<rough-cut example="levels" view="tree rules" edit="tree"></rough-cut>');
  await expectCut(page, ["1", "2.1"]);
  await drag(page, "1.2", "ANY");
  await expect(concept(page, "1.2")).toHaveAttribute("aria-level", "2");
  await page.keyboard.press("g");
  await typeName(page, "3");
  await expect(concept(page, "3")).toBeFocused();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expectCut(page, ["1", "2.1"]);

  // A decision's name is in the table, which this reader may not change.
  await concept(page, "1.1").click();
  await expect(button(page, "Group")).toBeVisible();
  await expect(button(page, "Rename")).toHaveCount(0);
});

test("a read-only element can be explored but not changed", async ({ page, course }) => {
  await course.show('<rough-cut example="levels" view="tree rules" edit="none"></rough-cut>');
  await expectCut(page, ["1", "2.1"]);
  await concept(page, "1").click();
  for (const key of ["Delete", "g", "a", "Enter", "m", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(concept(page, "1")).toHaveAttribute("aria-expanded", "false");
  await drag(page, "2.1", "1");
  await expect(concept(page, "1")).toHaveAccessibleName("1, 30 rows, on the cut");
  await expect(page.getByRole("treeitem")).toHaveCount(4);
  await expect(button(page, "Add a concept")).toHaveCount(0);
  await button(page, "Outline").click();
  await expect(page.getByRole("textbox", { name: "Outline" })).not.toBeEditable();
  await expect(page.getByRole("slider", { name: "Minimum support" })).toBeDisabled();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a swipe over the tree scrolls the page, and a concept that is held is dragged", async ({
    page,
    course,
  }) => {
    await course.show(
      '<rough-cut example="levels" view="tree"></rough-cut><div style="height:2000px"></div>',
    );
    await expect(concept(page, "1.2")).toHaveAttribute("aria-level", "3");
    const session = await page.context().newCDPSession(page);
    async function swipe(from: { x: number; y: number }, to: { x: number; y: number }, holdMs: number) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await page.waitForTimeout(holdMs);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const touchPoints = [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(await middleOf(concept(page, "2.1")), await middleOf(concept(page, "1.1")), 350);
    await expect(concept(page, "2.1")).toHaveAttribute("aria-level", "4");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe({ x: 30, y: 230 }, { x: 30, y: 70 }, 0);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});
