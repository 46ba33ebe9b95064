import { expect, skirmish, test } from "../tests/browser/support/fixtures.js";
import { choiceOn, playPage, readUntil, writePages } from "../tests/browser/support/story.js";
import { median, report } from "./report.js";

const LAG = 50;
const RUNS = 9;
const ms = (value) => `${value.toFixed(0)} ms`;

/** Fifty steps of the kinds that pages are made of, with the words last. */
const FIFTY = Array.from({ length: 7 }, (_, at) =>
  [
    `[[/set count${at} +1]]`,
    `[[/if count${at} >= 1]]`,
    `[[/set seen${at}]]`,
    "[[/if party has warrior]]",
    "[[/pay 1 GP]]",
    "[[/picture marsh]]",
    "[[/exit]]",
  ].join(" "),
).join(" ");

test("from a choice to its words on another player's screen", async ({ gm, p1, p2, host }) => {
  await skirmish(gm, p1, p2);
  await gm.run(() => t.party().update({ "system.gold": 1000 }));
  await writePages(gm, {
    Hall: `- [[/choice One]] [[/say Answer.]]\n- [[/choice Fifty]]\n  - ${FIFTY} [[/say Answer.]]\n\n[[/go Hall]]`,
  });
  await playPage(gm, "Hall");
  await p1.run(() => addEventListener("click", () => (t.started = Date.now()), true));
  // A passage has a number of its own, so the same words again are seen to be new.
  await p2.run(() => {
    let serial;
    new MutationObserver(() => {
      const now = document.querySelector(".jrpg-game-screen .jrpg-words")?.dataset.serial;
      if (now !== serial) t.landed ||= Date.now();
      serial = now;
    }).observe(document.body, { childList: true, subtree: true });
  });
  host.setLag(LAG);
  async function timed(prepare, act) {
    const times = [];
    // The first run loads code.
    for (let run = 0; run <= RUNS; run++) {
      await prepare();
      await p1.page.waitForTimeout(700);
      await p2.run(() => (t.landed = 0));
      await act();
      await p1.page.waitForTimeout(1000);
      const landed = await p2.run(() => t.landed);
      expect(landed).toBeGreaterThan(0);
      times.push(landed - (await p1.run(() => t.started)));
    }
    return median(times.slice(1));
  }
  const choosing = (name) =>
    timed(
      async () => {
        for (const seat of [p1, p2]) await readUntil(seat, choiceOn(seat, name));
        await choiceOn(p2, name).click();
      },
      () => choiceOn(p1, name).click(),
    );
  const [one, fifty] = [await choosing("One"), await choosing("Fifty")];

  // The same writes in the same order, with no rules and nothing drawn but a plain message.
  await gm.run(() =>
    Hooks.on("createChatMessage", async (message) => {
      if (message.type !== "base") return;
      await game.settings.set("jrpg-basic", "journal", `none ${Date.now()}`);
      await t.party().update({ "flags.world.bare": Date.now() });
      await message.update({ content: "Answer." });
    }),
  );
  await p2.run(() => Hooks.on("updateChatMessage", () => (t.landed = Date.now())));
  const bare = await timed(
    () => undefined,
    () =>
      p1.run(() => {
        t.started = Date.now();
        return ChatMessage.implementation.create({ content: "One" });
      }),
  );
  report(
    `A choice to its words at ${LAG} ms of lag: ${ms(one)}, bare writes ${ms(bare)}`,
    `${(one / bare).toFixed(2)} times`,
    "at most 1.3",
  );
  report(`A choice of fifty steps: ${ms(fifty)}`, `${(fifty / one).toFixed(2)} times`, "at most 1.5");
});
