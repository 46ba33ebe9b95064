import { say } from "./actions/cards/wording";
import { isWriting } from "./actions/commit/host";
import { forParty } from "./actions/pipeline/party-actions";
import { useFromHotbar } from "./apps/play/hotbar";
import { ROLL_CLASSES } from "./dice/rolls";

import type { CharacterOrder, ChestOrder, EncounterOrder, SystemApi } from "./public";
import { asRefused, refuse } from "./rules/refusal";
import type { ForgeOrder } from "./variants/forge/recipe";

/** A call that is not an action has no card to refuse on, so it rejects with the reason in words. */
async function explained<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw new Error(say(asRefused(error).refused), { cause: error });
  }
}

const story = () => import("./actions/campaign/story");

/** `game.system.api`. These names are public: docs/macros.md describes them. */
export const api: SystemApi = {
  find: async (identifier) => (await import("./foundry/compendiums")).findBundled(identifier),
  useItem: useFromHotbar,
  rolls: ROLL_CLASSES,
  isWriting,
  story: {
    play: async (page) => (await story()).playFrom(page),
    now: async () => (await story()).storyNow(),
    choose: async (index) => (await story()).pickChoiceAt(index),
    get: async (name) => (await story()).valueNow(name),
    set: async (name, value) => (await story()).storeByHand(name, value),
  },
  setPlace: (place: string) => forParty({ action: "setPlace", place }),
  startSession: ({ reroll }: { reroll?: boolean } = {}) => forParty({ action: "startSession", reroll }),
  endSession: ({ success, xp }: { success?: boolean; xp?: number } = {}) =>
    import("./actions/campaign/recap").then(({ closeSession }) => closeSession({ success, xp })),
  createEncounter: (order: EncounterOrder) =>
    explained(async () => (await import("./actions/campaign/preparing")).createEncounter(order)),
  createChest: (order: ChestOrder) =>
    explained(async () => (await import("./actions/campaign/preparing")).createChest(order)),
  createMap: (order) => explained(async () => (await import("./actions/maps/from-text")).createMap(order)),
  dungeonTurn: () => forParty({ action: "dungeonTurn" }),
  travelTurn: () => forParty({ action: "travelTurn" }),
  sleep: () => forParty({ action: "camp" }),
  townTurn: () => forParty({ action: "townTurn" }),

  createCharacter: async (order: CharacterOrder) => (await import("./apps/creator/build")).createCharacter(order),
  generateNexus: async () => (await import("./actions/library/nexus-generator")).generateNexus(),
  importAdventure: (chapter?: number) =>
    explained(async () => (await import("./actions/campaign/import-requests")).importAdventure(chapter)),

  forge: (order: ForgeOrder) => explained(async () => (await import("./variants/forge/ui/items")).forgeItem(order)),

  forecast: (order) => explained(async () => (await import("./actions/forecast/run")).forecastFor(order)),

  parseStatBlocks: (text: string, answers?: Record<string, string>) =>
    explained(async () => {
      const { readStatBlocks } = await import("./rules/import/stat-blocks");
      const blocks = readStatBlocks(text, answers);
      const [{ refused } = {}] = blocks;
      if (refused && blocks.every((block) => block.refused)) refuse(refused.key, refused.data);
      return blocks.map((block) => ({
        ...block,
        refused: block.refused && say(block.refused),
        remarks: block.remarks.map((remark) => say(remark)),
        questions: block.questions.map((question) => ({
          ...question,
          text: say(question.text),
          choices: question.choices.map(({ value }) => value),
        })),
      }));
    }),
};
