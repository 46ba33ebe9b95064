// What lies ahead of a hero, for the foot of their Features tab.
import { available } from "../../actions/library/kits";
import { t } from "../../foundry/i18n";
import { iconPath, SYSTEM_ID } from "../../foundry/system";
import { xpFor } from "../../rules/creatures/advancement";
import { classOf } from "../../rules/creatures/class-of";
import { isUnlocked, UPGRADE_LEVEL } from "../../rules/creatures/classes";
import { atNextLevel, growthBetween } from "../../rules/creatures/prospects";
import type { Character } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { CharacterClass } from "../../rules/items/types";
import { partyOn } from "../../rules/party/place";
import { button, chips, type Button, type RowView } from "../shared/kit/widgets";
import { growthRows } from "../shared/rows/people";

/** The classes that they could still come to: their own upgrade, and any that the party has yet to earn. */
const isAhead = (own: CharacterClass, { upgradeOf, locked, identifier }: CharacterClass): boolean =>
  locked && identifier !== own.identifier && (!upgradeOf || upgradeOf === own.identifier);

/** An upgrade that was taken when it gave other features. */
const isOutdated = (own: CharacterClass, current: CharacterClass): boolean =>
  own.upgradeOf !== "" &&
  current.identifier === own.identifier &&
  current.origin.startsWith(`Compendium.${SYSTEM_ID}.`) &&
  current.features.some((uuid) => !own.features.includes(uuid));

function classRow(draft: Draft, hero: Character, own: CharacterClass, option: CharacterClass): RowView[] {
  const { origin: subject, name, img } = option;
  const offer = (key: string): Button[] => [button("changeClass", key, { name: `${t(key)}: ${name}` })];
  if (isOutdated(own, option))
    return [{ subject, name, img, chips: chips(t("Growth.Outdated")), buttons: offer("Growth.Exchange") }];
  if (!isAhead(own, option)) return [];
  if (!isUnlocked(draft, option))
    return option.rumour ? [{ name: option.rumour, img: iconPath("unseen"), plain: true }] : [];
  if (!option.upgradeOf) return [];
  const isTooSoon = hero.level < UPGRADE_LEVEL;
  return [
    {
      subject,
      name,
      img,
      ...(isTooSoon
        ? { chips: chips(t("Growth.AtLevel", { level: UPGRADE_LEVEL })) }
        : { buttons: offer("Growth.Change") }),
    },
  ];
}

/** A sheet is drawn far more often than the classes change. */
let known: { unlocked: string; classes: Promise<CharacterClass[]> } | undefined;

for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, ({ type, parent }: Item.Implementation) => {
    if (type === "class" && !parent) known = undefined;
  });

function everyClass(draft: Draft): Promise<CharacterClass[]> {
  const unlocked = partyOn(draft).unlocked.join();
  if (known?.unlocked !== unlocked) known = { unlocked, classes: available("class") };
  return known.classes;
}

export async function prospectsOf(draft: Draft, hero: Character) {
  const own = classOf(hero);
  if (!own || hero.type !== "character" || !draft.find(draft.world.partyId)) return undefined;
  const needed = xpFor(draft.rules, hero.level + 1);
  const classes = await everyClass(draft);
  return {
    title: needed === undefined ? t("Growth.Top") : t("Growth.Next", { level: hero.level + 1, xp: needed }),
    changes: needed === undefined ? [] : growthRows(growthBetween(draft.rules, hero, atNextLevel(hero))),
    classes: classes.flatMap((option) => classRow(draft, hero, own, option)),
  };
}
