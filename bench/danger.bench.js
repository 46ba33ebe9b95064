import { expect, test } from "../tests/browser/support/fixtures.js";
import { report } from "./report.js";

/** Four ready-made heroes at each level, with each extra hit die at its average. */
async function gatherParties() {
  t.parties = [];
  for (const level of [1, 2, 3]) {
    const party = await Promise.all(["bram", "maro", "sela", "wren"].map((name) => t.import(name)));
    for (const hero of party) {
      const hp = hero.system.hp.max + Math.round(((level - 1) * (hero.system.hitDie + 1)) / 2);
      await hero.update({ "system.level": level, "system.hp": { value: hp, max: hp } });
      await hero.update({ "system.mana.value": hero.system.mana.max });
    }
    t.parties.push(party);
  }
  t.odds = (level, foes) => game.system.api.forecast({ party: t.parties[level - 1], foes, runs: 1000, seed: 1 });
}

test("the bestiary's danger labels are the forecast's", async ({ gm }) => {
  await gm.run(gatherParties);
  const wrong = await gm.run(async () => {
    const mislabelled = [];
    for (const monster of await game.packs.get("jrpg-basic.bestiary").getDocuments()) {
      const [, count = 0, faces = 0, flat = 0] = /^(?:(\d+)d(\d+))?\+?(\d+)?$/.exec(monster.system.appearing);
      const foes = Array(Math.floor((count * (Number(faces) + 1)) / 2) + Number(flat)).fill(monster);
      let danger = "deadly";
      for (const level of [3, 2, 1]) {
        const { winRate, deathRate } = await t.odds(level, foes);
        if (winRate < 0.9 || deathRate > 0.25) break;
        danger = level === 1 && deathRate < 0.05 ? "easy" : `level${level}`;
      }
      t.dangers = [...(t.dangers ?? []), danger];
      if (monster.system.danger !== danger) mislabelled.push(`${monster.system.identifier}: ${danger}`);
    }
    return mislabelled;
  });
  const dangers = await gm.run(() => t.dangers);
  report(
    "monsters rated for levels 1, 2 and 3",
    [1, 2, 3].map((level) => dangers.filter((danger) => danger === `level${level}`).length).join(", "),
    "at least 12 each",
  );
  expect(wrong).toEqual([]);
});
