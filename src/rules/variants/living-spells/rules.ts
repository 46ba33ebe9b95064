import { passes } from "../../checks/checks";
import { react } from "../../combat/spending";
import { isBeast, isCreature, type Creature } from "../../creatures/types";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import { itemsOf } from "../../items/inventory";
import type { Crystal } from "../../items/types";
import { useItem } from "../../items/use";
import { canCast, costOf } from "../../magic/payment";
import { isOffensive } from "../../magic/spell-numbers";
import { refuse } from "../../refusal";
import { extend, type RuleSet } from "../../rule-set";
import { text } from "../../text";
import type { TEMPERS } from "../../vocabulary";

declare module "../../items/types" {
  interface Crystal {
    temper?: (typeof TEMPERS)[number] | "";
  }
}

const [LOOSE, SET] = [20, 10];

function masters(play: Play, caster: Creature, crystal: Crystal): Promise<boolean> {
  const target = (costOf(play.rules, caster, crystal).burns ? LOOSE : SET) + crystal.mana;
  // An interrupt has used the reaction already.
  if (!crystal.spell.interrupt) react(play, caster, "interrupt");
  play.remark(text("Card.Against", { target }));
  return passes(play, caster, "int", "check", [], target);
}

/** A helpful spell that gets loose falls on its caster. Any other waits on its card for a target. */
async function holdBack(play: Play, caster: Creature, crystal: Crystal): Promise<void> {
  const { spell, temper, id } = crystal;
  const wouldWork = !spell.revive && !spell.curesOne;
  if (temper !== "eager" || isBeast(caster) || !wouldWork || !canCast(play.rules, caster, crystal)) return;
  if (await masters(play, caster, crystal)) return;
  play.note(caster, text("Living.Escapes", { item: crystal.name }), { tone: "mana" });
  await useItem(play, { item: id, targets: isOffensive(spell) || spell.target === "allies" ? [] : [caster.id] });
}

async function examine(play: Play, { item }: { item: string }): Promise<void> {
  const { creature } = play;
  const crystal = itemsOf(creature, "crystal").find(({ id }) => id === item) ?? refuse("Refuse.NoLoose");
  play.headline(crystal.name, crystal.img);
  play.note(creature, text(crystal.temper ? `Temper.${crystal.temper}` : "Living.Calm"));
  if (costOf(play.rules, creature, crystal).burns) await holdBack(play, creature, crystal);
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    async mayCast(play, caster, crystal) {
      if (crystal.temper !== "reluctant" || isBeast(caster) || (await masters(play, caster, crystal)))
        return base.mayCast(play, caster, crystal);
      play.note(caster, text("Living.Balks", { item: crystal.name }));
      return false;
    },
    async onEvent(play, event) {
      if (event.moment !== "stoneSet" || !isCreature(play.actor)) return;
      const crystal = itemsOf(play.actor, "crystal").find(({ id }) => id === event.item);
      if (crystal) await holdBack(play, play.actor, crystal);
    },
    actions: { examine: action("owner", examine) },
  });
