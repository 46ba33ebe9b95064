import { say } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { creaturesOn } from "../../rules/combat/sides";
import { isOut } from "../../rules/creatures/conditions";
import { isInnate, isStone } from "../../rules/items/types";
import { text } from "../../rules/text";
import { CONDITIONS } from "../../rules/vocabulary";
import { entityFor, targetsForEntity } from "../play/entities";
import { isSet } from "../play/hotbar-buttons";
import { targetedBy } from "../play/targeting";
import { useFromWindow } from "../play/use-item";
import { act } from "../shared/kit/act";
import type { Click, Commands } from "../shared/kit/commands";
import { runExtension } from "../shared/kit/extensions";
import { pick } from "../shared/kit/prompts";
import { despite, spentBy } from "../shared/kit/spent";
import { withItem } from "../sheet/commands";
import { socketStone } from "../sheet/drops";
import { chooseHolder } from "../sheet/item-menu";
import { runMove } from "./moves";
import { rollAbility } from "./rolls";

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

async function fillSocket(actor: Actor.Implementation, { key }: Click): Promise<unknown> {
  const loose = actor.items.filter(
    (item) => isStone(item.system.snapshot()) && !isInnate(item.system.snapshot()) && !isSet(item),
  );
  const chosen = await pick(
    t("Sheet.Loose"),
    loose.map((item) => ({ item, label: item.name, img: item.img ?? "" })),
    t("Refuse.NoLoose"),
  );
  return chosen && socketStone(actor, chosen.item, key);
}

export const commands = {
  rollSave: (actor, click) => rollAbility("save", actor, click),
  use: withItem((item, { value, ask: askFirst }) =>
    useFromWindow(
      item,
      { thrown: value === "thrown", improvised: value === "improvised", keep: isSet(item) },
      askFirst,
    ),
  ),
  ready: ({ uuid }, { key }) => act({ action: "ready", actor: uuid, item: key }),
  setIn: withItem((item, _click, actor) => chooseHolder(actor, item)),
  fillSocket,
  direct,
  dismiss: (actor) => act({ action: "dismiss", actor: entityFor(actor)?.id ?? actor.uuid }),
  burst: ({ uuid }) => act({ action: "burst", actor: uuid }),
  addCondition,
  endEffect: ({ uuid }, { key }) => act({ action: "endEffect", actor: uuid, effect: key }),
  entry: runMove,
  ruleSet: runExtension,
} satisfies Commands<Actor.Implementation>;
