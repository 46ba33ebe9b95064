import { describe, expect, test } from "vitest";
import { checkPages } from "../../../../src/rules/story/checking.ts";
import { isAgreed, withMark } from "../../../../src/rules/story/marks.ts";
import { hero } from "../../support/arena.js";
import { homebrew, item } from "../../support/content.js";
import { named, StoryArena } from "../../support/story.js";

const page = (uuid) => ({ page: { uuid, name: uuid } });

describe("menus and values", () => {
  const TOLL = `
    > A goblin waits.

    - [[/if not toll]]
      - [[/say Snik: Ten gold.]]
      - [[/choice Pay]] [[/pay 10 GP]] [[/set toll]]
      - [[/choice Talk]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/set toll]] [[/set goblins +1]]
          - [[/fail]] [[/say Nice try.]] [[/go Page]]
      - [[/if party has thief]] [[/choice Sneak]]
      - [[/choice Fly]] [[/if have wings]]

    He is bluffing.

    > Across.`;

  test("a menu hides, greys, and goes on after itself", async () => {
    const arena = new StoryArena(TOLL);
    expect((await arena.start()).said).toEqual(["A goblin waits.", "Ten gold."]);
    expect(arena.menu).toEqual(["(Pay)", "Talk", "Sneak"]);
    expect((await arena.choose(0)).refused).toBe("Story.ShortOfGold");
    Object.assign(arena.actors.party, { gold: 4 });
    Object.assign(arena.actors.ada, { gold: 9 });
    expect((await arena.choose("Pay")).said).toEqual(["Across."]);
    expect([arena.actors.party.gold, arena.actors.ada.gold, arena.value("TOLL"), arena.menu]).toEqual([0, 3, true, []]);
    expect((await arena.start()).said).toEqual(["A goblin waits.", "Across."]);
  });

  test("a check stops at the heroes and their odds, and a choice that was once is gone", async () => {
    const arena = new StoryArena(TOLL);
    await arena.start();
    await arena.choose("Talk");
    expect(arena.menu).toEqual(["ada 35", "bo 35"]);
    expect((await arena.choose(1, [13])).said).toEqual(["Nice try.", "A goblin waits.", "Ten gold."]);
    expect(arena.menu).toEqual(["(Pay)", "Sneak"]);
    arena.undo();
    await arena.choose(1, [14]);
    expect([arena.value("toll"), arena.value("goblins")]).toEqual([true, 1]);
  });

  test("nothing that the party stores has the words of what lies ahead", async () => {
    const arena = new StoryArena(TOLL);
    await arena.start();
    await arena.choose("Talk");
    expect(JSON.stringify(arena.actors.party)).not.toMatch(/bluff|Fly|wings|Across|Nice try|goblins/i);
  });

  test("a pick from a menu that has been answered is refused", async () => {
    const arena = new StoryArena("- [[/choice More]] [[/set n +1]] [[/go Page]]");
    await arena.start();
    const late = { action: "chooseInStory", stop: arena.story.stop, key: arena.choices[0].key };
    await arena.tell(late);
    expect([(await arena.tell(late)).refused, arena.value("n")]).toEqual(["Refuse.Duplicate", 1]);
  });

  test.each([
    [{}, "none"],
    [{ a: true }, "a"],
    [{ a: true, b: true }, "a"],
    [{ b: true }, "b"],
  ])("a chain of else plays one line: %o", async (values, said) => {
    const arena = new StoryArena("- [[/if a]] [[/say a]]\n- [[/else]] [[/if b]] [[/say b]]\n- [[/else]] [[/say none]]");
    for (const [name, value] of Object.entries(values)) await arena.tell({ action: "setValue", name, value });
    expect((await arena.start()).said).toEqual([said]);
  });

  test("an empty menu is skipped, a once waits for its if, and end stops", async () => {
    const arena = new StoryArena(`
      - [[/choice Hidden]] [[/if never]]
      - [[/once]] [[/if second]] [[/say Now.]]
      - [[/set second]] [[/end]] [[/say Never.]]`);
    const plays = [await arena.start(), await arena.start(), await arena.start()];
    expect(plays.map(({ said }) => said)).toEqual([[], ["Now."], []]);
  });

  test("what can't be afforded stays up for a GM, with Something else, and is skipped with none", async () => {
    const text = "- [[/choice Pay]] [[/pay 10 GP]]\n\n> After.";
    expect((await new StoryArena(text).start()).said).toEqual(["After."]);
    const arena = new StoryArena(text, {}, { hasGM: true });
    await arena.start();
    await arena.choose("Story.SomethingElse");
    expect(arena.menu).toEqual(["Story.TakeBack"]);
    await arena.choose(0);
    expect(arena.menu).toEqual(["(Pay)", "Story.SomethingElse"]);
    expect((await arena.tell({ action: "skipInStory" })).said).toEqual(["After."]);
  });

  test("Undo of one card leaves the values that later cards set", async () => {
    const arena = new StoryArena("[[/set a]] [[/set b 2]]");
    await arena.start();
    await arena.tell({ action: "setValue", name: "c", value: "late" });
    await arena.tell({ action: "setValue", name: "b", value: 3 });
    expect(arena.undo(0)).toBe("Refuse.UndoOvertaken");
    arena.undo();
    expect([arena.undo(0), arena.story.values]).toEqual([undefined, [{ name: "c", value: "late" }]]);
  });

  test("a choice is carried by more than half of those online", () => {
    const mark = (marks, user, key) => withMark(marks, { user, stop: "s", key });
    const split = mark(mark([], "a", "x"), "b", "y");
    expect(isAgreed(split, ["a", "b"], "s", "x")).toBe(false);
    expect(isAgreed(split, ["a"], "s", "x")).toBe(true);
    expect(isAgreed(mark(split, "b", "x"), ["a", "b", "c"], "s", "x")).toBe(true);
    expect(isAgreed(split, [], "s", "x")).toBe(false);
  });
});

describe("steps", () => {
  test("a payment takes all or nothing, and what follows it isn't had for free", async () => {
    const rations = homebrew("gear", "Iron Rations", { supply: "ration", portions: 7 });
    const bell = homebrew("gear", "Hand Bell", { keyItem: true });
    const text =
      "- [[/pay 5 GP, 8 rations, Hand Bell]] [[/set paid]]\n  - [[/set under]]\n  - [[/fail]] [[/set refused]]";
    const arena = new StoryArena(text, { ada: hero("warrior", { gold: 5, items: [rations, bell] }) });
    await arena.start();
    expect([arena.story.values.map(({ name }) => name), arena.actors.ada.gold]).toEqual([["refused"], 5]);
    arena.actors.party.items = [{ ...rations, eaten: 5 }];
    await arena.start();
    expect([arena.value("paid"), arena.value("under"), arena.actors.party.items]).toEqual([true, true, []]);
    expect([arena.items("ada", "Iron Rations")[0].eaten, arena.items("ada", "Hand Bell")]).toEqual([6, []]);
  });

  test("treasure that has been bought is sold out, and what is given can be bought again", async () => {
    const text =
      "- [[/choice Relic]] [[/pay 10 GP]] [[/treasure rope]]\n- [[/choice Torch]] [[/pay 1 GP]] [[/give torch]]\n\n[[/go Page]]";
    const arena = new StoryArena(text, { ada: hero("warrior", { gold: 50 }) });
    await arena.start();
    for (const wanted of ["Relic", "Torch", "Torch"]) await arena.choose(wanted);
    expect([arena.menu, arena.actors.ada.gold, arena.items("party", "torch")[0].quantity]).toEqual([
      ["(Relic)", "Torch"],
      38,
      2,
    ]);
  });

  test("a once is used up when its choice is taken, and not by a payment that fails", async () => {
    const arena = new StoryArena(
      "[[/once]] [[/pay 5 GP]] [[/set in]]\n\n- [[/choice Gift]] [[/go Page]] [[/once]]\n- [[/choice Leave]]",
    );
    await arena.start();
    arena.actors.party.gold = 5;
    await arena.choose("Gift");
    expect([arena.menu, arena.value("in")]).toEqual([["Leave"], true]);
  });

  test("an else doesn't follow a line that was played in part", async () => {
    const arena = new StoryArena("- [[/if not a]] [[/say yes]] [[/if big]] [[/say big]]\n- [[/else]] [[/say no]]");
    expect((await arena.start()).said).toEqual(["yes"]);
  });

  test("wanderers on the road hand over to the GM, and nothing that the players do takes that back", async () => {
    const roads = [{ to: { uuid: "far", name: "Far" }, days: 1, odds: 6 }];
    const actors = {
      town: named("town", "Home", { roads }),
      far: named("place", "Far"),
      box: named("chest", "Box", page("Page")),
    };
    const arena = new StoryArena("[[/travel Far]] [[/say There.]]", actors, { hasGM: true });
    await arena.start();
    await arena.play({ action: "openChest", actor: "party", to: "box" });
    expect([arena.goOn(), arena.menu]).toEqual([undefined, ["Story.TakeBack"]]);
    await arena.choose(0);
    expect(arena.menu).toEqual(["Travel.Onward", "Story.SomethingElse"]);
  });

  test("everyone rolls a save or a trap, and half must pass", async () => {
    const arena = new StoryArena(
      "- [[/trap dex 3 fire]]\n  - [[/pass]] [[/say Through.]]\n  - [[/fail]] [[/say Ouch.]]",
    );
    expect((await arena.start("Page", [20, 1])).said).toEqual(["Through."]);
    expect([arena.hp("ada"), arena.hp("bo")]).toEqual([10, 7]);
    expect((await arena.start("Page", [1, 1])).said).toEqual(["Ouch."]);
  });

  test("only those who can try a skill are offered, and a failure falls on whoever rolled", async () => {
    const arena = new StoryArena(
      "- [[/skill devices]]\n  - [[/fail]] [[/damage 2]] [[/afflict poison]]",
      {},
      { place: "exploring" },
    );
    await arena.start();
    expect(arena.menu).toEqual([expect.stringMatching(/^bo /)]);
    const { encounterChecks } = await arena.choose(0, [6]);
    expect([arena.hp("ada"), arena.hp("bo"), arena.conditions("bo")]).toEqual([10, 8, ["poisoned"]]);
    expect([arena.actors.party.clock, encounterChecks]).toEqual([10, 1]);
  });

  test("treasure pays once, and each find on a card gives its own XP", async () => {
    const arena = new StoryArena("[[/treasure 10 GP]] [[/pay 4 GP]] [[/treasure 5 GP, 2 torches]] [[/pay 1 torch]]");
    await arena.start();
    expect([arena.actors.party.gold, arena.actors.party.xp, arena.items("party", "torch")[0].quantity]).toEqual([
      11, 15, 1,
    ]);
    await arena.start();
    expect([arena.actors.party.gold, arena.actors.party.xp]).toEqual([7, 15]);
  });

  test("time passes by the turn, with a check for each", async () => {
    const arena = new StoryArena("[[/time 2 turns]] [[/time an hour]]", {}, { place: "exploring" });
    expect([(await arena.start()).encounterChecks, arena.actors.party.clock]).toEqual([8, 80]);
  });

  test("a merchant trades in the wilds until the next choice", async () => {
    const pedlar = { ...named("town", "Pedlar", { roams: true }), items: [item("rope")] };
    const arena = new StoryArena(
      "[[/shop Pedlar]]\n\n- [[/choice Leave]]",
      { pedlar, ada: hero("warrior", { gold: 50 }) },
      { place: "exploring" },
    );
    const buy = () => arena.play({ action: "buy", actor: "ada", to: "pedlar", item: "rope", quantity: 1 });
    expect((await buy()).refused).toBe("Story.MerchantAway");
    await arena.start();
    expect((await buy()).refused).toBeUndefined();
    await arena.choose(0);
    expect((await buy()).refused).toBe("Story.MerchantAway");
  });

  test("the stage is set, and the credits end the story", async () => {
    const arena = new StoryArena(
      "[[/picture marsh]] [[/music boss]] [[/enter Snik]] [[/enter ada]] [[/exit snik]] [[/credits]]",
    );
    await arena.start();
    expect(arena.story).toMatchObject({
      ended: true,
      stage: { picture: "marsh", music: "boss", cast: [{ name: "ada" }] },
    });
  });

  test("a 2.0 question's answers are a menu", async () => {
    const arena = new StoryArena("[[/say ada: Well? | Yes | No]] [[/say Good.]]");
    await arena.start();
    expect(arena.menu).toEqual(["Yes", "No"]);
    const { said, draft } = await arena.choose("No");
    expect([said, draft.rows[0]]).toMatchObject([["Good."], { event: "answered", question: "Well?", answer: "No" }]);
  });
});

describe("pages that others call for", () => {
  const world = () =>
    new StoryArena(
      {
        Hall: "- [[/choice Wait]] [[/go Hall]]\n- [[/choice Open]] [[/if rung]] [[/quest Errand: done]] [[/say Home.]]",
        Bell: "> Dong.\n\n[[/set rung]]",
        Thanks: "> Thank you.\n\n- [[/choice Bow]]",
        Cave: "> Dark.",
      },
      {
        ada: hero("warrior", { items: [homebrew("gear", "bell", page("Bell"))] }),
        odile: named("npc", "Odile", page("Thanks")),
        errand: named("quest", "Errand", { stage: "active", ...page("Thanks") }),
        box: named("chest", "Box", page("Bell")),
        cave: named("place", "Cave", page("Cave")),
      },
    );

  test("an item's page interrupts a menu, which comes back as things then stand", async () => {
    const arena = world();
    await arena.start();
    expect((await arena.tell({ action: "playItemPage", holder: "ada", item: "bell" })).said).toEqual(["Dong."]);
    expect(arena.menu).toEqual(["Wait", "Open"]);
  });

  test("a quest's page is played as it is completed, and the first goes on after it", async () => {
    const arena = world();
    await arena.tell({ action: "setValue", name: "rung", value: true });
    await arena.start();
    expect((await arena.choose("Open")).said).toEqual(["Thank you."]);
    expect((await arena.choose("Bow")).said).toEqual(["Home."]);
  });

  test("nobody is talked to twice at once", async () => {
    const arena = world();
    await arena.tell({ action: "talkTo", to: "odile" });
    expect((await arena.tell({ action: "talkTo", to: "odile" })).refused).toBe("Story.UnderWay");
  });

  test("a chest's page follows its opening, and an arrival's takes the place of the last menu", async () => {
    const arena = world();
    await arena.start();
    await arena.play({ action: "openChest", actor: "party", to: "box" });
    expect([(await arena.goOn()).said, arena.menu]).toEqual([["Dong."], ["Wait", "Open"]]);
    await arena.play({ action: "placeAt", actor: "party", to: "cave" });
    expect([(await arena.goOn()).said, arena.menu, arena.goOn()]).toEqual([["Dark."], [], undefined]);
  });
});

describe("a page that is wrong", () => {
  test.each([
    ["[[/set a]]\n\n[[/chioce Pay]]", 2, "Story.NoSuchStep"],
    ["[[/set a]]\n\n- [[/choice A]]\n  - [[/pay some]] [[/time soon]]", 3, "Button.Unread"],
    ["[[/set a]]\n\n[[/set b]", 2, "Story.Unclosed"],
    ["[[/set a]]\n\n[[/pass]]", 2, "Story.NeedsRoll"],
    ["[[/set a]]\n\n[[/else]]", 2, "Story.NeedsIf"],
    ["[[/set a]]\n\n[[/choice A]] [[/choice B]]", 2, "Story.OneChoice"],
    ["[[/set a]]\n\n[[/go Nowhere]]", 2, "Refuse.Missing"],
    ["[[/set a]]\n\n[[/if beaten Nobody]]", 2, "Refuse.Missing"],
    ["[[/treasure 5 GP]] [[/set a +1]] [[/go Page]]", 1, "Story.Loop"],
  ])("%j names its line and changes nothing", async (text, number, key) => {
    const arena = new StoryArena(text);
    const before = structuredClone(arena.actors);
    expect((await arena.start()).problem).toMatchObject({ page: "Page", line: { data: { number } }, reason: { key } });
    expect(arena.actors).toEqual(before);
  });

  test("a loop that ends in time is played", async () => {
    const arena = new StoryArena("[[/set n +1]] [[/if n < 300]] [[/go Page]]");
    await arena.start();
    expect(arena.value("n")).toBe(300);
  });

  test("the check finds each kind of slip, and nothing in a sound page", async () => {
    const arena = new StoryArena({
      Slips: `
        - [[/if levr]] [[/go Nowhere]] [[/damage lots]] [[/pay 1 unicorn]]
        - [[/choice Only]] [[/once]]

        Then [[/choice In a note]].

        ## Lost

        > Nobody comes.`,
      Sound: "- [[/choice Pull]] [[/set lever]] [[/go #Open]]\n\n## Open\n\n[[/if lever]] [[/pay 2 rations]]",
    });
    const pages = [...arena.pages.values()];
    const findings = await checkPages(arena.setting, pages, pages);
    expect(findings.map(({ page, problem }) => `${page.name} ${problem.key}`).sort()).toEqual(
      [
        "Button.Unread",
        "Refuse.Missing",
        "Refuse.Missing",
        "Story.InNote",
        "Story.MayBeEmpty",
        "Story.NeverSet",
        "Story.Unreached",
      ].map((key) => `Slips ${key}`),
    );
  });
});

describe("an edit in mid-play", () => {
  test("a reworded menu is the same menu", async () => {
    const arena = new StoryArena("[[/set n +1]]\n\n- [[/choice Opne the door]]\n- [[/choice Leave]]");
    await arena.start();
    arena.write("Page", "> New.\n\n[[/set n +1]]\n\n- [[/choice Knock]]\n- [[/choice Open the door]]");
    expect([arena.goOn(), arena.menu, arena.value("n")]).toEqual([undefined, ["Knock", "Open the door"], 1]);
  });

  test("with its line gone it goes on from the top of its section, and pays nothing again", async () => {
    const top = (price) =>
      `[[/go #Gate]]\n\n## Gate\n\n> A gate.\n\n[[/pay ${price} GP]] [[/set n +1]] [[/treasure 1 torch]]\n\n`;
    const arena = new StoryArena(`${top(10)}- [[/choice Knock]]`, { ada: hero("warrior", { gold: 50 }) });
    await arena.start();
    arena.write("Page", `${top(12)}[[/set fresh]]\n\n- [[/choice Shout]]`);
    expect((await arena.goOn()).said).toEqual(["A gate."]);
    expect([arena.menu, arena.actors.ada.gold, arena.value("n"), arena.value("fresh")]).toEqual([
      ["Shout"],
      40,
      1,
      true,
    ]);
  });

  test("a once stays played when it is reworded, moved, or cut and put back, and a new one is played", async () => {
    const [first, second] = ["- [[/once]] [[/set gifts +1]] [[/say Take this.]]", "- [[/once]] [[/set warned +1]]"];
    const arena = new StoryArena(first);
    await arena.start();
    for (const text of [
      `${second}\n${first}`,
      `${second}\n- [[/once]] [[/say Here, have it.]] [[/set gifts +1]]`,
      `${second}\n- [[/set other]]`,
      `${first}\n${second}`,
    ]) {
      arena.write("Page", text);
      await arena.start();
    }
    expect([arena.value("gifts"), arena.value("warned")]).toEqual([1, 1]);
  });

  test("a menu whose only choice is put in other words hasn't gone", async () => {
    const text = (words) => `- [[/choice Left]] [[/set n +1]]\n\n> On.\n\n- [[/choice ${words}]]`;
    const arena = new StoryArena(text("Up"));
    await arena.start();
    await arena.choose(0);
    arena.write("Page", text("Climb the ladder"));
    expect([arena.goOn(), arena.menu]).toEqual([undefined, ["Climb the ladder"]]);
  });

  test("twin treasures are told apart by their lines", async () => {
    const line = (name) => `- [[/choice ${name}]] [[/treasure 10 GP]] [[/go Page]]\n`;
    const arena = new StoryArena(line("A") + line("B"));
    await arena.start();
    const purses = [];
    for (const [names, taken] of [
      ["AB", "B"],
      ["B", "B"],
      ["CB", "B"],
      ["CB", "C"],
    ]) {
      arena.write("Page", [...names].map(line).join(""));
      await arena.choose(taken);
      purses.push(arena.actors.party.gold);
    }
    expect(purses).toEqual([10, 10, 10, 20]);
  });

  test("when its section is deleted, the next isn't played in its place", async () => {
    const ending = "## Ending\n\n[[/credits]]";
    const arena = new StoryArena(`[[/go #Hall]]\n\n## Hall\n\n- [[/choice Wait]]\n\n${ending}`);
    await arena.start();
    arena.write("Page", `> Top.\n\n${ending}`);
    expect([(await arena.goOn()).rows, arena.story.ended]).toEqual([["party Story.PlaceGone"], false]);
  });

  test("a page that is deleted lets go", async () => {
    const arena = new StoryArena("- [[/choice Wait]]");
    await arena.start();
    arena.pages.clear();
    await arena.goOn();
    expect([arena.story.bookmarks, arena.goOn()]).toEqual([[], undefined]);
  });
});
