import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests use the package as it is built.
  resolve: { alias: { roughcut: fileURLToPath(new URL("dist/node.js", import.meta.url)) } },
  test: {
    include: ["tests/{api,web}/**/*.test.{ts,tsx}"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    server: { deps: { external: [/\/dist\/node\.js$/] } },
  },
});
