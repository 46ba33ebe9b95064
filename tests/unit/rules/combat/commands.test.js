import { expect, test } from "vitest";
import { checkTerms } from "../../../../src/rules/checks/checks.ts";
import { armourTerms, modifierTerms } from "../../../../src/rules/creatures/modifiers.ts";
import { sum } from "../../../../src/rules/dice/terms.ts";
import { claimOn } from "../../../../src/rules/party/claims.ts";
import { fight, hero, mage, monster, natural } from "../../support/arena.js";
import { item } from "../../support/content.js";

const numbers = (creature) =>
  [armourTerms(creature), checkTerms(creature, "wis", "save"), modifierTerms(creature, "magicDefense")].map(sum);
const startOf = (who) => ({ action: "passTime", actor: "party", events: [{ moment: "turnStart", who }] });

test.each([
  ["ada", [2, 2, 0]],
  ["rat", [2, 2, 2]],
])("%s defends for its action, and gains +2 once each until its next turn", async (who, gains) => {
  const arena = fight({ ada: hero("warrior"), rat: monster() });
  const before = numbers(arena.actors[who]);
  for (let times = 0; times < 2; times++) await arena.play({ action: "defend", actor: who });
  expect(numbers(arena.actors[who]).map((value, at) => value - before[at])).toEqual(gains);
  expect(arena.actors[who].fight.usedThisRound).toEqual(["action"]);
  await arena.endRound();
  await arena.play(startOf(who));
  expect(numbers(arena.actors[who])).toEqual(before);
});

test("Defend, taken early, outlasts the turn that is then skipped", async () => {
  const arena = fight({ ada: hero("warrior"), rat: monster() });
  await arena.play({ action: "defend", actor: "ada" });
  await arena.play(startOf("ada"));
  expect(arena.actors.ada.effects).toHaveLength(1);
  await arena.endRound();
  await arena.use("ada", "unarmed", "rat", [1]);
  expect(arena.actors.ada.effects).toEqual([]);
});

const SLIME = {
  name: "Slime B",
  hp: 18,
  defenses: { weak: ["fire", "ice"], resist: ["acid"], immune: [], conditions: ["asleep"] },
};

test("the book has a page for what is met, then what a hit shows, and everything after a Study", async () => {
  const arena = fight({ ada: mage("black-mage", ["blaze"]), slime: monster(SLIME), lurker: monster({ hidden: true }) });
  const book = () => arena.actors.party.book;
  await arena.play({ action: "passTime", actor: "party", events: [{ moment: "fightStart" }] });
  expect(book()).toMatchObject([{ name: "Slime", health: 0, weak: [], resist: [] }]);
  await arena.play({ action: "use", actor: "ada", item: "blaze", targets: ["slime"] }, [20, 1, 1]);
  expect(book()).toMatchObject([{ health: 0, weak: ["fire"], resist: [] }]);
  expect((await arena.play({ action: "study", actor: "ada", to: "slime" }, [1])).rows).toEqual([
    "ada Row.LearnsNothing",
  ]);
  expect(book()).toMatchObject([{ health: 0, weak: ["fire"] }]);
  await arena.play({ action: "study", actor: "ada", to: "slime" }, [20]);
  expect(book()).toMatchObject([{ health: 20, ...SLIME.defenses }]);
  expect(await arena.play({ action: "study", actor: "ada", to: "ada" })).toMatchObject({
    refused: "Refuse.NotMonster",
  });
});

const LOOT = { coins: "2d6", table: "", chance: 0, steal: "" };
const rob = { action: "steal", actor: "wren", to: "bandit" };
const robbery = (bandit) =>
  fight({ wren: hero("thief"), ada: hero("warrior"), bandit: monster({ loot: LOOT, ...bandit }) });
const carries = ({ items }, identifier) => items.some((one) => one.identifier === identifier);

test("a thief takes the listed item, else something that isn't in hand, once, and it leaves the spoils", async () => {
  const listed = robbery({ loot: { ...LOOT, steal: "antidote" } });
  await listed.play(rob, [1]);
  expect(carries(listed.actors.wren, "antidote")).toBe(true);

  const arena = robbery({ items: [natural("bite"), item("knife"), item("healing-potion")] });
  await arena.play(rob, [6]);
  expect([carries(arena.actors.wren, "healing-potion"), arena.actors.wren.fight.position]).toEqual([false, "melee"]);
  await arena.play(rob, [1]);
  expect(carries(arena.actors.wren, "healing-potion")).toBe(true);
  expect(claimOn(arena.actors.bandit, "fight")).toMatchObject({
    loot: { coins: "2d6" },
    goods: [{ identifier: "knife" }],
  });
  expect(await arena.play(rob)).toMatchObject({ refused: "Refuse.Robbed" });
  expect(await robbery().play({ ...rob, actor: "ada" })).toMatchObject({ refused: "Refuse.Untrained" });
});

test("with no item a thief takes the coins, which give their XP and are not dropped again", async () => {
  const arena = robbery({ gold: 5 });
  await arena.play(rob, [1, 3, 4]);
  expect([arena.actors.wren.gold, arena.actors.party.xp]).toEqual([12, 12]);
  expect(claimOn(arena.actors.bandit, "fight")).toMatchObject({ gold: 0, loot: { coins: "" } });
});

test.each([
  ["str", "check", 15],
  ["climb", "skill", 1],
])("something else spends the action on %s, under the player's own words", async (roll, kind, face) => {
  const arena = fight({ ada: hero("warrior"), rat: monster() });
  const { title, rolls } = await arena.play({ action: "attempt", actor: "ada", words: " Swing on the rope ", roll }, [
    face,
  ]);
  expect([title, rolls, arena.actors.ada.fight.usedThisRound]).toMatchObject([
    "Swing on the rope",
    [{ kind, success: true }],
    ["action"],
  ]);
});
