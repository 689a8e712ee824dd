/** Turns the one bundle into the site: roughcut.js, index.html, roughcut.html, the lessons and the notices. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { head, hostedPage, singleFile } from "./src/share/html.ts";
import { notices } from "./vite.notices.ts";

const url = (path: string): URL => new URL(path, import.meta.url);
const read = (path: string): string => readFileSync(url(path), "utf8");

/**
 * The bundle as one named function, so that a running app can write out its own source (see share/webPage.ts).
 * It is plain ASCII, to load in a page of any encoding, and holds nothing that could end a script element.
 */
function wrap(code: string, licences: string): string {
  return `(function roughcutBundle(){${code}\n/*!\n${licences.replaceAll("*/", "* /")}*/})();\n`
    .replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
}

function lessons(script: string): [name: string, text: string][] {
  const pages = readdirSync(url("lessons")).filter((name) => name.endsWith(".html"));
  const start = `<head>
${head("'self'")}
<link rel="stylesheet" href="lesson.css">
<script defer src="../${script}"></script>`;
  return [
    ["lessons/lesson.css", read("src/ui/base.css") + read("lessons/lesson.css")],
    ...pages.map((name): [string, string] => [
      `lessons/${name}`,
      read(`lessons/${name}`).replace("<head>", start),
    ]),
  ];
}

/** Two plugins: one for the page's build, and one for the worker's, whose libraries need their notices too. */
export function site(): { page: Plugin; worker: Plugin } {
  const modules = new Set<string>();
  const collect = (chunk: { moduleIds: string[] }): void => {
    for (const id of chunk.moduleIds) modules.add(id);
  };
  return {
    worker: { name: "roughcut-site-worker", renderChunk: (_, chunk) => void collect(chunk) },
    page: {
      name: "roughcut-site",
      enforce: "post",
      generateBundle(_, output) {
        const chunk = output["roughcut.js"];
        if (chunk.type !== "chunk") return;
        collect(chunk);
        const licences = notices(modules);
        chunk.code = wrap(chunk.code, licences);
        const hash = createHash("sha256").update(chunk.code).digest("hex").slice(0, 24);
        const script = `roughcut.js?v=${hash}`;
        for (const [fileName, source] of [
          ["index.html", hostedPage(script)],
          ["roughcut.html", singleFile(chunk.code, hash)],
          ["licenses.txt", licences],
          ...lessons(script),
        ]) {
          this.emitFile({ type: "asset", fileName, source });
        }
      },
    },
  };
}
