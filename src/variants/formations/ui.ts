import { say } from "../../actions/cards/wording";
import { draftAround } from "../../actions/world/drafts";
import { isKnown } from "../../actions/world/secrets";
import { choiceOf } from "../../apps/play/targeting";
import { actsOf } from "../../apps/shared/kit/act";
import type { Click } from "../../apps/shared/kit/commands";
import { buttonsOf, type Extension, type Footing } from "../../apps/shared/kit/extensions";
import { asPrompt, submenu, type Entry } from "../../apps/shared/kit/menu";
import { menu, pick } from "../../apps/shared/kit/prompts";
import type { RowView, Section } from "../../apps/shared/kit/widgets";
import { countChips } from "../../apps/shared/rows/item-chips";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import type { Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { weaponReach } from "./fields";
import {
  columnAt,
  COLUMNS,
  distanceOf,
  DISTANCES,
  formationAt,
  formationOf,
  present,
  rowAt,
  ROWS,
  SLOTS,
  slotsOn,
} from "./layout";
import { distantFoes, paceOf, slotLabel, type actions } from "./rules";

const request = actsOf<typeof actions>();

const onSide = (draft: Draft, side: Creature["side"]): Creature[] =>
  present(draft).filter((other) => other.side === side && slotsOn(draft).has(other.id) && isKnown(other));

const occupantOf = (draft: Draft, side: Creature["side"], slot: number): Creature | undefined =>
  onSide(draft, side).find(({ id }) => slotsOn(draft).get(id) === slot);

/** The formations that a side has, and one more if it is large enough to want it. */
function formationCount(draft: Draft, side: Creature["side"]): number {
  const slots = onSide(draft, side).map(({ id }) => slotsOn(draft).get(id) ?? 0);
  return Math.max(formationAt(Math.max(0, ...slots)) + 1, slots.length > COLUMNS ? 2 : 1);
}

function placeOf(draft: Draft, creature: Creature): string {
  const slot = slotsOn(draft).get(creature.id);
  const place =
    slot === undefined || formationOf(draft, creature) === creature.id ? t("Formation.Alone") : say(slotLabel(slot));
  return distanceOf(creature) ? `${place}, ${t(`Formation.Distance.${DISTANCES[distanceOf(creature)] ?? ""}`)}` : place;
}

function moves(draft: Draft, creature: Creature): Entry[] {
  const who = creature.id;
  const combat = draft.combat?.id;
  const own = slotsOn(draft).get(creature.id);
  const places = Array.from(
    { length: own === undefined ? 0 : formationCount(draft, creature.side) * SLOTS },
    (_, slot) => slot,
  )
    .filter((slot) => slot !== own)
    .map((slot): Entry => ({
      id: `slot${slot}`,
      label: say(slotLabel(slot)),
      note: occupantOf(draft, creature.side, slot)?.name,
      uses: "move",
      run: () => request("arrange", who, { slot }, combat),
    }));
  const marches = (alone: boolean): Entry[] =>
    DISTANCES.flatMap((distance, to): Entry[] => {
      const by = to - distanceOf(creature);
      const hint = paceOf(creature, false) < Math.abs(by) ? t("Formation.RunHint") : "";
      const label = t(`Formation.Distance.${distance}`);
      return by && draft.combat
        ? [
            {
              id: distance,
              label,
              hint,
              uses: "move",
              wary: true,
              run: () => request("march", who, { by, alone }, combat),
            },
          ]
        : [];
    });
  const pursuits = (draft.combat?.round ? distantFoes(draft, creature).filter(isKnown) : []).map(
    ({ id, name }): Entry => ({
      id: `pursue:${id}`,
      label: t("Formation.CloseOn", { name }),
      uses: "move",
      run: () => request("pursue", who, { to: id }, combat),
    }),
  );

  return [
    ...pursuits,
    ...submenu("Formation.ChangePlace", places),
    ...marches(false),
    ...submenu("Formation.GoAlone", marches(true)),
  ];
}

function sections(draft: Draft): Section[] {
  const rowOf = (slot: number): RowView => {
    const occupant = occupantOf(draft, "party", slot);
    const place = {
      ...ownButton("fillSlot", "Formation.Place"),
      icon: "arrows-up-down-left-right",
      quiet: true,
      label: `${t("Formation.Place")}: ${say(slotLabel(slot))}`,
    };
    return {
      subject: String(slot),
      name: occupant?.name ?? t("Formation.Empty"),
      img: occupant?.img,
      empty: !occupant,
      buttons: [place],
    };
  };
  return Array.from({ length: formationCount(draft, "party") * ROWS.length }, (_, index) => {
    const row = t(`Formation.Row.${ROWS[index % ROWS.length] ?? ""}`);
    const title =
      index < ROWS.length ? row : t("Formation.RowOf", { row, formation: Math.floor(index / ROWS.length) + 1 });
    return {
      title,
      across: true,
      rows: Array.from({ length: COLUMNS }, (_cell, column) => rowOf(index * COLUMNS + column)),
    };
  });
}

async function fillSlot(_party: unknown, { key }: Click): Promise<unknown> {
  const own = onSide(draftAround({ actor: PARTY_UUID }), "party").filter(({ id }) => actorAt(id)?.isOwner);
  const chosen = await pick(
    say(slotLabel(Number(key))),
    own.map((member) => choiceOf(member)),
  );
  return chosen && request("arrange", chosen.id, { slot: Number(key) });
}

function changePlace({ uuid }: Actor.Implementation): Promise<unknown> {
  const draft = draftAround({ actor: uuid });
  return menu(t("Action.Move"), asPrompt(moves(draft, draft.creature(uuid))));
}

/** Each formation is a block of its own, and the further ones stand further back. */
function footing(draft: Draft, creature: Creature): Footing {
  const slot = slotsOn(draft).get(creature.id);
  const block = formationOf(draft, creature);
  const distance = distanceOf(creature);
  const common = {
    block,
    note: placeOf(draft, creature),
    place: distance * SLOTS * SLOTS + (slot === undefined ? -1 : formationAt(slot)),
    caption: t(`Formation.Distance.${DISTANCES[distance] ?? ""}`),
  };
  if (slot === undefined) return { ...common, depth: 0, lane: 1 };
  return { ...common, depth: block === creature.id ? 0 : rowAt(slot), lane: columnAt(slot) };
}

const commands = { fillSlot, changePlace };
const ownButton = buttonsOf<typeof commands>("formations");

export const extension: Extension = {
  side: (draft, creature) =>
    draft.combat
      ? [
          {
            tags: [{ text: placeOf(draft, creature) }],
            buttons: [ownButton("changePlace", "Action.Move", { quiet: true })],
          },
        ]
      : [],
  partyPage: sections,
  itemTags: (item) => countChips(weaponReach.of(item), ["extend"]),
  commands,
  battle: (draft, creature) => ({ places: moves(draft, creature) }),

  footing,
};
