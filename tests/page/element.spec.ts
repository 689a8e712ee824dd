import type { Page } from "@playwright/test";
import type { RoughCutElement } from "../../web/src/embed/element";
import { answer, expect, FRUIT, NASTY, pageOf, siteFile, test } from "./hosting";
import { cell, editCell } from "./support";

const ask = <T>(page: Page, question: (element: RoughCutElement) => T) =>
  page.locator("rough-cut").first().evaluate(question);
const HIRING = '<rough-cut example="hiring" view="ranking"></rough-cut>';

test("it runs in a page on disk, in an old encoding, with a module loader and the script twice", async ({
  page,
  onDisk,
}) => {
  const script = `<script src="${siteFile("roughcut.js")}"></script>`;
  const loader = "<script>define = () => { throw new Error('AMD') }; define.amd = {}</script>";
  await page.goto(
    onDisk(
      "page.html",
      `<meta charset="windows-1252">${loader}${script}${script}${HIRING}<rough-cut example="é"></rough-cut>`,
    ),
  );
  await expect(answer(page)).toContainText("Reject");
  await expect(page.getByRole("alert")).toContainText("There is no example “");
});

test("it runs under the policy that the manual asks for", async ({ page, site, course }) => {
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin} 'wasm-unsafe-eval'; worker-src blob:; img-src blob: data:`;
  course.files.set(
    "index.html",
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="icon" href="data:,"><script src="${site.url}roughcut.js"></script>${HIRING}`,
  );
  await page.goto(course.url);
  await expect(answer(page)).toContainText("Reject");
});

test("an HTML table is read as it looks, and is what a reader without scripts sees", async ({
  page,
  browser,
  course,
}) => {
  await course.show(`<rough-cut view="table ranking"><table>
    <thead><tr><th colspan="2">Looks<th rowspan="2">fruit<tr><th>skin<br>colour<th>size</thead>
    <tr><td rowspan="2">red<td>"small", round<td>cherry<tr><td>large<td><b>cherry</b>
    <tr><td>yellow<td>${NASTY.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}<td>lemon<tr><td>yellow<td>large<td>
    <tfoot><tr><td colspan="3">From the market</table></rough-cut>`);
  await expect(answer(page)).toContainText("lemon");
  const { table } = JSON.parse((await ask(page, (element) => element.project)) ?? "");
  expect(table).toMatchObject([
    { name: "skin colour", values: ["red", "yellow"], codes: [0, 0, 1, 1] },
    { name: "size", values: ['"small", round', "large", NASTY] },
    { name: "fruit", values: ["cherry", "lemon", ""] },
  ]);
  await expect(page.getByText("From the market")).toBeHidden();

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(course.url);
  await expect(plain.getByText("From the market")).toBeVisible();
  await plain.close();
});

test("bad markup gets a message and an event, and mending it starts the element", async ({
  page,
  course,
}) => {
  const faults = {
    'src="lost.csv"': "could not load “lost.csv”. The server answered 404",
    'example="hiring" edit="tabel"': "There is no edit “tabel”",
    'example="hiring" case="x8"': "Give “case” as",
    'example="hiring" settings="{"': "Give “settings” as",
    'example="hiring" settings=\'{"rules":{"minsupport":2}}\'': "“rules.minsupport” is unknown",
    "": "holds no table",
  };
  const listener =
    "<script>codes = []; addEventListener('roughcut-error', (event) => codes.push(event.detail.error.code))</script>";
  await course.show(
    listener +
      Object.keys(faults)
        .map((fault) => `<rough-cut style="height: 60px" ${fault}></rough-cut>`)
        .join(""),
  );
  await expect(page.getByRole("alert")).toContainText(Object.values(faults));
  expect(await page.evaluate("codes.sort()")).toEqual([...Array(5).fill("bad-option"), "unreachable"]);
  await expect(ask(page, (element) => element.rank())).rejects.toThrow("could not load");

  course.files.set("fruit.csv", FRUIT);
  expect(
    await ask(page, async (element) => {
      element.setAttribute("src", "fruit.csv");
      return (await element.rank()).decision;
    }),
  ).toBe("cherry");
});

test("a script sets the data and reads the results, even before the element is defined or in view", async ({
  page,
  site,
  course,
}) => {
  course.files.set(
    "index.html",
    pageOf(`<rough-cut style="margin-top: 5000px"></rough-cut>
    <script>Object.assign(document.querySelector("rough-cut"), { table: ${JSON.stringify(FRUIT)}, newCase: { colour: "yellow" } })</script>
    <script src="${site.url}roughcut.js"></script>`),
  );
  await page.goto(course.url);
  const results = await ask(page, async (element) => {
    const first = (await element.rank()).decision;
    const overtaken = element.levelSearch();
    element.tree = "fruit\n  cherry\n  lemon";
    element.settings = { rules: { minSupport: 3 } };
    const { cut } = await overtaken;
    element.table = element.project?.replaceAll("lemon", "quince");
    element.tree = "cherry\nquince";
    const gamma = await (await element.study()).dependency(["size"]);
    return { first, cut, gamma, last: (await element.rank()).decision, rules: element.settings.rules };
  });
  expect(results).toEqual({
    first: "lemon",
    cut: ["fruit"],
    gamma: 0,
    last: "quince",
    rules: { minSupport: 3 },
  });
});

test("the reader edits only what is allowed, can reset, and leaves nothing in storage", async ({
  page,
  course,
}) => {
  await course.show('<rough-cut example="hiring" view="table tree ranking" edit="none"></rough-cut>');
  await expect(answer(page)).toContainText("Reject");
  await cell(page, 0, 2).dblclick();
  await page.keyboard.press("Delete");
  await expect(cell(page, 0, 2)).toHaveText("Medium");
  await expect(page.locator(":is(input, select, textarea):enabled")).toHaveCount(0);

  await ask(page, (element) => element.setAttribute("edit", "table case"));
  await editCell(page, 7, 2, "High");
  await expect(answer(page)).toContainText("Accept");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(answer(page)).toContainText("Reject");
  expect(
    await page.evaluate(async () => [
      await indexedDB.databases(),
      localStorage.length,
      sessionStorage.length,
    ]),
  ).toEqual([[], 0, 0]);
});

test("styles and keys cross neither in nor out, and the theme follows the page", async ({ page, course }) => {
  const looks = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const style = getComputedStyle(element);
        return [...style]
          .filter((name) => !name.startsWith("--"))
          .map((name) => `${name}: ${style.getPropertyValue(name)}`);
      });
  const body = (element: string) => `<h2 class="card" id="own">Mine</h2>${element}`;
  await course.show(body(""));
  const own = await looks("#own");
  await page.emulateMedia({ colorScheme: "dark" });
  await course.show(body(HIRING));
  await expect(answer(page)).toContainText("Reject");
  expect(await looks("#own")).toEqual(own);

  const inner = await looks("rough-cut h2");
  await page.addStyleTag({
    content:
      "* { color: red !important; font: italic 40px/3 serif; letter-spacing: 5px; text-transform: uppercase; white-space: pre; direction: rtl; --text: red }",
  });
  expect(await looks("rough-cut h2")).toEqual(inner);

  await page.evaluate("keys = 0; addEventListener('keydown', () => keys++)");
  await page.getByLabel("French").press("ArrowDown");
  expect(await page.evaluate("keys")).toBe(0);

  const app = page.locator(".roughcut");
  await expect(app).toHaveCSS("color", "rgb(30, 29, 36)");
  await page.addStyleTag({ content: ":root { color-scheme: dark }" });
  await expect(app).toHaveCSS("color", "rgb(236, 236, 241)");
  await ask(page, (element) => element.setAttribute("theme", "light"));
  await expect(app).toHaveCSS("color", "rgb(30, 29, 36)");
});

test("ten elements share one engine, start when seen, and free it when removed", async ({ page, course }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    WebAssembly.compile = (bytes) => {
      document.title += "+";
      return compile(bytes);
    };
  });
  await course.show(`<div style="height: 2000px"></div>${HIRING.repeat(10)}`);
  await page.evaluate(() => new Promise((next) => requestAnimationFrame(() => setTimeout(next, 100))));
  await expect(page.locator(".roughcut")).toHaveCount(0);
  expect(page.workers()).toEqual([]);

  for (const element of await page.locator("rough-cut").all()) {
    await element.evaluate((one) => one.scrollIntoView());
    await expect(answer(element)).toContainText("Reject");
  }
  await expect(page).toHaveTitle("Course+");
  expect(page.workers().length).toBeLessThanOrEqual(3);

  await page.getByLabel("Experience").last().selectOption("High");
  await page.evaluate(
    "all = [...document.querySelectorAll('rough-cut')]; kept = all.pop(); gone = new WeakRef(all[0]); document.body.replaceChildren(); all = 0",
  );
  await expect.poll(() => page.workers().length).toBe(0);
  await expect.poll(() => page.requestGC().then(() => page.evaluate("!!gone.deref()"))).toBe(false);
  await page.evaluate("document.body.append(kept)");
  await expect(answer(page)).toContainText("Accept");
});

test("a decided case leads to the Ranking only where the embed has one", async ({ page, course }) => {
  const link = page.getByRole("button", { name: "Open this case in Ranking" });
  await course.show('<rough-cut example="hiring" view="decisions" tab="decisions"></rough-cut>');
  await page.getByRole("button", { name: /^x8/ }).click();
  await expect(page.getByRole("definition").first()).toHaveText("x8");
  await expect(link).toHaveCount(0);

  await course.show('<rough-cut example="hiring" view="decisions ranking" tab="decisions"></rough-cut>');
  await page.getByRole("button", { name: /^x8/ }).click();
  await link.click();
  await expect(answer(page)).toContainText("as for x6");
});

test("a case is matched to the columns, is refused if it does not fit, and is what Reset goes back to", async ({
  page,
  course,
}) => {
  const element = (more: string) => `<rough-cut view="ranking" ${more}><pre>${FRUIT}</pre></rough-cut>`;
  await course.show(element(`case='{"color":"yellow"}'`) + element('case="9"'));
  await expect(page.getByRole("alert")).toContainText([
    "“color”, which is not a column",
    "There is no case 9",
  ]);

  await course.show(element(`edit="none" case='{"Colour ":"yellow"}'`));
  await expect(answer(page)).toContainText("lemon");
  await expect(page.getByRole("button", { name: "Reset" })).toHaveCount(0);
  await ask(page, (one) => one.setAttribute("edit", "case"));
  await page.getByRole("combobox", { name: "colour" }).selectOption("red");
  await expect(answer(page)).toContainText("cherry");
  await page.getByRole("region", { name: "New case" }).getByRole("button", { name: "Reset" }).click();
  await expect(answer(page)).toContainText("lemon");
  await ask(page, (one) => one.removeAttribute("case"));
  await expect(answer(page)).toContainText("cherry");
});

test("a project that is set as the table keeps the reader's tree and settings", async ({ page, course }) => {
  await course.show(`<rough-cut view="rules" label="Markup" settings='{"rules":{"minSupport":2}}'>
    <pre>${FRUIT}</pre><ul><li>cherry<li>lemon</ul></rough-cut>`);
  const kept = await ask(page, async (element) => {
    await element.study();
    const project = JSON.parse(element.project ?? "");
    const mine = { title: "Mine", tree: "fruit\n  cherry\n  lemon", rules: { minSupport: 3 } };
    element.settings = { rules: { minSupport: 4 } };
    element.table = JSON.stringify({ ...project, ...mine });
    await element.study();
    return JSON.parse(element.project ?? "");
  });
  expect(kept).toMatchObject({ title: "Mine", tree: "fruit\n  cherry\n  lemon", rules: { minSupport: 3 } });
});

test("lists and tables are read as editors write them", async ({ page, course }) => {
  await course.show(`<rough-cut view="table"><table>
    <tr><td></td><th colspan="2">Facts<tr><th>site<th>ground<th>vehicle
    <tr><th>A<td><p>wet</p><p>sand</p><td>tip<b>per</b><tr><th colspan="3">Far away
    <tr><th>B<td><ul><li>dry<li>clay</ul><td>van<style>b { color: red }</style></table>
    <ul><li>truck</li><ul><li><p>heavy</p><div><ol><li>tipper</ol></div><ul><li>tanker</ul></ul>
    <li>light</li><li><ul><li>van</ul></ul></rough-cut>`);
  const { table, tree } = await ask(page, (element) =>
    element.study().then(() => JSON.parse(element.project ?? "")),
  );
  expect(table).toMatchObject([
    { name: "site", values: ["A", "B"] },
    { name: "ground", values: ["wet sand", "dry clay"] },
    { name: "vehicle", values: ["tipper", "van"] },
  ]);
  expect(tree).toBe("truck\n  heavy\n    tipper\n    tanker\nlight\n  van");
});
