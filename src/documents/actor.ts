import { say } from "../actions/cards/wording";
import { perform } from "../actions/pipeline/perform";
import type { Performed } from "../actions/pipeline/posting";
import { typeNumber } from "../actions/pipeline/typed-number";
import { reserveSpot } from "../actions/records/links";
import { poolsSwitched } from "../actions/records/party";
import { rulesLoaded } from "../actions/records/rules-in-force";
import { throwDie } from "../dice/foundry-dice";

import { copyOf, flagPath, isCommitting } from "../foundry/documents";
import { t, warn } from "../foundry/i18n";
import { iconPath, PARTY_ID, patch } from "../foundry/system";
import { actorUuids, userTargets, type Target } from "../foundry/tokens";
import { CLASSLESS } from "../rules/creatures/class-of";
import { averageHitPoints } from "../rules/creatures/monsters";
import type { Pool } from "../rules/creatures/typed";
import { freshFight } from "../rules/creatures/types";
import { asRefused } from "../rules/refusal";
import { PREPARED } from "../rules/schema/prepared-types";
import { valueAt } from "../rules/schema/values";
import { isOneOf } from "../rules/vocabulary";
import { consequencesOf } from "./pools";
import { noteLooks, restyleTokens, tokenSizeFor } from "./token-looks";

export interface Forcible {
  /** For the GM: overrule the rules' refusals. */
  force?: boolean;
}

interface RollOptions extends Forcible {
  modifier?: number;
}

const BAR_POOLS: Record<string, Pool> = { hp: "hp", mana: "mana", gold: "gold" };

export class GameActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type = "" }: { type?: string } = {}): Actor.GetDefaultArtworkReturn {
    const img = iconPath(`type:${type}`);
    return { img, texture: { src: img } };
  }

  isOfType<T extends Actor.SubType>(type: T): this is GameActor<T> {
    return (this.type as string) === type;
  }

  /** The paths under `system`, with `@str` and so on for short. A monster's level is its hit dice. */
  override getRollData(): Record<string, unknown> {
    const data = super.getRollData() as { abilities?: object; hitDice?: number };
    return { level: data.hitDice ?? 0, ...data, ...data.abilities };
  }

  /** A world has its one party already, so Foundry's Create Actor doesn't offer another. */
  static override createDialog(...[data, options, dialog]: Parameters<typeof Actor.createDialog>) {
    const types = Object.keys(CONFIG.Actor.dataModels).filter((type) => type !== "party");
    return super.createDialog(data, options, Object.assign({ types } as object, dialog));
  }

  rollCheck(ability: string, { modifier, force }: RollOptions = {}): Performed {
    return perform({ action: "check", actor: this.uuid, kind: "check", ability, modifier }, { force });
  }

  rollSave(ability: string, { modifier, force }: RollOptions = {}): Performed {
    return perform({ action: "check", actor: this.uuid, kind: "save", ability, modifier }, { force });
  }

  rollSkill(
    skill: string,
    { modifier, circumstances, force }: RollOptions & { circumstances?: string[] } = {},
  ): Performed {
    return perform({ action: "skill", actor: this.uuid, skill, modifier, circumstances }, { force });
  }

  applyDamage(amount: number, { type, force }: Forcible & { type?: string } = {}): Performed {
    return perform({ action: "damage", actor: this.uuid, amount, type }, { force });
  }

  applyHealing(amount: number, { force }: Forcible = {}): Performed {
    return perform({ action: "healing", actor: this.uuid, amount }, { force });
  }

  /** A monster's whole routine. */
  attack({
    targets = userTargets(),
    routine,
    force,
  }: Forcible & { targets?: Target[]; routine?: number } = {}): Performed {
    return perform({ action: "routine", actor: this.uuid, targets: actorUuids(targets), option: routine }, { force });
  }

  rest({ force }: Forcible = {}): Performed {
    return perform({ action: "rest", actor: this.uuid }, { force });
  }

  /** A number typed into a token's bar is an action, like any other hit. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta?: boolean, isBar?: boolean) {
    const pool = BAR_POOLS[attribute];
    if (!pool) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const max = Number(valueAt(this.system, `${attribute}.max`)) || Infinity;
    await typeNumber(this, isDelta ? { pool, by: value } : { pool, to: Math.max(0, Math.min(value, max)) });
    return this;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    noteLooks(this, changed, options);
    if (!changed.system || isCommitting(options)) return undefined;
    await rulesLoaded();
    if (valueAt(changed, "system.mana") !== undefined) await poolsSwitched();
    try {
      foundry.utils.mergeObject(changed, patch(consequencesOf(this, changed.system)));
      return undefined;
    } catch (error) {
      warn(say(asRefused(error).refused));
      return false;
    }
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    restyleTokens(this, options, userId);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isOfType("party") && data._id !== PARTY_ID) {
      warn(t("Refuse.OneParty"));
      return false;
    }
    const changes: Record<string, unknown> = { [flagPath("lastCommit")]: "" };
    if (data.prototypeToken?.actorLink === undefined) this.updateSource({ prototypeToken: this.#tokenDefaults() });
    if (this.isOfType("monster")) {
      const max = averageHitPoints(this.system);
      if (this.system.hp.max === 0) changes["system.hp"] = { value: max, max };
      else if (this.system.hp.max !== max && !foundry.utils.hasProperty(data, "system.fixedHitPoints"))
        changes["system.fixedHitPoints"] = true;
    }
    if (!options.keepId) this.#dropLinks(changes);
    if (this.isOfType("town") && this.#lacksChosenOwnership(data))
      changes["ownership.default"] = CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
    if ((this.isOfType("town") || this.isOfType("place")) && this.system.x === null && !this.pack) {
      const { x, y } = reserveSpot();
      Object.assign(changes, { "system.x": x, "system.y": y });
    }
    if (this.isOfType("monster") && data.prototypeToken?.width === undefined)
      Object.assign(changes, tokenSizeFor(this.system.size));
    if (this.isOfType("retainer") && this.system.hp.max === 0) {
      const max = throwDie(CLASSLESS.hitDie);
      changes["system.hp"] = { value: max, max };
    }
    if (this.isOfType("character") || this.isOfType("retainer")) changes.items = await this.#itemsWithFists();
    this.updateSource(patch(changes));
    return undefined;
  }

  protected override async _preDelete(options: Actor.Database.PreDeleteOptions, user: User.Implementation) {
    if (this.id !== PARTY_ID) return super._preDelete(options, user);
    warn(t("Refuse.OneParty"));
    return false;
  }

  /** A compendium's entry comes with nobody allowed to see it, which the GM never chose. A duplicate keeps what they did. */
  #lacksChosenOwnership(data: Actor.CreateData): boolean {
    const { compendiumSource, duplicateSource } = this._stats;
    return !data.ownership || Boolean(compendiumSource && !duplicateSource && !this.ownership.default);
  }

  /** A duplicate or an import is not in the original's fight, and has none of its summons or sustained spells. */
  #dropLinks(changes: Record<string, unknown>): void {
    if (this.isOfType("summon")) Object.assign(changes, { "system.nexus": "", "system.dice": [] });
    if (this.isOfType("retainer")) Object.assign(changes, { "system.employer": "", "system.loyalty": null });
    if (this.isOfType("encounter"))
      changes.system = { combat: "", paid: false, roster: [], rolled: [], asPlaced: [], survivors: [] };
    if (this.isOfType("quest")) changes["system.paid"] = false;
    if (this.isOfType("chest"))
      Object.assign(changes, { "system.paid": false, "system.trapFound": false, "system.disarmed": false });
    if ("fight" in this.system) changes["system.fight"] = { ...freshFight(), held: this.system.fight.held };
  }

  #tokenDefaults(): object {
    const monster = this.isOfType("monster");
    const { HOSTILE, NEUTRAL, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
    if (isOneOf(PREPARED, this.type)) return { actorLink: true, lockRotation: true, disposition: NEUTRAL };
    const { OWNER, ALWAYS, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    return {
      actorLink: !monster,
      lockRotation: true,
      sight: { enabled: !monster },
      disposition: monster ? HOSTILE : FRIENDLY,
      displayName: HOVER,
      displayBars: monster ? OWNER : ALWAYS,
    };
  }

  async #itemsWithFists(): Promise<object[]> {
    const items = this.items.map((item) => item.toObject());
    const fists = this.items.some(({ system }) => system.identifier === "unarmed")
      ? undefined
      : await (await import("../foundry/compendiums")).findItem("unarmed");
    // Sorted last, behind any real weapon.
    return fists
      ? [...items, { ...copyOf(fists), _id: foundry.utils.randomID(), sort: Number.MAX_SAFE_INTEGER >>> 1 }]
      : items;
  }
}
