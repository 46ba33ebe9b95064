import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.js";

export default defineConfig({
  use: tests.use,
  testMatch: "*.bench.js",
  globalSetup: "../tests/browser/support/install-browser.js",
  outputDir: "../test-results/bench",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: "dot",
});
