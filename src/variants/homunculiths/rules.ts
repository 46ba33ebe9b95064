import { isInHand } from "../../rules/combat/hands";
import { classOf } from "../../rules/creatures/classes";
import { modifierTerms } from "../../rules/creatures/modifiers";
import { isBeast, isCreature, type ActorState, type Carrier, type Creature } from "../../rules/creatures/types";
import { die } from "../../rules/dice/formula";
import { term } from "../../rules/dice/terms";
import { action } from "../../rules/engine/action";
import type { ActionContext } from "../../rules/engine/context";
import type { Draft } from "../../rules/engine/draft";
import { holderOf } from "../../rules/items/sockets";
import { isStone, type Focus, type Stone } from "../../rules/items/types";
import { isCaster, isMage, SUMMONING_COST, type MagicEconomy } from "../../rules/magic/economy";
import { keepingSpentMana } from "../../rules/magic/mana";
import { extend, type RuleSet } from "../../rules/rule-set";
import { mention, text } from "../../rules/text";
import { takeTask } from "../../rules/town/tasks";

declare module "../../rules/items/types" {
  interface Crystal {
    /** What this one stone costs to cast. 0 is the spell's listed cost. */
    rolledCost?: number;
  }
  interface CharacterClass {
    magicDie?: number;
  }
}

declare module "../../rules/creatures/types" {
  interface Living {
    magicPoints?: number;
  }
}

const CLASSLESS_DIE = 4;

export const magicDieOf = (creature: Creature): number => classOf(creature)?.magicDie ?? CLASSLESS_DIE;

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
  choosesCrystals: false,

  manaTerms: (creature) => [
    term(text("Field.magicPoints"), creature.magicPoints ?? 0),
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
    mana: stone.type === "nexus" ? SUMMONING_COST : (stone.rolledCost ?? 0) || stone.mana,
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
    terms: levelGained ? [term(text("Field.magicPoints"), creature.magicPoints ?? 0)] : [],
  });
  context.onConfirm({ kind: "optional", name: "setMagicPoints", detail: { who: creature.id, points: total } });
}

function setMagicPoints(draft: Draft, { who, points }: { who: string; points: number }): void {
  const creature = draft.creature(who);
  const first = !creature.magicPoints;
  keepingSpentMana(draft, creature, () => (creature.magicPoints = points));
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

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    magic,
    plusOf: () => 0,
    async onEvent(context, event) {
      if (event.moment !== "hitPointsRolled" && event.moment !== "levelGained") return;
      await rollMagicPoints(context, context.draft.creature(event.who), event.moment === "levelGained");
    },
    actions: {
      workSlot: action("owner", workSlot),
      rollMagicPoints: action("owner", (context) => {
        context.headline(text("Field.magicPoints"));
        return rollMagicPoints(context, context.creature);
      }),
    },
    changes: { setMagicPoints },
  });
