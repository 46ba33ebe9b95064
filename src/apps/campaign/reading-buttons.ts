import { say } from "../../actions/cards/wording";
import { storedStory } from "../../actions/records/party";
import { directory } from "../../actions/story/directory";
import { t } from "../../foundry/i18n";
import { cannotRead, isUuid, type ButtonReading, type ButtonSite } from "../../rules/buttons/kind";
import { BUTTON_KINDS } from "../../rules/buttons/registry";
import { asRefused } from "../../rules/refusal";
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
  const story = uuid && kind?.takesValues ? (storedStory() ?? { values: [] }) : undefined;
  try {
    return await (kind ?? cannotRead(name)).read(story ? withValues(written, story) : written, names, site);
  } catch (error) {
    const example = `[[/${`${name} ${kind?.example ?? ""}`.trim()}]]`;
    // A UUID means nothing to the reader, where the label that was written with it does.
    const reason = label && isUuid(written) ? t("Refuse.Missing", { name: label }) : say(asRefused(error).refused);
    return { problem: t("Button.Problem", { reason, example }) };
  }
}
