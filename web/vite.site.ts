/** Turns the one bundle into the site: roughcut.js, index.html, roughcut.html, the exercises, the lessons and the notices. */

import { createHash } from "node:crypto";
import type { Plugin, ResolvedConfig } from "vite";
import { asComment, notices } from "../wasm/vite.notices.ts";
import { catalogue } from "./src/examples/catalogue.ts";
import { EXERCISES_SCRIPT } from "./src/exercises/host.ts";
import { hostedPage, singleFile } from "./src/share/html.ts";
import { exercisesScript } from "./vite.exercises.ts";
import { lessons } from "./vite.lessons.ts";

/** Plain ASCII, to load in a page of any encoding, with nothing that could end a script element. */
function portable(code: string): string {
  return code
    .replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** The bundle as one named function, so that a running app can write out its own source (see share/webPage.ts). */
function wrap(code: string, licences: string): string {
  return portable(`(function roughcutBundle(){${code}${asComment(licences)}})();\n`);
}

/** Two plugins: one for the page's build, and one for the worker's, whose libraries need their notices too. */
export function site(): { page: Plugin; worker: Plugin } {
  const { collect, text } = notices();
  const credits = catalogue.flatMap(({ title, about }) => (about?.credit ? `${title}: ${about.credit}` : []));
  let config: ResolvedConfig;
  return {
    worker: collect,
    page: {
      ...collect,
      name: "roughcut-site",
      enforce: "post",
      configResolved(resolved) {
        config = resolved;
      },
      async generateBundle(_, output) {
        const chunk = output["roughcut.js"];
        if (chunk.type !== "chunk") return;
        const licences = text(`The examples' data\n\n${credits.join("\n\n")}`);
        chunk.code = wrap(chunk.code, licences);
        const exercises = portable(await exercisesScript(config));
        const hash = createHash("sha256")
          .update(chunk.code + exercises)
          .digest("hex")
          .slice(0, 24);
        const script = `roughcut.js?v=${hash}`;
        for (const [fileName, source] of [
          ["index.html", hostedPage(script)],
          ["roughcut.html", singleFile(chunk.code, hash)],
          [EXERCISES_SCRIPT, exercises],
          ["licenses.txt", licences],
          ...lessons(script),
        ]) {
          this.emitFile({ type: "asset", fileName, source });
        }
      },
    },
  };
}
