import type { CardMessage } from "../../actions/cards/card";
import { artLoaded } from "../../actions/library/art";
import { partyActor, partyFounded } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { t, warn } from "../../foundry/i18n";
import { hasGameScreen } from "../../foundry/system";
import { hasPageMenu } from "./seat";
import { GameScreen } from "./window";

let screen: GameScreen | undefined;
/** Cards are read in the order in which they came, however long the first took to load. */
let turn: Promise<unknown> = Promise.resolve();

function withScreen(use: (screen: GameScreen) => Promise<unknown>): Promise<unknown> {
  const load = async (): Promise<GameScreen> => {
    const [art] = await Promise.all([artLoaded(), rulesLoaded(), partyFounded()]);
    return (screen ??= new GameScreen(art));
  };
  return (turn = turn.then(load).then(use).catch(console.error));
}

/** Shows a card that has been played or undone. With `stays`, the screen remains when there is nothing left to read. */
export const showOnScreen = (card: CardMessage | undefined, stays: boolean): Promise<unknown> =>
  withScreen((opened) => {
    if (card) opened.take(card);
    return opened.follow(stays);
  });

export const openGame = (at?: "party"): Promise<unknown> =>
  withScreen(async (opened) => {
    if (!partyActor()) warn(t("Refuse.NoGM"));
    else if (!hasGameScreen() && !hasPageMenu()) warn(t("Game.KeptClosed"));
    else await opened.summon(at);
  });
