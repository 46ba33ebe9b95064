// The types that ship with the system: src/public.ts, and the parts of the rules that it names.
import { cpSync, readdirSync } from "node:fs";
import { relative } from "node:path";
import { cached } from "./art/cache.js";
import { inProject, readText } from "./paths.js";

const SOURCES = ["src/rules", "src/prepared", "src/variants"];

/** Each adds its type to the rules' own list, and nothing imports it by name. */
const preparedFields = () => readdirSync(inProject("src/prepared")).map((type) => `prepared/${type}/fields`);

async function declarationFiles() {
  const { default: ts } = await import("typescript");
  const roots = ["public", ...preparedFields()];
  const program = ts.createProgram(
    roots.map((root) => inProject("src", `${root}.ts`)),
    {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ["lib.esnext.d.ts"],
      types: [],
      strict: true,
      declaration: true,
      emitDeclarationOnly: true,
      // Foundry's own types are the reader's to supply, and `npm run types` does the checking.
      noCheck: true,
    },
  );
  /** @type {Record<string, string>} */
  const files = {
    "jrpg-basic.d.ts": [
      ...preparedFields().map((root) => `import "./types/${root}";`),
      'export * from "./types/public";',
      "",
    ].join("\n"),
  };
  const keep = (/** @type {string} */ path, /** @type {string} */ text) =>
    (files[`types/${relative(inProject("src"), path)}`] = text);
  // TypeScript leaves out a file whose types it cannot write, and only says so here.
  const { diagnostics } = program.emit(undefined, keep);
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  return files;
}

/** @param {string} folder */
export async function buildDeclarations(folder) {
  cpSync(await cached("types", SOURCES, readText("src/public.ts"), declarationFiles), folder, { recursive: true });
}
