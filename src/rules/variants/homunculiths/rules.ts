import { isInHand } from "../../combat/hands";
import { classOf } from "../../creatures/classes";
import { modifierTerms } from "../../creatures/modifiers";
import { isBeast, isCreature, type Actor, type Creature, type Keeper } from "../../creatures/types";
import { die } from "../../dice/formula";
import { term } from "../../dice/terms";
import { action } from "../../engine/action";
import type { Play } from "../../engine/play";
import type { Table } from "../../engine/table";
import { holderOf } from "../../items/sockets";
import { isStone, type Focus, type Stone } from "../../items/types";
import { isCaster, isMage, SUMMONING_COST, type MagicEconomy } from "../../magic/economy";
import { keepingSpentMana } from "../../magic/mana";
import { extend, type RuleSet } from "../../rule-set";
import { mention, text } from "../../text";
import { takeTask } from "../../town/tasks";

declare module "../../items/types" {
  interface Crystal {
    /** What this one stone costs to cast. 0 is the spell's listed cost. */
    rolledCost?: number;
  }
  interface CharacterClass {
    magicDie?: number;
  }
}

declare module "../../creatures/types" {
  interface Living {
    magicPoints?: number;
  }
}

const CLASSLESS_DIE = 4;

export const magicDieOf = (creature: Creature): number => classOf(creature)?.magicDie ?? CLASSLESS_DIE;

/** How many stones someone can cast from paraphernalia. */
export const paraphernaliaSlots = (creature: Creature): number =>
  isMage(creature) ? creature.level : Number(isCaster(creature));

const inParaphernalia = (keeper: Keeper, economy: MagicEconomy): Stone[] =>
  keeper.items.filter(isStone).filter((stone) => holderOf(keeper, stone, economy)?.type === "focus");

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

  socketObstacle(keeper, holder, stone) {
    const creature = keeper as Actor;
    if (holder.type !== "focus" || !isCreature(creature)) return null;
    return inParaphernalia(keeper, this).filter(({ id }) => id !== stone.id).length < paraphernaliaSlots(creature)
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
async function rollMagicPoints(play: Play, creature: Creature, levelGained = false): Promise<void> {
  if (isBeast(creature) || !classOf(creature)) return;
  const { total } = await play.roll(creature, {
    kind: "plain",
    label: text("Field.magicPoints"),
    dice: [die(magicDieOf(creature), levelGained ? 1 : creature.level)],
    terms: levelGained ? [term(text("Field.magicPoints"), creature.magicPoints ?? 0)] : [],
  });
  play.cause({ kind: "optional", name: "setMagicPoints", detail: { who: creature.id, points: total } });
}

function setMagicPoints(table: Table, { who, points }: { who: string; points: number }): void {
  const creature = table.creature(who);
  const first = !creature.magicPoints;
  keepingSpentMana(table, creature, () => (creature.magicPoints = points));
  if (first) creature.mana.value = creature.mana.max;
  table.report(creature, text("Field.magicPoints"), { amount: points, tone: "mana" });
}

/** Works a slot into a piece of equipment, which takes the town turn. */
function workSlot(play: Play, { focus }: { focus: Focus }): void {
  const { creature, table } = play;
  const slots = creature.items.reduce((count, item) => count + (item.type === "focus" ? item.slots : 0), 0);
  const full = noSlot(creature);
  table.require(slots < paraphernaliaSlots(creature), full.key, full.data);
  play.headline(focus.name, focus.img);
  takeTask(play, creature);
  play.pay({ kind: "receive", who: creature.id, items: [focus] });
}

export const ruleSet: RuleSet = (base) =>
  extend(base, {
    magic,
    plusOf: () => 0,
    async onEvent(play, event) {
      if (event.moment !== "hitPointsRolled" && event.moment !== "levelGained") return;
      await rollMagicPoints(play, play.table.creature(event.who), event.moment === "levelGained");
    },
    actions: {
      workSlot: action("owner", workSlot),
      rollMagicPoints: action("owner", (play) => {
        play.headline(text("Field.magicPoints"));
        return rollMagicPoints(play, play.creature);
      }),
    },
    changes: { setMagicPoints },
  });
