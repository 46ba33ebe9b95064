import type { CardMessage } from "./actions/cards/card";
import type { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "./data/models";
import type { PlayPageData } from "./data/play-page";
import type { GameActor } from "./documents/actor";
import type { GameItem } from "./documents/item";
import type { GameMessage } from "./documents/message";
import type { GameToken } from "./documents/token";
import type { SystemHooks } from "./public";
import type { RuleSetName } from "./variants";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }

  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
    RegionBehavior: { playPage: typeof PlayPageData };
  }

  interface DocumentClassConfig {
    Actor: typeof GameActor<Actor.SubType>;
    Item: typeof GameItem<Item.SubType>;
    ChatMessage: typeof GameMessage<ChatMessage.SubType>;
    Token: typeof GameToken;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: GameActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: GameItem<SubType>;
  }

  namespace Hooks {
    interface HookConfig {
      "jrpg-basic.preAction": SystemHooks["jrpg-basic.preAction"];
      "jrpg-basic.done": (card: CardMessage) => void;
      "jrpg-basic.undone": (card: CardMessage) => void;
    }
  }

  interface SettingConfig extends Record<
    `jrpg-basic.${RuleSetName | "confirmEffects" | "opensRooms" | "storyRunsItself" | "autoMonsters" | "battleScreen" | "gameScreen" | "smallScreen" | "sounds" | "music"}`,
    boolean
  > {
    "jrpg-basic.motion": string;
    "jrpg-basic.fightsOn": string;
    "jrpg-basic.tracks": Record<string, string>;
    "jrpg-basic.magicRules": string;
    "jrpg-basic.campaign": string;
    "jrpg-basic.writer": string;
    "jrpg-basic.journal": string;
    "jrpg-basic.handoverMs": number;
    "jrpg-basic.dataFormat": number;
    "core.messageMode": string;
  }
}
