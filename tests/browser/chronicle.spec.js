import { screenOf, wantScreens } from "./support/battle.js";
import { expect, press, skirmish, test } from "./support/fixtures.js";
import { grow } from "./support/growth.js";

const clearChat = (gm) =>
  gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));

test("clearing the chat loses no victory, find or answer, and Undo takes its own line out @both", async ({
  gm,
  p1,
}) => {
  await skirmish(gm, p1);
  await wantScreens(p1);
  await gm.run(async () => {
    await t.actor("Slime A").update({ "system.loot": { coins: "30", table: "" } });
    await t.fight("Bram", "Slime A");
    await t.actor("Slime A").applyDamage(99);
    await t.settled();
  });
  await clearChat(gm);
  await expect(screenOf(p1).locator(".jrpg-results")).toContainText(/Victory.*30/s);
  await gm.run(async () => {
    await game.combat.delete();
    await (
      await Actor.implementation.create({ type: "npc", name: "Oda" })
    ).system.say("<b>Well</b>?", { choices: ["Aye"] });
  });
  await press(p1.card, "Aye");
  await gm.settled();
  await clearChat(gm);
  await gm.run(() => game.system.api.endSession());
  await expect(p1.card).toContainText(/Beaten: Slime.*Found: 30 GP/s);

  await gm.run(async () =>
    (await game.system.api.createChest({ name: "Box", items: [await game.system.api.find("rope")] })).system.open(),
  );
  const party = await p1.sheet("The Party");
  await press(party, "Chronicle");
  const evenings = party.locator(".jrpg-evening");
  await expect(evenings).toContainText([
    /This evening.*Found: Rope/s,
    /Evening 1.*Slime.*30 GP.*Oda.*<b>Well<\/b>\?.*Aye/s,
  ]);
  await gm.undo();
  await expect(evenings).toHaveCount(1);
});

test("a level that is gained with no GM online is written when one returns, and a fight's results outlast the session", async ({
  gm,
  p1,
  join,
}) => {
  await skirmish(gm, p1);
  await gm.run(() => t.actor("Bram").update({ "system.xp": 2000 }));
  await gm.leave();
  await p1.sees(() => game.users.activeGM?.id).toBe(undefined);
  await press(await p1.sheet("Bram"), "Level up");
  await grow(p1);
  await p1.sees(() => t.actor("Bram").system.level).toBe(2);
  await p1.settled();
  const returned = await join("Gamemaster");
  const party = await p1.sheet("The Party");
  await press(party, "Chronicle");
  await expect(party.locator(".jrpg-evening")).toContainText("Gained a level: Bram");

  await wantScreens(p1);
  await returned.run(async () => {
    await t.fight("Bram", "Slime A");
    await t.actor("Slime A").applyDamage(99);
    await t.settled();
    await game.system.api.endSession();
  });
  await expect(party.locator(".jrpg-evening")).toContainText("Evening 1");
  await expect(screenOf(p1).locator(".jrpg-results")).toContainText("XP");
});
