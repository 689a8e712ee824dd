/** Turns the one bundle into the site: roughcut.js, index.html, roughcut.html, the lessons and the notices. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { asComment, notices } from "../wasm/vite.notices.ts";
import { catalogue } from "./src/examples/catalogue.ts";
import { head, hostedPage, singleFile } from "./src/share/html.ts";

const url = (path: string): URL => new URL(path, import.meta.url);
const read = (path: string): string => readFileSync(url(path), "utf8");

/**
 * The bundle as one named function, so that a running app can write out its own source (see share/webPage.ts).
 * It is plain ASCII, to load in a page of any encoding, and holds nothing that could end a script element.
 */
function wrap(code: string, licences: string): string {
  return `(function roughcutBundle(){${code}${asComment(licences)}})();\n`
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
  const { collect, text } = notices();
  const credits = catalogue.flatMap(({ title, about }) => (about?.credit ? `${title}: ${about.credit}` : []));
  return {
    worker: collect,
    page: {
      ...collect,
      name: "roughcut-site",
      enforce: "post",
      generateBundle(_, output) {
        const chunk = output["roughcut.js"];
        if (chunk.type !== "chunk") return;
        const licences = text(`The examples' data\n\n${credits.join("\n\n")}`);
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
