import { isKnown } from "../../actions/secrets";
import { say } from "../../actions/wording";
import { tableAround } from "../../actions/world";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { PARTY_UUID } from "../../foundry/system";
import type { Creature } from "../../rules/creatures/types";
import type { Table } from "../../rules/engine/table";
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
} from "../../rules/variants/formations/layout";
import { distantFoes, paceOf, slotLabel } from "../../rules/variants/formations/rules";
import { asPrompt, type Entry } from "../battle/menu";
import type { Footing } from "../battle/stage";
import { actOptional } from "../kit/act";
import type { Click } from "../kit/dispatch";
import { menu, pick } from "../kit/prompts";
import { button, type RowView, type Section } from "../kit/widgets";
import { choiceOf } from "../play/targeting";
import type { Extension } from ".";

const onSide = (table: Table, side: Creature["side"]): Creature[] =>
  present(table).filter((other) => other.side === side && slotsOn(table).has(other.id) && isKnown(other));

const occupantOf = (table: Table, side: Creature["side"], slot: number): Creature | undefined =>
  onSide(table, side).find(({ id }) => slotsOn(table).get(id) === slot);

/** The formations that a side has, and one more if it is large enough to want it. */
function formationCount(table: Table, side: Creature["side"]): number {
  const slots = onSide(table, side).map(({ id }) => slotsOn(table).get(id) ?? 0);
  return Math.max(formationAt(Math.max(0, ...slots)) + 1, slots.length > COLUMNS ? 2 : 1);
}

function placeOf(table: Table, creature: Creature): string {
  const slot = slotsOn(table).get(creature.id);
  const place =
    slot === undefined || formationOf(table, creature) === creature.id ? t("Formation.Alone") : say(slotLabel(slot));
  return distanceOf(creature) ? `${place}, ${t(`Formation.Distance.${DISTANCES[distanceOf(creature)] ?? ""}`)}` : place;
}

function moves(table: Table, creature: Creature): Entry[] {
  const request = (name: string, order: object) => () =>
    actOptional(name, creature.id, order, undefined, table.combat?.id);
  const own = slotsOn(table).get(creature.id);
  const places = Array.from(
    { length: own === undefined ? 0 : formationCount(table, creature.side) * SLOTS },
    (_, slot) => slot,
  )
    .filter((slot) => slot !== own)
    .map((slot): Entry => ({
      label: say(slotLabel(slot)),
      note: occupantOf(table, creature.side, slot)?.name,
      uses: "move",
      run: request("arrange", { slot }),
    }));
  const marches = (alone: boolean): Entry[] =>
    DISTANCES.flatMap((distance, to): Entry[] => {
      const by = to - distanceOf(creature);
      const hint = paceOf(creature, false) < Math.abs(by) ? t("Formation.RunHint") : "";
      const label = t(`Formation.Distance.${distance}`);
      return by && table.combat
        ? [{ label, hint, uses: "move", wary: true, run: request("march", { by, alone }) }]
        : [];
    });
  const pursuits = (table.combat?.round ? distantFoes(table, creature).filter(isKnown) : []).map(
    ({ id, name }): Entry => ({
      label: t("Formation.CloseOn", { name }),
      uses: "move",
      run: request("pursue", { to: id }),
    }),
  );
  const group = (key: string, list: Entry[]): Entry[] => (list.length ? [{ label: t(key), list }] : []);
  return [
    ...pursuits,
    ...group("Formation.ChangePlace", places),
    ...marches(false),
    ...group("Formation.GoAlone", marches(true)),
  ];
}

function sections(table: Table): Section[] {
  const rowOf = (slot: number): RowView => {
    const occupant = occupantOf(table, "party", slot);
    const place = {
      action: "fillSlot",
      icon: "arrows-up-down-left-right",
      anyone: true,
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
  return Array.from({ length: formationCount(table, "party") * ROWS.length }, (_, index) => {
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
  const own = onSide(tableAround({ actor: PARTY_UUID }), "party").filter(({ id }) => actorAt(id)?.isOwner);
  const chosen = await pick(
    say(slotLabel(Number(key))),
    own.map((member) => choiceOf(member)),
  );
  return chosen && actOptional("arrange", chosen.id, { slot: Number(key) });
}

function changePlace({ uuid }: Actor.Implementation): Promise<unknown> {
  const table = tableAround({ actor: uuid });
  return menu(t("Action.Move"), asPrompt(moves(table, table.creature(uuid))));
}

/** Each formation is a block of its own, and the further ones stand further back. */
function footing(table: Table, creature: Creature): Footing {
  const slot = slotsOn(table).get(creature.id);
  const [block, distance] = [formationOf(table, creature), distanceOf(creature)];
  const common = {
    block,
    note: placeOf(table, creature),
    place: distance * SLOTS * SLOTS + (slot === undefined ? -1 : formationAt(slot)),
    caption: t(`Formation.Distance.${DISTANCES[distance] ?? ""}`),
  };
  if (slot === undefined) return { ...common, depth: 0, lane: 1 };
  return { ...common, depth: block === creature.id ? 0 : rowAt(slot), lane: columnAt(slot) };
}

export const extension: Extension = {
  side: (table, creature) =>
    table.combat
      ? [
          {
            tags: [{ text: placeOf(table, creature) }],
            buttons: [button("changePlace", "Action.Move", { quiet: true })],
          },
        ]
      : [],
  partyPage: { tab: "formation", sections },
  commands: { fillSlot, changePlace },
  battle: (table, creature) => ({ places: moves(table, creature) }),

  footing,
};
