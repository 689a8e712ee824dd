import type { Page } from "@playwright/test";
import writeXlsx from "write-excel-file/node";
import {
  cell,
  chooseMenuItem,
  editCell,
  expect,
  expectAccessible,
  HOSTILE,
  hasShared,
  openApp,
  openTab,
  part,
  paste,
  pasteTable,
  settled,
  sharedText,
  test,
} from "./support";

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });

async function openFile(page: Page, name: string, data: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await chooseMenuItem(page, "Menu", "Open a file");
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });
}

test("a first visitor finds the way in, and can go back", async ({ page }) => {
  await openApp(page);
  await page.getByRole("button", { name: "Use your table" }).click();
  await expectAccessible(page);
  await page.keyboard.type("sky,play\nsun,yes\nrain,no\nsun,?");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(part(page, "results").getByRole("heading").first()).toContainText("yes");
  await page.getByRole("button", { name: "Go back" }).click();
  await expect(title(page)).toHaveValue("Hiring");
});

test("an empty table can be typed into until it has rules", async ({ page }) => {
  await openApp(page);
  await page.getByRole("button", { name: "Use your table" }).click();
  await page.getByRole("button", { name: "Start empty" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  for (const [row, column, text] of [
    [0, 0, "sun"],
    [0, 3, "yes"],
    [1, 0, "rain"],
    [1, 3, "no"],
  ] as const) {
    await editCell(page, row, column, text);
  }
  await expect(await openTab(page, "Rules")).toContainText("a = sun");
});

test("a dropped ARFF file opens", async ({ page }) => {
  await openApp(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const text = "@relation r\n@attribute sky {sun,rain}\n@attribute play {yes,no}\n@data\nsun,yes\nrain,no";
    transfer.items.add(new File([text], "weather.arff"));
    return transfer;
  });
  await page.getByRole("main").dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop the file to open it")).toBeVisible();
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(title(page)).toHaveValue("weather");
  await expect(cell(page, 1, 0)).toHaveText("rain");
});

test("a workbook offers its other sheet", async ({ page }) => {
  await openApp(page);
  const sheet = (name: string) => ({
    sheet: name,
    data: [
      ["sky", "play"],
      [name, "yes"],
      ["rain", "no"],
    ],
  });
  await openFile(page, "seasons.xlsx", await writeXlsx([sheet("Spring"), sheet("Autumn")]).toBuffer());
  await expect(cell(page, 0, 0)).toHaveText("Spring");
  await page.getByRole("list", { name: "Notes" }).getByRole("button", { name: "Autumn" }).click();
  await expect(cell(page, 0, 0)).toHaveText("Autumn");
});

test("one click on a note changes the guess", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "name,sky,play\nAl,sun,yes\nBo,rain,no\nCy,sun,yes\nDi,rain,no");
  await expect(cell(page, -1, 0)).toHaveText("name id");
  await expectAccessible(page);
  await page
    .getByRole("list", { name: "Notes" })
    .getByRole("button", { name: "Use it as a condition" })
    .click();
  await expect(cell(page, -1, 0)).toHaveText("name nominal");
});

test("a text that cannot be read is kept to be mended, and the work stays", async ({ page }) => {
  await openApp(page);
  const ragged = "a,b,d\n1,2,x\n1,2,3,y\n2,2,x\n3,1,y";
  await paste(page, ragged);
  await expect(page.getByRole("alert")).toContainText(/line 3/i);
  await expect(title(page)).toHaveValue("Hiring");
  const box = page.getByRole("textbox", { name: "Table as text" });
  await expect(box).toHaveValue(ragged);
  await box.fill(ragged.replace("2,3,y", "3,y"));
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(cell(page, 1, 1)).toHaveText("3");
});

test("a word among numbers is named, shown and mended, with no old result on screen", async ({ page }) => {
  await openApp(page);
  await pasteTable(page, "km,van\n5,bike\n8,bike\nabout 12,bike\n150,truck\n200,truck");
  await expect(page.getByRole("alert")).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("Row 3 of “km” holds “about 12”");
  await expect(page.getByRole("main")).not.toContainText("Reject");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Go to the cell" }).click();
  await page.keyboard.type("12\n");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(cell(page, -1, 0)).toHaveText("km numeric");
});

test("a damaged or newer study gets a message, and the work stays", async ({ page }) => {
  await openApp(page);
  for (const [text, message] of [
    ['{"roughcut":1,"tit', "damaged"],
    ['{"roughcut":9}', "newer"],
  ]) {
    await openFile(page, "study.roughcut.json", text);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.keyboard.press("Escape");
    await expect(title(page)).toHaveValue("Hiring");
  }
});

test("hostile names stay text in every view", async ({ page }) => {
  await openApp(page);
  const rows = [
    `${HOSTILE},__proto__,constructor`,
    `${HOSTILE},p,${HOSTILE}`,
    "x,q,=1+1",
    `${HOSTILE},q,${HOSTILE}`,
    "x,p,?",
  ];
  await pasteTable(page, rows.join("\n"));
  await expect(cell(page, 0, 0)).toHaveText(HOSTILE);
  for (const tab of ["Ranking", "Rules", "Decisions", "Attributes", "Compare"]) {
    await expect(await openTab(page, tab)).toContainText(/<img src=x onerror=|=1\+1/);
    await expect(page.locator("img")).toHaveCount(0);
  }
  await cell(page, -1, 0).click();
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(HOSTILE);
});

test("mushroom gives its rules and ranks a case", async ({ page }) => {
  test.skip(!hasShared);
  await openApp(page);
  await pasteTable(page, sharedText("data/mushroom.csv"));
  await expect(part(page, "table")).toContainText("8,124 rows");
  await expect(await openTab(page, "Rules")).toContainText(/\d rules decide .class./);
  const decision = sharedText("data/mushroom.csv").split("\n")[1].trim().split(",").at(-1);
  await part(page, "table").getByRole("button", { name: "New case" }).click();
  await settled(page);
  await expect(part(page, "results").getByRole("heading").first()).toContainText(
    `The decision is ${decision}`,
  );
});
