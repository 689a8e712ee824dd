/** The package, one file a mode: dist/browser.js and dist/node.js. The mode "worker" writes what dist/node.js holds. */

import { defineConfig } from "vite";
import { notices } from "./vite.notices.ts";
import { engine } from "./vite.plugin.ts";

export default defineConfig(({ mode }) => {
  const platform = mode === "browser" ? "browser" : "node";
  const isWorker = mode === "worker";
  const { collect, append } = notices();
  return {
    logLevel: "warn",
    plugins: [engine(platform), append],
    // Node's own TextDecoder misreads Windows text, so there the decoding library brings its own.
    resolve: { alias: isWorker ? [{ find: /encoding-browser\.js$/, replacement: "encoding.js" }] : [] },
    worker: { format: "iife", plugins: () => [engine(platform), collect] },
    build: {
      outDir: isWorker ? "build/node-worker" : "dist",
      emptyOutDir: false,
      target: "es2023",
      lib: {
        entry: isWorker ? "wasm/src/worker/node.ts" : "wasm/src/index.ts",
        formats: [isWorker ? "cjs" : "es"],
        fileName: mode,
      },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  };
});
