import { say } from "../../actions/world/wording";
import { actorAt } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { needsReadying } from "../../rules/combat/hands";
import { routineOf, routinesOf } from "../../rules/combat/routines";
import { creaturesOn } from "../../rules/combat/sides";
import { is } from "../../rules/combat/weapon-numbers";
import { sustainedBy } from "../../rules/creatures/lasting-effects";
import { isBeast, type Creature } from "../../rules/creatures/types";
import type { Draft } from "../../rules/engine/draft";
import { itemsOf } from "../../rules/items/inventory";
import { isScroll } from "../../rules/items/types";
import type { Aimed, UseOptions } from "../../rules/items/use";
import { canCast, costOf } from "../../rules/magic/payment";
import { nameOfAction, powerFor } from "../../rules/summons/direct";
import { diceLeft } from "../../rules/summons/entity";
import { entityOut } from "../../rules/summons/presence";
import { ENTITY_ACTIONS } from "../../rules/vocabulary";
import { ACTOR_COMMANDS } from "../play/actor-commands";
import { specialMoves } from "../play/special-moves";
import { spentBy } from "../play/spent";
import { useOn } from "../play/use-item";
import type { Extension } from "../shared/extensions";
import { act } from "../shared/kit/act";
import type { Entry } from "../shared/kit/menu";
import type { Button, Chip } from "../shared/kit/widgets";
import { actionChips } from "../views/action-chips";
import { moveButtons, orderButtons } from "../views/fight";

const hintOf = (chips: Chip[]): string => chips.map(({ text }) => text).join(" · ");

function itemEntry(draft: Draft, creature: Creature, item: Aimed, options: Partial<UseOptions> = {}): Entry {
  const document = actorAt(creature.id)?.items.get(item.id);
  return {
    label: item.quantity > 1 ? `${item.name} × ${item.quantity}` : item.name,
    img: item.img,
    hint: hintOf(actionChips(draft.rules, creature, item)),
    uses: item.type !== "weapon" && (item.spell.interrupt || item.spell.absorb) ? undefined : "action",
    aim: { item, thrown: options.thrown },
    run: (targets) => document && useOn(document, targets, { ...options, targets: undefined }),
  };
}

function attacks(draft: Draft, creature: Creature): Entry[] {
  const actor = creature.id;
  if (isBeast(creature)) {
    return routinesOf(creature).flatMap((option) => {
      const weapons = routineOf(creature, option);
      return weapons.slice(0, 1).map((first) => ({
        ...itemEntry(draft, creature, first),
        label: weapons.map(({ name }) => name).join(" + "),
        run: (targets: string[]) => act({ action: "routine", actor, targets, option }),
      }));
    });
  }
  return itemsOf(creature, "weapon").flatMap((weapon): Entry[] => {
    if (needsReadying(creature, weapon)) {
      return [
        {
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

const spells = (draft: Draft, creature: Creature): Entry[] =>
  itemsOf(creature, "crystal").map((crystal) => {
    const { mana, burns } = costOf(draft.rules, creature, crystal);
    const note = burns ? t(isScroll(crystal) ? "Battle.Scroll" : "Battle.Burns") : mana ? String(mana) : "";
    return {
      ...itemEntry(draft, creature, crystal, { keep: !burns }),
      note,
      wary: burns,
      dim: !canCast(draft.rules, creature, crystal),
    };
  });

function summons(draft: Draft, creature: Creature): Entry[] {
  const entity = creature.type === "summon" ? creature : entityOut(draft, creature);
  if (!entity) {
    return itemsOf(creature, "nexus").map((nexus) => ({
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
    { label: t("Action.Dismiss"), wary: true, run: () => act({ action: "dismiss", actor: entity.id }) },
  ];
}

const USES: Record<string, Entry["uses"]> = { move: "move", flee: "action" };

/** A sheet's button as a menu entry, so that both run the same command. */
export function fromButton(
  actor: string,
  { action, label, value = "", tip, pressed }: Button,
  commands = ACTOR_COMMANDS,
): Entry {
  const document = actorAt(actor);
  const note = pressed && t(pressed === "true" ? "Battle.On" : "Battle.Off");
  return {
    label,
    hint: tip,
    note,
    uses: USES[action],
    wary: action === "flee",
    run: () =>
      document && commands[action]?.(document, { value, key: "", ask: false, control: globalThis.document.body }),
  };
}

export function commandsFor(draft: Draft, creature: Creature, extensions: Extension[]): Entry[] {
  const actor = creature.id;
  const group = (key: string, list: Entry[]): Entry[] => (list.length ? [{ label: t(key), list }] : []);
  const added = (kind: "places" | "commands"): Entry[] =>
    extensions.flatMap((extension) => extension.battle?.(draft, creature)[kind] ?? []);
  const moves = [...added("places"), ...moveButtons(draft, creature).map((button) => fromButton(actor, button))];
  if (creature.type === "summon") {
    const roll: Entry = {
      label: t("Action.Act"),
      hint: t("Field.faces"),
      uses: "action",
      run: () => act({ action: "direct", actor, targets: [] }),
    };
    return [roll, ...group("Action.Command", summons(draft, creature)), ...group("Action.Move", moves)];
  }
  const marker = sustainedBy(creature);
  const skills = [
    ...orderButtons(creature).map((button) => fromButton(actor, button)),
    ...(marker?.sustains?.burst
      ? [{ label: `${t("Action.Burst")}: ${marker.name}`, run: () => act({ action: "burst", actor }) }]
      : []),
    ...(isBeast(creature)
      ? []
      : (["stealth"] as const).map((skill) => ({
          label: t(`Skill.${skill}`),
          run: () => act({ action: "skill", actor, skill }),
        }))),
    ...specialMoves(draft, creature, extensions),
  ];
  return [
    ...(creature.type === "monster"
      ? [{ label: t("Battle.Auto"), uses: "action" as const, run: () => act({ action: "auto", actor }) }]
      : []),
    ...group("Action.Attack", attacks(draft, creature)),
    ...group("Battle.Magic", spells(draft, creature)),
    ...group("Action.Summon", summons(draft, creature)),
    ...group(
      "Battle.Item",
      itemsOf(creature, "consumable").map((item) => itemEntry(draft, creature, item)),
    ),
    ...group("Action.Move", moves),
    ...group("Battle.Skills", skills),
    ...added("commands"),
  ];
}
