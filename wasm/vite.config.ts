/** The package, one file a mode: dist/browser.js, dist/node.js, and dist/node-worker.js. */

import { defineConfig } from "vite";
import { engine } from "./vite.plugin.ts";

export default defineConfig(({ mode }) => {
  const platform = mode === "browser" ? "browser" : "node";
  return {
    logLevel: "warn",
    plugins: [engine(platform)],
    // Node's own TextDecoder misreads Windows text, so there the decoding library brings its own.
    resolve: {
      alias: platform === "node" ? [{ find: /encoding-browser\.js$/, replacement: "encoding.js" }] : [],
    },
    worker: { format: "iife", plugins: () => [engine(platform)] },
    build: {
      outDir: "dist",
      emptyOutDir: false,
      target: "es2023",
      lib: {
        entry: mode === "worker" ? "wasm/src/worker/node.ts" : "wasm/src/index.ts",
        formats: ["es"],
        fileName: mode === "worker" ? "node-worker" : mode,
      },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  };
});
