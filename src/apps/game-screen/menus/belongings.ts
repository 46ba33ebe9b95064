// The party menu's items, spells and sockets.
import { say } from "../../../actions/cards/wording";
import { forParty } from "../../../actions/pipeline/party-actions";
import { actorAt } from "../../../foundry/documents";
import { t, warn } from "../../../foundry/i18n";
import { PARTY_UUID } from "../../../foundry/system";
import { isInHand } from "../../../rules/combat/hands";
import { has } from "../../../rules/creatures/conditions";
import { isPerson, type Character, type Party } from "../../../rules/creatures/types";
import type { Draft } from "../../../rules/engine/draft";
import { itemOn } from "../../../rules/items/inventory";
import { requireTown } from "../../../rules/items/socketing";
import { holderOf, stonesIn } from "../../../rules/items/sockets";
import { isGoods, isInnate, isStone, type Goods } from "../../../rules/items/types";
import { partyOn } from "../../../rules/party/place";
import { refusalOf } from "../../../rules/refusal";
import { peopleOn } from "../../../rules/retainers/employment";
import { valueAt } from "../../../rules/schema/values";
import { itemEntry, spellEntries } from "../../play/item-entries";
import { ownMembers, shopper } from "../../play/shopper";
import { candidatesFor, choiceOf, companions, isHelpful } from "../../play/targeting";
import { act } from "../../shared/kit/act";
import type { Entry } from "../../shared/kit/menu";
import { askGold } from "../../shared/kit/prompts";
import { itemRow } from "../../shared/rows/actions";
import { inventorySections, pageButtons } from "../../shared/rows/inventory";
import { discard } from "../../sheet/item-menu";
import { entryOfRow, entryOfTask, opening, publicWordsIn, type ScreenEntry } from "../panel";

const ownPeople = (draft: Draft): Character[] => peopleOn(draft).filter(({ id }) => ownMembers().includes(id));

/** One entry for each of this user's own people who has anything to list. */
function byOwner(draft: Draft, listOf: (person: Character) => ScreenEntry[]): ScreenEntry[] {
  return ownPeople(draft).flatMap((person) => {
    const entries = listOf(person);
    return entries.length ? { ...choiceOf(person), opens: () => ({ title: person.name, entries }) } : [];
  });
}

/** Outside a fight there are only friends to aim at. */
function aimedEntry(draft: Draft, user: Character, entry: Entry): ScreenEntry {
  const item = entry.aim?.item;
  if (!item || item.type === "weapon") return entryOfTask(entry);
  if (!isHelpful(item)) {
    const refuseIt = (): void => {
      warn(t("Game.OnlyInFight"));
    };
    return { ...entryOfTask(entry), dim: true, hint: t("Game.OnlyInFight"), run: refuseIt };
  }
  const candidates = ["self", "allies"].includes(item.target) ? [] : candidatesFor(draft, user, item);
  if (!candidates.length) return entryOfTask(entry);
  const entries = candidates.map(({ creature, obstacle, likely }) => ({
    ...choiceOf(creature, obstacle),
    wary: !likely,
    closesList: true,
    run: (asks: boolean) => entry.run?.([creature.id], asks),
  }));
  return { ...entryOfTask(entry), opens: () => ({ title: t("Prompt.Target", { item: item.name }), entries }) };
}

export const spellsMenu = (draft: Draft): ScreenEntry[] =>
  byOwner(draft, (person) => spellEntries(draft, person).map((spell) => aimedEntry(draft, person, spell)));

/** One of a stack, or all of it. */
const sharesOf = ({ quantity }: Goods): number[] => (quantity > 1 ? [1, quantity] : [1]);

function givingEntry(draft: Draft, giver: Character, item: Goods, quantity: number): ScreenEntry {
  const living = companions().filter((other) => other.id !== giver.id && !has(other, "dead"));
  const stash = { id: PARTY_UUID, label: t("Tab.stash"), img: partyOn(draft).img };
  const entries = [...living.map((other) => choiceOf(other)), stash].map((receiver) => ({
    ...receiver,
    closesList: true,
    run: () => act({ action: "give", actor: giver.id, item: item.id, to: receiver.id, quantity }),
  }));
  return opening(quantity > 1 ? "Game.GiveAllTo" : "Action.GiveTo", () => ({ entries }));
}

function throwingAway(carrier: Character, { id, identifier }: Goods): ScreenEntry[] {
  const actor = actorAt(carrier.id);
  const item = identifier === "unarmed" ? undefined : actor?.items.get(id);
  return actor && item
    ? [{ id: "discard", label: t("Action.Delete"), wary: true, run: () => discard(actor, item) }]
    : [];
}

function itemUses(draft: Draft, carrier: Character | Party, item: Goods): ScreenEntry[] {
  const use = { id: "use", label: t("Action.Use") };
  const playsPage = pageButtons(carrier, item).map(() => ({
    ...use,
    run: () => act({ action: "playItemPage", actor: PARTY_UUID, holder: carrier.id, item: item.id }),
  }));
  if (carrier.type === "party") {
    const takers = ownPeople(draft).flatMap(({ id, name }) =>
      sharesOf(item).map((quantity) => ({
        id: quantity > 1 ? `${id} all` : id,
        label: t(quantity > 1 ? "Game.TakeAllFor" : "Game.TakeFor", { name }),
        run: () => act({ action: "take", actor: id, item: item.id, quantity }),
      })),
    );
    return [...playsPage, ...takers];
  }
  const consumes = item.type === "consumable" ? [aimedEntry(draft, carrier, itemEntry(draft, carrier, item))] : [];
  const readies = item.type === "weapon" && !isInHand(carrier, item);
  return [
    ...playsPage,
    ...consumes.map((entry) => ({ ...entry, ...use, img: undefined })),
    ...(readies
      ? [
          {
            id: "ready",
            label: t("Action.Ready"),
            run: () => act({ action: "ready", actor: carrier.id, item: item.id }),
          },
        ]
      : []),
    ...sharesOf(item).map((quantity) => givingEntry(draft, carrier, item, quantity)),
    ...throwingAway(carrier, item),
  ];
}

function carriedEntries(draft: Draft, carrier: Character | Party): ScreenEntry[] {
  const rows = inventorySections(draft.rules, carrier).flatMap((section) => section.rows);
  return rows.map((row) => ({
    ...entryOfRow(row),
    opens() {
      const item = itemOn(carrier, row.itemId ?? "", isGoods);
      const words = publicWordsIn(String(valueAt(actorAt(carrier.id)?.items.get(item.id), "system.description")));
      const host = { name: item.name, img: item.img, words };
      return { title: item.name, host, entries: itemUses(draft, carrier, item) };
    },
  }));
}

/** Sums that need no typing, for a gamepad. */
const ROUND_SUMS = [1, 10, 100];

export function purseEntry(draft: Draft): ScreenEntry {
  const member = draft.find(shopper() ?? "");
  const sums = (key: string, sign: number, held: number): ScreenEntry[] => {
    const move = (amount: number | null) =>
      member && amount !== null && act({ action: "deposit", actor: member.id, amount: sign * amount });
    const round = ROUND_SUMS.filter((sum) => sum < held).map((price) => ({
      id: String(price),
      label: t("Chip.Price", { price }),
      run: () => move(price),
    }));
    const all = { id: "all", label: t("Game.AllGold", { gold: held }), run: () => move(held) };
    return [
      ...round,
      ...(held > 0 ? [all] : []),
      { id: "typed", label: t("Game.OtherSum"), run: async () => move(await askGold(t(key))) },
    ];
  };
  const moving = (key: string, sign: number, held: number): ScreenEntry =>
    opening(key, () => ({ entries: sums(key, sign, held) }));
  const split = { id: "split", label: t("Action.Split"), wary: true, run: () => forParty({ action: "split" }) };
  const entries = [
    moving("Action.Withdraw", -1, partyOn(draft).gold),
    moving("Action.Deposit", 1, member && isPerson(member) ? member.gold : 0),
    split,
  ];
  return opening("Party.Purse", () => ({ entries, showsGold: true }), {
    note: t("Chip.Price", { price: partyOn(draft).gold }),
  });
}

export function itemsMenu(draft: Draft): ScreenEntry[] {
  const party = partyOn(draft);
  const stash = opening("Tab.stash", () => ({ entries: carriedEntries(draft, party) }), { img: party.img });
  return [...byOwner(draft, (person) => carriedEntries(draft, person)), stash, purseEntry(draft)];
}

function socketEntries(draft: Draft, person: Character): ScreenEntry[] {
  const { magic } = draft.rules;
  const move = (item: string, holder: string) => () => act({ action: "socket", actor: person.id, item, holder });
  const loose = person.items.filter(isStone).filter((stone) => !isInnate(stone) && !holderOf(person, stone, magic));
  const obstacle = refusalOf(() => {
    requireTown(draft, person);
  });
  return person.items
    .filter((item) => magic.slots(item) > 0)
    .flatMap((holder) => {
      const set = stonesIn(person, holder);
      const fillers = loose.map((stone) => ({
        ...entryOfRow(itemRow(stone)),
        closesList: true,
        run: move(stone.id, holder.id),
      }));
      return Array.from({ length: magic.slots(holder) }, (_, place): ScreenEntry => {
        const stone = set[place];
        const emptying = stone && { id: "unset", label: t("Action.Unset"), closesList: true, run: move(stone.id, "") };
        return {
          id: `${holder.id}:${place}`,
          label: stone?.name ?? t("Game.EmptySocket"),
          img: (stone ?? holder).img,
          note: holder.name,
          dim: Boolean(obstacle),
          hint: obstacle ? say(obstacle) : undefined,
          opens: () => ({ title: holder.name, entries: emptying ? [emptying] : fillers }),
        };
      });
    });
}

export const socketsMenu = (draft: Draft): ScreenEntry[] => byOwner(draft, (person) => socketEntries(draft, person));
