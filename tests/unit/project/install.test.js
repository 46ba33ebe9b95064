import { unzipSync } from "fflate";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { inProject } from "../../../tools/paths.js";

let home;
beforeEach(() => (home = mkdtempSync(join(tmpdir(), "jrpg-home-"))));
afterEach(() => rmSync(home, { recursive: true }));

function command(...args) {
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home };
  return spawnSync(process.execPath, [inProject("bin/jrpg-basic.js"), ...args], { env, cwd: home, encoding: "utf8" });
}

function write(path, text = "") {
  mkdirSync(join(home, path, ".."), { recursive: true });
  writeFileSync(join(home, path), text);
}

const USUAL =
  { win32: "FoundryVTT", darwin: "Library/Application Support/FoundryVTT" }[process.platform] ??
  ".local/share/FoundryVTT";

test("it finds the usual data folder and replaces only its own folder", () => {
  write(`${USUAL}/Data/systems/jrpg-basic/stale.js`);
  write(`${USUAL}/Data/systems/other/system.json`);
  expect(command("install").status).toBe(0);
  const systems = join(home, USUAL, "Data/systems");
  expect(readdirSync(systems).sort()).toEqual(["jrpg-basic", "other"]);
  expect(readdirSync(join(systems, "jrpg-basic"))).toEqual(readdirSync(inProject("dist")));
});

test("it follows a data path moved in Foundry's options", () => {
  write("moved/Data/worlds/keep");
  write(`${USUAL}/Config/options.json`, JSON.stringify({ dataPath: join(home, "moved") }));
  command("install");
  expect(existsSync(join(home, "moved/Data/systems/jrpg-basic/system.json"))).toBe(true);
});

test.each(["my data", "my data/Data", "~/my data/"])("--data-path %o", (path) => {
  write("my data/Data/systems/README.txt");
  command("install", "--data-path", path);
  expect(existsSync(join(home, "my data/Data/systems/jrpg-basic/system.json"))).toBe(true);
});

test("it says what to do when it finds no data folder, and writes nothing", () => {
  expect(command("install")).toMatchObject({ status: 1, stderr: expect.stringContaining("--data-path") });
  expect(command("install", "--data-path", "typo")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("does not exist"),
  });
  expect(readdirSync(home)).toEqual([]);
});

test("the release zip holds every file that its manifest names, and the licences", () => {
  execFileSync(process.execPath, [inProject("tools/package.js"), home]);
  const files = Object.keys(unzipSync(readFileSync(join(home, "jrpg-basic.zip"))));
  const { esmodules, styles, languages, packs, compatibility } = JSON.parse(
    readFileSync(join(home, "system.json"), "utf8"),
  );
  const named = [
    ...esmodules,
    ...styles,
    ...languages.map(({ path }) => path),
    ...packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(files).toEqual(
    expect.arrayContaining([...named, "system.json", "LICENSE", "licences/game-icons.md", "licences/DotGothic16.txt"]),
  );
  expect(compatibility.verified).toBeUndefined();
});
