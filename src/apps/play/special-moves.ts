import { draftAround } from "../../actions/world/snapshots";
import { t } from "../../foundry/i18n";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { commandsShadows, SHADOW_USES } from "../../rules/magic/shadows";
import { activeExtensions, type Extension } from "../shared/extensions";
import { act } from "../shared/kit/act";
import type { Click } from "../shared/kit/dispatch";
import type { Entry } from "../shared/kit/menu";
import type { Group } from "../shared/kit/widgets";
import { chooseTargets } from "./targeting";

/** What a creature can do besides the usual. The sheet shows these as buttons, and the battle screen under Skills. */
export const specialMoves = (draft: Draft, creature: Creature, extensions: Extension[]): Entry[] => [
  ...(commandsShadows(creature) ? SHADOW_USES : []).map((use) => ({
    label: t(`Shadows.${use}`),
    run: () => act({ action: "shadows", actor: creature.id, use }),
  })),
  ...extensions.flatMap((extension) => extension.moves?.(draft, creature) ?? []),
];

export function specialGroups(draft: Draft, creature: Creature, extensions: Extension[]): Group[] {
  const buttons = specialMoves(draft, creature, extensions).map(({ label, hint }) => ({
    action: "specialMove",
    value: label,
    label,
    tip: hint,
    quiet: true,
  }));
  return [
    ...extensions.flatMap((extension) => extension.side?.(draft, creature) ?? []),
    ...(buttons.length ? [{ buttons }] : []),
  ];
}

export async function specialMove({ uuid }: Actor.Implementation, { value }: Click): Promise<unknown> {
  const draft = draftAround({ actor: uuid });
  const creature = draft.creature(uuid);
  const move = specialMoves(draft, creature, await activeExtensions()).find(({ label }) => label === value);
  const targets = move?.aim ? await chooseTargets(creature, move.aim.item) : [];
  return targets && move?.run?.(targets);
}
