/** Static hosts for the built site and for pages that embed it, and a watch on every request. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { type Host, serve, serveFolder, siteFolder } from "./server";
import { test as base, expect } from "./support";

export { expect };

export const siteFile = (name: string) => pathToFileURL(join(siteFolder, name)).href;

export const pageOf = (body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><link rel="icon" href="data:,"><body>${body}`;

interface Course extends Host {
  files: Map<string, string | Buffer>;
  /** Shows a page of the course with this body, after the site's script. */
  show(body: string): Promise<void>;
}

interface Fixtures {
  /** The built site, under a sub-path. */
  site: Host;
  /** A second origin, such as a teacher's. */
  course: Course;
  /** Writes a file for this test, and gives its file:// address. */
  onDisk: (name: string, text: string) => string;
  /** Fails the test if any page asks for something outside those, or breaks its own policy. */
  watch: undefined;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const host = await serveFolder(siteFolder, "/tools/rough%20cut/");
    await use(host);
    host.close();
  },
  course: async ({ page, site }, use) => {
    const files: Course["files"] = new Map();
    const host = await serve("/", (name) => files.get(name));
    async function show(body: string) {
      files.set("index.html", pageOf(`<script src="${site.url}roughcut.js"></script>${body}`));
      await page.goto(host.url);
    }
    await use({ ...host, files, show });
    host.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  onDisk: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await use((name, text) => {
      writeFileSync(join(outputDir, name), text);
      return pathToFileURL(join(outputDir, name)).href;
    });
  },
  watch: [
    async ({ context, site, course }, use) => {
      const own = [site.url, course.url, "file:", "blob:", "data:"];
      const strays: string[] = [];
      context.on(
        "request",
        (request) => own.some((start) => request.url().startsWith(start)) || strays.push(request.url()),
      );
      context.on(
        "console",
        (line) => /Content Security Policy/i.test(line.text()) && strays.push(line.text()),
      );
      await use(undefined);
      expect(strays).toEqual([]);
    },
    { auto: true },
  ],
});

type Scope = Page | FrameLocator | Locator;

/** The sentence that a result starts with. */
export const answer = (scope: Scope) => scope.locator('[data-part="results"] h2').first();

/** Two colours decide it, and the new case is red. */
export const FRUIT =
  "colour,size,fruit\nred,small,cherry\nred,large,cherry\nyellow,small,lemon\nyellow,large,lemon\nred,small,?";

/** Would end a script, a title or an attribute that it was written into unescaped. */
export const NASTY = `"'></script></title><!--<img src=x onerror=alert(1)>&amp;$&é`;

/** Takes away what the engine needs, as an old browser would lack it. */
export function withoutWasm(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
}
