import { defineConfig } from "@playwright/test";
import { findChromium, LAUNCH_ARGUMENTS } from "./tools/chromium.js";

const launchOptions = { executablePath: findChromium(), args: LAUNCH_ARGUMENTS };

/**
 * Short tests share tabs, which are laid out but not painted. Only the busiest code, such as a forecast's, repays being optimised.
 * The sweeps, which judge layout and contrast, get a plain browser, as do the benchmark and a real Foundry.
 */
const THRIFTY = {
  isThrifty: true,
  launchOptions: {
    ...launchOptions,
    args: [
      ...LAUNCH_ARGUMENTS,
      "--disable-gpu",
      "--force-device-scale-factor=0.5",
      "--js-flags=--invocation-count-for-maglev=10000 --no-turbofan --single-threaded",
    ],
  },
};

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/install-browser.js",
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since a test spends part of its time waiting for the server or a held click.
  // The short tests wait the most, so `test:browser` asks for four.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1500, height: 900 },
    actionTimeout: 10_000,
    launchOptions,
  },
  projects: [
    { name: "v14", use: { ...THRIFTY, generation: 14 }, grepInvert: /@sweep/ },
    // Tests that play a whole evening, or go through every one of something, such as chapters, languages or data formats.
    { name: "sweeps", use: { generation: 14 }, grep: /@sweep/ },
    // Tests that touch what differs between the generations are tagged to run on both.
    { name: "v13", use: { ...THRIFTY, generation: 13 }, grep: /@both/ },
  ],
});
