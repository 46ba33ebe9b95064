// What a creature can do without an item. Its sheet shows these as buttons, and the battle screen as menu entries.
import { seenAs } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { isKnown } from "../../actions/world/secrets";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { patch } from "../../foundry/system";
import { inMelee } from "../../rules/combat/positions";
import { heldWith } from "../../rules/combat/reactions";
import { alliesOf } from "../../rules/combat/sides";
import { has } from "../../rules/creatures/conditions";
import { hasTalent } from "../../rules/creatures/modifiers";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { commandsShadows, SHADOW_USES } from "../../rules/magic/shadows";
import { choiceOf, chooseTargets } from "../play/targeting";
import { act } from "../shared/kit/act";
import type { Click } from "../shared/kit/commands";
import { fromExtensions } from "../shared/kit/extensions";
import { entry, entryIn, type Entry } from "../shared/kit/menu";
import { pick } from "../shared/kit/prompts";
import { commonMoves, defending } from "./common-moves";

export function movements(draft: Draft, creature: Creature): Entry[] {
  const actor = creature.id;
  const step = (key: string, to: "melee" | "range") =>
    entry(key, { uses: "move", run: () => act({ action: "move", actor, to }) });
  if (has(creature, "prone")) return [step("Action.StandUp", "range")];
  if (!draft.combat) return [];
  const flee = entry("Action.Flee", { uses: "action", wary: true, run: () => act({ action: "flee", actor }) });
  if (!draft.rules.field.hasMelee) return [flee];
  return [inMelee(creature) ? step("Action.FallBack", "range") : step("Action.Engage", "melee"), flee];
}

export const GUARD = "guard";

async function askGuard(actor: string): Promise<unknown> {
  const draft = draftAround({ actor });
  const allies = alliesOf(draft, draft.creature(actor)).filter((ally) => ally.id !== actor && isKnown(ally));
  const chosen = await pick(t("Action.Guard"), [
    ...allies.map((ally) => choiceOf(ally)),
    { id: "", label: t("Prompt.Nobody") },
  ]);
  return chosen && act({ action: "guard", actor, ally: chosen.id });
}

export function standingOrders(creature: Creature): Entry[] {
  const { guarding, parries } = creature.fight;
  const guard = {
    id: GUARD,
    hint: t("Battle.GuardHint"),
    wary: true,
    label: guarding ? t("Sheet.Guarding", { name: seenAs(guarding).name }) : t("Action.Guard"),
    run: () => askGuard(creature.id),
  };
  const parry = entry("Action.Parry", {
    on: parries,
    hint: t("PropertyHint.parry"),
    run: () => actorAt(creature.id)?.update(patch({ "system.fight.parries": !parries })),
  });
  return [...(hasTalent(creature, "intercept") ? [guard] : []), ...(heldWith(creature, "parry") ? [parry] : [])];
}

export const specialMoves = (draft: Draft, creature: Creature): Entry[] => [
  ...(commandsShadows(creature) ? SHADOW_USES : []).map((use) =>
    entry(`Shadows.${use}`, { run: () => act({ action: "shadows", actor: creature.id, use }) }),
  ),
  ...fromExtensions((extension) => extension.moves?.(draft, creature)),
];

/** What a creature can do in a fight with no item. */
export const fightMoves = (draft: Draft, creature: Creature): Entry[] => [
  ...movements(draft, creature),
  ...defending(draft, creature),
  ...commonMoves(draft, creature),
  ...standingOrders(creature),
];

export async function runMove({ uuid }: Actor.Implementation, { value, ask }: Click): Promise<unknown> {
  const draft = draftAround({ actor: uuid });
  const creature = draft.creature(uuid);
  const move = entryIn([...fightMoves(draft, creature), ...specialMoves(draft, creature)], value);

  const targets = move?.aim ? await chooseTargets(creature, move.aim.item) : [];
  return targets && move?.run?.(targets, ask);
}
