import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compress, init } from "@bokuweb/zstd-wasm";
import { build, type Plugin, type Rolldown } from "vite";

type Platform = "browser" | "node";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const glue = path("../build/wasm/core.js");

/** Zstandard packs a fifth smaller than gzip. Its base64 costs nothing extra once the page is compressed. */
async function packedModule(bytes: Uint8Array): Promise<string> {
  await init();
  return `export default "${Buffer.from(compress(bytes, 19)).toString("base64")}";`;
}

/** The worker, as one script that imports no file. */
async function workerSource(platform: Platform, plugins: Plugin[]): Promise<string> {
  const isNode = platform === "node";
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [engine(platform), ...plugins],
    // Node's own TextDecoder misreads Windows text, so there the decoding library brings its own.
    resolve: { alias: isNode ? [{ find: /encoding-browser\.js$/, replacement: "encoding.js" }] : [] },
    build: {
      write: false,
      target: "es2023",
      lib: { entry: path(`src/worker/${platform}.ts`), formats: [isNode ? "cjs" : "iife"], name: "worker" },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/**
 * Lets a Vite build import "roughcut" from source, with the compiled core and the worker inside the bundle.
 * The worker's own build also runs `workerPlugins`.
 */
export function engine(platform: Platform, ...workerPlugins: Plugin[]): Plugin {
  const targets = new Map([
    ["roughcut", path("src/index.ts")],
    ["#spawn", path(`src/pool/spawn-${platform}.ts`)],
    ["#core", glue],
    ["#wasm", "\0wasm"],
    ["#worker", "\0worker"],
  ]);
  return {
    name: "roughcut-engine",
    enforce: "pre",
    resolveId: (id) => targets.get(id),
    async load(id) {
      if (id === "\0wasm") return packedModule(readFileSync(path("../build/wasm/core.wasm")));
      if (id === "\0worker") return packedModule(Buffer.from(await workerSource(platform, workerPlugins)));
      if (id !== glue) return undefined;
      // The glue is always handed a compiled module. Left in, its own URL would make Vite inline a second copy.
      return readFileSync(glue, "utf8")
        .replace(/new URL\("core\.wasm",\s*import\.meta\.url\)\.href/, '""')
        .replaceAll("import.meta.url", '""');
    },
  };
}
