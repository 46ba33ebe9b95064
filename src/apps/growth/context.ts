import { artPath, looksOf, type Art } from "../../actions/library/art";
import { currentRules } from "../../actions/records/rules-in-force";
import { t } from "../../foundry/i18n";
import { growthBetween, traitsBeyond } from "../../rules/creatures/prospects";
import type { Character } from "../../rules/creatures/types";
import type { Grantable, ItemState } from "../../rules/items/types";
import type { Rules } from "../../rules/rule-set";
import { spriteName } from "../forms/gallery";
import { button } from "../shared/kit/widgets";
import { actionChips } from "../shared/rows/action-chips";
import { itemRow } from "../shared/rows/actions";
import { blurbOf } from "../shared/rows/blurb";
import { spiritChips } from "../shared/rows/item-chips";
import { classLine, growthRows } from "../shared/rows/people";
import { heroAfter, type GrowthStep, type Picking } from "./step";

async function optionCard(rules: Rules, hero: Character, item: ItemState) {
  const chips = item.type === "technique" ? [...spiritChips(item), ...actionChips(rules, hero, item)] : [];
  return { value: item.origin, name: item.name, img: item.img, chips, blurb: await blurbOf(item) };
}

/** What a level asks: a pick that is settled isn't shown again. */
const isAsked = (step: GrowthStep, { held }: Picking): boolean => step.to === "picks" || !held;

export async function growthView(art: Art, step: GrowthStep, hero: Character, pickings: Picking[], look: string) {
  const rules = currentRules();
  const after = heroAfter(step, hero);
  const cardsOf = (items: ItemState[]) => Promise.all(items.map((item) => optionCard(rules, after, item)));
  const inPlay = (item: Grantable): boolean =>
    item.type === "feature" || !item.spirit || rules.spiritOf(hero) !== undefined;
  const picks = pickings
    .filter((picking) => isAsked(step, picking))
    .map(async ({ title, options, chosen, fixed }) => ({
      title,
      fixed,
      cards: (await cardsOf(options)).map((card) => ({ ...card, pressed: card.value === chosen?.origin })),
    }));
  const looks =
    step.to === "class"
      ? looksOf(art, step.grant.class.identifier).map((id) => ({ id, img: artPath("sprites", id) }))
      : [];
  const ownLook = hero.sprite || hero.img;
  return {
    name: hero.name,
    img: look || ownLook,
    from: step.to === "picks" ? "" : classLine(hero),
    to: classLine(after),
    changes: growthRows(growthBetween(rules, hero, after)),
    note: step.to === "level" ? t("Growth.Rolled", { die: hero.hitDie }) : "",
    gained: await cardsOf(traitsBeyond(after, hero).filter(inPlay)),
    lost: traitsBeyond(hero, after).filter(inPlay).map(itemRow),
    picks: await Promise.all(picks),
    asks: step.to !== "level" || picks.length > 0,
    isEmpty: step.to === "picks" && !pickings.length,
    looks: looks.length > 0 && [
      { value: "", img: ownLook, name: t("Growth.SameLook"), pressed: !look },
      ...looks.flatMap(({ id, img }) =>
        img === ownLook ? [] : { value: img, img, name: spriteName(art, id), pressed: img === look },
      ),
    ],
    confirm: button("confirm", { level: "Action.LevelUp", class: "Growth.Change", picks: "Action.OK" }[step.to]),
  };
}

export type GrowthContext = Awaited<ReturnType<typeof growthView>>;
