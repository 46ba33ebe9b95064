import { hasNoRule, type CardMessage } from "../../actions/cards/card";
import { APPLY } from "../../actions/cards/ledger";
import { mayAsk } from "../../actions/cards/permissions";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { isReferee } from "../../foundry/referee";
import { openOffers } from "../play/offers";
import { button, type Button } from "../shared/kit/widgets";
import { leadsToMenu, watchOffers } from "./live-offers";

export interface Choices {
  offers: ReturnType<typeof openOffers>;
  buttons: Button[];
}

export async function choicesOn(message: CardMessage): Promise<Choices> {
  await rulesLoaded();
  watchOffers(message);
  const { id, system, isAuthor } = message;
  const { status, request, held, outcome, spent } = system;
  const mine = mayAsk(game.user, system);
  const applies =
    status === "waiting" &&
    !spent.includes(APPLY + id) &&
    (held || outcome.unaimed?.byGM ? isReferee() : mine && outcome.unaimed);
  const retries = status === "refused" && isAuthor && mine && !hasNoRule(request) && !system.follows;
  return {
    offers: openOffers(message),
    buttons: [
      ...(leadsToMenu(message) ? [button("story", "Story.ShowMenu", { quiet: true })] : []),
      ...(applies ? [button("apply", "Action.Apply")] : []),
      ...(retries ? [button("retry", "Action.Retry")] : []),
    ],
  };
}
