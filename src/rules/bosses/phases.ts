import { removeEffects } from "../creatures/lasting-effects";
import type { Monster } from "../creatures/types";
import { tokenIdIn } from "../engine/board";
import type { ActionContext } from "../engine/context";
import type { Draft } from "../engine/draft";
import { addCopy } from "../items/inventory";
import { itemsOf } from "../items/summary";
import { isStone, type Goods, type ItemState } from "../items/types";
import { meet } from "../party/book";
import { goodsOn, xpOf } from "../party/claims";
import { copyData } from "../schema/fields";
import { text } from "../text";
import { isPhaseDue, nextPhase } from "./thresholds";
import { endWindUp } from "./wind-up";

/** What a new form brings. Its place in the fight, its gold and the goods that it carries stay its own. */
const TRAITS = [
  "name",
  "img",
  "sprite",
  "identifier",
  "level",
  "hitDice",
  "hitDiceModifier",
  "fixedHitPoints",
  "ac",
  "magicDefense",
  "morale",
  "size",
  "tags",
  "defenses",
  "loot",
  "phases",
] as const;

/** What a linked token's actor is given back when its fight is over, since that actor is the GM's design. */
type FirstForm = Pick<Monster, (typeof TRAITS)[number] | "pattern" | "boss"> & { maxHP: number; itemIds: string[] };

function firstFormOf(monster: Monster): FirstForm {
  const traits = Object.fromEntries(
    [...TRAITS, "pattern" as const, "boss" as const].map((trait) => [trait, monster[trait]]),
  );
  return copyData({ ...traits, maxHP: monster.hp.max, itemIds: monster.items.map(({ id }) => id) } as FirstForm);
}

/** Its former attacks go. Those of a linked token's actor are only put away, out of the rules' sight. */
function disarmForm(monster: Monster): void {
  const kept = goodsOn(monster);
  const [first] = monster.firstForm as FirstForm[];
  const isPutAway = (item: ItemState): boolean =>
    !kept.includes(item as Goods) && first?.itemIds.includes(item.id) === true;
  monster.putAway = [...monster.putAway, ...monster.items.filter(isPutAway).map(({ id }) => id)];
  monster.items = monster.items.filter((item) => kept.includes(item as Goods) || isPutAway(item));
  // A weapon that is worth looting is still carried, but the new form doesn't fight with it.
  monster.stowed = itemsOf(monster, "weapon").map(({ id }) => id);
}

/** A boss that the party has left wounded stays in the phase and form that it had reached. */
export function restartUnlessWounded(monster: Monster): void {
  const isWounded = monster.hp.value > 0 && monster.hp.value < monster.hp.max;
  if (isWounded) return;
  monster.fight.phase = 0;
  resumeFirstForm(monster);
}

function resumeFirstForm(monster: Monster): void {
  const [first] = monster.firstForm as FirstForm[];
  if (!first) return;
  const { maxHP, itemIds, ...traits } = first;
  const hp = { value: monster.hp.value && maxHP, max: maxHP };
  Object.assign(monster, traits, { hp, form: "", formerXP: 0, firstForm: [], putAway: [], stowed: [] });
  monster.items = monster.items.filter(({ id }) => itemIds.includes(id));
}

function transform(draft: Draft, monster: Monster, form: Monster): void {
  const formerXP = xpOf(monster);
  const isLinked = !draft.silent && !tokenIdIn(monster.id);
  if (isLinked && !monster.firstForm.length) monster.firstForm = [firstFormOf(monster)];
  for (const trait of TRAITS) Object.assign(monster, { [trait]: copyData(form[trait]) });
  Object.assign(monster, { boss: true, form: form.id, formerXP, hp: { value: form.hp.max, max: form.hp.max } });
  // The two forms may be copies of one another, and so have the same ids.
  const ids = new Map(form.items.map(({ id }) => [id, draft.newId()]));
  disarmForm(monster);
  for (const item of form.items)
    addCopy(draft, monster, isStone(item) ? { ...item, holder: ids.get(item.holder) ?? "" } : item, ids.get(item.id));
  monster.pattern = form.pattern.map((step) => ({ ...step, item: ids.get(step.item) ?? step.item }));
  monster.fight.phase = 0;
  removeEffects(draft, monster, () => true);
  meet(draft, monster);
}

/** `reached` is how many phases had begun, so that none begins twice. */
export function beginPhase(
  draft: Draft,
  { who, reached, form }: { who: string; reached: number; form?: Monster },
): void {
  const monster = draft.creature(who);
  const phase = monster.type === "monster" && monster.fight.phase === reached && nextPhase(monster);
  if (!phase) return;
  endWindUp(draft, monster);
  Object.assign(monster.fight, { phase: reached + 1, step: 0 });
  if (phase.line) draft.record(monster, { event: "said", line: phase.line });
  if (form) {
    transform(draft, monster, form);
    draft.record(monster, { event: "transformed" });
  } else {
    const before = monster.hp.value;
    monster.hp.value = Math.max(before, Math.floor((monster.hp.max * phase.restores) / 100));
    // It is not beaten by the blow that began its last phase.
    if (!isPhaseDue(monster)) monster.hp.value = Math.max(1, monster.hp.value);
    draft.record(monster, { event: "rallied", isHealed: monster.hp.value > before });
  }
  draft.clamp(monster, "hp.value");
}

/** Begins every phase that its hit points have reached. It is undone only with the blow that brought it about. */
export async function changePhase(context: ActionContext, { who }: { who: string }): Promise<void> {
  const monster = context.draft.creature(who);
  if (monster.type !== "monster") return;
  context.final = true;
  context.headline(text("Card.NewPhase"), "command:phase");
  for (let left = monster.phases.length; left > 0 && isPhaseDue(monster); left--) {
    const { becomes = "", formName } = nextPhase(monster) ?? {};
    const form = becomes ? await context.draft.world.content.form(becomes) : undefined;
    if (becomes && !form)
      context.note(monster, formName ? text("Row.FormGone", { name: formName }) : text("Row.NextFormGone"), {
        secret: true,
      });
    context.now({ kind: "beginPhase", who, reached: monster.fight.phase, form });
  }
}
