import { isKnown } from "../../../actions/world/secrets";
import { t } from "../../../foundry/i18n";
import type { Party } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { partyOn } from "../../../rules/party/place";
import { peopleOn } from "../../../rules/retainers/employment";
import { chronicleView } from "../../campaign/chronicle";
import { partyTasks } from "../../campaign/party-tasks";
import { questViews } from "../../campaign/quest-views";
import { regionView } from "../../campaign/region";
import { pageRow } from "../../shared/rows/book";
import { personRow } from "../../shared/rows/people";
import { chooseOptions } from "../../show/options";
import { logLines } from "../log";
import { entryOfTask, opening, toRead, type Panel, type PanelReading, type ScreenEntry } from "../panel";
import { itemsMenu, socketsMenu, spellsMenu } from "./belongings";
import { statusMenu } from "./status";

export const PARTY_MENU = "Game.PartyMenu";
export const LOG = "Game.Log";

/** The screen has these as doors and entries of its own. */
const SHOWN_ELSEWHERE = ["Story.ShowMenu", "Story.TalkTo", "Party.Shop", "Action.Split", "Battle.Title"];

export const tasksMenu = (): ScreenEntry[] =>
  partyTasks()
    .filter(({ id }) => !SHOWN_ELSEWHERE.includes(id))
    .sort((a, b) => Number(b.fits) - Number(a.fits))
    .map((task) => ({ ...entryOfTask(task), isAside: !task.fits }));

const toLookAt = (key: string, reading: Panel["reading"]): ScreenEntry =>
  opening(key, () => ({ entries: [], reading }));

async function questsReading(): Promise<PanelReading> {
  const quests = (await questViews()).map((quest) => ({
    ...toRead(quest),
    steps: quest.steps.map((step) => ({ ...step, buttons: [] })),
  }));
  return quests.length ? { quests } : { note: t("Quest.None") };
}

function bookReading({ book }: Party): PanelReading {
  const rows = book.toSorted((a, b) => a.name.localeCompare(b.name)).map((page) => toRead(pageRow(page)));
  return { sections: [{ rows, note: t("Book.Hint") }] };
}

function chronicleReading(): PanelReading {
  const evenings = chronicleView();
  return evenings.length ? { evenings } : { note: t("Chronicle.Empty") };
}

export const logEntry = (): ScreenEntry =>
  toLookAt(LOG, () => {
    const log = logLines();
    return log.length ? { log } : { note: t("Game.EmptyLog") };
  });

export function partyMenuEntry(draft: Draft): ScreenEntry {
  const members = () =>
    peopleOn(draft)
      .filter(isKnown)
      .map((person) => toRead(personRow(person)));
  const entries = (): ScreenEntry[] => [
    opening("Game.Status", () => ({ entries: statusMenu(draft) })),
    opening("Tab.items", () => ({ entries: itemsMenu(draft) })),
    opening("Battle.Magic", () => ({ entries: spellsMenu(draft) })),
    opening("Game.Sockets", () => ({ entries: socketsMenu(draft) })),
    toLookAt("Tab.quests", questsReading),
    toLookAt("Tab.region", () => ({ region: regionView(draft) })),
    toLookAt("Tab.book", () => bookReading(partyOn(draft))),
    toLookAt("Tab.chronicle", chronicleReading),
    logEntry(),
    opening("Party.More", () => ({
      entries: [...tasksMenu(), { id: "options", label: t("Show.Options"), run: chooseOptions }],
    })),
  ];
  const reading = (): PanelReading => ({
    members: members(),
    note: members().length ? "" : t("Party.Empty"),
  });
  return opening(PARTY_MENU, () => ({ entries: entries(), reading }));
}
