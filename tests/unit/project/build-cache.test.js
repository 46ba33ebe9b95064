import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { cached } from "../../../tools/cache.js";
import { SOURCES } from "../../../tools/cache-sources.js";
import { filesIn, inProject } from "../../../tools/paths.js";

test("a thing is made again only when its source or its data has changed", async () => {
  const cache = mkdtempSync(join(tmpdir(), "jrpg-art-"));
  let drawn = 0;
  const read = async (folder, data) =>
    readFileSync(
      join(await cached("test", [folder], data, async () => ({ count: String(++drawn) }), cache), "count"),
      "utf8",
    );
  const counts = [
    await read("art/kit", 1),
    await read("art/kit", 1),
    await read("art/kit", 2),
    await read("art/maps", 2),
  ];
  rmSync(cache, { recursive: true });
  expect(counts).toEqual(["1", "1", "2", "3"]);
});

/** The project's own files that a folder's scripts run, themselves included. */
async function filesRunBy(folder) {
  const input = filesIn(inProject(folder))
    .filter((file) => file.endsWith(".js"))
    .map((file) => inProject(folder, file));
  const run = [];
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [{ name: "list", moduleParsed: ({ id }) => void run.push(id) }],
    build: { ssr: true, write: false, rolldownOptions: { input } },
  });
  return run.filter((id) => !id.startsWith("\0")).map((id) => relative(inProject(), id).replaceAll("\\", "/"));
}

test.each(Object.entries(SOURCES))(
  "the cache of %s watches every file that its code imports",
  async (name, sources) => {
    const run = await filesRunBy(name === "packs" ? "tools/packs" : `art/${name}`);
    expect(run).not.toEqual([]);
    expect(run.filter((file) => !sources.some((folder) => file.startsWith(`${folder}/`)))).toEqual([]);
  },
);
