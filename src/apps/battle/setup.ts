import { fightOf, type CardMessage } from "../../actions/pipeline/card";
import { checkEncounters } from "../../actions/pipeline/party-actions";
import { catalogue } from "../../actions/world/catalogue";
import { actorAt, flagPath, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { combatantOf } from "../../foundry/tokens";
import { standing } from "../../rules/combat/sides";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { fromExtensions } from "../shared/extensions";
import { asPrompt, type Entry } from "../shared/kit/menu";
import { menu, pick } from "../shared/kit/prompts";
import { askSurprise } from "../shared/play/fight-tools";
import { addFighters, addParty } from "./combat-setup";

/** Adds what an encounter's card has turned up, once. */
export async function addMet(combat: Combat.Implementation, card: CardMessage | null): Promise<void> {
  if (!card || fightOf(card)) return;
  await card.update(patch({ [flagPath("fight")]: combat.uuid }));
  for (const { monster, count } of card.system.outcome.met ?? []) await addFighters(combat, monster, count);
}

async function addMonster(combat: Combat.Implementation): Promise<void> {
  const monsters = (await catalogue("Actor")).filter(({ type }) => type === "monster");
  // A compendium's monster that has been imported is the world's from then on.
  const listed = monsters.filter(
    ({ uuid }) => !uuid.startsWith("Compendium.") || !game.actors.has(uuid.split(".").at(-1) ?? ""),
  );
  const choices = listed.map(({ uuid, name, img, danger, hitDice, source }) => {
    const isTwin = listed.some((other) => other.name === name && other.uuid !== uuid);
    const notes = [danger && t(`Danger.${danger}`), isTwin && t("Chip.HitDice", { count: hitDice }), isTwin && source];
    return { uuid, label: name, img, note: notes.filter(Boolean).join(" · ") };
  });
  const chosen = await pick(t("Battle.AddMonster"), choices);
  if (chosen) await addFighters(combat, chosen.uuid);
}

export const addMonsterEntry = (combat: Combat.Implementation): Entry => ({
  id: "Battle.AddMonster",
  label: t("Battle.AddMonster"),
  run: () => addMonster(combat),
});

export const setupEntries = (combat: Combat.Implementation, draft: Draft): Entry[] => [
  {
    id: "Battle.Start",
    label: t("Battle.Start"),
    objection: new Set(standing(draft).map(({ side }) => side)).size < 2 ? t("Battle.OneSide") : undefined,
    run: () => combat.startCombat(),
  },
  addMonsterEntry(combat),
  {
    id: "Battle.RollEncounter",
    label: t("Battle.RollEncounter"),
    run: async () => addMet(combat, await checkEncounters(0)),
  },
  { id: "Battle.AddParty", label: t("Battle.AddParty"), run: () => addParty(combat) },
  { id: "Action.Surprise", label: t("Action.Surprise"), run: () => askSurprise(combat) },
  { id: "Action.Cancel", label: t("Action.Cancel"), run: () => combat.delete() },
];

/** What clicking a figure offers, when nobody is being targeted. */
export function figureMenu(
  combat: Combat.Implementation,
  draft: Draft,
  creature: Creature,
  actAs: () => unknown,
): unknown {
  const actor = actorAt(creature.id);
  const combatant = combatantOf(combat, creature.id);
  if (!actor?.isOwner || !combatant) return actor?.visible && openSheet(actor);
  const moves = combat.started ? [] : fromExtensions((extension) => extension.battle?.(draft, creature).places);
  const forGM = [
    {
      label: t(combatant.hidden ? "Battle.Reveal" : "Battle.Hide"),
      run: () => combatant.update({ hidden: !combatant.hidden }),
    },
    { label: t("Action.Remove"), run: () => combatant.delete() },
  ];
  return menu(creature.name, [
    ...(combat.started ? [{ label: t("Battle.ActNow"), run: actAs }] : []),
    { label: t("Action.Open"), run: () => openSheet(actor) },
    ...(game.user.isGM ? forGM : []),
    ...asPrompt(moves),
  ]);
}
