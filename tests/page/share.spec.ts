import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { answer, expect, FRUIT, NASTY, pageOf, siteFile, test } from "./hosting";
import { cell, chooseMenuItem, editCell, expectAccessible, pasteTable } from "./support";

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });
const saved = (page: Page) => expect(page.getByText("Saved in this browser")).toBeVisible();
const openShare = (page: Page) => page.getByRole("button", { name: "Share" }).click();
const sharedText = (page: Page) => page.getByRole("textbox", { name: "Text to share" });

async function share(page: Page, kind = "Link", view?: string): Promise<string> {
  await openShare(page);
  await page.getByRole("radio", { name: kind }).check();
  if (view) await page.getByRole("dialog").getByLabel("Show").selectOption(view);
  const text = await sharedText(page).inputValue();
  await page.keyboard.press("Escape");
  return text;
}

async function makeStudy(page: Page, url: string, name: string): Promise<void> {
  await page.goto(url);
  await pasteTable(page, FRUIT);
  await title(page).fill(name);
  await page.keyboard.press("Enter");
  await saved(page);
}

test("a link carries the study to another browser, and the server sees none of it", async ({
  page,
  browser,
  site,
}) => {
  await makeStudy(page, site.url, NASTY);
  await editCell(page, 4, 0, "yellow");
  const link = await share(page);
  expect(link.startsWith(`${site.url}#`)).toBe(true);

  const other = await browser.newPage();
  await other.goto(link);
  await expect(answer(other)).toContainText("lemon");
  await expect(title(other)).toHaveValue(NASTY);
  expect(await share(other)).toBe(link);
  await other.close();
  expect(site.asked.filter((path) => !/\/(roughcut\.js\?v=\w+)?$/.test(path))).toEqual([]);
});

test("a link never replaces the reader's work, and a reload keeps their edits of it", async ({
  page,
  site,
}) => {
  await makeStudy(page, site.url, "Theirs");
  const link = await share(page);
  await title(page).fill("Mine");
  await page.keyboard.press("Enter");
  await saved(page);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(title(page)).toHaveValue("Theirs");
  await editCell(page, 0, 1, "tiny");
  await saved(page);
  await page.reload();
  await expect(cell(page, 0, 1)).toHaveText("tiny");
  await chooseMenuItem(page, "Menu", "Recent work");
  await page.getByRole("button", { name: /^Mine/ }).click();
  await expect(cell(page, 0, 1)).toHaveText("small");
});

test("a link pasted into an open tab can be taken back", async ({ page, site }) => {
  await makeStudy(page, site.url, "Mine");
  await page.goto(`${site.url}#example=zoo`);
  await expect(title(page)).toHaveValue("Zoo");
  await page.getByRole("button", { name: "Go back" }).click();
  await expect(title(page)).toHaveValue("Mine");
});

test("a cut-off link says so, and leaves the work alone", async ({ page, site }) => {
  await makeStudy(page, site.url, "Mine");
  await page.goto((await share(page)).slice(0, -25));
  await expect(page.getByText("This link was cut off")).toBeVisible();
  await page.reload();
  await expect(page.getByText("This link was cut off")).toBeVisible();
  await expect(title(page)).toHaveValue("Mine");
});

test("a study too large for a link is offered as a file", async ({ page, site }) => {
  const rows = Array.from({ length: 4000 }, (_, row) => `${randomUUID()},${row % 3},${row % 3 ? "a" : "b"}`);
  await page.goto(site.url);
  await pasteTable(page, ["id,x,class", ...rows].join("\n"));
  await openShare(page);
  await expect(page.getByText("too large for a link")).toBeVisible();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as web page" }).click();
  expect((await saving).suggestedFilename()).toBe("pasted-table.html");
});

test("both snippets work on another origin, with hostile names as text", async ({ page, site, course }) => {
  await makeStudy(page, site.url, NASTY);
  const snippets = [await share(page, "Iframe", "ranking"), await share(page, "Element", "rules")];
  course.files.set("index.html", pageOf(snippets.join("\n")));
  await page.goto(course.url);
  await expect(answer(page.frameLocator("iframe"))).toContainText("cherry");
  await expect(answer(page)).toContainText("2 rules");
  await expect(page.locator("iframe")).toHaveAttribute("title", NASTY);
  await expect(page.getByText(NASTY)).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("from disk, Share asks where Roughcut is hosted, and remembers it", async ({ page, site }) => {
  await page.goto(siteFile("roughcut.html"));
  await openShare(page);
  await page.getByLabel("Hosted at").fill(site.url.slice(0, -1));
  await page.keyboard.press("Enter");
  await expect(sharedText(page)).toHaveValue(`${site.url}#tab=ranking&example=hiring`);
  await expectAccessible(page);
  await page.reload();
  expect(await share(page)).toContain(site.url);
});

test("a link with escaped ampersands opens, and one cut before its study says so", async ({ page, site }) => {
  await makeStudy(page, site.url, "Theirs");
  const link = await share(page);
  await makeStudy(page, site.url, "Mine");
  for (const cut of [link.replace(/data=.*/, "da"), link.replace(/(#tab=..).*/, "$1")]) {
    await page.goto("about:blank");
    await page.goto(cut);
    await expect(page.getByText("cut off before its study")).toBeVisible();
  }
  await page.goto(link.replaceAll("&", "&amp;"));
  await expect(title(page)).toHaveValue("Theirs");
});

test("ignored columns are shared only when they are ticked in", async ({ page, site }) => {
  const column = (name: string, values: string[], role?: string) => ({
    name,
    settings: role && { role },
    values,
    codes: [0, 1],
  });
  const mail = column("mail", ["ann@example.org", "bo@example.org"], "ignore");
  const project = {
    ...{ roughcut: 1, title: "Pasted table", ranking: {}, rules: {}, rowCount: 2 },
    table: [mail, column("sky", ["sun", "rain"], "condition"), column("go", ["yes", "no"], "decision")],
    secondTable: {
      rowCount: 2,
      table: [
        column("Mail", ["cy@example.org", ""]),
        column("sky", ["sun", "rain"]),
        column("remark", ["hush", ""]),
      ],
    },
  };
  await page.goto(site.url);
  await pasteTable(page, JSON.stringify(project, null, 1));
  const carried = async () => {
    await expect(sharedText(page)).toHaveValue(/data=/);
    const [, body] = (await sharedText(page).inputValue()).match(/data="?1\.\d+\.([\w-]+)/) ?? [];
    return String(inflateSync(Buffer.from(body, "base64url")));
  };
  const secrets = /@example\.org|hush/g;

  const saving = page.waitForEvent("download");
  await chooseMenuItem(page, "Menu", "Save as web page");
  const html = readFileSync(await (await saving).path(), "utf8");
  expect(html.match(/id="roughcut-study".*?<\/script>/s)?.[0].match(secrets)).toBeNull();
  await openShare(page);
  for (const kind of ["Iframe", "Element", "Link"]) {
    await page.getByRole("radio", { name: kind }).check();
    expect(await carried()).toContain("rain");
    expect((await carried()).match(secrets)).toBeNull();
  }
  await expectAccessible(page);
  await page.getByRole("checkbox", { name: "mail" }).check();
  await expect.poll(async () => (await carried()).match(secrets)).toEqual(Array(3).fill("@example.org"));
});
