import { expect, test } from "vitest";
import { effect, monster } from "../../support/arena.js";
import { named, StoryArena } from "../../support/story.js";

const cast = (hp = 20) => ({
  Organ: { ...monster({ hp }), name: "Organ" },
  Imp: { ...monster(), name: "Imp" },
  amen: named("encounter", "The Amen", {
    foes: [{ actor: { uuid: "Organ", name: "Organ" }, count: "1" }],
    gold: 30,
    peaceXP: 100,
  }),
});

/** Puts these out of the fight. */
const putOut = (arena, ids, condition) => ids.forEach((id) => arena.actors[id].effects.push(effect(condition)));

async function atFight(pages, actors = cast()) {
  const arena = new StoryArena(pages, actors);
  await arena.start();
  while (!arena.menu.includes("Story.Fight")) await arena.choose(0);
  expect([arena.menu, arena.combat]).toEqual([["Story.Fight"], undefined]);
  await arena.choose(0);
  return arena;
}

const OUTCOMES =
  "- [[/fight The Amen]] [[/set prize]]\n  - [[/won]] [[/say Won.]]\n  - [[/fled]] [[/say Fled.]]\n  - [[/lost]] [[/say Lost.]]";

test.each([
  ["Won.", (arena) => putOut(arena, arena.foes, "dead")],
  ["Fled.", (arena) => putOut(arena, ["ada", "bo"], "fled")],
  ["Fled.", (arena) => arena.finish()],
  ["Lost.", (arena) => putOut(arena, ["ada", "bo"], "unconscious")],
])("a fight waits for its end, and then plays one outcome: %s", async (said, end) => {
  const arena = await atFight(OUTCOMES);
  expect([arena.menu, arena.goOn()]).toEqual([[], undefined]);
  await end(arena);
  expect([(await arena.goOn()).said, arena.value("prize"), arena.goOn()]).toEqual([[said], said === "Won.", undefined]);
});

test("with no line for a flight, the party is back at the menu that it came from", async () => {
  const arena = await atFight({
    Road: "[[/set n +1]]\n\n- [[/choice North]] [[/go Rim]]",
    Rim: "[[/fight The Amen]] [[/set past]]",
  });
  putOut(arena, ["ada", "bo"], "fled");
  await arena.goOn();
  expect([arena.menu, arena.value("n"), arena.value("past")]).toEqual([["North"], 1, false]);
});

test("an encounter that has been settled is past, and pays once", async () => {
  const arena = new StoryArena(
    `[[/settle The Amen]]{Hushed}\n\n${OUTCOMES}\n- [[/if beaten The Amen]] [[/say Quiet.]]`,
    cast(),
  );
  expect(await arena.start()).toMatchObject({ title: "Hushed", said: ["Won.", "Quiet."] });
  await arena.start();
  expect([arena.actors.party.gold, arena.actors.party.xp]).toEqual([30, 130]);
});

const FINALE = `
  [[/set hope 4]] [[/set cindrel]] [[/set jessamy]]

  - [[/fight The Amen]]
    - [[/round 1]] [[/pips chimes 3]]{Lullaby} [[/if cindrel]] [[/damage 50 to Organ]]
    - [[/round 2]] [[/if never]] [[/set wrong]]
    - [[/round 2]] [[/fight 2 imps]]
    - [[/if jessamy]]
      - [[/round 3]] [[/say Jessamy: Mind your heads!]] [[/stun Organ]]
    - [[/choice Ring the high chime]] [[/if chimes is 0]] [[/check cha +@hope]]
      - [[/pass]] [[/set chimes 1]]
    - [[/choice Ring the middle chime]] [[/if chimes is 1]] [[/check cha +@hope]]
      - [[/pass]] [[/set chimes 2]]
    - [[/choice Ring the low chime]] [[/if chimes is 2]] [[/check cha +@hope]]
      - [[/pass]] [[/set chimes 3]] [[/settle]]{The lullaby}
    - [[/won]] [[/say The eye closes.]]

  [[/credits]]`;

test("a finale needs no hand-work: a weakened boss, minions, a friend, and three chimes in order", async () => {
  const arena = await atFight(FINALE, cast(150));
  const [organ] = arena.foes;
  const nextRound = async () => {
    arena.round++;
    for (const id of ["ada", "bo"]) arena.actors[id].fight.usedThisRound = [];
    return arena.goOn();
  };
  await arena.goOn();
  expect([arena.hp(organ), arena.story.bookmarks[0].fight.pips]).toEqual([
    100,
    [{ name: "chimes", label: "Lullaby", max: 3 }],
  ]);
  expect([arena.goOn(), arena.commands.map(({ label }) => label)]).toEqual([undefined, ["Ring the high chime"]]);

  await arena.command("ada", "Ring the high chime", [9]);
  expect((await arena.command("ada", "Ring the high chime")).refused).toBe("Refuse.Spent");
  await arena.command("bo", "Ring the high chime", [10]);
  await nextRound();
  expect([arena.value("chimes"), arena.value("wrong"), arena.foes.length]).toEqual([1, false, 3]);
  await arena.command("ada", "Ring the middle chime", [10]);
  expect([(await nextRound()).said, arena.conditions(organ)]).toEqual([["Mind your heads!"], ["recovering"]]);

  const last = await arena.command("bo", "Ring the low chime", [10]);
  expect([last.title, last.said, arena.story.ended, arena.actors.party.gold]).toEqual([
    "The lullaby",
    ["The eye closes."],
    true,
    30,
  ]);
  expect(arena.foes.filter((id) => !arena.conditions(id).includes("surrendered"))).toEqual([]);
});

test("a command may ask more, and one that ends the fight and goes elsewhere skips its outcomes", async () => {
  const arena = await atFight(`
    - [[/fight The Amen]]
      - [[/choice Parley]]
        - [[/choice Never mind]]
        - [[/choice Yield]] [[/settle The Amen]] [[/go #Cell]]
      - [[/won]] [[/say Won.]]

    ## Cell

    > Bars.`);
  await arena.command("ada", "Parley");
  await arena.choose("Never mind");
  expect([arena.menu, arena.goOn()]).toEqual([[], undefined]);
  await arena.command("bo", "Parley");
  expect([(await arena.choose("Yield")).said, arena.story.bookmarks, arena.combat]).toEqual([["Bars."], [], undefined]);
});

test("a boss's pattern calls for minions, while there is room for them", async () => {
  const step = { item: "", target: "random", phase: 1, line: "", calls: { uuid: "Imp", name: "Imp" }, callCount: "5" };
  const actors = cast();
  actors.Organ.pattern = [step];
  const arena = await atFight("[[/fight The Amen]]", actors);
  arena.world.content.form = async (uuid) => arena.actors[uuid];
  const sizes = [];
  for (let turn = 0; turn < 3; turn++) {
    arena.actors[arena.foes[0]].fight.usedThisRound = [];
    await arena.play({ action: "auto", actor: arena.foes[0] });
    sizes.push(arena.foes.length);
  }
  expect(sizes).toEqual([6, 8, 8]);
});

test.each(["fled", "unconscious"])("a party that is %s doesn't go on by the lines of a later fight", async (how) => {
  const arena = await atFight(
    "- [[/fight The Amen]]\n  - [[/won]] [[/fight Imp]]\n    - [[/fled]]\n    - [[/lost]]\n\n[[/set crown]]",
  );
  putOut(arena, ["ada", "bo"], how);
  await arena.goOn();
  expect([arena.value("crown"), arena.story.bookmarks]).toEqual([false, []]);
});

test("a flight never runs on past a menu that is now empty", async () => {
  const arena = await atFight("- [[/choice Attack]] [[/once]] [[/fight The Amen]]\n\n[[/set past]]");
  await arena.finish();
  await arena.goOn();
  expect([arena.value("past"), arena.story.bookmarks]).toEqual([false, []]);
});

test("a flight from a place's page takes the party back, and the page that went there doesn't go on", async () => {
  const places = {
    moor: named("place", "Moor"),
    cave: named("place", "Cave", { page: { uuid: "Cave", name: "Cave" } }),
  };
  const arena = await atFight(
    { Road: "[[/travel Moor]]\n\n- [[/choice In]] [[/travel Cave]] [[/set inside]]", Cave: "[[/fight The Amen]]" },
    { ...cast(), ...places },
  );
  await arena.finish();
  await arena.goOn();
  expect([arena.menu, arena.story.bookmarks.length, arena.actors.party.location, arena.value("inside")]).toEqual([
    ["In"],
    1,
    "moor",
    false,
  ]);
});

test("else is the other outcomes, and belongs to an if on its own line first", async () => {
  const arena = await atFight(
    "- [[/fight The Amen]]\n  - [[/round 1]] [[/if kiln]] [[/say Weak.]] [[/else]] [[/say Whole.]]\n  - [[/won]] [[/say Won.]]\n  - [[/else]] [[/say Not won.]]",
  );
  expect((await arena.goOn()).said).toEqual(["Whole."]);
  await arena.finish();
  expect((await arena.goOn()).said).toEqual(["Not won."]);
});

test("foes who come as the last one falls keep the fight going", async () => {
  const arena = await atFight(
    "- [[/fight The Amen]]\n  - [[/round 1]] [[/damage 50 to Organ]] [[/fight 2 imps]] [[/say More.]]",
  );
  expect([(await arena.goOn()).said, arena.foes.length, arena.goOn()]).toEqual([["More."], 3, undefined]);
});

test.each([0, 1])("the GM's skip wins a fight, and settles it, after %i choices", async (choices) => {
  const arena = new StoryArena(OUTCOMES, cast());
  await arena.start();
  if (choices) await arena.choose(0);
  expect([(await arena.tell({ action: "skipInStory" })).said, arena.actors.amen.paid, arena.combat]).toEqual([
    ["Won."],
    true,
    undefined,
  ]);
});
