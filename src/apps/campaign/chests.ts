import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { isTrapped } from "../../rules/campaign/chests";
import { isOut } from "../../rules/creatures/conditions";
import { shopper } from "../play/shopper";
import { choiceOf, companions } from "../play/targeting";
import { FROM_WINDOW } from "../shared/kit/act";
import { pick } from "../shared/kit/prompts";

/** The GM is asked who lifts the lid only when that matters. */
export async function openFor(chest: Actor.Implementation, { ignoresLock = false } = {}): Promise<unknown> {
  const state = chest.system.snapshot();
  if (!chest.isOfType("chest") || state.type !== "chest") return null;
  const asks = isReferee() && isTrapped(state) && !state.trap.everyone;
  const opener = asks ? await pickOpener() : shopper();
  const options = { ...FROM_WINDOW, by: actorAt(opener ?? ""), force: ignoresLock && state.locked && isReferee() };
  return (opener !== undefined || !asks) && chest.system.open(options);
}

async function pickOpener(): Promise<string | undefined> {
  const able = companions().filter((member) => !isOut(member));
  return able.length > 1
    ? (
        await pick(
          t("Chest.Who"),
          able.map((member) => choiceOf(member)),
        )
      )?.id
    : (able[0]?.id ?? "");
}
