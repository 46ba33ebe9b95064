import { nameRoutine, performRoutine, routineOf } from "../combat/routines";
import { takeAction } from "../combat/spending";
import { isDown, requireAble } from "../creatures/conditions";
import type { Summon } from "../creatures/types";
import { die } from "../dice/formula";
import type { ActionContext } from "../engine/context";
import { stamp } from "../engine/offers";
import { itemsOf } from "../items/summary";
import type { Crystal } from "../items/types";
import { usePower } from "../items/use";
import { defaultTargets } from "../magic/targets";
import { refuse } from "../refusal";
import { mention, text, type Label } from "../text";
import { ENTITY_ACTIONS, isOneOf, type EntityAction } from "../vocabulary";
import { entityIn, nexusOf } from "./coming-and-going";

export interface Direction {
  targets: string[];
  /** The action that the summoner commands, instead of rolling. */
  command?: string;
  /** The action that the die has already picked. */
  rolled?: EntityAction;
}

export const powerFor = (entity: Summon, action: EntityAction): Crystal | undefined =>
  itemsOf(entity, "crystal").find(({ id }) => id === action);

export const nameOfAction = (entity: Summon, action: EntityAction): Label =>
  action === "special" ? (powerFor(entity, action)?.name ?? "") : text(`EntityAction.${action}`);

async function rollAction(context: ActionContext, entity: Summon): Promise<EntityAction> {
  const faces = nexusOf(context.draft, entity)?.faces ?? [];
  if (!faces.length) refuse("Refuse.NoFaces", { name: mention(entity) });
  const { total } = await context.roll(entity, {
    kind: "plain",
    label: text("Field.faces"),
    dice: [die(faces.length)],
    terms: [],
  });
  return faces[total - 1]?.action ?? "attack";
}

async function carryOut(
  context: ActionContext,
  entity: Summon,
  action: EntityAction,
  targets: string[],
): Promise<void> {
  const power = powerFor(entity, action);
  if (!targets.length && !(power && defaultTargets(context.draft, entity, power).length)) refuse("Refuse.PickTarget");
  if (power) await usePower(context, entity, power, { targets });
  else {
    nameRoutine(context, routineOf(entity, 1));
    takeAction(context, entity);
    await performRoutine(context, entity, routineOf(entity, 1), targets);
  }
}

/** Rolls or commands the entity's action. If the die picks one that its targets don't suit, the card offers it instead. */
export async function direct(context: ActionContext, { targets, command, rolled }: Direction): Promise<void> {
  const { draft } = context;
  const entity = entityIn(context);
  requireAble(draft, entity);
  if (command !== undefined && !isOneOf(ENTITY_ACTIONS, command))
    refuse("Refuse.Unknown", { value: command, choices: ENTITY_ACTIONS.join(", ") });
  if (command) {
    const summoner = draft.creature(entity.summoner);
    requireAble(draft, summoner);
    takeAction(context, summoner);
    context.remark(text("Card.Commanded"));
  }
  const action = command ?? rolled ?? (await rollAction(context, entity));
  const label = nameOfAction(entity, action);
  context.headline(label);
  const singleFoe = (powerFor(entity, action)?.target ?? "foe") === "foe";
  if (!command && !rolled && !(singleFoe && targets.length === 1)) {
    takeAction(context, entity);
    const request = {
      action: "direct",
      actor: entity.id,
      rolled: action,
      targets: [] as string[],
      since: [stamp(draft, entity, "lastAct")],
    } as const;
    context.now({ kind: "offer", offers: [{ group: "action", label, request }] });
    return;
  }
  await carryOut(context, entity, action, targets);
  if ((command === "special" || !draft.combat) && !isDown(entity))
    context.onConfirm({ kind: "leaveFight", who: entity.id });
}
