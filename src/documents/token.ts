import { throwDie } from "../dice/foundry-dice";
import { presetTokenActor } from "../foundry/generation";
import { rollMonsterHitPoints } from "../rules/creatures/monsters";

export class GameToken extends TokenDocument {
  /** Each monster placed on a scene gets hit points of its own. A pasted or restored token keeps what it had. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { actor } = this;
    // An encounter's token only marks the place for the GM.
    if (actor?.type === "encounter" || actor?.type === "quest") this.updateSource({ hidden: true });
    const hasOwn = foundry.utils.hasProperty(data, "delta.system.hp");
    if (this.actorLink || hasOwn || !actor?.isOfType("monster")) return undefined;
    const max = actor.system.fixedHitPoints
      ? Number(foundry.utils.getProperty(actor._source, "system.hp.max"))
      : rollMonsterHitPoints(actor.system, throwDie);
    presetTokenActor(this, { system: { hp: { value: max, max } } });
    return undefined;
  }
}
