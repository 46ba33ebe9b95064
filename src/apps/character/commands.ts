import { actorAt, fetchItem } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { combatOf } from "../../foundry/tokens";
import { STEAL } from "../creature/common-moves";
import { runMove } from "../creature/moves";
import { askSkill, rollAbility } from "../creature/rolls";
import { askCopy } from "../play/copying";
import { act } from "../shared/kit/act";
import type { Commands } from "../shared/kit/commands";
import { pick } from "../shared/kit/prompts";
import { addItem } from "../sheet/drops";
import { chooseExtra } from "../sheet/features";
import { giveGoldAway } from "../sheet/item-menu";
import { windows } from "../windows";
import { startTour } from "./tour";

async function hire({ uuid }: Actor.Implementation): Promise<unknown> {
  const idle = game.actors.filter(
    (actor) =>
      actor.isOfType("retainer") && actor.testUserPermission(game.user, "OBSERVER") && !actorAt(actor.system.employer),
  );
  const chosen = await pick(
    t("Action.Hire"),
    idle.map((actor) => ({ id: actor.uuid, label: actor.name, img: actor.img ?? "" })),
    t("Refuse.NobodyToHire"),
  );
  return chosen && act({ action: "hire", actor: uuid, to: chosen.id });
}

/** A row's key names a retainer. On the retainer's own sheet there is none. */
const onRetainer =
  (action: "loyalty" | "lowerLoyalty" | "release"): Commands<Actor.Implementation>[string] =>
  (actor, { key }) =>
    act({ action, actor: key || actor.uuid });

export const commands = {
  rollCheck: (actor, click) => rollAbility("check", actor, click),
  rollSkill: (actor, click) =>
    click.value === "steal" && combatOf(actor.uuid)
      ? runMove(actor, { ...click, value: STEAL })
      : askSkill(actor, click),
  rest: ({ uuid }) => act({ action: "rest", actor: uuid }),
  rollHitPoints: ({ uuid }) => act({ action: "rollHitPoints", actor: uuid }),
  copyCrystal: ({ uuid }) => askCopy(uuid),
  giveGold: giveGoldAway,
  chooseExtra,
  tour(_actor, { control }) {
    startTour(control);
  },
  hire,
  levelUp: (actor) => windows.levelUp(actor),
  changeClass: (actor, { key }) => fetchItem(key).then((item) => item && addItem(actor, item)),
  loyalty: onRetainer("loyalty"),
  lowerLoyalty: onRetainer("lowerLoyalty"),
  release: onRetainer("release"),
  promote: (actor, { key }) => windows.creator(actorAt(key) ?? actor),
} satisfies Commands<Actor.Implementation>;
