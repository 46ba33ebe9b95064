import type { CardMessage } from "../../actions/cards/card";
import { artLoaded } from "../../actions/library/art";
import { storedStory } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { fightBookmarkIn } from "../../rules/story/fighting";
import { passagesOn } from "./passages";
import { StoryScreen } from "./window";

let screen: StoryScreen | undefined;
/** Cards are read in the order in which they came, however long the first took to load. */
let turn: Promise<unknown> = Promise.resolve();

async function show(card?: CardMessage): Promise<unknown> {
  const [art] = await Promise.all([artLoaded(), rulesLoaded()]);
  screen ??= new StoryScreen(art);
  const isInFight = fightBookmarkIn(storedStory() ?? { bookmarks: [] }) !== undefined;
  if (card?.system.status === "undone") screen.drop(card.id);
  else if (card) screen.add(passagesOn(card, isInFight));
  return screen.follow();
}

/** Shows a card that has been played or undone. With none, it shows the menu that is up. */
export const showStory = (card?: CardMessage): Promise<unknown> =>
  (turn = turn.then(() => show(card)).catch(console.error));
