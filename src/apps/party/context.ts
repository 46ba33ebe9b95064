import { seenAs } from "../../actions/cards/wording";
import { available } from "../../actions/library/kits";
import { activeVariants } from "../../actions/records/rules-in-force";
import { draftAround } from "../../actions/world/drafts";
import { isKnown, isPublic } from "../../actions/world/secrets";
import { t } from "../../foundry/i18n";
import { isReferee } from "../../foundry/referee";
import { PARTY_UUID } from "../../foundry/system";
import { runningCombats } from "../../foundry/tokens";
import type { Party } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { timeAt } from "../../rules/party/clock";
import { partyOn } from "../../rules/party/place";
import { stockOf } from "../../rules/party/supplies";
import { peopleOn, retainersOf } from "../../rules/retainers/employment";
import type { Supply } from "../../rules/vocabulary";
import { chronicleView, type EveningView } from "../campaign/chronicle";
import { partyTasks, type Task } from "../campaign/party-tasks";
import { questViews, type QuestView } from "../campaign/quest-views";
import { regionView, whereabouts, type RegionView } from "../campaign/region";
import { shopper, shopperButton } from "../play/shopper";
import { extensionOf } from "../shared/kit/extensions";
import { asButton } from "../shared/kit/menu";
import {
  button,
  chips,
  type Button,
  type Chip,
  type RowView,
  type Section,
  type TileView,
} from "../shared/kit/widgets";
import { pageRow } from "../shared/rows/book";
import { inventorySections } from "../shared/rows/inventory";
import { personRow } from "../shared/rows/people";
import { goldTile } from "../shared/rows/tiles";
import { tableRow } from "../sheet/roll-tables";

export interface PartyContext {
  subtitle: string;
  chips: Chip[];
  tiles: TileView[];
  /** Where the party is, and the tasks that fit there. */
  situation: string;
  tasks: Record<Task["group"], Button[]>;
  hasMore: boolean;
  shopper?: Button;
  isGM: boolean;
  movesPins: boolean;
  members: RowView[];
  unseen: RowView[];
  stash: Section[];
  quests: QuestView[];
  region: RegionView;
  book: RowView[];
  chronicle: EveningView[];
  campaign?: Record<"settings" | "benched" | "unlocks", RowView[]>;
  /** The pages that rule sets add, by tab. */
  added: Record<string, Section[]>;
}

const quiet = (action: string, key: string, more: Partial<Button> = {}): Button =>
  button(action, key, { quiet: true, ...more });

function header(draft: Draft, party: Party) {
  const { day, hour, minute } = timeAt(party.clock);
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");

  const supply = (kind: Supply) => ({
    label: t(`Party.Supply.${kind}`),
    value: [party, ...peopleOn(draft).filter(isKnown)].reduce((count, carrier) => count + stockOf(carrier, kind), 0),
  });
  return {
    subtitle: [whereabouts(draft), t("Party.Clock", { day, time })].join(" · "),
    chips: chips(
      party.session && t("Party.Session", { session: party.session }),
      party.torch && t("Party.TorchLeft", { turns: party.torch }),
      party.xp && t("Party.XPWaiting", { xp: party.xp }),
    ),
    tiles: [
      supply("torch"),
      supply("ration"),
      { ...goldTile(party), label: t("Party.Purse"), tip: t("Party.PurseHint") },
    ],
  };
}

function side(party: Party) {
  const tasks = partyTasks();
  const buttons = (group: Task["group"]): Button[] =>
    tasks.filter((task) => task.fits && task.group === group).map(asButton);
  return {
    situation: t(runningCombats().length ? "Party.Fighting" : `Place.${party.place}`),
    tasks: {
      here: buttons("here").map((task, index) => ({ ...task, quiet: index > 0 })),
      rolls: buttons("rolls"),
      evening: buttons("evening"),
    },
    hasMore: tasks.some(({ fits }) => !fits),
  };
}

function members(draft: Draft): RowView[] {
  const people = peopleOn(draft);
  const characters = people.filter(({ type }) => type === "character");
  const inOrder = new Set([
    ...characters.flatMap((character) => [character, ...retainersOf(draft, character)]),
    ...people,
  ]);
  const bench = (name: string): Button[] =>
    isReferee()
      ? [
          {
            action: "toggleBench",
            icon: "chair",
            quiet: true,
            label: t("Party.Bench", { name }),
            tip: t("Party.Bench", { name }),
          },
        ]
      : [];
  return [...inOrder]
    .filter(isKnown)
    .map((person) => personRow(person, person.type === "character" ? bench(person.name) : []));
}

/** Characters that no player may see are not in the party. */
function unseen(): RowView[] {
  return game.actors
    .filter((actor) => actor.isOfType("character") && !actor.system.benched && !isPublic(actor))
    .map(({ uuid, name, img }) => ({
      subject: uuid,
      name,
      img: img ?? "",
      buttons: [quiet("showToPlayers", "Party.Admit", { name: `${t("Party.Admit")}: ${name}` })],
    }));
}

function stash(draft: Draft, party: Party): Section[] {
  const take = (row: RowView): Button[] =>
    shopper() ? [button("take", "Action.Take", { name: `${t("Action.Take")}: ${row.name}` })] : [];
  return inventorySections(draft.rules, party).map((section) => ({
    ...section,

    rows: section.rows.map((row) => ({
      ...row,
      buttons: [...take(row), ...(row.buttons ?? []).filter(({ action }) => isReferee() || action === "usePage")],
    })),
  }));
}

async function campaign(party: Party): Promise<PartyContext["campaign"]> {
  const locked = (await available("class"))
    .filter((option) => option.locked)
    .sort((a, b) => Number(a.upgradeOf !== "") - Number(b.upgradeOf !== ""));
  const unlocks = locked.map(({ identifier, name, img, upgradeOf }): RowView => {
    const open = party.unlocked.includes(identifier);
    const key = open ? "Party.Unlocked" : "Party.Unlock";
    return {
      subject: identifier,
      name,
      img,
      tags: chips(upgradeOf && t("Party.Upgrade")),
      buttons: [button("toggleLock", key, { pressed: open ? "true" : "false", name: `${t(key)}: ${name}` })],
    };
  });
  const benched = game.actors.filter((actor) => actor.isOfType("character") && actor.system.benched);
  const town = {
    name: t("Field.town"),
    chips: chips(party.town ? seenAs(party.town).name : t("Party.NoTown")),
    buttons: [quiet("chooseTown", "Action.Choose")],
  };
  return {
    settings: [town, await tableRow("Field.encounters", "system.encounters", party.encounters)],
    benched: benched.map(({ uuid, name, img }) => ({
      subject: uuid,
      name,
      img: img ?? "",
      buttons: [quiet("toggleBench", "Party.Rejoin")],
    })),
    unlocks,
  };
}

export async function partyContext(): Promise<PartyContext> {
  const draft = draftAround({ actor: PARTY_UUID });
  const isGM = isReferee();
  const party = partyOn(draft);
  const pages = activeVariants().map(
    ({ name, partyTab = "" }) => [partyTab, extensionOf(name)?.partyPage?.(draft) ?? []] as const,
  );
  return {
    ...header(draft, party),
    ...side(party),
    shopper: shopperButton(),
    isGM,
    movesPins: isGM,
    members: members(draft),
    unseen: isGM ? unseen() : [],
    stash: stash(draft, party),
    quests: await questViews(),
    region: regionView(draft),
    chronicle: chronicleView(),
    book: party.book.toSorted((a, b) => a.name.localeCompare(b.name)).map(pageRow),
    campaign: isGM ? await campaign(party) : undefined,
    added: Object.fromEntries(pages),
  };
}
