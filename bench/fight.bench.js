import { screenOf, wantScreens } from "../tests/browser/support/battle.js";
import { expect, skirmish, test } from "../tests/browser/support/fixtures.js";
import { median, report } from "./report.js";

const LAG = 100;
const [FEW, MANY] = [4, 40];

/** Starts a fight of the three heroes against so many bleeding foes, of whom the first half are asleep. */
async function fightOf(gm, count) {
  await gm.run(async (foes) => {
    await game.combat?.delete();
    await t.settled();
    const names = Array.from({ length: foes }, (_, index) => `Foe ${foes}.${index}`);
    for (const name of names) {
      const { actor } = await t.place(game.actors.getName("Slime"), { name, hp: 1000 });
      await actor.toggleStatusEffect("bleeding");
      if (names.indexOf(name) < foes / 2) await actor.toggleStatusEffect("surprised");
    }
    await t.fight(...names, "Maro", "Sela", "Bram");
    await t.settled();
  }, count);
}

/** Ends the last turn of a round, and resolves to the time until the writer is done. */
async function timeRoundEnd() {
  await game.combat.update({ turn: game.combat.turns.length - 1 });
  await t.settled(500);
  const { round } = game.combat;
  const start = performance.now();
  const done = new Promise((resolve) => {
    const hook = Hooks.on("updateSetting", () => {
      if (game.settings.get("jrpg-basic", "journal") !== "none") return;
      Hooks.off("updateSetting", hook);
      resolve();
    });
  });
  await game.combat.nextTurn();
  await done;
  const elapsed = performance.now() - start;
  if (game.combat.round !== round + 1 || !game.combat.turn) throw new Error("The round's end took several commits.");
  return elapsed;
}

test("a fight with 4 foes and with 40", async ({ gm, p1, host }) => {
  test.setTimeout(180_000);
  await skirmish(gm, p1);
  await wantScreens(p1);
  const measure = async (count) => {
    await fightOf(gm, count);
    await expect(screenOf(p1).locator(".jrpg-figure")).toHaveCount(count + 3);
    host.setLag(LAG);
    const times = [];
    for (let round = 0; round < 5; round++) times.push(await gm.run(timeRoundEnd));
    await gm.run(() => game.combat.update({ turn: game.combat.turns.length - 1 }).then(() => t.settled(500)));
    await p1.run(async () => {
      await t.settled(500);
      t.counts = { redraws: 0, commits: 0 };
      t.counting ??= [
        Hooks.on("renderBattleScreen", () => t.counts.redraws++),
        Hooks.on(
          "updateSetting",
          () => (t.counts.commits += Number(game.settings.get("jrpg-basic", "journal") === "none")),
        ),
      ];
    });
    await gm.run(async (foe) => {
      await game.combat.nextTurn();
      await t.settled(500);
      for (let hits = 0; hits < 3; hits++)
        await t
          .actor(foe)
          .applyDamage(1)
          .then(() => t.settled(500));
    }, `Foe ${count}.0`);
    host.setLag(0);
    const counts = await p1.run(() => t.counts);
    const bytes = await gm.run(async (name) => {
      t.dice("18/20 3/6");
      return JSON.stringify((await t.use("Bram", "wooden-sword", [name])).toObject()).length;
    }, `Foe ${count}.0`);
    return { bytes, time: median(times), ...counts };
  };

  const [few, many] = [await measure(FEW), await measure(MANY)];
  const ratio = (key) => `${(many[key] / few[key]).toFixed(2)} times`;
  report(
    `A round's end at ${LAG} ms of lag: ${few.time.toFixed(0)} ms, ${many.time.toFixed(0)} ms`,
    ratio("time"),
    "at most 2",
  );
  report(`An attack's card: ${few.bytes} bytes, ${many.bytes} bytes`, ratio("bytes"), "at most 1.1");
  for (const [count, { redraws, commits }] of [
    [FEW, few],
    [MANY, many],
  ])
    report(
      `Battle screen redraws for one Next turn and ${commits} commits, ${count} foes`,
      String(redraws),
      `${commits + 1}`,
    );
});
