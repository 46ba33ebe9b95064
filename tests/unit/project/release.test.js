import { strFromU8, unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, manifest } from "../../../tools/paths.js";

test("a release built on GitHub points at its own repository, inside the zip and beside it", () => {
  const folder = mkdtempSync(join(tmpdir(), "jrpg-release-"));
  const env = { ...process.env, GITHUB_SERVER_URL: "https://example.com", GITHUB_REPOSITORY: "owner/repo" };
  execFileSync(process.execPath, [inProject("tools/package.js"), folder], { env });
  const beside = readFileSync(join(folder, "system.json"), "utf8");
  expect(JSON.parse(beside)).toMatchObject({
    manifest: "https://example.com/owner/repo/releases/latest/download/system.json",
    download: `https://example.com/owner/repo/releases/download/v${manifest.version}/jrpg-basic.zip`,
  });
  expect(strFromU8(unzipSync(readFileSync(join(folder, "jrpg-basic.zip")))["system.json"])).toBe(beside);
  rmSync(folder, { recursive: true });
});
