import { defineConfig } from "@playwright/test";
import sandbox from "../../playwright.config.js";

// One world serves every test, so they run one at a time.
export default defineConfig({
  use: { ...sandbox.use, actionTimeout: 30_000, foundryUrl: process.env.FOUNDRY_URL ?? "http://localhost:30000" },
  globalSetup: "./support/install-browser.js",
  outputDir: "../../test-results/foundry",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
