import { DrawnMessage } from "../apps/chat/card-message";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../data/models";
import { noteCarrying, PlayPageData } from "../data/play-page";
import { ROLL_CLASSES } from "../dice/rolls";
import { GameActor } from "../documents/actor";
import { GameCombat, GameCombatant } from "../documents/combat";
import { GameItem } from "../documents/item";
import { GameToken } from "../documents/token";
import { everyActor } from "../foundry/documents";
import { langKey } from "../foundry/i18n";
import { iconPath } from "../foundry/system";
import { CONDITIONS } from "../rules/vocabulary";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = GameActor;
  CONFIG.Item.documentClass = GameItem;
  CONFIG.Token.documentClass = GameToken;
  CONFIG.Combat.documentClass = GameCombat;
  CONFIG.Combatant.documentClass = GameCombatant;
  CONFIG.ChatMessage.documentClass = DrawnMessage;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.RegionBehavior.dataModels, { playPage: PlayPageData });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { playPage: "fa-solid fa-book-open" });
  Hooks.on("updateToken", noteCarrying);
  CONFIG.Actor.trackableAttributes = {
    character: { bar: ["hp", "mana"], value: ["ac", "gold"] },
    retainer: { bar: ["hp", "mana"], value: ["ac", "gold"] },
    monster: { bar: ["hp"], value: ["ac"] },
    summon: { bar: ["hp"], value: [] },
  };
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blinded", FLY: "flying" });
  CONFIG.statusEffects = CONDITIONS.map((id) => ({
    id,
    name: langKey(`Condition.${id}`),
    img: iconPath(`condition:${id}`),
  }));
}

/** Settings change derived numbers, and Foundry doesn't prepare documents again by itself. */
export function refreshActors(): void {
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
}
