import { defineConfig } from "vite";
import { engine } from "../wasm/vite.plugin.ts";
import { site } from "./vite.site.ts";

const { page, worker } = site();

export default defineConfig({
  root: "web",
  appType: "mpa",
  plugins: [engine("browser", worker), page],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2023",
    // These know light-dark(). Rewritten for older ones, it would not follow an embedding page's colour scheme.
    cssTarget: ["chrome123", "firefox125", "safari17.5"],
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    // A classic script is the one kind that loads from file://, from another origin and in a sandboxed frame.
    rolldownOptions: { input: "web/src/main.tsx", output: { format: "iife", entryFileNames: "roughcut.js" } },
  },
});
