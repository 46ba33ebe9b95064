import { expect, press, skirmish, test, windowNamed } from "./support/fixtures.js";

const world = () =>
  [game.actors, game.scenes, game.messages, game.combats, game.items].map((all) => all.map((one) => one.toObject()));

async function check(gm) {
  await gm.page.click("#sidebar [data-tab=actors]");
  await press(gm.page, "GM tools");
  await gm.choose("Check this install");
  const window = windowNamed(gm, "Check this install");
  await expect(window.getByRole("button", { name: "Copy the report" })).toBeVisible({ timeout: 30_000 });
  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(window, "Copy the report");
  await gm.warned("copied");
  return gm.run(() => navigator.clipboard.readText());
}

test("the install check passes, names versions and modules, and leaves no trace @both", async ({
  gm,
  p1,
  generation,
}) => {
  await skirmish(gm, p1);
  await gm.run(async () => {
    for (const [id, active] of [
      ["tidy-tables", true],
      ["dormant", false],
    ])
      game.modules.set(id, { id, active, version: "2.1" });
    await t.fight("Bram", "Slime A");
    await t.settled();
  });
  const before = await gm.run(world);
  await p1.run(() => Hooks.on("renderChatMessageHTML", () => (globalThis.sawCard = true)));
  const report = await check(gm);
  expect(report.match(/^Passed: .*/gm)).toHaveLength(7);
  expect(report).toMatch(new RegExp(`Foundry: ${generation}\\.\\d+`));
  expect(report).toMatch(/jrpg-basic: \d+\.\d+\.\d+/);
  expect(report).toContain("tidy-tables 2.1");
  expect(report).not.toContain("dormant");
  await gm.settled();
  expect(await gm.run(world)).toEqual(before);
  expect(await p1.run(() => globalThis.sawCard)).toBeUndefined();
});

test("it passes in a new world with every optional rule and confirmation on", async ({ gm }) => {
  await gm.run(async () => {
    for (const { namespace, key, type, scope } of game.settings.settings.values())
      if (namespace === "jrpg-basic" && type === Boolean && scope === "world")
        await game.settings.set(namespace, key, true);
    await game.settings.set("jrpg-basic", "magicRules", "homunculiths");
  });
  expect((await check(gm)).match(/^Passed: .*/gm)).toHaveLength(7);
});

test("a step that a module breaks is reported with its cause, and the rest still run", async ({ gm }) => {
  await skirmish(gm);
  const before = await gm.run(world);
  await gm.run(() =>
    Hooks.on("preCreateActor", ({ type }) => {
      if (type === "summon") console.error(`No summons at ${location.origin}/game`);
      return type !== "summon";
    }),
  );
  const report = await check(gm);
  expect(report).toMatch(/^FAILED: A summon\n {2}No summons at \/game\n.*could not create Actor/m);
  expect(report.match(/^Passed: .*/gm)).toHaveLength(6);
  await gm.logged(/No summons|could not create Actor|was turned down/);
  await gm.settled();
  expect(await gm.run(world)).toEqual(before);
});
