import { endStory, playFrom, storeByHand, valueNow } from "../../actions/campaign/story";
import { say } from "../../actions/cards/wording";
import { forParty } from "../../actions/pipeline/party-actions";
import { partyFounded, storedStory } from "../../actions/records/party";
import { rulesLoaded } from "../../actions/records/rules-in-force";
import { journalPageAt } from "../../actions/story/pages";
import { storybook, storySetting } from "../../actions/story/storybook";
import { t } from "../../foundry/i18n";
import { ifReadable } from "../../rules/refusal";
import { cursorFor } from "../../rules/story/bookmarks";
import { storyDue } from "../../rules/story/due";
import { lineLabel } from "../../rules/story/storybook";
import { knownValues, openJournalAt, pickSection } from "../campaign/pages";
import { command } from "../shared/kit/commands";
import { askWords } from "../shared/kit/prompts";
import { partsIn } from "../shared/kit/templates";
import { button } from "../shared/kit/widgets";
import { GameWindow } from "../shared/kit/window";
import { windows } from "../windows";

function whereItStands(): object | undefined {
  const story = storedStory();
  const bookmark = story?.bookmarks.at(-1);
  const page = bookmark && journalPageAt(bookmark.page);
  if (!story || !bookmark) return undefined;
  const cursor = ifReadable(() => cursorFor(storybook, bookmark));
  const isStuck = storyDue(storySetting()) !== undefined;
  const waitsFor = isStuck
    ? "Story.Stalled"
    : story.isHeld
      ? "Story.Held"
      : bookmark.waits === "fight"
        ? "Story.InFight"
        : "Story.AtMenu";
  return {
    page: [page?.name ?? t("Sheet.Deleted"), cursor?.section.heading].filter(Boolean).join(": "),
    line: cursor?.line && say(lineLabel(cursor.line)),
    waitsFor: t(waitsFor),
    buttons: [
      ...(isStuck ? [button("goOn", "Action.Retry")] : [button("screen", "Story.ShowMenu", { quiet: true })]),
      button("skip", "Story.Skip", { quiet: true, tip: t("Story.SkipHint") }),
      button("stop", "Story.Stop", { quiet: true }),
      button("check", "Story.Check", { quiet: true }),
    ],
  };
}

async function jump(): Promise<unknown> {
  const chosen = await pickSection(t("Story.Jump"));
  return chosen && playFrom(chosen.page, chosen.section);
}

async function addValue(): Promise<unknown> {
  const name = await askWords(t("Story.AddValue"), t("Field.name"));
  return name && storeByHand(name, true);
}

const pageInPlay = (): JournalEntryPage | undefined => journalPageAt(storedStory()?.bookmarks.at(-1)?.page ?? "");

/** Where play stands, and every value, for the GM. */
class StoryDesk extends GameWindow<object> {
  static override DEFAULT_OPTIONS = {
    id: "jrpg-story-desk",
    classes: ["jrpg-story-desk"],
    position: { width: 460, height: 560 },
    window: { resizable: true },
    actions: {
      page: command(() => openJournalAt(pageInPlay())),
      screen: command(() => windows.game()),
      goOn: command(() => forParty({ action: "goOnWithStory" })),
      skip: command(() => forParty({ action: "skipInStory" })),
      stop: command(endStory),
      check: command(() => windows.journalCheck(pageInPlay()?.parent)),
      jump: command(jump),
      add: command(addValue),
    },
  };

  static override PARTS = partsIn("story-desk", "standing", "values");

  override get title(): string {
    return t("Story.Window");
  }

  watches(): boolean {
    return true;
  }

  protected context(): object {
    return {
      standing: whereItStands(),
      values: knownValues().map((name) => {
        const value = valueNow(name);
        return { name, value: typeof value === "boolean" ? (value ? "on" : "off") : value, isSet: value !== false };
      }),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      void this.view.whileSaving(input, storeByHand(input.dataset.name ?? "", input.value.trim() || false));
    });
  }
}

let desk: StoryDesk | undefined;

export async function openStoryDesk(): Promise<unknown> {
  await Promise.all([rulesLoaded(), partyFounded()]);
  return (desk ??= new StoryDesk()).render({ force: true });
}
