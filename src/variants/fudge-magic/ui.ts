import { available } from "../../actions/library/kits";
import { knowsNumbers } from "../../actions/world/secrets";
import type { Extension } from "../../apps/shared/kit/extensions";
import { actsOf } from "../../apps/shared/kit/act";
import { entry } from "../../apps/shared/kit/menu";
import { pick } from "../../apps/shared/kit/prompts";
import { gauge } from "../../apps/shared/kit/widgets";
import { chooseTargets } from "../../apps/play/targeting";
import { askParticulars } from "../../apps/play/use-item";
import { findItem } from "../../foundry/compendiums";
import { t } from "../../foundry/i18n";
import { alliesOf } from "../../rules/combat/sides";
import { isBeast, isPerson, type Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import type { Crystal } from "../../rules/items/types";
import { knowsSchool } from "../../rules/magic/economy";
import { copyCost } from "../../rules/town/copying";
import { SCHOOLS } from "../../rules/vocabulary";
import { componentsFor, suitsRitual } from "./casting";
import { isArcane, isDivine, skillIn, TALLY_LIMIT } from "./economy";
import type { actions } from "./rules";
import { knownBy, mayBeginBook, scribable, scrollCost } from "./writing";

const request = actsOf<typeof actions>();

async function pickSpell(
  key: string,
  spells: Crystal[],
  priceOf: (spell: Crystal) => number,
): Promise<Crystal | undefined> {
  const oneOfEach = [...new Map(spells.toReversed().map((spell) => [spell.name, spell])).values()].reverse();
  const choices = oneOfEach.map((spell) => ({
    spell,
    label: spell.name,
    img: spell.img,
    note: t("Chip.Price", { price: priceOf(spell) }),
  }));
  return (await pick(t(key), choices))?.spell;
}

async function ritual(draft: Draft, caster: Creature): Promise<unknown> {
  const spell = await pickSpell("Fudge.Ritual", knownBy(draft.rules, caster).filter(suitsRitual), componentsFor);
  const targets = spell && (await chooseTargets(caster, spell));
  const particulars = spell && targets && (await askParticulars(spell, targets));
  return spell && particulars && request("ritual", caster.id, { ...particulars, item: spell.id, targets });
}

async function writeScroll(draft: Draft, caster: Creature): Promise<unknown> {
  const spell = await pickSpell("Fudge.WriteScroll", knownBy(draft.rules, caster), scrollCost);
  return (
    spell && request("writeScroll", caster.id, { item: spell.id, name: t("Fudge.ScrollOf", { item: spell.name }) })
  );
}

async function scribe(draft: Draft, caster: Creature): Promise<unknown> {
  const spell = await pickSpell("Fudge.Scribe", scribable(draft, caster), copyCost);
  return spell && request("scribe", caster.id, { spell: spell.identifier });
}

async function beginBook(_draft: Draft, { id }: Creature): Promise<unknown> {
  const book = (await findItem("spellbook"))?.system.snapshot();
  return book?.type === "gear" && request("beginBook", id, { book });
}

async function learnPrayers(_draft: Draft, caster: Creature): Promise<unknown> {
  const spells = await available("crystal");
  return request("learnPrayers", caster.id, {
    spells: spells.filter(({ school, mana }) => school === "white" && mana <= skillIn(caster, school)),
  });
}

export const extension: Extension = {
  side(_draft, creature) {
    const schools = isBeast(creature) ? [] : SCHOOLS.filter((school) => knowsSchool(creature, school));
    const tags = schools.map((school) => ({ text: `${t(`Fudge.Skill.${school}`)} ${skillIn(creature, school)}` }));
    const tally = gauge("tally", { value: creature.tally ?? 0, max: TALLY_LIMIT }, t("Hint.tally"));
    return tags.length
      ? [{ title: t("Setting.fudgeMagic.name"), tags, gauges: isDivine(creature) ? [tally] : [] }]
      : [];
  },

  status(draft) {
    const [anyone] = draft.world.members;
    const priests = anyone
      ? alliesOf(draft, draft.creature(anyone))
          .filter(isPerson)
          .filter(isDivine)
          .filter(({ id }) => knowsNumbers(id))
      : [];
    return priests.map(({ name, tally = 0 }) => t("Fudge.TallyOf", { name, tally })).join(" · ");
  },

  moves(draft, caster) {
    if (draft.combat || isBeast(caster)) return [];
    const arcane = isArcane(caster);
    const divine = isDivine(caster);
    const inTown = draft.place === "town";
    const entries: [shown: boolean, key: string, run: (draft: Draft, caster: Creature) => unknown][] = [
      [mayBeginBook(caster), "Fudge.BeginBook", beginBook],
      [arcane && inTown && !mayBeginBook(caster), "Fudge.Scribe", scribe],
      [divine, "Fudge.LearnPrayers", learnPrayers],
      [divine && Boolean(caster.tally), "Fudge.Pray", () => request("pray", caster.id, {})],
      [arcane || divine, "Fudge.Ritual", ritual],
      [(arcane || divine) && inTown, "Fudge.WriteScroll", writeScroll],
    ];
    return entries.filter(([shown]) => shown).map(([, key, run]) => entry(key, { run: () => run(draft, caster) }));
  },
};
