import { talkWith } from "../../actions/campaign/story";
import { linkTo } from "../../actions/library/imports";
import { worldCopyOf } from "../../actions/records/links";
import { speakerFor } from "../../actions/story/directory";
import { isPlayedBy, isPresentFor } from "../../actions/world/secrets";
import { showEntry } from "../../apps/campaign/places";
import { questEntries } from "../../apps/campaign/quests";
import { askLine, improvise, sayAloud } from "../../apps/campaign/speech";
import { linkRow, type Controls, type Overview } from "../../apps/prepared/controls";
import { copyButton } from "../../apps/prepared/hoard";
import { addEntry } from "../../apps/shared/editing/edit";
import { entry } from "../../apps/shared/kit/menu";
import { askWords } from "../../apps/shared/kit/prompts";
import { button, chips, type RowView } from "../../apps/shared/kit/widgets";
import type { PreparedPage } from "../../apps/sheet/prepared-pages";
import { t } from "../../foundry/i18n";
import { choicesIn } from "../../rules/campaign/dialogue";
import type { Npc } from "../../rules/creatures/types";

function npcPage(controls: Controls, { lines, id, page }: Npc): Overview {
  const { actor } = controls;
  const talk = page.uuid ? [controls.press(entry("Story.Talk", { run: () => talkWith(id) }))] : [];
  if (!isPlayedBy(actor)) return { tasks: isPresentFor(game.user, actor) ? talk : [], sections: [] };
  const rows = lines.map(({ words, choices }, index): RowView => ({
    name: words,
    plain: true,
    tags: chips(...choicesIn(choices)),
    buttons: [
      {
        ...controls.press(
          { id: `say:${index}`, label: t("Dialogue.Say"), run: () => sayAloud(speakerFor(actor), words, choices) },
          words,
        ),
        quiet: false,
      },
      ...controls.remove(`system.lines.${index}`, words),
    ],
  }));
  const addLine = async (): Promise<unknown> => {
    const line = await askLine(t("Dialogue.AddLine"), t("Action.Add"));
    return line && addEntry(actor, "system.lines", line);
  };
  const addQuest = async (): Promise<unknown> => {
    const name = await askWords(t("Quest.Add"), t("Field.name"));
    return (
      name &&
      Actor.implementation.create({ name, type: "quest", system: { giver: linkTo(actor) } }, { renderSheet: true })
    );
  };
  const quests = game.actors.contents
    .map((other) =>
      other.isOfType("quest") && worldCopyOf(other.system.giver.uuid) === id ? other.system.snapshot() : undefined,
    )
    .filter((quest) => quest !== undefined)
    .map((quest): RowView => ({
      ...linkRow({ uuid: quest.id, name: quest.name }),
      tags: chips(t(`Quest.${quest.stage}`)),
      buttons: questEntries(quest)
        .slice(0, 1)
        .map((task) => controls.press({ ...task, id: `${task.id}:${quest.id}` }, quest.name)),
    }));
  return {
    tasks: [
      ...talk,
      controls.press(entry("Dialogue.Improvise", { run: () => improvise(speakerFor(actor)) })),
      controls.press(showEntry(actor)),
      copyButton(controls, "say"),
    ],
    side: controls.isEditable
      ? [{ buttons: [button("pickSprite", "Look.Choose", { value: "system.sprite", quiet: true })] }]
      : [],
    sections: [
      { title: t("Field.lines"), rows, buttons: controls.edit("Dialogue.AddLine", addLine) },
      { title: t("Tab.quests"), rows: quests, buttons: controls.edit("Quest.Add", addQuest) },
    ],
  };
}

export default {
  overview: npcPage,
  isForPlayers: true,
} satisfies PreparedPage<Npc>;
