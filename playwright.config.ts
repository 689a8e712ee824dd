import { defineConfig } from "@playwright/test";
import { findChromium } from "./wasm/toolchain/install.mjs";

export default defineConfig({
  testDir: "tests/page",
  // It sets SITE_URL before the workers read this file.
  globalSetup: "./tests/page/server.ts",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    baseURL: process.env.SITE_URL,
    viewport: { width: 1360, height: 860 },
    launchOptions: { executablePath: findChromium() },
  },
});
