import { isInHand } from "../../rules/combat/hands";
import { classOf } from "../../rules/creatures/class-of";
import { modifierTerms } from "../../rules/creatures/modifiers";
import { isBeast, isCreature, type ActorState, type Carrier, type Creature } from "../../rules/creatures/types";
import { die } from "../../rules/dice/formula";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { changesOf } from "../../rules/engine/optional";
import { holderOf } from "../../rules/items/sockets";
import { isStone, type Crystal, type Focus, type Stone } from "../../rules/items/types";
import { isCaster, isMage, SUMMONING_COST, type MagicEconomy } from "../../rules/magic/economy";
import { keepingSpentMana } from "../../rules/magic/mana";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { takeTask } from "../../rules/town/tasks";
import { classMagic, pool, stoneData } from "./fields";

const CLASSLESS_DIE = 4;

export const magicDieOf = (creature: Creature): number => {
  const own = classOf(creature);
  return own ? classMagic.of(own).magicDie : CLASSLESS_DIE;
};

const listedCost = (crystal: Crystal): number => stoneData.of(crystal).rolledCost || crystal.mana;

/** How many stones someone can cast from paraphernalia. */
export const paraphernaliaSlots = (creature: Creature): number =>
  isMage(creature) ? creature.level : Number(isCaster(creature));

const inParaphernalia = (carrier: Carrier, economy: MagicEconomy): Stone[] =>
  carrier.items.filter(isStone).filter((stone) => holderOf(carrier, stone, economy)?.type === "focus");

const noSlot = (creature: Creature) =>
  text("Refuse.NoParaphernalia", { name: mention(creature), slots: paraphernaliaSlots(creature) });

const magic: Partial<MagicEconomy> & ThisType<MagicEconomy> = {
  poolName: text("Homunculith.Points"),
  costLabel: (_stone, points) => text("Homunculith.Cost", { points }),
  sleepRestores: false,
  allowsCopying: false,
  randomStone: (crystal) => stoneData.having(crystal, { rolledCost: 1 }),
  listedCost,

  manaTerms: (creature) => [
    term(text("Field.magicPoints"), pool.of(creature).magicPoints),
    ...modifierTerms(creature, "mana"),
  ],

  slots: (item) => (item.type === "weapon" ? item.plus : item.type === "focus" ? item.slots : 0),

  socketObstacle(carrier, holder, stone) {
    const creature = carrier as ActorState;
    if (holder.type !== "focus" || !isCreature(creature)) return null;
    return inParaphernalia(carrier, this).filter(({ id }) => id !== stone.id).length < paraphernaliaSlots(creature)
      ? null
      : noSlot(creature);
  },

  obstacle(caster, stone) {
    const holder = holderOf(caster, stone, this);
    if (!holder) return text("Refuse.LooseStone", { item: stone.name });
    if (holder.type === "weapon")
      return isInHand(caster, holder) ? null : text("Refuse.NotHeld", { holder: holder.name, item: stone.name });
    return inParaphernalia(caster, this).findIndex(({ id }) => id === stone.id) < paraphernaliaSlots(caster)
      ? null
      : noSlot(caster);
  },

  cost: (_caster, stone) => ({
    mana: stone.type === "nexus" ? SUMMONING_COST : listedCost(stone),
    burns: false,
  }),

  damageDice: (caster, dice) => (isBeast(caster) ? dice : dice.map(({ count }) => die(magicDieOf(caster), count))),
};

/** A new level adds one die to what was rolled before. */
async function rollMagicPoints(context: ActionContext, creature: Creature, levelGained = false): Promise<void> {
  if (isBeast(creature) || !classOf(creature)) return;
  const { total } = await context.roll(creature, {
    kind: "plain",
    label: text("Field.magicPoints"),
    dice: [die(magicDieOf(creature), levelGained ? 1 : creature.level)],
    terms: levelGained ? [term(text("Field.magicPoints"), pool.of(creature).magicPoints)] : [],
  });
  context.onConfirm(change("setMagicPoints", { who: creature.id, points: total }));
}

function setMagicPoints(draft: Draft, { who, points }: { who: string; points: number }): void {
  const creature = draft.creature(who);
  const first = !pool.of(creature).magicPoints;
  keepingSpentMana(draft, creature, () => {
    pool.set(creature, { magicPoints: points });
  });
  if (first) creature.mana.value = creature.mana.max;
  draft.report(creature, text("Field.magicPoints"), { amount: points, tone: "mana" });
}

/** Works a slot into a piece of equipment, which takes the town turn. */
function workSlot(context: ActionContext, { focus }: { focus: Focus }): void {
  const { creature, draft } = context;
  const slots = creature.items.reduce((count, item) => count + (item.type === "focus" ? item.slots : 0), 0);
  const full = noSlot(creature);
  draft.require(slots < paraphernaliaSlots(creature), full.key, full.data);
  context.headline(focus.name, focus.img);
  takeTask(context, creature);
  context.now({ kind: "receive", who: creature.id, items: [focus] });
}

export const actions = {
  workSlot: action("owner", workSlot),
  rollMagicPoints: action("owner", (context) => {
    context.headline(text("Field.magicPoints"));
    return rollMagicPoints(context, context.creature);
  }),
};

const changes = { setMagicPoints };
const change = changesOf<typeof changes>();

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    magic,
    plusOf: () => 0,
    async onEvent(context, event) {
      if (event.moment !== "hitPointsRolled" && event.moment !== "levelGained") return;
      await rollMagicPoints(context, context.draft.creature(event.who), event.moment === "levelGained");
    },
    actions,
    changes,
  });
