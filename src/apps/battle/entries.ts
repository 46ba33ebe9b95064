import { say } from "../../actions/cards/wording";
import { t } from "../../foundry/i18n";
import { idleMoveOf, nextStep } from "../../rules/bosses/pattern";
import { byMight } from "../../rules/combat/estimates";
import { needsReadying } from "../../rules/combat/hands";
import { routineOf, routinesOf } from "../../rules/combat/routines";
import { creaturesOn } from "../../rules/combat/sides";
import { strikesOf } from "../../rules/combat/weapon-numbers";
import { is } from "../../rules/combat/weapon-traits";
import { isBeast, type Creature, type Monster } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/summary";
import type { UseOptions } from "../../rules/items/use";
import { burstableBy } from "../../rules/magic/burst";
import { entityOut } from "../../rules/summons/coming-and-going";
import { nameOfAction, powerFor } from "../../rules/summons/direct";
import { diceLeft } from "../../rules/summons/entity";
import { ENTITY_ACTIONS } from "../../rules/vocabulary";
import { commonMoves, defending, STEAL } from "../creature/common-moves";
import { GUARD, movements, specialMoves, standingOrders } from "../creature/moves";
import { itemEntry, spellEntries, techniqueEntries } from "../play/item-entries";
import { act } from "../shared/kit/act";
import { fromExtensions } from "../shared/kit/extensions";
import { entry, submenu, type Entry } from "../shared/kit/menu";
import { spentBy } from "../shared/kit/spent";
import { techniquesTitle } from "../shared/rows/actions";
import { storyCommands } from "./story-commands";

function attacks(draft: Draft, creature: Creature): Entry[] {
  const actor = creature.id;
  if (isBeast(creature)) {
    return routinesOf(creature).flatMap((option) => {
      const weapons = routineOf(creature, option);
      return weapons.slice(0, 1).map((first) => ({
        ...itemEntry(draft, creature, first),
        id: `routine${option}`,
        label: weapons.map(({ name }) => name).join(" + "),
        run: (targets: string[]) => act({ action: "routine", actor, targets, option }),
      }));
    });
  }
  const weapons = byMight(draft.rules, creature, itemsOf(creature, "weapon"));
  const readyFirst = weapons.sort((a, b) => Number(needsReadying(creature, a)) - Number(needsReadying(creature, b)));
  return readyFirst.flatMap((weapon): Entry[] => {
    if (needsReadying(creature, weapon)) {
      return [
        {
          id: weapon.id,
          label: weapon.name,
          img: weapon.img,
          note: t("Action.Ready"),
          hint: t("Sheet.ReadyHint"),
          uses: "action",
          wary: true,
          dim: weapon.broken,
          run: () => act({ action: "ready", actor, item: weapon.id }),
        },
      ];
    }
    const variation = (key: string, options: Partial<UseOptions>): Entry => ({
      ...itemEntry(draft, creature, weapon, options),
      note: t(key),
    });
    return [
      itemEntry(draft, creature, weapon),
      ...(is(weapon, "throwable") ? [variation("Action.Throw", { thrown: true })] : []),
      ...(weapon.improvised ? [variation("Action.Improvise", { improvised: true })] : []),
    ];
  });
}

function summons(draft: Draft, creature: Creature): Entry[] {
  const entity = creature.type === "summon" ? creature : entityOut(draft, creature);
  if (!entity) {
    return itemsOf(creature, "nexus").map((nexus) => ({
      id: nexus.id,
      label: nexus.name,
      img: nexus.img,
      note: t("Chip.Upkeep"),
      uses: "action",
      hint: t("Chip.DiceLeft", { left: diceLeft(nexus), count: nexus.entity.hitDice }),
      run: () => act({ action: "use", actor: creature.id, item: nexus.id, targets: [] }),
    }));
  }
  const commands = ENTITY_ACTIONS.flatMap((command): Entry[] => {
    const item = powerFor(entity, command) ?? routineOf(entity, 1)[0];
    const hint = t(command === "special" ? "Sheet.CommandSpecialHint" : "Sheet.CommandHint");
    return item
      ? [
          {
            id: command,
            label: say(nameOfAction(entity, command)),
            note: t("Action.Command"),
            objection: spentBy([...creaturesOn(draft, [entity.summoner]), entity], "action"),
            hint,
            aim: { item },
            run: (targets) => act({ action: "direct", actor: entity.id, targets, command }),
          },
        ]
      : [];
  });
  return [
    ...commands,
    {
      id: "Action.Dismiss",
      label: t("Action.Dismiss"),
      wary: true,
      run: () => act({ action: "dismiss", actor: entity.id }),
    },
  ];
}

/** What a monster's pattern says that it does next. */
function stepHint(monster: Monster): string | undefined {
  const step = nextStep(monster);
  const move = monster.items.find(({ id }) => id === step?.item)?.name ?? t(step ? idleMoveOf(step) : "Card.Waits");
  return step && t("Battle.NextStep", { move: monster.fight.spoiled ? t("Card.Falters") : move });
}

/** Several unarmed strikes are a command of their own. */
function pummelling(draft: Draft, creature: Creature): Entry[] {
  const fists = itemsOf(creature, "weapon").find((weapon) => is(weapon, "unarmed"));
  if (!fists || isBeast(creature) || strikesOf(creature, fists) < 2) return [];
  return [{ ...itemEntry(draft, creature, fists), id: "Battle.Pummel", label: t("Battle.Pummel") }];
}

/** What a class is known by stands on the top menu. */
const CLASS_MOVES = [GUARD, STEAL];

export function commandsFor(draft: Draft, creature: Creature): Entry[] {
  const actor = creature.id;

  const added = (kind: "places" | "techniques" | "commands"): Entry[] =>
    fromExtensions((extension) => extension.battle?.(draft, creature)[kind]);
  const moves = [...added("places"), ...movements(draft, creature)];
  if (creature.type === "summon") {
    const roll: Entry = {
      id: "Action.Act",
      label: t("Action.Act"),
      hint: t("Field.faces"),
      uses: "action",
      run: () => act({ action: "direct", actor, targets: [] }),
    };
    return [roll, ...submenu("Action.Command", summons(draft, creature)), ...submenu("Action.Move", moves)];
  }
  const marker = burstableBy(creature);
  const itemless = [...commonMoves(draft, creature), ...standingOrders(creature)];
  const skills = [
    ...itemless.filter(({ id }) => !CLASS_MOVES.includes(id)),
    ...(marker
      ? [{ id: "burst", label: `${t("Action.Burst")}: ${marker.name}`, run: () => act({ action: "burst", actor }) }]
      : []),
    ...(isBeast(creature)
      ? []
      : [entry("Skill.stealth", { uses: "action", run: () => act({ action: "skill", actor, skill: "stealth" }) })]),
    ...specialMoves(draft, creature),
  ];
  return [
    ...(creature.type === "monster"
      ? [
          {
            id: "Battle.Auto",
            label: t("Battle.Auto"),
            hint: stepHint(creature),
            uses: "action" as const,
            run: () => act({ action: "auto", actor }),
          },
        ]
      : []),
    ...pummelling(draft, creature),
    ...submenu("Action.Attack", attacks(draft, creature)),
    ...itemless.filter(({ id }) => CLASS_MOVES.includes(id)),
    ...submenu("Battle.Magic", spellEntries(draft, creature)),
    ...submenu("Action.Summon", summons(draft, creature)),
    ...submenu(techniquesTitle(draft.rules, creature), [...added("techniques"), ...techniqueEntries(draft, creature)]),
    ...submenu(
      "Battle.Item",
      itemsOf(creature, "consumable").map((item) => itemEntry(draft, creature, item)),
    ),
    ...defending(draft, creature),
    ...submenu("Action.Move", moves),
    ...submenu("Battle.Skills", skills),
    ...added("commands"),
    ...storyCommands(draft, creature),
  ];
}
