// A model test: random evenings are played through the real commit, and the books must balance after every step.
import { seededDie } from "../../src/rules/dice/seeded.ts";
import { installEvening } from "./support/evening.js";
import { expect, skirmish, test } from "./support/fixtures.js";

const SEEDS = process.env.EVENINGS?.split(",").map(Number) ?? [1, 2, 3];
const STEPS = 70;

for (const seed of SEEDS) {
  test(`evening ${seed}: pools, falls, gold, items, XP and the clock hold at every step @sweep${seed === 1 ? " @both" : ""}`, async ({
    gm,
    p1,
  }) => {
    test.slow();
    await skirmish(gm, p1);
    const die = seededDie(seed);
    const seats = { gm, p1 };
    const join = (seat) => seat.page.evaluate(installEvening);
    await Promise.all([gm, p1].map(join));
    await gm.run(() => t.evening.prepare());
    if (seed % 2 === 0) await gm.run(() => game.settings.set("jrpg-basic", "formations", true));

    // What deleted cards and deleted monsters have left to the party's account.
    let books = await gm.run(() => t.evening.open());
    const story = [];
    for (let step = 0; step < STEPS; step++) {
      const [name, roll] = [die(3) === 1 ? "p1" : "gm", die(2 ** 30)];
      const twist = die(24);
      if (twist === 1) {
        await seats[name].reload();
        await join(seats[name]);
        story.push(`${name} reloads`);
      } else if (twist === 2) {
        // Every commit makes at least four writes. One that is refused makes none, and the reload then comes after it.
        const reloaded = gm.page.waitForEvent("load");
        await gm.run((count) => t.evening.reloadAfter(count), die(4));
        await gm.run(
          ([number, only]) => void t.evening.step(number, undefined, only).then(() => location.reload()),
          [roll, ["kill", "ambush", "passTime", "buy", "openChest", "settle", "choose", "choose"]],
        );
        await reloaded;
        await gm.reload();
        await join(gm);
        story.push("gm reloadsMidCommit");
      } else if (twist === 3) {
        const move = ["lodge", "openChest", "answer", "choose"][die(4) - 1];
        const clock = () => t.party().system.clock;
        const before = await gm.run(clock);
        for (const seat of [gm, p1]) await seat.run((number) => t.evening.seed(number), roll);
        await Promise.all([gm, p1].map((seat) => seat.run((shared) => t.evening.shared(shared), move)));
        story.push(`both ${move}`);
        expect((await gm.run(clock)) - before, story.join("\n")).toBeLessThanOrEqual(8 * 60);
      } else {
        await gm.run((number) => t.evening.seed(number), roll + 1);
        const played = await seats[name].run(([number, held]) => t.evening.step(number, held), [roll, books]);
        books = played.books;
        story.push(`${name} ${played.move}`);
      }
      // A writer that has just joined waits out the handover before it looks for work.
      await gm.run(() => t.evening.caughtUp());
      expect(await gm.run((held) => t.evening.faults(held), books), story.join("\n")).toEqual([]);
      for (const seat of [gm, p1]) expect(await seat.run(() => t.evening.faultsInView()), story.join("\n")).toEqual([]);
    }
    expect(await gm.run((held) => t.evening.faults({ ...held, gold: held.gold + 1 }), books)).toHaveLength(1);
    expect(new Set(story.map((line) => line.split(" ")[1])).size).toBeGreaterThan(12);
  });
}
