import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["bench/campaign/*.sim.js"],
    setupFiles: ["tests/unit/support/setup.js"],
    testTimeout: 0,
    disableConsoleIntercept: true,
  },
});
