import { defineConfig } from "vitest/config";

const CLASSES_ONLY = { class: true, function: false };
const COMMON =
  /src\/(foundry|actions\/(?!maps|forecast)[\w-]+|apps\/(shared|play|sheet|creature|forms|chat|campaign))\//;
/** These are in those folders, and load only when a card needs them. */
const SELDOM_USED = /commit\/(importing|updating|telling)\.ts$/;

export default defineConfig({
  base: "./",
  publicDir: false,
  worker: {
    format: "es",
    // The worker plays a rule set's rules, and has no use for its windows.
    plugins: () => [{ name: "rules-only", load: (id) => (/variants\/[\w-]+\/ui\b/.test(id) ? "export {};" : null) }],
    rolldownOptions: {
      output: { entryFileNames: "chunks/forecaster-[hash].mjs", chunkFileNames: "chunks/worker-[name]-[hash].mjs" },
    },
  },
  build: {
    cssTarget: "chrome123",
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "jrpg-basic.mjs", cssFileName: "jrpg-basic" },
    rolldownOptions: {
      output: {
        // Foundry revives rolls, and names sheets and their hooks, by class name.
        keepNames: true,
        minify: { mangle: { keepNames: CLASSES_ONLY }, compress: { keepNames: CLASSES_ONLY }, codegen: true },
        // One file for start-up, one for the rules, and one for what actions and windows share. Each file is a round trip.
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"], priority: 2 },
            { name: "rules", test: /src\/rules\/(?!import|map-making)/, priority: 1 },
            { name: "common", test: (id) => COMMON.test(id) && !SELDOM_USED.test(id) },
          ],
        },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "jrpg-basic.css" : "assets/fonts/[name][extname]"),
      },
    },
  },
  test: {
    include: ["tests/unit/**/*.test.js"],
    setupFiles: ["tests/unit/support/setup.js"],
    testTimeout: 60_000,
    maxWorkers: "100%",
    // Each file would otherwise load the rules and compile the compendiums again.
    isolate: false,
    // Through Vite, each call to an import is a lookup, which a painter makes for every pixel. Node runs these as they are.
    server: { deps: { external: [/\/art\/(kit|maps)\//] } },
  },
});
