import { allCards, type CardMessage } from "../../actions/cards/card";
import { say, seenAs } from "../../actions/cards/wording";
import { confirmCard } from "../../actions/pipeline/follow-ups";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { routineOf } from "../../rules/combat/routines";
import type { Request } from "../../rules/engine/requests";
import { itemsOf } from "../../rules/items/summary";
import type { Aimed } from "../../rules/items/types";
import { powerFor } from "../../rules/summons/direct";
import { openOffers, takeOffer } from "../play/offers";
import type { Entry } from "../shared/kit/menu";

/** The cards of a fight that this user may read. */
export const cardsOf = ({ uuid }: Combat.Implementation): CardMessage[] =>
  allCards().filter(({ system, isRevealed, visible }) => system.at?.combat === uuid && isRevealed && visible);

/** What an offered attack is made with. */
function meansOf(request: Request | undefined): Aimed | undefined {
  const actor = request && actorAt(request.actor)?.system.snapshot();
  if (request?.action === "use" && actor) return itemsOf(actor, "weapon").find(({ id }) => id === request.item);
  if (request?.action !== "direct" || actor?.type !== "summon" || !request.rolled) return undefined;
  return powerFor(actor, request.rolled) ?? routineOf(actor, 1)[0];
}

const offersOn = (message: CardMessage, commander?: string): Entry[] =>
  openOffers(message)
    .filter(({ die }) => !die)
    .map(({ label, value }) => {
      const request = message.system.offers[Number(value)]?.request;
      const item = meansOf(request);
      // Someone who plays two heroes may still have the first one's cleave on the second one's turn.
      const other = item && commander && request?.actor !== commander ? request?.actor : undefined;
      return {
        id: `${message.id}.${value}`,
        label: other ? t("Request.Roll", { name: seenAs(other).name, roll: label }) : label,
        note: "!",
        wary: !item || Boolean(other),
        aim: item && { item },
        run: (targets) => takeOffer(message, { value }, item && targets),
      };
    });

function heldOn(message: CardMessage): Entry[] {
  const { held, status, request, outcome, faces } = message.system;
  if (!isReferee() || !held || status !== "waiting") return [];
  const hint = `${seenAs(request.actor, faces).name}: ${say(outcome.title, faces)}`;
  return [{ id: message.id, label: t("Action.Apply"), note: "!", hint, wary: true, run: () => confirmCard(message) }];
}

/** What this fight's cards still put to this user. */
export function offerEntries(combat: Combat.Implementation, commander?: string): Entry[] {
  const entries = cardsOf(combat).flatMap((message) => [...heldOn(message), ...offersOn(message, commander)]);
  // Every find offers to split the same purse.
  const [, ...repeats] = entries.filter(({ label }) => label === t("Action.Split"));
  return entries.filter((entry) => !repeats.includes(entry));
}
