import { defineConfig } from "vite";
import { engine } from "../wasm/vite.plugin.ts";

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [engine("browser")],
  worker: { format: "iife", plugins: () => [engine("browser")] },
  build: { outDir: "../dist/site", emptyOutDir: true, target: "es2023", chunkSizeWarningLimit: 2000 },
});
