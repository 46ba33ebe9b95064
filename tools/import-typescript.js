import { build } from "vite";

/** Vite's `runnerImport` does the same a file at a time, which takes five times as long. @param {string} entry */
export async function importTypeScript(entry) {
  const [{ output }] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
    await build({
      configFile: false,
      logLevel: "error",
      build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
    })
  );
  // Without a name, each line of a stack trace would hold the whole script.
  const script = `${output[0].code}\n//# sourceURL=${encodeURI(entry)}.bundled`;
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}
