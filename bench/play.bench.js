import { expect, press, skirmish, test } from "../tests/browser/support/fixtures.js";
import { median, report } from "./report.js";

const LAG = 50;
const ms = (value) => `${value.toFixed(0)} ms`;
const times = (value, base) => `${(value / base).toFixed(2)} times`;

async function repeat(count, measure) {
  const values = [];
  for (let run = 0; run <= count; run++) values.push(await measure());
  // The first run loads code.
  return median(values.slice(1));
}

const toughen = (gm) => gm.run(() => t.actor("Slime A").update({ "system.hp": { value: 1e6, max: 1e6 } }));

test("from a click to the target's HP on another client", async ({ gm, p1, p2, host }) => {
  await skirmish(gm, p1, p2);
  await toughen(gm);
  await p1.target("Slime A");
  const sheet = await p1.sheet("Bram");
  await p1.run(() => addEventListener("click", () => (t.started = Date.now()), true));
  await p2.run(() => Hooks.on("updateActor", (_actor, changed) => changed.system?.hp && (t.landed = Date.now())));
  host.setLag(LAG);
  const elapsed = async (act) => {
    await p2.run(() => (t.landed = 0));
    await act();
    await p1.page.waitForTimeout(1000);
    const landed = await p2.run(() => t.landed);
    expect(landed).toBeGreaterThan(0);
    return landed - (await p1.run(() => t.started));
  };
  const clicked = await repeat(9, () =>
    elapsed(async () => {
      await p1.dice("18/20 3/6");
      await press(sheet, "Attack: Wooden Sword");
    }),
  );

  // The same writes in the same order, with no rules and nothing drawn but a plain message.
  await gm.run(() =>
    Hooks.on("createChatMessage", async ({ type }) => {
      if (type !== "base") return;
      await game.settings.set("jrpg-basic", "journal", `none ${Date.now()}`);
      await Promise.all([
        t.actor("Bram").update({ "system.fight.lastAct": String(Date.now()) }),
        t.actor("Slime A").update({ "system.hp.value": t.hp("Slime A") - 1 }),
      ]);
    }),
  );
  const bare = await repeat(9, () =>
    elapsed(() =>
      p1.run(() => {
        t.started = Date.now();
        return ChatMessage.implementation.create({ content: "Attack" });
      }),
    ),
  );
  report(
    `Click to HP at ${LAG} ms of lag: ${ms(clicked)}, bare writes ${ms(bare)}`,
    times(clicked, bare),
    "at most 1.3",
  );
});

test("a sheet with many items", async ({ gm }) => {
  await skirmish(gm);
  const openWith = async (count) => {
    await gm.run(async (wanted) => {
      const kinds = await Promise.all(["knife", "blaze", "torch", "healing-potion", "wand"].map(game.system.api.find));
      const data = Array.from({ length: wanted - t.actor("Maro").items.size }, (_, index) => ({
        ...game.items.fromCompendium(kinds[index % 5]),
        name: `Item ${index}`,
      }));
      await t.actor("Maro").createEmbeddedDocuments("Item", data);
    }, count);
    return repeat(7, () =>
      gm.run(async () => {
        const { sheet } = t.actor("Maro");
        await sheet.close();
        const start = performance.now();
        await sheet.render(true);
        sheet.element.getBoundingClientRect();
        return performance.now() - start;
      }),
    );
  };
  const [few, many] = [await openWith(30), await openWith(300)];
  report(`Opening a sheet: 30 items ${ms(few)}, 300 items ${ms(many)}`, times(many, few), "at most 10");
  const redrawn = await gm.run(async () => {
    const changed = new Set();
    const observer = new MutationObserver((records) => {
      for (const { target } of records)
        changed.add(
          (target.closest ? target : target.parentElement).closest("[data-application-part]")?.dataset.applicationPart,
        );
    });
    observer.observe(t.actor("Maro").sheet.element, { subtree: true, characterData: true, attributeFilter: ["value"] });
    await t.actor("Maro").applyDamage(1);
    await t.actor("Maro").sheet.render();
    observer.disconnect();
    return [...changed].filter(Boolean);
  });
  report("Parts redrawn by a change of HP", redrawn.join(", "), "those that show it");
});

function timeAttack() {
  const start = performance.now();
  t.dice("18/20 3/6");
  return t.use("Bram", "wooden-sword", ["Slime A"]).then(() => performance.now() - start);
}

test("a long log", async ({ gm }) => {
  await skirmish(gm);
  await toughen(gm);
  const clear = () => gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));
  await repeat(30, () => gm.run(timeAttack));
  const card = await gm.run(() => t.lastCard().toObject());

  const timeWith = async (count) => {
    await clear();
    await gm.run(
      ([data, length]) =>
        ChatMessage.implementation
          .createDocuments(
            Array.from({ length }, (_, index) => ({
              ...data,
              _id: undefined,
              system: { ...data.system, key: `old${index}` },
            })),
          )
          .then(() => null),
      [card, count],
    );
    await gm.reload();
    await gm.run(timeAttack);
    return repeat(40, () => gm.run(timeAttack));
  };
  // The log draws its latest 100 cards, so the middle figure tells the cost of drawing from that of searching.
  const [none, drawn, full] = [await timeWith(0), await timeWith(100), await timeWith(2000)];
  report(`An action: 100 messages ${ms(drawn)}, 2,000 messages ${ms(full)}`, times(full, drawn));
  report(`An action: empty log ${ms(none)}, 2,000 messages ${ms(full)}`, times(full, none), "at most 1.2");
});

test("a large world", async ({ gm }) => {
  await skirmish(gm);
  await toughen(gm);
  await repeat(30, () => gm.run(timeAttack));
  const timed = async () => {
    await gm.reload();
    await repeat(20, () => gm.run(timeAttack));
    return repeat(40, () => gm.run(timeAttack));
  };
  const small = await timed();
  await gm.run(async () => {
    const copies = (document, length, changes) =>
      Array.from({ length }, (_, index) =>
        foundry.utils.mergeObject({ ...document.toObject(), _id: undefined }, changes(index)),
      );
    await Actor.implementation.createDocuments(
      copies(game.actors.getName("Slime"), 2000, (index) => ({ name: `Slime ${index}` })),
    );
    await ChatMessage.implementation.createDocuments(
      copies(t.lastCard(), 5000, (index) => ({ system: { key: `old${index}` } })),
    );
  });
  const large = await timed();
  report(
    `An action: a small world ${ms(small)}, 2,000 actors and 5,000 cards ${ms(large)}`,
    times(large, small),
    "at most 1.5",
  );
});

test("memory", async ({ gm }) => {
  await skirmish(gm);
  await toughen(gm);
  await gm.sheet("Bram");
  const session = await gm.page.context().newCDPSession(gm.page);
  const heapAfter = async (actions) => {
    await gm.run(async (count) => {
      for (let done = 0; done < count; done++) await (await t.use("Bram", "wooden-sword", ["Slime A"])).delete();
    }, actions);
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize / 1024;
  };
  // The engine is still compiling hot code during the first of these.
  const [early, late, later] = [await heapAfter(100), await heapAfter(1000), await heapAfter(1000)];
  report(`Heap growth over 1,000 actions, from ${early.toFixed(0)} KB`, `${(late - early).toFixed(0)} KB`);
  report("Heap growth over the next 1,000", `${(later - late).toFixed(0)} KB`, "flat");
});
