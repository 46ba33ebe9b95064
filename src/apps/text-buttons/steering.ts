// What the steps that steer a page do when the GM presses them by hand.
import { endStory, pickChoice } from "../../actions/campaign/story";
import { forParty } from "../../actions/pipeline/party-actions";
import type { Performed } from "../../actions/pipeline/posting";
import { isStoryUnderWay, partyFounded, storedStory } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { journalPageAt } from "../../actions/story/pages";
import { currentMenu, storybook, storySetting } from "../../actions/story/storybook";
import { inform, t } from "../../foundry/i18n";
import type { ButtonSite } from "../../rules/buttons/kind";
import { ifReadable } from "../../rules/refusal";
import { destinationOf } from "../../rules/story/destinations";
import { conditionHolds } from "../../rules/story/holding";
import { stepIn } from "../../rules/story/lines";
import { linesPlayedOnce } from "../../rules/story/once";
import type { ScriptLine } from "../../rules/story/script";
import { openJournalAt } from "../campaign/pages";
import { confirm } from "../shared/kit/prompts";

/** The line that a button is on, going by how many of its kind come before it. */
const isLineOf = (line: ScriptLine, kind: string, { index }: ButtonSite): boolean =>
  stepIn(line, kind)?.index === index;

function takeIfOffered(site: ButtonSite): Performed | undefined {
  const { stop = "", bookmarks = [] } = storedStory() ?? {};
  const isOnThisPage = bookmarks.at(-1)?.page === site.uuid;
  const choice = currentMenu().choices.find(({ pick }) => pick.does === "line" && isLineOf(pick.line, "choice", site));
  return isOnThisPage && choice ? pickChoice(choice, stop) : undefined;
}

function forgetIfPlayed(site: ButtonSite): Promise<unknown> | undefined {
  const page = storybook.page(site.uuid);
  const line = page && linesPlayedOnce(storedStory() ?? { once: [] }, page).find((one) => isLineOf(one, "once", site));
  return (
    line &&
    confirm(t("Steps.once.name"), t("Story.ForgetHint"), t("Action.OK")).then((agrees) =>
      agrees ? forParty({ action: "forgetOnce", page: page.uuid, line: line.number }) : null,
    )
  );
}

function openDestination(written: string, { uuid }: ButtonSite): unknown {
  const destination = ifReadable(() => destinationOf(storybook, uuid, written));
  return destination && openJournalAt(journalPageAt(destination.page.uuid));
}

function tellWhether(written: string): true {
  inform(t(conditionHolds(storySetting(), written) ? "Story.HoldsNow" : "Story.FailsNow", { words: written }));
  return true;
}

const BY_HAND: Partial<Record<string, (written: string, site: ButtonSite) => unknown>> = {
  choice: (_written, site) => takeIfOffered(site),
  once: (_written, site) => forgetIfPlayed(site),
  go: openDestination,
  if: tellWhether,
  end: () => (isStoryUnderWay() ? endStory() : undefined),
};

export async function pressSteering(kind: string, written: string, site: ButtonSite): Promise<unknown> {
  await Promise.all([rulesLoaded(), partyFounded()]);
  const done = BY_HAND[kind]?.(written, site);
  if (!done) inform(t("Story.OnlyWhenPlayed", { hint: t(`Steps.${kind}.hint`) }));
  return done;
}
