// How one window opens another, without knowing more of it. Each loads when it is first opened.
import type { CardMessage } from "../actions/cards/card";
import { openSheet } from "../foundry/documents";
import type { ClassGrant } from "../rules/creatures/classes";
import type { Browsing } from "./catalogue/window";

/** The ids of cards that have been played, and have yet to reach the game screen. */
export const cardsOnTheirWay = new Set<string>();

export const windows = {
  /** `isStarting` opens it with a wipe. */
  battle: async (combat?: Combat.Implementation, isStarting?: boolean): Promise<unknown> =>
    (await import("./battle/open")).openBattle(combat, isStarting),
  /** Starts the sounds, and the music that fits, as soon as the browser allows. */
  async show(): Promise<void> {
    await game.audio.unlock;
    (await import("./show/start")).keepMusicFitting();
  },
  fightAgainst: async (card: CardMessage): Promise<unknown> => (await import("./battle/open")).fightAgainst(card),
  dialogue: async (card: CardMessage): Promise<void> => {
    (await import("./dialogue/box")).showSpeech(card);
  },
  /** The game screen, at the party's menu or the story's. */
  game: async (at?: "party"): Promise<unknown> => (await import("./game-screen/open")).openGame(at),
  /** Lets the game screen open by itself, for a card or for where the story stands. */
  async tell(card?: CardMessage): Promise<void> {
    if (card) cardsOnTheirWay.add(card.id);
    await (await import("./game-screen/launch")).considerOpening(card);
    if (card) cardsOnTheirWay.delete(card.id);
  },
  story: async (): Promise<unknown> => (await import("./story-desk/window")).openStoryDesk(),
  journalCheck: async (journal?: JournalEntry | null): Promise<unknown> =>
    journal && (await import("./journal/check-window")).checkJournal(journal),

  /** `isUnasked` is for when it opens by itself. */
  title: async (isUnasked = false): Promise<unknown> => (await import("./title/window")).openTitle(isUnasked),
  /** Makes this user the GM, or lets the story run itself. */
  referee: async (hasGM: boolean): Promise<unknown> => (await import("./campaign/chapters")).setReferee(hasGM),
  prepare: async (): Promise<unknown> => (await import("./sidebar/prepare")).prepareSomething(),
  creator: async (retainer?: Actor.Implementation): Promise<unknown> =>
    (await import("./creator/window")).openCreator(retainer),
  /** What the next level brings, before it is taken. */
  levelUp: async (hero: Actor.Implementation): Promise<unknown> =>
    (await import("./growth/window")).openGrowth(hero, { to: "level" }),
  classChange: async (hero: Actor.Implementation, grant: ClassGrant): Promise<unknown> =>
    (await import("./growth/window")).openGrowth(hero, { to: "class", grant }),
  picks: async (hero: Actor.Implementation): Promise<unknown> =>
    (await import("./growth/window")).openGrowth(hero, { to: "picks" }),
  catalogue: async (wanted?: Browsing): Promise<unknown> => (await import("./catalogue/window")).openCatalogue(wanted),
  mapMaker: async (): Promise<unknown> => (await import("./map-maker/window")).openMapMaker(),
  importer: async (): Promise<unknown> => (await import("./importer/window")).openImporter(),
  installCheck: async (): Promise<unknown> => (await import("./install-check/window")).checkInstall(),
  ruleSets: async (): Promise<unknown> => (await import("./rule-sets/window")).openRules(),
  tools: async (): Promise<unknown> => (await import("./sidebar/tools")).openTools(),
  adventure: async (): Promise<unknown> =>
    openSheet(await (await import("../actions/campaign/import-requests")).importAdventure()),
};
