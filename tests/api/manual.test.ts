import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../../", import.meta.url);
const read = (page) => readFileSync(new URL(page, root), "utf8");
const pages = ["README.md", ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
const samplesOf = (page) =>
  Array.from(read(page).matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("\n");

// The samples of docs/embedding.md need a browser: tests/page runs them.
test.each(pages.filter((page) => page !== "docs/embedding.md" && samplesOf(page)))(
  "the samples of %s print what their comments say",
  (page) => {
    const input = samplesOf(page);
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input,
      cwd: root,
      encoding: "utf8",
    });
    const promised = Array.from(input.matchAll(/console\.log.*; \/\/ (.*)/g), ([, line]) => line);
    expect(printed.split("\n").slice(0, -1)).toEqual(promised);
  },
);

test.each(pages)("the links of %s lead somewhere", (page) => {
  const prose = read(page).replace(/```.*?```|`.*?`/gs, "");
  const broken = Array.from(prose.matchAll(/\]\((?!https?:)(.*?)\)/g), ([, link]) => link).filter((link) => {
    const target = new URL(link, new URL(page, root));
    if (!existsSync(target)) return true;
    const headings = target.hash ? readFileSync(target, "utf8").match(/(?<=^#+ ).*/gm) : [];
    const anchors = headings.map(
      (title) =>
        `#${title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-")}`,
    );
    return target.hash !== "" && !anchors.includes(target.hash);
  });
  expect(broken).toEqual([]);
});
