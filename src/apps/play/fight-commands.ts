import { isKnown } from "../../actions/world/secrets";
import { draftAround, fightersIn } from "../../actions/world/snapshots";
import { say } from "../../actions/world/wording";
import { t, warn } from "../../foundry/i18n";
import { iconPath, PARTY_UUID, patch } from "../../foundry/system";
import { actorUuids, userTargets } from "../../foundry/tokens";
import { isMonster } from "../../rules/combat/morale";
import { routineOf } from "../../rules/combat/routines";
import { alliesOf, creaturesOn } from "../../rules/combat/sides";
import { isOut } from "../../rules/creatures/conditions";
import { powerFor } from "../../rules/summons/direct";
import { entityOut } from "../../rules/summons/presence";
import { text } from "../../rules/text";
import { CONDITIONS, type EntityAction } from "../../rules/vocabulary";
import { act } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/dispatch";
import { pick } from "../shared/kit/prompts";
import { creatureOf } from "../views/creature";
import { despite, spentBy } from "./spent";
import { choiceOf, chooseTargets, targetedBy } from "./targeting";

/** The selected monsters attack, or with none selected, all those in the fight. */
export function monstersAttack(combat: Combat.Implementation): Promise<unknown> | null {
  const draft = draftAround({ actor: PARTY_UUID, combat: combat.uuid });
  const monstersOf = (uuids: string[]) =>
    creaturesOn(draft, uuids).filter((creature) => isMonster(creature) && !isOut(creature));
  const selected = monstersOf(actorUuids(canvas.tokens?.controlled.map(({ document }) => document) ?? []));
  const attackers = (selected.length ? selected : monstersOf(fightersIn(combat)).filter(({ hidden }) => !hidden)).map(
    ({ id }) => id,
  );
  const targets = actorUuids(userTargets()).filter((uuid) => !attackers.includes(uuid));
  if (attackers.length) return act({ action: "assault", actor: PARTY_UUID, combat: combat.uuid, attackers, targets });
  warn(t("Refuse.NoAttackers"));
  return null;
}

export async function askSurprise(combat: Combat.Implementation): Promise<unknown> {
  const choices = (["foe", "party"] as const).flatMap((side) =>
    [false, true].map((certain) => ({
      side,
      certain,
      label: t(`Surprise.${side}`),
      note: t(certain ? "Surprise.Certain" : "Surprise.Roll"),
    })),
  );
  const chosen = await pick(t("Action.Surprise"), choices);
  return (
    chosen &&
    act({ action: "surprise", actor: PARTY_UUID, combat: combat.uuid, side: chosen.side, certain: chosen.certain })
  );
}

async function guard({ uuid }: Actor.Implementation): Promise<unknown> {
  const draft = draftAround({ actor: uuid });
  const allies = alliesOf(draft, draft.creature(uuid)).filter((ally) => ally.id !== uuid && isKnown(ally));
  const chosen = await pick(t("Action.Guard"), [
    ...allies.map((ally) => choiceOf(ally)),
    { id: "", label: t("Prompt.Nobody") },
  ]);
  return chosen && act({ action: "guard", actor: uuid, ally: chosen.id });
}

async function routine(actor: Actor.Implementation, { value }: Click): Promise<unknown> {
  const option = Number(value);
  const creature = creatureOf(actor);
  const [weapon] = routineOf(creature, option);
  const targets = weapon ? await chooseTargets(creature, weapon) : [];
  return targets && act({ action: "routine", actor: actor.uuid, targets, option });
}

/** The summon itself, or the one that a summoner has out. */
function entityFor({ uuid }: Actor.Implementation) {
  const draft = draftAround({ actor: uuid });
  const creature = draft.creature(uuid);
  return creature.type === "summon" ? creature : entityOut(draft, creature);
}

export async function targetsForEntity(actor: Actor.Implementation, action: string): Promise<string[] | null> {
  const entity = entityFor(actor);
  const means = entity && (powerFor(entity, action as EntityAction) ?? routineOf(entity, 1)[0]);
  return entity && means ? chooseTargets(entity, means) : [];
}

async function direct(actor: Actor.Implementation, { value: command }: Click): Promise<unknown> {
  const entity = entityFor(actor);
  if (!entity) return null;
  const summoner = command ? creaturesOn(draftAround({ actor: entity.id }), [entity.summoner]) : [];
  if (!(await despite(spentBy([...summoner, entity], "action")))) return null;
  const targets = command
    ? await targetsForEntity(actor, command)
    : targetedBy(entity)
        .filter((target) => !isOut(target))
        .map(({ id }) => id);
  return targets && act({ action: "direct", actor: entity.id, targets, command: command || undefined });
}

async function addCondition({ uuid }: Actor.Implementation): Promise<unknown> {
  const choices = CONDITIONS.map((condition) => ({
    condition,
    label: say(text(`Condition.${condition}`)),
    img: iconPath(`condition:${condition}`),
  }));
  const chosen = await pick(t("Action.AddCondition"), choices);
  return chosen && act({ action: "inflict", actor: uuid, condition: chosen.condition });
}

export const FIGHT_COMMANDS: Commands<Actor.Implementation> = {
  guard,
  routine,
  direct,
  addCondition,
  dismiss: (actor) => act({ action: "dismiss", actor: entityFor(actor)?.id ?? actor.uuid }),
  move: ({ uuid }, { value }) => act({ action: "move", actor: uuid, to: value === "melee" ? "melee" : "range" }),
  flee: ({ uuid }) => act({ action: "flee", actor: uuid }),
  ready: ({ uuid }, { key }) => act({ action: "ready", actor: uuid, item: key }),
  morale: ({ uuid }) => act({ action: "morale", actor: uuid }),
  burst: ({ uuid }) => act({ action: "burst", actor: uuid }),
  endEffect: ({ uuid }, { key }) => act({ action: "endEffect", actor: uuid, effect: key }),
  toggleParry: (actor) => actor.update(patch({ "system.fight.parries": !creatureOf(actor).fight.parries })),
};
