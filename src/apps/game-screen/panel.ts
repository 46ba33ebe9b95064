// The shape of the game screen's menus. Each is worked out afresh for every drawing, so it is always true.
import { currentMarks, playersOnline } from "../../actions/story/storybook";
import { isPlayedBy } from "../../actions/world/secrets";
import { memberUuids } from "../../actions/world/snapshots";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { rowsOfHtml } from "../../rules/story/outline";
import { narrationIn } from "../../rules/story/script";
import type { Utterance } from "../../rules/story/state";
import type { EveningView } from "../campaign/chronicle";
import type { QuestView } from "../campaign/quest-views";
import type { RegionView } from "../campaign/region";
import { hintOf } from "../play/item-entries";
import type { Entry } from "../shared/kit/menu";
import type { Chip, RowView, Section, TileView } from "../shared/kit/widgets";
import type { LogLine } from "./log";

export interface ScreenEntry extends Pick<Entry, "id" | "label" | "img" | "note" | "hint" | "dim" | "wary"> {
  /** What the party may regret. */
  warning?: string;
  tags?: Chip[];
  /** The players who have marked it. */
  faces?: { name: string; img: string }[];
  /** One of the story's own choices. */
  isChoice?: boolean;
  isAside?: boolean;
  /** Among commands that stand in two columns, it has a row to itself. */
  isWide?: boolean;
  opens?: () => Panel;
  /** With `asks`, it asks for more first, such as how many. A passage that it gives is read by this user alone. */
  run?: (asks: boolean) => unknown;
  /** Once it has been done, its list closes. */
  closesList?: boolean;
}

/** What lies over the stage, to be read. */
export interface PanelReading {
  /** Each is shown beside their portrait. */
  members?: RowView[];
  tiles?: TileView[];
  sections?: Section[];
  quests?: QuestView[];
  evenings?: EveningView[];
  region?: RegionView;
  log?: LogLine[];
  /** Shown when there is nothing else. */
  note?: string;
}

/** A list takes its room, host and reading from the one that opened it, unless it has its own. */
export interface Panel {
  title: string;
  entries: ScreenEntry[];
  /** The backdrop of an interior. */
  room?: string;
  /** Whoever is there, and what they say. */
  host?: Utterance;
  reading?: () => PanelReading | Promise<PanelReading>;
  /** The shopper's own gold is shown under its title. */
  showsGold?: boolean;
}

/** An entry that goes by its language key, and opens a list with that title. */
export const opening = (key: string, panel: () => Omit<Panel, "title">, more?: Partial<ScreenEntry>): ScreenEntry => ({
  id: key,
  label: t(key),
  opens: () => ({ title: t(key), ...panel() }),
  ...more,
});

export const entryOfRow = ({
  itemId,
  subject,
  name,
  count,
  img,
  cost,
  chips = [],
  tags = [],
  fits = [],
}: RowView): ScreenEntry => ({
  id: itemId ?? subject ?? name,
  label: count === undefined ? name : `${name} × ${count}`,
  img,
  note: cost?.text,
  hint: hintOf(chips),
  tags: [...tags, ...fits],
});

/** One of the sheets' entries. */
export function entryOfTask({ list, run, aim: _aim, objection, ...task }: Entry): ScreenEntry {
  const opens = list && ((): Panel => ({ title: task.label, entries: list.map(entryOfTask) }));
  return { ...task, hint: objection ?? task.hint, opens, run: run && ((asks) => run([], asks)) };
}

/** A sheet's row, with nothing in it to press or drag. */
export const toRead = <Row extends RowView>(row: Row): Row => ({
  ...row,
  itemId: undefined,
  action: undefined,
  buttons: undefined,
});

/** The words of a description that every player may read. */
export const publicWordsIn = (html: string): string =>
  rowsOfHtml(new DOMParser().parseFromString(html, "text/html").body)
    .flatMap(({ kind, words }) => (kind === "note" ? [] : narrationIn(words)))
    .join(" ");

/** A player's face is their own hero's. */
function faceOf(user: User.Implementation): { name: string; img: string } {
  const owned = memberUuids()
    .map(actorAt)
    .find((member) => isPlayedBy(member, user));
  return { name: user.name, img: (user.character ?? owned)?.img ?? iconPath("type:character") };
}

export const facesOn = (stop: string, key: string): ScreenEntry["faces"] =>
  currentMarks(stop)
    .filter((mark) => mark.key === key && playersOnline().includes(mark.user))
    .flatMap(({ user }) => game.users.get(user) ?? [])
    .map(faceOf);
