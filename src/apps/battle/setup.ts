import { checkEncounters } from "../../actions/campaign";
import { addFighters, addParty } from "../../actions/muster";
import { catalogue } from "../../foundry/compendiums";
import { actorAt, openSheet } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { combatantOf } from "../../foundry/tokens";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import { menu, pick } from "../kit/prompts";
import { askSurprise } from "../play/fight-commands";
import type { Extension } from "../variants";
import type { Entry } from "./entries";

export async function addMet(combat: Combat.Implementation, met: { monster: string; count: number }[]): Promise<void> {
  for (const { monster, count } of met) await addFighters(combat, monster, count);
}

async function addMonster(combat: Combat.Implementation): Promise<void> {
  const monsters = new Map(
    (await catalogue("Actor"))
      .filter(({ type }) => type === "monster")
      .reverse()
      .map((entry) => [entry.name, entry]),
  );
  const choices = [...monsters.values()]
    .reverse()
    .map(({ uuid, name, img, danger }) => ({ uuid, label: name, img, note: danger && t(`Danger.${danger}`) }));
  const chosen = await pick(t("Battle.AddMonster"), choices);
  if (chosen) await addFighters(combat, chosen.uuid);
}

export const addMonsterEntry = (combat: Combat.Implementation): Entry => ({
  label: t("Battle.AddMonster"),
  run: () => addMonster(combat),
});

export const setupEntries = (combat: Combat.Implementation): Entry[] => [
  { label: t("Battle.Start"), run: () => combat.startCombat() },
  addMonsterEntry(combat),
  {
    label: t("Battle.RollEncounter"),
    run: async () => addMet(combat, (await checkEncounters(0))?.system.outcome.met ?? []),
  },
  { label: t("Battle.AddParty"), run: () => addParty(combat) },
  { label: t("Action.Surprise"), run: () => askSurprise(combat) },
  { label: t("Action.Cancel"), run: () => combat.delete() },
];

/** What clicking a figure offers, when nobody is being targeted. */
export function figureMenu(
  combat: Combat.Implementation,
  table: Table,
  creature: Creature,
  extensions: Extension[],
  actAs: () => unknown,
): unknown {
  const actor = actorAt(creature.id);
  const combatant = combatantOf(combat, creature.id);
  if (!actor?.isOwner || !combatant) return actor?.visible && openSheet(actor);
  const moves = combat.started
    ? []
    : extensions.flatMap((extension) => extension.battle?.(table, creature).places ?? []);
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
    ...moves.map(({ label, note, run }) => ({ label, note, run: () => run?.([]) })),
  ]);
}
