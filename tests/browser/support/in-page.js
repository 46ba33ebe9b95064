/** Runs in a page that has loaded. Playwright's own `waitForFunction` would first send it a script as large as the system. */
export async function gameReady() {
  const deadline = performance.now() + 10_000;
  while (!globalThis.game?.ready) {
    if (performance.now() > deadline) throw new Error("The game was not ready after 10 seconds");
    await new Promise((done) => setTimeout(done, 10));
  }
}

/** Runs in each page, and gives tests `t`: shorthand over Foundry's public API. */
export function installHelpers() {
  // Most tests work the sheets, which the battle screen and the game screen would cover.
  game.settings.set("jrpg-basic", "battleScreen", false);
  game.settings.set("jrpg-basic", "smallScreen", true);
  // The show's own tests switch these on again.
  for (const name of ["sounds", "music"]) game.settings.set("jrpg-basic", name, false);
  const script = [];
  // Dice that a test doesn't fix are seeded, so that it plays the same game on every run.
  let state;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  function reseed() {
    state = [...game.user.name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 1);
    // The two players' seeds are neighbours, and take a few steps to part.
    Array.from({ length: 5 }, uniform);
  }
  reseed();
  CONFIG.Dice.randomUniform = () => script.shift() ?? uniform();
  const bundled = async (identifier) => {
    const document = await game.system.api.find(identifier);
    return game[document.documentName === "Actor" ? "actors" : "items"].fromCompendium(document, { clearFolder: true });
  };

  globalThis.t = {
    /** Fixes this client's next dice, each as "face/sides". */
    dice(faces) {
      script.length = 0;
      for (const [face, sides] of faces
        .split(" ")
        .filter(Boolean)
        .map((die) => die.split("/"))) {
        script.push(sides === "F" ? (Number(face) + 1.5) / 3 : 1 - (face - 0.5) / sides);
      }
    },

    /** A world actor, or the actor of the token with that name. */
    actor: (name) => t.token(name)?.actor ?? game.actors.getName(name),
    token: (name) =>
      game.scenes.contents.flatMap((scene) => scene.tokens.contents).find((token) => token.name === name),
    item: (actor, identifier) => t.actor(actor).items.find((item) => item.system.identifier === identifier),
    hp: (name) => t.actor(name).system.hp.value,
    carried: (actor) =>
      t
        .actor(actor)
        .items.map((item) => item.system.identifier)
        .sort(),
    use: (actor, identifier, targets = [], options = {}) =>
      t.item(actor, identifier).use({ targets: targets.map(t.actor), ...options }),
    lastCard: () => game.messages.filter((message) => message.visible).at(-1),

    async import(identifier, owner, changes = {}) {
      const ownership = { default: owner ? 2 : 0, ...(owner && { [game.users.getName(owner).id]: 3 }) };
      const data = foundry.utils.mergeObject(await bundled(identifier), foundry.utils.expandObject(changes));
      return Actor.implementation.create({ ...data, ownership });
    },

    async give(actor, identifier, system = {}) {
      const [item] = await t
        .actor(actor)
        .createEmbeddedDocuments("Item", [foundry.utils.mergeObject(await bundled(identifier), { system })]);
      return item;
    },

    /** Places a token on the active scene, making one if need be. */
    async place(actor, { hp, ...data } = {}) {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Field", active: true }));
      const token = await actor.getTokenDocument({ x: 100 * (scene.tokens.size % 10), y: 100, ...data });
      const [placed] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      if (hp) await placed.actor.update({ "system.hp": { value: hp, max: hp } });
      return placed;
    },

    /** Starts a combat in which the named tokens act in the order given. */
    async fight(...names) {
      const combat = await Combat.implementation.create({ active: true });
      const data = names.map(t.token).map(({ id, parent, actorId, hidden }, index) => ({
        tokenId: id,
        sceneId: parent.id,
        actorId,
        hidden,
        initiative: 20 - index,
      }));
      await combat.createEmbeddedDocuments("Combatant", data);
      await combat.startCombat();
    },

    /** Gives a crystal or nexus, set in a wand of its own. */
    async equip(actor, identifier) {
      return t.give(actor, identifier, { holder: (await t.give(actor, "wand")).id });
    },

    /** One of everything that a GM prepares. A road runs to the cave from any town. */
    async prepareSamples() {
      const { api } = game.system;
      const link = ({ uuid, name }) => ({ uuid, name });
      const make = (type, name, system, more) => Actor.implementation.create({ type, name, system, ...more });
      const [slime, potion, hoard] = await Promise.all(["slime", "healing-potion", "small-hoard"].map(api.find));
      await api.createEncounter({ name: "Cellar Slimes", foes: [{ actor: slime, count: "2" }], gold: 14 });
      const chest = await api.createChest({ name: "Old Chest", gold: 40, items: [potion] });
      await chest.update({ system: { locked: true, key: "Brass Key", trap: { damage: "1d4", damageType: "fire" } } });
      await make("chest", "Dragon Hoard", { rolls: [{ table: link(hoard), times: 3 }] });
      const odile = await make("npc", "Odile", {
        lines: [{ words: "Our well is boiling.", choices: "We'll help | Not now" }],
      });
      const roads = game.actors
        .filter(({ type }) => type === "town")
        .map((town) => ({ to: link(town), days: 2, odds: 0 }));
      await make("place", "Black Cave", { roads, backdrop: "ice" });
      const steps = [{ words: "Find the spring", stage: "open" }, { words: "Unmask the reeve" }];
      await make("quest", "Cool the Well", {
        giver: link(odile),
        gold: 100,
        unlocks: "dragoon",
        steps,
        stage: "active",
      });
    },

    /** Starts this client's unfixed dice again. */
    reseed,

    page: (name) => game.journal.contents.flatMap(({ pages }) => pages.contents).find((page) => page.name === name),

    party: () => game.actors.find(({ type }) => type === "party"),

    isFounded: () => Boolean(t.party()) && !game.settings.get("jrpg-basic", "journal").startsWith("plan:"),

    /** Resolves once the writer is idle. The quiet is for a click whose code is still loading, and for another tab's jobs. */
    async settled(quietMs = 250) {
      let last = performance.now();
      const hooks = ["Setting", "ChatMessage", "Actor", "Combat", "ActiveEffect"].flatMap((kind) =>
        ["create", "update", "delete"].map((verb) => [
          verb + kind,
          Hooks.on(verb + kind, () => (last = performance.now())),
        ]),
      );
      while (game.system.api.isWriting() || performance.now() - last < quietMs)
        await new Promise((done) => setTimeout(done, 20));
      for (const hook of hooks) Hooks.off(...hook);
    },

    /** The latest card of an action. */
    cardOf: (action) =>
      game.messages.contents.findLast(({ system }) => system.request?.action === action && system.status !== "refused"),

    statuses: (name) => [...t.actor(name).statuses].sort(),
    mana: (name) => t.actor(name).system.mana.value,

    setMode(mode) {
      return game.release.generation >= 14
        ? game.settings.set("core", "messageMode", mode)
        : game.settings.set("core", "rollMode", `${mode}roll`);
    },
  };
}
