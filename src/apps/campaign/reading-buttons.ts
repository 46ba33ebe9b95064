import { say } from "../../actions/cards/wording";
import { storedStory } from "../../actions/records/party";
import { directory } from "../../actions/story/directory";
import { storybook } from "../../actions/story/storybook";
import { t } from "../../foundry/i18n";
import { cannotRead, isUuid, type ButtonReading, type ButtonSite } from "../../rules/buttons/kind";
import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { asRefused, ifReadable } from "../../rules/refusal";
import { treasurePlaceOn } from "../../rules/story/spent";
import { withValues } from "../../rules/story/values";

/** What a button's words come to, or why they come to nothing, with a form that works. */
export async function readButton(
  name: string,
  written: string,
  site: ButtonSite,
  names = directory,
): Promise<ButtonReading | { problem: string }> {
  const kind = await BUTTON_KINDS.get(name)?.();
  const { label, uuid } = site;
  const page = name === "treasure" ? ifReadable(() => storybook.page(uuid)) : undefined;
  const isAsSaved = page?.script.buttons.get(name)?.length === site.buttons.length;
  const settings = page && isAsSaved ? treasurePlaceOn(page, site.index).settings : undefined;
  const story = uuid && kind?.takesValues ? (storedStory() ?? { values: [] }) : undefined;
  try {
    return await (kind ?? cannotRead(name)).read(story ? withValues(written, story) : written, names, {
      ...site,
      settings,
    });
  } catch (error) {
    const example = `[[/${`${name} ${kind?.example ?? ""}`.trim()}]]`;
    // A UUID means nothing to the reader, where the label that was written with it does.
    const reason = label && isUuid(written) ? t("Refuse.Missing", { name: label }) : say(asRefused(error).refused);
    return { problem: t("Button.Problem", { reason, example }) };
  }
}
