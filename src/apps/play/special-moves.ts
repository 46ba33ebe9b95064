import { tableAround } from "../../actions/world";
import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
import { commandsShadows, SHADOW_USES } from "../../rules/magic/shadows";
import type { Entry } from "../battle/menu";
import { act } from "../kit/act";
import type { Click } from "../kit/dispatch";
import type { Group } from "../kit/widgets";
import { activeExtensions, type Extension } from "../variants";
import { chooseTargets } from "./targeting";

/** What a creature can do besides the usual. The sheet shows these as buttons, and the battle screen under Skills. */
export const specialMoves = (table: Table, creature: Creature, extensions: Extension[]): Entry[] => [
  ...(commandsShadows(creature) ? SHADOW_USES : []).map((use) => ({
    label: t(`Shadows.${use}`),
    run: () => act({ action: "shadows", actor: creature.id, use }),
  })),
  ...extensions.flatMap((extension) => extension.moves?.(table, creature) ?? []),
];

export function specialGroups(table: Table, creature: Creature, extensions: Extension[]): Group[] {
  const buttons = specialMoves(table, creature, extensions).map(({ label, hint }) => ({
    action: "specialMove",
    value: label,
    label,
    tip: hint,
    quiet: true,
  }));
  return [
    ...extensions.flatMap((extension) => extension.side?.(table, creature) ?? []),
    ...(buttons.length ? [{ buttons }] : []),
  ];
}

export async function specialMove({ uuid }: Actor.Implementation, { value }: Click): Promise<unknown> {
  const table = tableAround({ actor: uuid });
  const creature = table.creature(uuid);
  const move = specialMoves(table, creature, await activeExtensions()).find(({ label }) => label === value);
  const targets = move?.aim ? await chooseTargets(creature, move.aim.item) : [];
  return targets && move?.run?.(targets);
}
