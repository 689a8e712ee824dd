/** The package, one file a mode: dist/browser.js and dist/node.js. */

import { defineConfig } from "vite";
import { notices } from "./vite.notices.ts";
import { engine } from "./vite.plugin.ts";

export default defineConfig(({ mode }) => {
  const { collect, append } = notices();
  return {
    logLevel: "warn",
    plugins: [engine(mode === "browser" ? "browser" : "node", collect), append],
    build: {
      outDir: "dist",
      emptyOutDir: false,
      target: "es2023",
      lib: { entry: "wasm/src/index.ts", formats: ["es"], fileName: mode },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  };
});
