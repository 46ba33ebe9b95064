/** Shows a journal with this text, and gives its buttons. */
export async function journal(gm, html, ...readers) {
  const id = await gm.run(
    async (content) =>
      (
        await JournalEntry.create({
          name: "Notes",
          ownership: { default: 2 },
          pages: [{ name: "Room", text: { content } }],
        })
      ).id,
    html,
  );
  for (const seat of [gm, ...readers]) {
    await seat.sees((wanted) => game.journal.has(wanted), id).toBe(true);
    await seat.run(
      (wanted) =>
        game.journal
          .get(wanted)
          .sheet.render(true)
          .then(() => null),
      id,
    );
  }
  return gm.page.locator(".jrpg-text-button");
}

/** Runs in the page: the monsters of each combat, by name. */
export const foes = () =>
  game.combats.map(({ combatants }) =>
    combatants
      .filter(({ actor }) => actor.type === "monster")
      .map(({ token }) => token.name)
      .sort(),
  );
/** Runs in the page. */
export const purse = () => [t.party().system.gold, t.party().system.xp, t.carried("The Party")];

/** Saves an encounter of bundled monsters, given as { identifier: count }. */
export const saveEncounter = (gm, name, counts, system = {}) =>
  gm.run(
    async ([title, numbers, fields]) => {
      const { api } = game.system;
      const foes = [];
      for (const [identifier, count] of Object.entries(numbers))
        foes.push({ actor: await api.find(identifier), count });
      await (await api.createEncounter({ name: title, foes })).update({ system: fields });
    },
    [name, counts, system],
  );

/** Everything that a user can read: the chat, the tracker, the map and every window. */
export const allInView = (seat) =>
  seat.run(() => {
    const labels = [...document.querySelectorAll("[data-tooltip-text], [aria-label], img")].map(
      ({ dataset, ariaLabel, src }) => `${dataset.tooltipText} ${ariaLabel} ${src}`,
    );
    return [document.body.textContent, ...labels].join(" ");
  });
