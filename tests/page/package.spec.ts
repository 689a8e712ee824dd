/** The built package, packed and installed outside the checkout, as a user gets it. */

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../wasm/toolchain/shell.mjs";
import { serveFolder } from "./server";
import { expect, test } from "./support";

const [, example] = readFileSync(join(root, "README.md"), "utf8").match(/^```js\n(.*?)^```/ms) ?? [];
/** The example says what it prints, in a comment after each console.log. */
const printed = [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line);

let app: string;
let installWarnings: string;
// The settings of the npm that runs these tests would point the inner one back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name !== "npm_config_local_prefix"),
);
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: app, env, encoding: "utf8" });
const tool = (name: string, ...args: string[]) => run(join(root, "node_modules", ".bin", name), ...args);

test.beforeAll(() => {
  app = mkdtempSync(join(tmpdir(), "roughcut-app-"));
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  const tarball = run("npm", "pack", root, "--ignore-scripts", "--silent").trim();
  const install = ["install", `./${tarball}`, "--offline", "--no-audit", "--no-fund"];
  installWarnings = spawnSync("npm", install, { cwd: app, env, encoding: "utf8" }).stderr;
  writeFileSync(join(app, "main.js"), example);
});

test.afterAll(() => rmSync(app, { recursive: true }));

test("the README's example runs in Node, which then exits", () => {
  expect(printed.length).toBeGreaterThan(0);
  expect(run(process.execPath, "main.js").trim().split("\n")).toEqual(printed);
});

test("it installs with no warning about scripts", () => {
  expect(installWarnings).not.toContain("script");
});

test("the README's example runs when it is bundled for Node", () => {
  writeFileSync(join(app, "node.config.js"), "export default { ssr: { noExternal: true } };");
  tool(
    "vite",
    "build",
    "-c",
    "node.config.js",
    "--ssr",
    "main.js",
    "--outDir",
    "bundled",
    "--logLevel",
    "error",
  );
  expect(readFileSync(join(app, "bundled/main.js"), "utf8")).not.toContain('from "roughcut"');
  expect(run(process.execPath, "bundled/main.js").trim().split("\n")).toEqual(printed);
});

test("each bundle carries the notices of what it holds", () => {
  for (const name of ["browser.js", "node.js", "site/roughcut.js"]) {
    const text = readFileSync(join(app, "node_modules/roughcut/dist", name), "utf8");
    for (const notice of ["papaparse 5", "numfmt 4", "Emscripten authors", "END OF TERMS AND CONDITIONS"])
      expect(text.includes(notice), `${notice} in ${name}`).toBe(true);
  }
});

test("the README's example runs in a Vite app", async ({ page }) => {
  writeFileSync(
    join(app, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
  );
  tool("vite", "build", "--logLevel", "error");
  const host = await serveFolder(join(app, "dist"), "/");
  const lines: string[] = [];
  page.on("console", (line) => lines.push(line.text()));
  await page.goto(host.url);
  await expect.poll(() => lines).toEqual(printed);
  host.close();
});

const consumers = {
  "a bundler": { module: "esnext", moduleResolution: "bundler", lib: ["es2022", "dom"], types: [] },
  "Node, without the DOM": {
    module: "nodenext",
    lib: ["es2022"],
    types: ["node"],
    typeRoots: [join(root, "node_modules", "@types")],
  },
};
for (const [name, options] of Object.entries(consumers)) {
  test(`its types hold for ${name}`, () => {
    writeFileSync(
      join(app, "main.ts"),
      `${example}\n// @ts-expect-error\nstudy.rules({ method: "none" });\n`,
    );
    const compilerOptions = { ...options, target: "es2022", strict: true, noEmit: true };
    writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.ts"] }));
    expect(tool("tsc")).toBe("");
  });
}

test("it holds the built site", () => {
  for (const name of [
    "index.html",
    "roughcut.html",
    "roughcut.js",
    "roughcut-exercises.js",
    "licenses.txt",
    "lessons/levels.html",
  ]) {
    expect(existsSync(join(app, "node_modules/roughcut/dist/site", name)), name).toBe(true);
  }
});
