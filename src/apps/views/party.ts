import { available } from "../../actions/world/kits";
import { isKnown, isPublic } from "../../actions/world/secrets";
import { seenAs } from "../../actions/world/wording";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { Party } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { timeAt } from "../../rules/party/clock";
import { stockOf } from "../../rules/party/supplies";
import { peopleOn, retainersOf } from "../../rules/retainers/employment";
import { PLACES, type Supply } from "../../rules/vocabulary";
import { shopper } from "../play/town-commands";
import { button, type Button, type Group, type RowView, type Section } from "../shared/kit/widgets";
import { goldTile } from "./headers";
import { inventorySections } from "./inventory";
import { chips } from "./item-chips";
import { personRow } from "./people";
import { shopperButton, tableRow } from "./town";

const quiet = (action: string, key: string, more: Partial<Button> = {}): Button =>
  button(action, key, { quiet: true, anyone: true, ...more });

function header(draft: Draft, party: Party) {
  const { day, hour, minute } = timeAt(party.clock);
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  const place = party.place === "town" && party.town ? seenAs(party.town).name : t(`Place.${party.place}`);
  const supply = (kind: Supply) => ({
    label: t(`Party.Supply.${kind}`),
    value: [party, ...peopleOn(draft).filter(isKnown)].reduce((count, carrier) => count + stockOf(carrier, kind), 0),
  });
  return {
    subtitle: [place, t("Party.Clock", { day, time })].join(" · "),
    chips: chips(
      party.session && t("Party.Session", { session: party.session }),
      party.torch && t("Party.TorchLeft", { turns: party.torch }),
      party.xp && t("Party.XPWaiting", { xp: party.xp }),
    ),
    tiles: [supply("torch"), supply("ration"), { ...goldTile(party), label: t("Party.Purse") }],
  };
}

function side(party: Party): Group[] {
  const shop =
    actorAt(party.town)?.visible && party.place === "town"
      ? [button("openActor", "Party.Shop", { value: party.town, anyone: true })]
      : [];
  const purse = {
    title: t("Party.Purse"),
    buttons: [
      quiet("split", "Action.Split"),
      quiet("moveGold", "Action.Deposit", { value: "in" }),
      quiet("moveGold", "Action.Withdraw", { value: "out" }),
    ],
  };
  if (!game.user.isGM)
    return [{ buttons: [...shop, ...shopperButton(), quiet("groupSkill", "Action.GroupSkill")] }, purse];
  const places = PLACES.map((place) =>
    button("setPlace", `Place.${place}`, { value: place, pressed: place === party.place ? "true" : "false" }),
  );
  return [
    { buttons: [...places, ...shop, button("battle", "Battle.Fight")] },
    {
      title: t("Party.Time"),
      buttons: [
        button("dungeonTurn", "Time.dungeonTurn"),
        quiet("camp", "Action.Rest"),
        quiet("travelTurn", "Time.travelTurn"),
        quiet("townTurn", "Time.townTurn"),
      ],
    },
    {
      title: t("Party.Rolls"),
      buttons: [
        quiet("groupSkill", "Action.GroupSkill"),
        quiet("groupSkill", "Action.BlindSkill", { value: "blind" }),
        quiet("reaction", "Field.attitude"),
        quiet("encounter", "Party.Encounter"),
        quiet("treasure", "Party.Treasure"),
      ],
    },
    {
      title: t("Field.session"),
      buttons: [
        quiet("startSession", "Action.StartSession"),
        quiet("endSession", "Action.EndSession"),
        quiet("awardXP", "Action.AwardXP"),
      ],
    },
    purse,
  ];
}

function members(draft: Draft): Section[] {
  const people = peopleOn(draft);
  const characters = people.filter(({ type }) => type === "character");
  const inOrder = new Set([
    ...characters.flatMap((character) => [character, ...retainersOf(draft, character)]),
    ...people,
  ]);
  const bench = (name: string): Button[] =>
    game.user.isGM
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
  const rows = [...inOrder]
    .filter(isKnown)
    .map((person) => personRow(person, person.type === "character" ? bench(person.name) : []));
  return [
    {
      rows,
      note: rows.length ? "" : t("Party.Empty"),
      buttons: game.user.isGM && rows.length ? [quiet("placeParty", "Party.Place")] : [],
    },
    ...(game.user.isGM ? unseen() : []),
  ];
}

/** Characters that no player may see are not in the party. */
function unseen(): Section[] {
  const rows = game.actors
    .filter((actor) => actor.isOfType("character") && !actor.system.benched && !isPublic(actor))
    .map(({ uuid, name, img }) => ({
      subject: uuid,
      name,
      img: img ?? "",
      buttons: [quiet("showToPlayers", "Party.Admit", { name: `${t("Party.Admit")}: ${name}` })],
    }));
  return rows.length ? [{ title: t("Party.Unseen"), rows, note: t("Party.UnseenHint") }] : [];
}

function stash(draft: Draft, party: Party): Section[] {
  const take = (row: RowView): Button[] =>
    shopper() ? [button("take", "Action.Take", { anyone: true, name: `${t("Action.Take")}: ${row.name}` })] : [];
  return inventorySections(draft.rules, party).map((section) => ({
    ...section,
    buttons: game.user.isGM ? section.buttons : [],
    rows: section.rows.map((row) => ({
      ...row,
      buttons: [...take(row), ...(game.user.isGM ? (row.buttons ?? []) : [])],
    })),
  }));
}

async function campaign(party: Party): Promise<Section[]> {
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
  return [
    {
      rows: [town, await tableRow("Field.encounters", "system.encounters", party.encounters)],
      buttons: [button("tools", "Tool.Title")],
    },
    ...(benched.length
      ? [
          {
            title: t("Field.benched"),
            rows: benched.map(({ uuid, name, img }) => ({
              subject: uuid,
              name,
              img: img ?? "",
              buttons: [quiet("toggleBench", "Party.Rejoin")],
            })),
          },
        ]
      : []),
    { title: t("Party.LockedClasses"), rows: unlocks },
  ];
}

export async function partyView(draft: Draft, party: Party) {
  return {
    header: header(draft, party),
    side: { groups: side(party) },
    pages: {
      members: members(draft),
      stash: stash(draft, party),
      campaign: game.user.isGM ? await campaign(party) : [],
    },
  };
}
