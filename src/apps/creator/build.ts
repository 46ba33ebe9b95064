import { adoptNewborn } from "../../actions/campaign/beginning";
import { anyLook, looksOf, type Art } from "../../actions/library/art";
import { openClasses } from "../../actions/library/content";
import { available, grantOf, wandWith } from "../../actions/library/kits";
import { forParty } from "../../actions/pipeline/party-actions";
import { currentRules } from "../../actions/records/rules-in-force";
import { throwDie } from "../../dice/foundry-dice";
import { findItem } from "../../foundry/compendiums";
import { t, warn } from "../../foundry/i18n";
import type { CharacterOrder } from "../../public";
import { crystalAllowance, type Abilities, type Blueprint, type Options } from "../../rules/creation/blueprint";
import type { ClassGrant } from "../../rules/creatures/classes";
import { NO_ABILITIES } from "../../rules/creatures/monsters";
import { oneOf } from "../../rules/dice/dice";
import { isInnate, type ItemState } from "../../rules/items/types";
import { ABILITIES } from "../../rules/vocabulary";

export async function creationOptions(): Promise<Options> {
  const [classes, features, weapons, crystals, gear, consumables] = await Promise.all([
    openClasses(),
    available("feature"),
    available("weapon"),
    available("crystal"),
    available("gear"),
    available("consumable"),
  ]);
  return {
    classes,
    features: features.filter(({ extra }) => extra),
    weapons: weapons.filter((weapon) => weapon.rarity === "common" && !isInnate(weapon)),
    crystals: crystals.filter(({ mana }) => mana === 1),
    kit: [...gear, ...consumables].filter(({ rarity }) => rarity === "common"),
  };
}

/** The ids of a class's looks. One of the GM's own may wear anyone's. */
export function looksFor(art: Art, grant: ClassGrant | undefined): string[] {
  const own = looksOf(art, grant?.class.identifier ?? "");
  return own.length ? own : Object.keys(art.people);
}

export const choosesCrystals = (): boolean => !currentRules().magic.randomStone;

/** The wand and crystals that go with a blueprint. Where they aren't chosen, there is one at random. */
export async function magicKit(blueprint: Blueprint): Promise<ItemState[]> {
  if (!crystalAllowance(blueprint) && !blueprint.crystals.length) return [];
  const { randomStone } = currentRules().magic;
  if (blueprint.crystals.length || !randomStone) return wandWith(blueprint.crystals);
  const stone = oneOf(await available("crystal"), throwDie);
  return wandWith(stone ? [randomStone(stone)] : []);
}

/** Makes the character through the writer, so that a player needs no permission to create actors. */
export async function buildCharacter(
  blueprint: Blueprint,
  level: number,
  rollsGold: boolean,
): Promise<Actor.Implementation | null> {
  const { name, img, grant, abilities, feature, weapon, kit } = blueprint;
  if (!grant) return null;
  const fists = (await findItem("unarmed"))?.system.snapshot();
  const items = [feature, weapon, ...(await magicKit(blueprint)), ...kit, fists].filter((item) => item !== undefined);
  const card = await forParty({
    action: "create",
    name,
    img,
    grant,
    level,
    abilities,
    items,
    rollsGold,
    player: game.user.id,
  });
  return (card && (await adoptNewborn(card))) ?? null;
}

/** Adds the class's features, unarmed and a mage's wand, and otherwise only what is named. */
export async function createCharacter(order: CharacterOrder): Promise<Actor.Implementation | null> {
  const missing: string[] = [];
  async function find<T extends Item.SubType & ItemState["type"]>(type: T, identifier: string | undefined) {
    const item = identifier === undefined ? undefined : await findItem(identifier);
    if (identifier !== undefined && item?.type !== type) missing.push(identifier);
    return item?.system.snapshot() as Extract<ItemState, { type: T }> | undefined;
  }
  const chosen = await find("class", order.class || "?");
  const feature = await find("feature", order.feature);
  const weapon = await find("weapon", order.weapon);
  const crystals = (await Promise.all((order.crystals ?? []).map((identifier) => find("crystal", identifier)))).filter(
    (crystal) => crystal !== undefined,
  );
  const classItem = chosen && (await findItem(chosen.origin));
  if (missing.length || !classItem) {
    warn(t("Refuse.NotFound", { names: missing.join(", ") }));
    return null;
  }
  const abilities = Object.fromEntries(
    ABILITIES.map((key) => [key, order.abilities?.[key] ?? NO_ABILITIES[key]]),
  ) as Abilities;
  return buildCharacter(
    {
      name: order.name,
      img: (await anyLook(chosen.identifier)) || chosen.img,
      grant: await grantOf(classItem),
      abilities,
      feature,
      weapon,
      crystals,
      kit: [],
    },
    order.level ?? 1,
    false,
  );
}
