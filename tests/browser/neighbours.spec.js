// How the system gets on with Foundry's chat log and sidebar, with modules, and with hosting services.
import { screenOf } from "./support/battle.js";
import { expect, HELD, partyTask, press, skirmish, test } from "./support/fixtures.js";

test("a private card says so, and the GM can reveal it from its menu @both", async ({ gm, p1, p2 }) => {
  await skirmish(gm, p1, p2);
  const looks = [];
  for (const [mode, label] of [["public"], ["gm", "Private"], ["blind", "Blind"]]) {
    await p1.run((wanted) => t.setMode(wanted).then(() => t.actor("Maro").rollCheck("int")), mode);
    await expect(gm.cards).toHaveCount(looks.length + 1);
    await expect(gm.card.locator(".jrpg-privacy")).toHaveText(label ? [new RegExp(`^\\s*${label}`)] : []);
    looks.push(await gm.card.evaluate((card) => getComputedStyle(card).backgroundImage));
  }
  expect(new Set(looks).size).toBe(3);

  await expect(p2.card).not.toContainText("INT");
  await gm.card.click({ button: "right" });
  await gm.page.getByText("Reveal To Everyone").click({ ...HELD, timeout: 5000 });
  await expect(p2.card).toContainText("INT");
  await expect(p2.card.locator(".jrpg-privacy")).toHaveCount(0);
});

test("a card's templates are there before the first card, and its pop-up works", async ({ gm, join }) => {
  await skirmish(gm);
  const p1 = await join("Player1");
  await p1
    .sees(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/card.hbs")))
    .toBe(true);
  await p1.page.click("#sidebar [data-tab=actors]");
  await p1.run(() => t.actor("Maro").applyDamage(3));
  await press(p1.page.locator("#chat-notifications"), "Undo");
  await p1.sees(() => t.hp("Maro")).toBe(10);
  await expect(p1.cards).toHaveCount(1);
});

test("modules can add to a card, and read who is speaking unless they are hidden", async ({ gm }) => {
  await skirmish(gm);
  await gm.run(async () => {
    Hooks.on("renderChatMessageHTML", (_message, html) =>
      html.querySelector(".message-content").append(`Seen: ${html.querySelector(".jrpg-title")?.textContent}`),
    );
    await t.token("Slime B").update({ hidden: true });
  });
  const speakerOf = (name) => gm.run(async (who) => (await t.actor(who).applyDamage(1)).speaker, name);
  const idsOf = (name) =>
    gm.run(
      (who) => ({ alias: who, actor: t.actor(who).id, token: t.token(who).id, scene: game.scenes.active.id }),
      name,
    );
  for (const name of ["Maro", "Slime A"]) expect(await speakerOf(name)).toEqual(await idsOf(name));
  await expect(gm.card).toContainText("Seen: Damage");
  expect(await speakerOf("Slime B")).toEqual({ alias: "???" });
});

test("a result waits for 3D dice to land, but not for ever", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await gm.run(() => {
    // As the module does, it marks a message in its own hook, and doesn't wait for one that it hasn't marked.
    const animating = new Set();
    Hooks.on("createChatMessage", ({ id }) => animating.add(id));
    game.dice3d = {
      waitFor3DAnimationByMessageID: async (id) => animating.has(id) && new Promise((land) => (globalThis.land = land)),
    };
  });
  await gm.run(() => t.actor("Maro").applyDamage(1));
  await p1.dice("6/6 1/6 1/6");
  await p1.run(() => void t.use("Maro", "blaze", ["Slime A"]));
  await gm.sees(() => typeof globalThis.land).toBe("function");
  await gm.page.waitForTimeout(600);
  expect(await gm.run(() => t.hp("Slime A"))).toBe(10);
  await gm.run(() => globalThis.land());
  await gm.sees(() => t.hp("Slime A")).toBeLessThan(10);
  await p1.run(() => t.use("Maro", "blaze", ["Slime B"]));
  expect(await p1.run(() => t.hp("Slime B"))).toBeLessThan(10);
});

test("a module can veto an action before anything is rolled or paid", async ({ gm, p1 }) => {
  await skirmish(gm, p1);
  await p1.run(() => {
    Hooks.on("jrpg-basic.preAction", (actor, request) => {
      globalThis.asked = [actor.name, request.action];
      request.amount = 9;
      return actor.items.get(request.item)?.system.identifier !== "blaze";
    });
  });
  expect(
    await p1.run(async () => [
      await t.use("Maro", "blaze", ["Slime A"]),
      globalThis.asked,
      t.mana("Maro"),
      game.messages.size,
    ]),
  ).toEqual([null, ["Maro", "use"], 6, 0]);
  await p1.run(() => t.actor("Maro").applyDamage(2));
  expect(await p1.run(() => t.hp("Maro"))).toBe(8);

  await gm.leave();
  await p1.sees(() => Boolean(game.users.activeGM)).toBe(false);
  await p1.dice("20/20");
  await p1.run(() => {
    Hooks.on("jrpg-basic.preAction", () => false);
    return t.actor("Maro").update({ "system.hp.value": 0 });
  });
  await p1.sees(() => t.statuses("Maro")).toEqual(["unconscious"]);
});

test("a detached sheet's prompt opens in the same browser window", async ({ gm }) => {
  await skirmish(gm);
  await gm.sheet("Maro");
  const opened = gm.page.waitForEvent("popup");
  await gm.run(() => t.actor("Maro").sheet.detachWindow());
  const detached = await opened;
  await press(detached, "Items");
  await press(detached, "Add an item");
  await expect(detached.locator(".jrpg-catalogue [type=search]")).toBeFocused();
  await detached.keyboard.type("chalk");
  await detached.keyboard.press("Enter");
  await expect(detached.getByRole("button", { name: "Add: Chalk" })).toBeFocused();
  await detached.keyboard.press("Enter");
  await gm.sees(() => t.carried("Maro")).toContain("chalk");
});

test("the compendiums are in folders, and a town dragged from one is open to players", async ({ gm, p1, host }) => {
  await skirmish(gm, p1);
  await expect(gm.page.locator("#compendium .pack-folder [data-pack]")).toHaveCount(
    await gm.run(() => game.packs.size),
  );
  const town = await host.compendiumEntry(gm.page, "towns", "Emberwick");
  await gm.page.click("#sidebar [data-tab=actors]");
  await town.dragTo(gm.page.locator("#actors .directory"));
  await p1.sees(() => game.actors.getName("Emberwick")?.visible).toBe(true);
});

async function planFight(gm) {
  await skirmish(gm);
  await partyTask(gm, await gm.sheet("The Party"), "Fight!");
  await press(screenOf(gm), "Add a monster");
  await gm.choose(/^Slime/);
}

test("the forecast runs when scripts come from another origin", async ({ join }) => {
  const gm = await join("Gamemaster", { hosted: true });
  await gm.run(() => game.settings.set("jrpg-basic", "formations", true));
  await planFight(gm);
  await expect(screenOf(gm)).toContainText(/10,?000 fights/, { timeout: 30_000 });
});

test("a forecast that can't start says so, and logs why", async ({ gm }) => {
  await gm.intercept("**/forecaster-*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw new Error('No worker today')" }),
  );
  await planFight(gm);
  await expect(screenOf(gm)).toContainText("The forecast could not run");
  await gm.logged(/No worker today/);
});
