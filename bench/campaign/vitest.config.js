import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: [process.env.CHAPTER ? "bench/campaign/chapter.try.js" : "bench/campaign/*.sim.js"],
    setupFiles: ["tests/unit/support/setup.js"],
    testTimeout: 0,
    disableConsoleIntercept: true,
  },
});
