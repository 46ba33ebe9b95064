import { itemsOfType } from "../../../actions/library/catalogue";
import { generateNexus } from "../../../actions/library/nexus-generator";
import { ask, menu, pick, type MenuEntry } from "../../../apps/shared/kit/prompts";
import { throwDie } from "../../../dice/foundry-dice";
import { findItem } from "../../../foundry/compendiums";
import { copyOf, openSheet } from "../../../foundry/documents";
import { t, warn } from "../../../foundry/i18n";
import { SYSTEM_ID } from "../../../foundry/system";
import { oneOf } from "../../../rules/dice/dice";
import { stoneData } from "../fields";

const COST_DIE = 6;
const SOCKET_PRICE = 500;
const MAX_PLUS = 10;

type Stone = Item.Implementation;

async function makeCopy(item: Item.Implementation, changes: Record<string, unknown>): Promise<unknown> {
  return openSheet(
    await Item.implementation.create({
      name: item.name,
      type: item.type,
      ...foundry.utils.mergeObject(copyOf(item), changes),
    }),
  );
}

function spellLists(crystals: Stone[]): { label: string; spells: Stone[] }[] {
  const classic = crystals.filter(({ pack }) => pack === `${SYSTEM_ID}.crystals`);
  const short = crystals.filter(
    ({ pack, system }) =>
      pack?.startsWith(SYSTEM_ID) && (system.ruleSet === "homunculiths" || system.identifier === "cure"),
  );
  const sourceOf = (stone: Stone): string =>
    (stone.pack ? game.packs.get(stone.pack)?.title : game.folders.get(stone._source.folder ?? "")?.name) ?? "";
  const others = crystals.filter((stone) => !stone.pack?.startsWith(`${SYSTEM_ID}.`) && sourceOf(stone));
  return [
    { label: t("Homunculith.ClassicList"), spells: classic },
    { label: t("Homunculith.ShortList"), spells: short },
    ...[...new Set(others.map(sourceOf))].map((label) => ({
      label,
      spells: others.filter((stone) => sourceOf(stone) === label),
    })),
  ];
}

/** A random spell from a list, at a cost that is rolled once for this stone. */
async function findStone(): Promise<unknown> {
  const list = await pick(t("Homunculith.Find"), spellLists(await itemsOfType("crystal")));
  const spell = list && oneOf(list.spells, throwDie);
  return spell && makeCopy(spell, { system: stoneData.having({}, { rolledCost: throwDie(COST_DIE) }) });
}

async function socketedLauncher(identifier: string): Promise<unknown> {
  const plus = (await ask(t("Homunculith.Convert"), t("Action.Add"), { plus: { label: t("Field.plus"), value: 1 } }))
    ?.plus;
  const weapon = await findItem(identifier);
  if (plus === undefined || !weapon) return null;
  if (plus >= 1 && plus <= MAX_PLUS)
    return makeCopy(weapon, {
      name: `${weapon.name} +${plus}`,
      system: { plus, rarity: "rare", price: plus * SOCKET_PRICE },
    });
  warn(t("Input.OutOfRange", { field: t("Field.plus"), min: 1, max: MAX_PLUS, value: plus }));
  return null;
}

const convertTreasure = (): Promise<unknown> =>
  menu(t("Homunculith.Convert"), [
    { label: t("Homunculith.Scroll"), run: findStone },
    { label: t("Homunculith.Ring"), run: () => generateNexus().then(openSheet) },
    { label: t("Homunculith.Arrows"), run: () => socketedLauncher("hunting-bow") },
    { label: t("Homunculith.Bolts"), run: () => socketedLauncher("crossbow") },
  ]);

export const treasureTools = (): MenuEntry[] => [
  { label: t("Homunculith.Find"), run: findStone },
  { label: t("Homunculith.Convert"), run: convertTreasure },
];
