// Picking and opening journal pages, and what players can start.
import { talkWith } from "../../actions/campaign/story";
import { storedStory } from "../../actions/records/party";
import { speakerFor } from "../../actions/story/directory";
import { everyPage, storyPageOf } from "../../actions/story/pages";
import { storySetting } from "../../actions/story/storybook";
import { isPresentFor } from "../../actions/world/secrets";
import { actorsOfType } from "../../foundry/actor-index";
import { t } from "../../foundry/i18n";
import { ifReadable } from "../../rules/refusal";
import { valuesOn } from "../../rules/story/checking";
import type { StoryPage } from "../../rules/story/storybook";
import { menu, pick } from "../shared/kit/prompts";

export const openJournalAt = (page: JournalEntryPage | undefined): Promise<unknown> | undefined =>
  (page?.parent?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({
    force: true,
    ...{ pageId: page?.id },
  });

export const readablePages = (pages = everyPage()): StoryPage[] =>
  pages.flatMap((page) => ifReadable(() => storyPageOf(page)) ?? []);

/** Every value that is stored, or that a page names. */
export function knownValues(): string[] {
  const setting = storySetting();
  const named = readablePages().flatMap((page) => valuesOn(setting, page));
  return [...new Set([...(storedStory()?.values ?? []).map(({ name }) => name), ...named])].sort();
}

/** Every page of the world, and each of its sections that has something to play. */
export function sectionChoices() {
  return everyPage().flatMap((page) =>
    (readablePages([page])[0]?.script.sections ?? [])
      .map(({ heading, lines }, section) => ({
        page,
        section,
        heading,
        label: section ? `${page.name}: ${heading}` : page.name,
        note: page.parent?.name,
        isEmpty: section > 0 && !lines.length,
      }))
      .filter(({ isEmpty }) => !isEmpty),
  );
}

export const pickSection = (title: string) => pick(title, sectionChoices());

/** Those whom this user can talk to. */
export const talkers = (): Actor.Implementation[] =>
  actorsOfType("npc").filter((npc) => npc.system.page.uuid !== "" && isPresentFor(game.user, npc));

export const chooseTalker = (): Promise<unknown> =>
  menu(
    t("Story.TalkTo"),
    talkers().map((npc) => ({ label: npc.name, img: speakerFor(npc).img, run: () => talkWith(npc.uuid) })),
  );
