import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { screenOf, wantScreens } from "../tests/browser/support/battle.js";
import { expect, test } from "../tests/browser/support/fixtures.js";
import { gameScreen, inEmberwick, openScreen } from "../tests/browser/support/game-screen.js";
import { setShow, showOver } from "../tests/browser/support/show.js";
import { playPage, readUntil, writePages } from "../tests/browser/support/story.js";
import { inProject } from "../tools/paths.js";
import { median, report } from "./report.js";

const CASTS = 6;

/** Runs in the page: the time from each frame to the next, until `t.stop` is called. */
function timeFrames() {
  const times = [];
  let handle = requestAnimationFrame(function note(now) {
    times.push(now);
    handle = requestAnimationFrame(note);
  });
  t.stop = () => {
    cancelAnimationFrame(handle);
    return times.slice(1).map((time, at) => time - times[at]);
  };
}

async function framesDuring(seat, action) {
  await seat.run(timeFrames);
  await action();
  return seat.run(() => t.stop());
}

const percentile95 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];

/** Milliseconds of script, style and layout in a second. */
async function workDone(seat) {
  const session = await seat.page.context().newCDPSession(seat.page);
  await session.send("Performance.enable");
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics
      .filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name))
      .reduce((sum, { value }) => sum + value, 0);
  };
  // Whatever was done just before is drawn once, which is not work that goes on.
  await seat.page.waitForTimeout(500);
  const before = await busy();
  await seat.page.waitForTimeout(3000);
  return `${((((await busy()) - before) * 1000) / 3).toFixed(1)} ms`;
}

test("the show, with twelve against twelve", async ({ gm, p1 }) => {
  await gm.sees(() => game.messages.size).toBe(1);
  await gm.run(async () => {
    for (const hero of ["maro", "bram", "sela", "wren", "corin", "lian"])
      for (const name of [hero, `${hero} II`])
        await t.place(await t.import(hero, "Player1", { name, "prototypeToken.name": name }));
    for (const monster of ["slime", "restless-bones", "cave-bat", "crater-bandit", "cinder-rat", "ash-acolyte"]) {
      const actor = await t.import(monster);
      for (const letter of "AB") await t.place(actor, { name: `${actor.name} ${letter}`, hp: 500 });
    }
    const system = {
      identifier: "firestorm",
      target: "foes",
      reusable: true,
      effects: [{ type: "damage", damageType: "fire", half: true }],
    };
    await t.actor("maro").createEmbeddedDocuments("Item", [{ name: "Firestorm", type: "consumable", system }]);
  });
  await gm.settled();
  const idle = await framesDuring(p1, () => p1.page.waitForTimeout(3000));
  const bare = await workDone(p1);

  await wantScreens(p1);
  await setShow(p1, { sounds: true, music: true });
  await p1.page.keyboard.press("Shift");
  await gm.run(() => t.fight(...game.scenes.active.tokens.map(({ name }) => name)));
  await expect(screenOf(p1).locator(".jrpg-figure")).toHaveCount(24);
  await showOver(p1);
  await p1.run(() => {
    const screen = document.querySelector(".jrpg-battle");
    t.plays = [];
    new MutationObserver(() => {
      const isPlaying = screen.matches(".is-playing");
      if (isPlaying && !t.stop) {
        t.since = performance.now();
        t.time();
      } else if (!isPlaying && t.stop) {
        t.plays.push({ length: performance.now() - t.since, frames: t.stop() });
        t.stop = undefined;
      }
    }).observe(screen, { attributeFilter: ["class"] });
    t.stop = undefined;
  });
  await p1.page.evaluate(`t.time = ${timeFrames}; null`);
  for (let cast = 0; cast < CASTS; cast++) {
    await gm.run(() => t.use("maro", "firestorm", [], { force: true }));
    await gm.page.waitForTimeout(2200);
  }
  const plays = await p1.run(() => t.plays);
  expect(plays).toHaveLength(CASTS);
  const [busy, calm] = [percentile95(plays.flatMap(({ frames }) => frames)), percentile95(idle)];
  report(
    "Show: 95th percentile of frames, against an idle page",
    `${busy.toFixed(1)} / ${calm.toFixed(1)} ms = ${(busy / calm).toFixed(2)}`,
    "at most 1.25",
  );
  report(
    "Show: an area spell, from its commit to its end",
    `${median(plays.map(({ length }) => length)).toFixed(0)} ms`,
    "about a second",
  );

  await p1.run(() =>
    [...foundry.applications.instances.values()].find((app) => app.element.matches(".jrpg-battle")).minimize(),
  );
  const hidden = await workDone(p1);
  await p1.closeWindows();
  report(
    "Show: work a second, minimised / closed / never opened",
    `${hidden} / ${await workDone(p1)} / ${bare}`,
    "no more than never opened",
  );
});

test("the game screen, on a journey and in town", async ({ gm, p1 }) => {
  await inEmberwick(gm, p1);
  await gm.settled();
  const idle = await framesDuring(p1, () => p1.page.waitForTimeout(3000));
  const bare = await workDone(p1);
  await setShow(p1, { sounds: true, music: true });
  await setShow(gm, { smallScreen: true });
  await openScreen(p1);
  await writePages(gm, {
    Road: "[[/travel Stiltmarket]] [[/enter Odile]] [[/say Odile: So you came after all, and all of you.]]",
  });
  await playPage(gm, "Road");
  await gm.closeWindows();
  await readUntil(p1, gameScreen(p1).locator(".jrpg-walker"));
  const frames = await framesDuring(p1, async () => {
    await p1.page.waitForTimeout(4200);
    await gameScreen(p1).locator(".jrpg-next").click();
    await p1.page.waitForTimeout(3000);
  });
  const [busy, calm] = [percentile95(frames), percentile95(idle)];
  report(
    "Game screen: 95th percentile of frames, against an idle page",
    `${busy.toFixed(1)} / ${calm.toFixed(1)} ms = ${(busy / calm).toFixed(2)}`,
    "at most 1.25",
  );
  await p1.closeWindows();
  report(
    "Game screen: work a second, closed / never opened",
    `${await workDone(p1)} / ${bare}`,
    "no more than never opened",
  );
});

test("the release and a rebuild", () => {
  const folder = mkdtempSync(join(tmpdir(), "jrpg-release-"));
  const start = performance.now();
  execFileSync(process.execPath, [inProject("tools/build.js")], {
    env: { ...process.env, JRPG_DIST: join(folder, "dist") },
    stdio: "ignore",
  });
  report("A build with no content changed", `${((performance.now() - start) / 1000).toFixed(1)} s`, "about 2 s");
  execFileSync(process.execPath, [inProject("tools/package.js"), folder]);
  report("The release zip", `${(statSync(join(folder, "jrpg-basic.zip")).size / 1e6).toFixed(1)} MB`, "under 20 MB");
  rmSync(folder, { recursive: true });
});
