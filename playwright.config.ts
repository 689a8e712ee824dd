import { defineConfig } from "@playwright/test";
import { findChromium } from "./wasm/toolchain/install.mjs";

/** Set SITE_URL to test a site that is already being served. */
const served = process.env.SITE_URL;
const baseURL = served ?? "http://127.0.0.1:4179/";

export default defineConfig({
  testDir: "tests/page",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  use: { baseURL, viewport: { width: 1360, height: 860 }, launchOptions: { executablePath: findChromium() } },
  webServer: served
    ? undefined
    : {
        command: "npx vite preview -c web/vite.config.ts --host 127.0.0.1 --port 4179 --strictPort",
        url: baseURL,
      },
});
