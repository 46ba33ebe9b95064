import { tableAround } from "../../actions/world";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import { creaturesOn, standing } from "../../rules/combat/sides";
import { hasSpent } from "../../rules/combat/spending";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import { monstersAttack } from "../play/fight-commands";
import type { Extension } from "../variants";
import { commandsFor, offerEntries, type Entry } from "./entries";
import { addMonsterEntry, setupEntries } from "./setup";

/** Where a fight stands, for this user. */
export interface BattleState {
  table: Table;
  /** Whose turn it is, and anyone who shares it. */
  acting: Creature[];
  /** Whom this user's menu commands. */
  commander?: Creature;
  winner?: Creature["side"];
}

/** `standIn` is someone that the user chose to act with out of turn. */
export function battleState(combat: Combat.Implementation, extensions: Extension[], standIn: string): BattleState {
  const table = tableAround({ actor: PARTY_UUID, combat: combat.uuid });
  const acting = creaturesOn(table, [combat.combatant?.actor?.uuid ?? ""]).flatMap((creature) => [
    creature,
    ...extensions.flatMap((extension) => extension.sharesTurn?.(table, creature) ?? []),
  ]);
  const own = [...creaturesOn(table, [standIn]), ...acting].filter(({ id }) => actorAt(id)?.isOwner);
  const sides = new Set(standing(table).map(({ side }) => side));
  return {
    table,
    acting,
    commander: own.find((creature) => creature.id === standIn || !hasSpent(creature, "action")) ?? own[0],
    winner: combat.started && sides.size < 2 ? (sides.has("party") ? "party" : "foe") : undefined,
  };
}

const forGM = (entries: Entry[]): Entry[] => (game.user.isGM ? entries : []);

export function menuFor(
  combat: Combat.Implementation,
  { table, commander, winner }: BattleState,
  extensions: Extension[],
): Entry[] {
  if (!combat.started) return forGM(setupEntries(combat));
  if (winner) {
    return [
      ...offerEntries(),
      ...extensions.flatMap((extension) => extension.lastResorts?.(table) ?? []),
      ...forGM([{ label: t("Battle.End"), run: () => combat.delete() }, addMonsterEntry(combat)]),
    ];
  }
  const gmList = [
    { label: t("Action.Assault"), run: () => monstersAttack(combat) },
    addMonsterEntry(combat),
    { label: t("Battle.End"), run: () => combat.endCombat() },
  ];
  return [
    ...offerEntries(),
    ...(commander ? commandsFor(table, commander, extensions) : []),
    ...(combat.combatant?.isOwner ? [{ label: t("Battle.EndTurn"), run: () => combat.nextTurn() }] : []),
    ...forGM([{ label: t("Battle.GM"), list: gmList }]),
  ];
}
