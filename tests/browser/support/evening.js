/** Runs in each page, and gives `t.evening`: the moves of the model test, and what must hold after each. */
export function installEvening() {
  const { api } = game.system;
  const [SLIME_GOLD, SLIME_XP, POTION_PRICE, CHEST_GOLD, QUEST_GOLD, NIGHT] = [10, 100, 20, 30, 50, 1];
  const [TOLL, CACHE] = [3, 11];
  const AMBUSH = { slimes: 3, gold: 7 };
  /** What no player may ever read. */
  const SECRETS = /Lurker|Sunken Vault/;
  let state = 1;
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
  const below = (count) => Math.floor(random() * count);
  const any = (list) => list[below(list.length)];

  const heroes = () => ["Maro", "Bram", "Sela"].map((name) => game.actors.getName(name));
  const own = () => heroes().filter(({ isOwner }) => isOwner);
  const isSlime = ({ actorLink, name }) => !actorLink && !SECRETS.test(name);
  const slimes = () => game.scenes.active.tokens.filter(isSlime).map(({ actor }) => actor);
  const hasAny = ({ statuses }, names) => names.some((name) => statuses.has(name));
  const isDown = (actor) => hasAny(actor, ["dead", "unconscious"]);
  const isOut = (actor) => isDown(actor) || hasAny(actor, ["fled", "surrendered"]);
  const cards = () => game.messages.filter(({ type, system }) => type === "action" && system.status === "done");
  const itemOf = (actor, identifier) => actor.items.find(({ system }) => system.identifier === identifier);
  const ambush = () => game.actors.getName("Ambush");
  const sum = (list, of) => list.reduce((total, entry) => total + of(entry), 0);

  /** What a card should have added to the party's gold, potions and XP, going only by what was asked for. */
  function worth({ system: { request, outcome, rows, differences } }) {
    const { action, pool, by, claims = [] } = request;
    const typed = (name) => (action === "adjust" && pool === name ? by : 0);
    const potions = { buy: 1, sell: -1, use: outcome.title === "Healing Potion" ? -1 : 0 }[action] ?? 0;
    const trade = { buy: -POTION_PRICE, sell: POTION_PRICE / 2 }[action] ?? 0;
    // A slime that has been robbed has no coins left to drop.
    const dropped = sum(claims, ({ fled, gold }) => (fled ? 0 : gold));
    const stolen = action === "steal" && rows.some(({ event }) => event === "goldGained") ? SLIME_GOLD : 0;
    const isPaid = outcome.steps.some(({ change }) => change.kind === "markTaken");
    const winsAmbush = differences.some(({ doc, path, to }) => doc === ambush().uuid && path === "system.paid" && to);
    const hoard = isPaid ? ({ openChest: CHEST_GOLD, moveQuest: QUEST_GOLD }[action] ?? 0) : 0;
    const chosen = action === "chooseInStory" ? String(outcome.title) : "";
    const [tolls, cache] = [Number(chosen.startsWith("Pay")), chosen.startsWith("Search") ? CACHE : 0];
    const found = dropped + stolen + hoard + cache + (winsAmbush ? AMBUSH.gold : 0);
    const beaten = differences.find(({ doc, path }) => doc === ambush().uuid && path === "system.roster");
    const count = (roster = []) => roster.filter((member) => member.beaten).length;
    const overcome = action === "resetEncounter" ? 0 : count(beaten?.to) - count(beaten?.from);
    const settled =
      action === "payHoard" ? outcome.steps.find(({ change }) => change.kind === "disperse").change.standing : 0;
    const lodgers = action === "lodge" ? outcome.steps.filter(({ change }) => change.kind === "restPools").length : 0;
    return {
      gold: typed("gold") + trade + found - NIGHT * lodgers - TOLL * tolls,
      tolls,
      potions,
      xp: typed("xp") + SLIME_XP * (claims.length + settled) + found,
      // The ambush has three slimes to overcome, and three more after each reset.
      ambushLeft: action === "resetEncounter" ? count(beaten?.from) : -overcome,
      paid: [...claims.map(({ id }) => id), ...(hoard ? [request.to] : []), ...(cache ? ["cache"] : [])],
    };
  }

  const add = (books, more) => ({
    gold: books.gold + more.gold,
    potions: books.potions + more.potions,
    tolls: books.tolls + more.tolls,
    xp: books.xp + more.xp,
    ambushLeft: books.ambushLeft + more.ambushLeft,
    paid: [...books.paid, ...more.paid],
  });

  function holdings() {
    const holders = [...heroes(), t.party()];
    const potionsOn = ({ items }) =>
      sum(
        items.filter(({ system }) => system.identifier === "healing-potion"),
        ({ system }) => system.quantity,
      );
    return {
      gold: Math.round(10 * sum(holders, ({ system }) => system.gold)) / 10,
      potions: sum(holders, potionsOn),
      tolls: t.party().system.story.values.find(({ name }) => name === "tolls")?.value ?? 0,
      xp: sum(holders, ({ system }) => system.xp),
      ambushLeft: AMBUSH.slimes - ambush().system.roster.filter(({ beaten }) => beaten).length,
      paid: [],
    };
  }

  /** Types into a sheet's field, as its change event would. */
  async function typeInto(actor, name, text) {
    const { element } = await actor.sheet.render(true);
    const input = element.querySelector(`input[name="${name}"]`);
    input.value = text;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await actor.sheet.close();
  }

  const ofType = (wanted) => game.actors.filter(({ type }) => type === wanted);

  /** Presses the first such button on a sheet, and waits for whatever it does. Nothing is overruled. */
  async function pressOn(actor, action, value = "") {
    const { element } = await actor.sheet.render(true);
    element.querySelector(`[data-action=${action}]${value && `[data-value="${value}"]`}`)?.click();
    await t.settled(400);
    for (const app of [...foundry.applications.instances.values()])
      if (app.element?.matches(".jrpg")) await app.close();
  }

  async function addChest() {
    const chest = await api.createChest({ name: `Chest ${below(1e9)}`, gold: CHEST_GOLD });
    await chest.update({ "ownership.default": 1, "system.trap.damage": any(["", "1d4"]) });
  }

  async function startFight() {
    if (game.combat) await game.combat.delete();
    await t.settled(100);
    for (let count = slimes().filter((slime) => !isOut(slime)).length; count < 3; count++)
      await t.place(game.actors.getName("Slime"), { name: `Slime ${below(1e9)}`, hp: 1 + below(6) });
    await t.fight(
      "Maro",
      "Bram",
      "Sela",
      ...slimes()
        .slice(-5)
        .map(({ token }) => token.name),
    );
  }

  const refusedOffers = [];

  /** Presses any offer that needs no target. It must not be refused. */
  async function takeOffer() {
    const offers = [...document.querySelectorAll("#chat [data-action=offer]")];
    const offer = any(offers.filter(({ textContent }) => !/Cleave|Attack/.test(textContent)));
    const notices = document.querySelector("#notifications");
    notices.replaceChildren();
    offer?.click();
    await t.settled(400);
    const objection = document.querySelector(".jrpg-prompt") ?? notices.querySelector(".warning");
    if (offer && objection) refusedOffers.push(`${offer.textContent.trim()}: ${objection.textContent.trim()}`);
  }

  /** With Auto on and the heroes played by the same tactics, the fight must get through a round or end. */
  async function playOnAuto() {
    const { combat } = game;
    if (!combat?.started) return;
    await game.settings.set("jrpg-basic", "autoMonsters", true);
    const { round } = combat;
    const isAble = (actor) => !isOut(actor) && !hasAny(actor, ["asleep"]);
    const sides = () =>
      new Set(
        combat.combatants.filter(({ actor }) => actor && isAble(actor)).map(({ actor }) => actor.type === "monster"),
      );
    const deadline = performance.now() + 60_000;
    while (combat.round === round && sides().size > 1 && performance.now() < deadline) {
      await t.settled(150);
      const { actor } = combat.combatant ?? {};
      if (actor && actor.type !== "monster" && isAble(actor)) await combat.nextTurn();
    }
    if (performance.now() >= deadline) stalls.push(`the turn stays with ${combat.combatant?.name}`);
    await game.settings.set("jrpg-basic", "autoMonsters", false);
  }
  const stalls = [];

  /** Each version words its choices a little differently, and has them in another order. */
  function tollhouse() {
    const item = (words, under = "") => `<li><p>${words}</p>${under && `<ul>${under}</ul>`}</li>`;
    const choices = [
      item(`[[/choice Pay the ${any(["toll", "man"])}]] [[/pay ${TOLL} GP]] [[/set tolls +1]]`),
      item(`[[/choice Search the ${any(["hut", "shed"])}]] [[/once]] [[/treasure ${CACHE} ${any(["GP", "gold"])}]]`),
      item("[[/choice Wrestle]] [[/check str]]", item("[[/fail]] [[/damage 1]]")),
      item(
        "[[/choice Attack]] [[/fight Ambush]]",
        item("[[/round 2]] [[/say Reinforcements? No.]]") + item("[[/lost]]"),
      ),
      item("[[/choice Whisper to the Lurker]] [[/if password]]"),
    ];
    choices.push(...choices.splice(0, below(choices.length)));
    return `<blockquote>A tollhouse.</blockquote><ul>${choices.join("")}</ul><p>The Lurker watches.</p><p>[[/go Tollhouse]]</p>`;
  }

  /** Takes any open choice but the one that hands over. With no menu up, it begins the page. */
  async function choose() {
    const { menu } = await api.story.now();
    const open = [...menu.keys()].filter((at) => menu[at].enabled && !menu[at].label.startsWith("Something"));
    if (open.length) return api.story.choose(any(open));
    return game.user.isGM ? api.story.play(t.page("Tollhouse")) : pressOn(t.actor("Oda"), "entry");
  }

  const FOR_ANYONE = {
    choose,
    attack: () =>
      any(own())
        .items.find(({ type }) => type === "weapon")
        .use({ targets: slimes().length ? [any(slimes())] : [] }),
    cast: () => t.use("Maro", "blaze", slimes().length ? [any(slimes()).token.name] : []),
    defend: () => any(own()).system.defend(),
    study: () => slimes().length && any(own()).system.study(any(slimes())),
    steal: () => slimes().length && any(own()).system.steal(any(slimes()), { force: true }),
    openChest: () => any(ofType("chest"))?.system.open({ by: any(own()) }),
    answer: () =>
      any(
        [...document.querySelectorAll("#chat [data-action=offer]")].filter(({ textContent }) =>
          /save|Aye/.test(textContent),
        ),
      )?.click(),
    summon: () => t.use("Maro", "hrim"),
    takeOffer,
    lodge: () => pressOn(t.actor("Shop"), "lodge"),
    drink: () => itemOf(any(own()), "healing-potion")?.use({ targets: [any(heroes())] }),
    buy: () => t.actor("Shop").system.buy(t.item("Shop", "healing-potion"), any(own())),
    async sell() {
      const potion = itemOf(any(own()), "healing-potion");
      if (potion) await t.actor("Shop").system.sell(potion);
    },
    giveGold: () => any(own()).system.giveGold(any([...heroes(), t.party()]), (1 + below(200)) / 10),
    typeHP: () => typeInto(any(own()), "system.hp.value", any(["0", "3", "-4", "+2", "99"])),
    typeGold: () => typeInto(any(own()), "system.gold", any(["+15", "-7", "+0.5"])),
    typeXP: () => typeInto(any(own()), "system.xp", any(["+50", "-20"])),
    writePools: () =>
      any(own()).update({
        [any(["system.hp.value", "system.hp.max", "system.mana.value", "system.abilities.int"])]: 1 + below(9),
      }),
    undo: () =>
      any(
        cards()
          .filter(({ isAuthor, visible }) => (isAuthor || game.user.isGM) && visible)
          .slice(-4),
      )?.undo(),
  };

  const FOR_THE_GM = {
    kill: () => any(slimes())?.applyDamage(99),
    killAll: () => Promise.all(slimes().map((slime) => slime.applyDamage(99))),
    act: () => any(slimes())?.system.act(),
    addPhase: () =>
      any(slimes())?.update({
        "system.phases": [{ atPercent: any([0, 50]), restores: any([0, 100]), line: "Blorp!" }],
      }),
    bite: () => any(slimes())?.attack({ targets: [any(heroes())] }),
    barHP: () => any([...slimes(), ...heroes()]).modifyTokenAttribute("hp", below(2) * 6, false, true),
    writeZero: () => any([...slimes(), ...heroes()]).update({ "system.hp.value": 0 }),
    condition: () => any([...slimes(), ...heroes()]).toggleStatusEffect(any(["bleeding", "asleep", "dead", "fled"])),
    revive: () =>
      Promise.all(
        heroes()
          .filter(isDown)
          .map((hero) => hero.applyHealing(5, { force: true })),
      ),
    nextTurn: () => (game.combat ? game.combat.nextTurn() : startFight()),
    nextRound: () => (game.combat ? game.combat.nextRound() : startFight()),
    startFight,
    addChest,
    async ambush() {
      const combat = await ambush().system.start();
      if (combat && !combat.started) await combat.startCombat();
    },
    settle: () => pressOn(ambush(), "entry", "Hoard.Pay"),
    reset: () => pressOn(ambush(), "entry", "Encounter.Reset"),
    playOnAuto,
    hurtLurker: () => t.actor("Lurker").applyDamage(1),
    editPage: () => t.page("Tollhouse").update({ "text.content": tollhouse() }),
    stockVault: () => t.actor("Sunken Vault").system.restock({ fresh: true }),
    quest: () => pressOn(t.actor("Errand"), "entry"),
    travel: () => pressOn(t.party().system.place === "town" ? t.actor("Moor") : t.actor("Shop"), "entry"),
    speak: () => t.actor("Oda").system.say("Well?", { choices: ["Aye"] }),
    endFight: () => game.combat?.delete(),
    deleteToken: () => any(slimes())?.token.delete(),
    deleteTable: () => game.tables.contents[0]?.delete(),
    async deleteCard(books) {
      const card = any(cards().slice(-4));
      if (!card) return books;
      await card.delete();
      return add(books, worth(card));
    },
    switchMagic: () => game.settings.set("jrpg-basic", "magicRules", any(["crystals", "homunculiths", "fudgeMagic"])),
    switchSet: () =>
      game.settings.set("jrpg-basic", any(["formations", "shakingItOff", "teamwork", "sundering"]), below(2) === 1),
    passTime: () => api[any(["dungeonTurn", "sleep"])]().then(() => api.setPlace("town")),
  };

  function faults(books) {
    const found = [];
    const require = (holds, fault) => holds || found.push(fault);
    for (const actor of [...heroes(), ...slimes()]) {
      const { hp, mana = { value: 0, max: 0 } } = actor.system;
      for (const { value, max } of [hp, mana])
        require(value >= 0 && value <= max, `${actor.name} has ${value} / ${max}`);
      require(hp.value > 0 || isDown(actor), `${actor.name} stands at 0 HP`);
    }

    const { paid, ...expected } = cards().map(worth).reduce(add, books);
    const held = holdings();
    for (const [name, amount] of Object.entries(expected))
      require(Math.abs(held[name] - amount) < 0.01, `${name} is ${held[name]}, not ${amount}`);
    require(new Set(paid).size === paid.length, "something has paid twice");

    const { clock } = t.party().system;
    require(clock * 60 ===
      game.time.worldTime, `the party's clock reads ${clock}, the world's ${game.time.worldTime / 60}`);
    require(expected.ambushLeft >= 0, "the ambush has paid for more slimes than it has");

    const { combat } = game;
    if (combat?.started) {
      require(combat.flags["jrpg-basic"]?.clock?.round === combat.round, `the clock is not at round ${combat.round}`);
      const foes = combat.combatants.filter(({ token }) => token && !token.actorLink).map(({ actor }) => actor);
      const waived = game.messages.some(
        ({ system }) => system.status === "undone" && system.request.combat === combat.uuid && system.request.claims,
      );
      if (foes.every(isOut) && !waived)
        for (const { uuid } of foes) require(paid.includes(uuid), `${uuid} has not paid`);
    }
    for (const { system } of game.messages)
      require(!["pending", "direct", "failed"].includes(system.status), `a card is ${system.status}`);
    return found;
  }

  /** What is wrong with what this user has been shown or offered. */
  function faultsInView() {
    const [secret] = (!game.user.isGM && SECRETS.exec(document.body.textContent)) || [];
    return [...refusedOffers, ...stalls, ...(secret ? [`a player can read ${secret}`] : [])];
  }

  const seed = (number) => {
    state = number;
    CONFIG.Dice.randomUniform = random;
  };

  t.evening = {
    seed,
    faults,
    faultsInView,
    /** One of the things that two users can press together. */
    shared: (name) => FOR_ANYONE[name](),
    /** Reloads this tab once it has seen so many more writes. */
    reloadAfter(count) {
      let left = count;
      for (const hook of [
        "createChatMessage",
        "createSetting",
        "updateSetting",
        "updateActor",
        "createToken",
        "createCombat",
      ])
        Hooks.on(hook, () => --left === 0 && location.reload());
    },
    open: holdings,
    async prepare() {
      const table = await RollTable.create({
        name: "Trinkets",
        formula: "1d1",
        results: [{ type: "text", name: "A button", range: [1, 1] }],
      });
      await game.actors
        .getName("Slime")
        .update({ system: { gold: SLIME_GOLD, loot: { coins: "", table: table.uuid, chance: 6 } } });
      await t.party().update({ "system.encounters": "" });
      const make = (type, name, system) => Actor.implementation.create({ type, name, system });
      const { uuid } = await make("town", "Shop", { inn: true });
      await make("place", "Moor", { roads: [{ to: { uuid, name: "Shop" }, days: 2, odds: 2 }] });
      await make("quest", "Errand", { gold: QUEST_GOLD });
      await JournalEntry.create({ name: "Tales", pages: [{ name: "Tollhouse", text: { content: tollhouse() } }] });
      const oda = await make("npc", "Oda", { page: { uuid: t.page("Tollhouse").uuid, name: "Tollhouse" } });
      await oda.update({ "ownership.default": 1 });
      await api.story.play(t.page("Tollhouse"));
      const foes = [{ actor: game.actors.getName("Slime"), count: String(AMBUSH.slimes) }];
      const encounter = await api.createEncounter({ name: "Ambush", foes, gold: AMBUSH.gold });
      await encounter.update({ "system.peaceXP": AMBUSH.slimes * SLIME_XP });
      await (await make("town", "Sunken Vault", {})).update({ "ownership.default": 0 });
      await t.party().update({ "system.town": uuid });
      await t.place(await t.import("geode-bear", null, { name: "Lurker" }), { name: "Lurker", hidden: true, hp: 900 });
      await t.equip("Maro", "hrim");
      await addChest();
      await game.settings.set("jrpg-basic", "fightsOn", "map");
      const potion = { price: POTION_PRICE, rarity: "common" };
      await t.give("Shop", "healing-potion", potion);
      for (const hero of heroes()) {
        await itemOf(hero, "healing-potion")?.delete();
        await t.give(hero.name, "healing-potion", { ...potion, quantity: 2 });
        await hero.update({ "system.gold": 100, "system.xp": 500 });
      }
      await startFight();
      await t.settled();
    },
    async caughtUp() {
      t.joinedAt ??= performance.now();
      await t.settled(performance.now() - t.joinedAt < 2000 ? 2000 : 120);
    },
    async step(number, books, only) {
      seed(number);
      const moves = { ...FOR_ANYONE, ...(game.user.isGM && FOR_THE_GM) };
      const likelier = game.user.isGM ? ["ambush", "ambush", "kill", "endFight"] : [];
      const move = any(
        only ?? [...Object.keys(moves), ...likelier, ...Array(6).fill("choose"), "undo", "undo", "attack"],
      );
      const result = await moves[move](books);
      await t.settled(120);
      return { move, books: move === "deleteCard" ? result : books };
    },
  };
}
