import { performRoutine, routineOf } from "../combat/routines";
import { takeAction } from "../combat/spending";
import { isDown, requireAble } from "../creatures/conditions";
import type { Summon } from "../creatures/types";
import { die } from "../dice/formula";
import { stamp } from "../engine/offers";
import type { Play } from "../engine/play";
import { itemsOf } from "../items/inventory";
import type { Crystal } from "../items/types";
import { usePower } from "../items/use";
import { defaultTargets } from "../magic/cast";
import { refuse } from "../refusal";
import { mention, text, type Label } from "../text";
import { ENTITY_ACTIONS, isOneOf, type EntityAction } from "../vocabulary";
import { entityIn, nexusOf } from "./presence";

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

async function rollAction(play: Play, entity: Summon): Promise<EntityAction> {
  const faces = nexusOf(play.table, entity)?.faces ?? [];
  if (!faces.length) refuse("Refuse.NoFaces", { name: mention(entity) });
  const { total } = await play.roll(entity, {
    kind: "plain",
    label: text("Field.faces"),
    dice: [die(faces.length)],
    terms: [],
  });
  return faces[total - 1]?.action ?? "attack";
}

async function carryOut(play: Play, entity: Summon, action: EntityAction, targets: string[]): Promise<void> {
  const power = powerFor(entity, action);
  if (!targets.length && !(power && defaultTargets(play.table, entity, power).length)) refuse("Refuse.PickTarget");
  if (power) await usePower(play, entity, power, { targets });
  else {
    takeAction(play, entity);
    await performRoutine(play, entity, routineOf(entity, 1), targets);
  }
}

/** Rolls or commands the entity's action. If the die picks one that its targets don't suit, the card offers it instead. */
export async function direct(play: Play, { targets, command, rolled }: Direction): Promise<void> {
  const { table } = play;
  const entity = entityIn(play);
  requireAble(table, entity);
  if (command !== undefined && !isOneOf(ENTITY_ACTIONS, command))
    refuse("Refuse.Unknown", { value: command, choices: ENTITY_ACTIONS.join(", ") });
  if (command) {
    const summoner = table.creature(entity.summoner);
    requireAble(table, summoner);
    takeAction(play, summoner);
    play.remark(text("Card.Commanded"));
  }
  const action = command ?? rolled ?? (await rollAction(play, entity));
  const label = nameOfAction(entity, action);
  play.headline(label);
  const singleFoe = (powerFor(entity, action)?.spell.target ?? "foe") === "foe";
  if (!command && !rolled && !(singleFoe && targets.length === 1)) {
    takeAction(play, entity);
    const request = {
      action: "direct",
      actor: entity.id,
      rolled: action,
      targets: [] as string[],
      since: [stamp(table, entity, "lastAct")],
    } as const;
    play.pay({ kind: "offer", offers: [{ group: "action", label, request }] });
    return;
  }
  await carryOut(play, entity, action, targets);
  if ((command === "special" || !table.combat) && !isDown(entity)) play.cause({ kind: "leaveFight", who: entity.id });
}
