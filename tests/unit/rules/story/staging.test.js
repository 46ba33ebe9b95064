import { expect, test } from "vitest";
import { named, StoryArena } from "../../support/story.js";
import { town } from "../../support/town.js";

const eventsOf = async (page, actors) =>
  (await new StoryArena(page, actors).start()).steps.flatMap(({ change }) => change.row ?? []);

test.each([
  ["Odile (angry): No.", { name: "Odile", mood: "angry", img: "face.png" }],
  ["Odile(Smiling) : Yes.", { name: "Odile", mood: "glad" }],
  ["Odile（surprised）：Oh.", { name: "Odile", mood: "startled" }],
  ["Guard (second): Halt.", { name: "Guard (second)" }],
])("[[/say %s]]", async (written, said) => {
  const [row] = await eventsOf(`[[/say ${written}]]`, { odile: named("npc", "Odile") });
  expect(row).toMatchObject(said);
  expect(row.mood).toBe(said.mood);
});

test("a page calls for title cards and ending pictures", async () => {
  expect(
    await eventsOf("[[/title Two | The Rim]] [[/title Alone]] [[/ending dawn | All well.]] [[/ending a/b.png]]"),
  ).toMatchObject([
    { event: "titled", heading: "Two", title: "The Rim" },
    { event: "titled", heading: "", title: "Alone" },
    { event: "pictured", picture: "dawn", words: "All well." },
    { event: "pictured", picture: "a/b.png", words: "" },
  ]);
});

test.each(["[[/title]]", `[[/title ${"x".repeat(121)}]]`, "[[/ending]]", "[[/ending nowhere]]"])(
  "%s is refused",
  async (page) => {
    expect((await new StoryArena(page).start()).refused).toBe("Story.Problem");
  },
);

test("a town comes back into view when its page ends, and a page's shop stays open", async () => {
  const arena = new StoryArena("[[/picture marsh]] [[/enter Snik]]\n\n- [[/choice Trade]] [[/shop Pedlar]]", {
    town: town(),
    pedlar: { ...town({ roams: true }), name: "Pedlar" },
  });
  await arena.start();
  expect(arena.story.stage.picture).toBe("marsh");
  await arena.choose(0);
  expect(arena.story).toMatchObject({ stage: { picture: "", cast: [] }, merchant: "pedlar" });
});
