// Asking the story to move. These are `api.story`, and what its windows press.
import { actorAt, flagOf } from "../../foundry/documents";
import { gmsOnly } from "../../foundry/generation";
import { t, warn } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import type { StoryStanding } from "../../public";
import { cannotRead } from "../../rules/buttons/kind";
import type { Request } from "../../rules/engine/requests";
import { asRefused } from "../../rules/refusal";
import type { MenuChoice } from "../../rules/story/menus";
import type { StoryValue } from "../../rules/story/state";
import { settingOf, storyValue, valueNameIn } from "../../rules/story/values";
import { text, type Text } from "../../rules/text";
import { say } from "../cards/wording";
import { forParty } from "../pipeline/party-actions";
import { perform } from "../pipeline/perform";
import type { Performed } from "../pipeline/posting";
import { storedStory } from "../records/party";
import { rulesLoaded } from "../records/rules-in-force";
import { journalPageAt } from "../story/pages";
import { currentMenu } from "../story/storybook";
import { isPlayedBy } from "../world/secrets";
import { importAdventure, inWorld } from "./import-requests";

/** A chapter's page is played once the chapter is imported. */
async function inThisWorld(page: JournalEntryPage): Promise<JournalEntryPage | undefined> {
  const chapter = page.parent && flagOf(page.parent, "chapter");
  if (!journalPageAt(page.uuid) && typeof chapter === "number") await importAdventure(chapter);
  return journalPageAt(page.uuid);
}

/** `section` counts from 0, which is the top of the page. */
export async function playFrom(wanted: JournalEntryPage, section = 0): Performed {
  const isPage = wanted instanceof JournalEntryPage;
  const page = isPage && game.user.isGM ? await inThisWorld(wanted) : undefined;
  if (page) return forParty({ action: "playPage", page: page.uuid, section });
  warn(t(!game.user.isGM ? "Refuse.NotYours" : isPage && wanted.pack ? "Story.ImportFirst" : "Story.NotAPage"));
  return null;
}

/** Why this user can't pick a choice. */
export const obstacleOf = ({ obstacle, pick }: MenuChoice): Text | undefined =>
  obstacle ?? (pick.does === "takeBack" && !game.user.isGM ? text("Story.Held") : undefined);

/** `stop` names the menu that the user was looking at. */
export async function pickChoice(choice: MenuChoice, stop: string, isVote = false): Performed {
  const { key, pick } = choice;
  const obstacle = obstacleOf(choice);
  if (obstacle) {
    warn(say(obstacle));
    return null;
  }
  const isOwnRoll = pick.does === "roll" && isPlayedBy(actorAt(pick.hero));
  const ownRoll: Request | undefined = isOwnRoll
    ? { action: "answer", actor: pick.hero, ...pick.challenge }
    : undefined;
  return perform({ action: "chooseInStory", actor: PARTY_UUID, stop, key, isVote }, { ownRoll });
}

export async function pickChoiceAt(index: number): Performed {
  await rulesLoaded();
  const { choices } = currentMenu();
  const choice = Number.isInteger(index) ? choices[index] : undefined;
  if (choice) return pickChoice(choice, storedStory()?.stop ?? "");
  warn(choices.length ? t("Story.NoSuchChoice", { value: String(index), max: choices.length - 1 }) : t("Story.NoMenu"));
  return null;
}

export async function storyNow(): Promise<StoryStanding> {
  await rulesLoaded();
  const story = storedStory();
  return {
    page: story?.bookmarks.at(-1)?.page ?? null,
    menu: currentMenu().choices.map((choice) => ({ label: say(choice.label), enabled: !obstacleOf(choice) })),
    ended: story?.ended ?? false,
  };
}

export const valueNow = (name: string): StoryValue => storyValue(storedStory() ?? { values: [] }, name);

/** Words are read as a page's are, so "+1" adds and "off" is false. A number is itself. */
export async function storeByHand(name: string, value: StoryValue = true): Performed {
  try {
    if (typeof value === "number" && !Number.isFinite(value)) cannotRead(String(value));
    const setting = typeof value === "number" ? { name: valueNameIn(name), value } : settingOf(name, String(value));
    return await forParty({ action: "setValue", ...setting }, { audience: gmsOnly() });
  } catch (error) {
    warn(say(asRefused(error).refused));
    return null;
  }
}

export const endStory = (): Performed => forParty({ action: "stopStory" }, { audience: gmsOnly() });

export const talkWith = async (uuid: string): Performed => forParty({ action: "talkTo", to: await inWorld(uuid) });
