import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compress, init } from "@bokuweb/zstd-wasm";
import type { Plugin } from "vite";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Lets a Vite build import "roughcut" from source, with the compiled core inside the bundle. */
export function engine(platform: "browser" | "node"): Plugin {
  const glue = path("../build/wasm/core.js");
  const targets = new Map([
    ["roughcut", path("src/index.ts")],
    ["#spawn", path(`src/pool/spawn-${platform}.ts`)],
    ["#core", glue],
    ["#wasm", "\0wasm"],
    ["#node-worker", `${path("../build/node-worker/worker.cjs")}?raw`],
  ]);
  return {
    name: "roughcut-engine",
    enforce: "pre",
    resolveId: (id) => targets.get(id),
    async load(id) {
      if (id === "\0wasm") {
        // Zstandard packs it a fifth smaller than gzip. Its base64 costs nothing extra once the page is compressed.
        await init();
        const packed = compress(readFileSync(path("../build/wasm/core.wasm")), 19);
        return `export default "${Buffer.from(packed).toString("base64")}";`;
      }
      if (id !== glue) return undefined;
      // The glue is always handed a compiled module. Left in, its own URL would make Vite inline a second copy.
      return readFileSync(glue, "utf8")
        .replace(/new URL\("core\.wasm",\s*import\.meta\.url\)\.href/, '""')
        .replaceAll("import.meta.url", '""');
    },
  };
}
