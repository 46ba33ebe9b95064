/** Runs in each page, and gives tests `t`: shorthand over Foundry's public API. */
export function installHelpers() {
  // Most tests work the sheets, which the battle screen would cover.
  game.settings.set("jrpg-basic", "battleScreen", false);
  // The show's own tests switch these on again.
  for (const name of ["sounds", "music"]) game.settings.set("jrpg-basic", name, false);
  const script = [];
  const uniform = CONFIG.Dice.randomUniform;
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

    party: () => game.actors.find(({ type }) => type === "party"),

    /** Resolves once no card is pending and nothing has been written for a while. */
    async settled(quietMs = 250) {
      let last = performance.now();
      const hooks = ["Setting", "ChatMessage", "Actor", "Combat", "ActiveEffect"].flatMap((kind) =>
        ["create", "update", "delete"].map((verb) => [
          verb + kind,
          Hooks.on(verb + kind, () => (last = performance.now())),
        ]),
      );
      const isBusy = () =>
        game.settings.get("jrpg-basic", "journal").startsWith("plan:") ||
        game.messages.some(({ system }) => ["pending", "direct"].includes(system.status));
      while (isBusy() || performance.now() - last < quietMs) await new Promise((done) => setTimeout(done, 20));
      for (const hook of hooks) Hooks.off(...hook);
    },

    /** The latest card of an action. */
    cardOf: (action) => game.messages.contents.findLast(({ system }) => system.request?.action === action),

    statuses: (name) => [...t.actor(name).statuses].sort(),
    mana: (name) => t.actor(name).system.mana.value,

    setMode(mode) {
      return game.release.generation >= 14
        ? game.settings.set("core", "messageMode", mode)
        : game.settings.set("core", "rollMode", `${mode}roll`);
    },
  };
}
