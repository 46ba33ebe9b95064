// What the page that started a fight adds to the battle screen.
import { say } from "../../actions/cards/wording";
import { storybook } from "../../actions/story/storybook";
import { t } from "../../foundry/i18n";
import { testLabel } from "../../rules/campaign/roll-requests";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Request } from "../../rules/engine/requests";
import { ifReadable } from "../../rules/refusal";
import { cursorFor } from "../../rules/story/bookmarks";
import { fightBookmarkIn } from "../../rules/story/fighting";
import { storyOn } from "../../rules/story/memory";
import { commandsAt, type MenuChoice } from "../../rules/story/menus";
import type { Bookmark } from "../../rules/story/state";
import type { StoryPage, StorySetting } from "../../rules/story/storybook";
import { oddsOf, rollAheadOf } from "../../rules/story/tries";
import { asNumber, storyValue } from "../../rules/story/values";
import { act } from "../shared/kit/act";
import type { Entry } from "../shared/kit/menu";

function storyFightIn(draft: Draft): Bookmark | undefined {
  const bookmark = fightBookmarkIn(storyOn(draft));
  return bookmark?.fight?.combat === draft.combat?.id ? bookmark : undefined;
}

function commandEntry(setting: StorySetting, page: StoryPage, hero: Creature, command: MenuChoice): Entry {
  const { key, label, price, obstacle, pick } = command;
  const roll = pick.does === "line" ? rollAheadOf(setting, page, pick.line) : undefined;
  const test = roll && !roll.isForAll ? roll.challenge.test : undefined;
  const ownRoll: Request | undefined = test && { action: "answer", actor: hero.id, test };
  const odds = test && `${say(testLabel(test))} ${say(oddsOf(hero, test))}`;
  return {
    id: `story:${key}`,
    label: say(label),
    note: "★",
    hint: obstacle ? say(obstacle) : [odds, price && say(price)].filter(Boolean).join(" · "),
    dim: obstacle !== undefined,
    uses: "action",
    wary: true,
    isWide: true,
    run: () => act({ action: "commandInStory", actor: hero.id, key }, { ownRoll }),
  };
}

/** None while the page is in the middle of saying something else. */
export function storyCommands(draft: Draft, hero: Creature): Entry[] {
  const bookmark = storyFightIn(draft);
  if (!bookmark || bookmark !== storyOn(draft).bookmarks.at(-1) || !draft.world.members.includes(hero.id)) return [];
  const setting = { draft, book: storybook };
  const entries = ifReadable(() => {
    const cursor = cursorFor(storybook, bookmark);
    return cursor && commandsAt(setting, cursor).map((command) => commandEntry(setting, cursor.page, hero, command));
  });
  return entries ?? [];
}

export const storyPips = (draft: Draft) =>
  storyFightIn(draft)?.fight?.pips.map(({ name, label, max }) => {
    const value = Math.max(0, Math.min(max, asNumber(storyValue(storyOn(draft), name))));
    const pips = Array.from({ length: max }, (_, at) => at < value);
    return { name: label, label: t("Story.OutOf", { value, max }), pips };
  });
