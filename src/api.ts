import { forParty, passTime } from "./actions/campaign";
import type { CharacterOrder } from "./actions/creation";
import type { forecastFor } from "./actions/forecast/run";
import type { ForgeOrder } from "./actions/forge";
import { say } from "./actions/wording";
import { useItem } from "./apps/play/hotbar";
import { ROLL_CLASSES } from "./dice/rolls";
import { findBundled } from "./foundry/compendiums";
import { asRefused } from "./rules/refusal";

/** A call that is not an action has no card to refuse on, so it rejects with the reason in words. */
async function explained<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw new Error(say(asRefused(error).refused), { cause: error });
  }
}

/** `game.system.api`. These names are public: docs/macros.md describes them. */
export const api = {
  find: findBundled,
  useItem,
  rolls: ROLL_CLASSES,

  setPlace: (place: string) => forParty({ action: "setPlace", place }),
  startSession: ({ reroll }: { reroll?: boolean } = {}) => forParty({ action: "startSession", reroll }),
  endSession: ({ success, xp }: { success?: boolean; xp?: number } = {}) =>
    forParty({ action: "endSession", success, xp }),
  dungeonTurn: () => passTime("dungeonTurn"),
  travelTurn: () => passTime("travelTurn"),
  sleep: () => passTime("camp"),
  townTurn: () => forParty({ action: "townTurn" }),

  createCharacter: async (order: CharacterOrder) => (await import("./actions/creation")).createCharacter(order),
  generateNexus: async () => (await import("./actions/nexus-generator")).generateNexus(),
  importAdventure: async () => (await import("./actions/adventure")).importAdventure(),

  forge: (order: ForgeOrder) => explained(async () => (await import("./actions/forge")).forgeItem(order)),

  forecast: (order: Parameters<typeof forecastFor>[0]) =>
    explained(async () => (await import("./actions/forecast/run")).forecastFor(order)),

  parseStatBlocks: (text: string, answers?: Record<string, string>) =>
    explained(async () => {
      const { readStatBlocks } = await import("./rules/import/stat-blocks");
      return readStatBlocks(text, answers).map((block) => ({
        ...block,
        questions: block.questions.map((question) => ({
          ...question,
          text: say(question.text),
          choices: question.choices.map(({ value }) => value),
        })),
      }));
    }),
};
